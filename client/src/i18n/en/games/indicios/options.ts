export default {
  goal: "Points to win",
  goalWhy: (minutes: number) => `About ${minutes} minutes. The printed game goes to 400.`,
  spokenWhy: "Nobody types. The reader reads the clues out, and taps Right or Wrong.",
  captainsWhy: "The team suggests, and a rotating captain answers.",
  bigTeams: "Teams over 4",
  always: "Always",
  never: "Never",
};
