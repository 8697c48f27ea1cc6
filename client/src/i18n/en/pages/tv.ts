export default {
  title: "Big screen",
  heading: "Put the game on this screen",
  why: "Enter the code from the host’s phone. This screen takes no seat, and never shows a secret before its time.",
  noTable: "No code yet?",
  create: "Create a table",
  code: "Table code",
  keys: "Letters and digits",
  erase: "Erase",
  otherTable: "Show another table",
};
