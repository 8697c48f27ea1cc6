export default {
  title: "This table is locked",
  pass: "Pass",
  why: "Ask the host for its pass. It is in their menu, under “Lock the table”.",
  wrong: "That is not this table’s pass.",
  enter: "Enter",
};
