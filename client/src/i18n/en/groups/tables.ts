export default {
  tableNumber: (n: number) => `Table ${n}`,
  watch: "Watch",
  join: "Join",
  phase: {
    lobby: "About to start",
    clue: "Playing",
    guess: "Playing",
    reveal: "Scoring",
    paused: "Paused",
    over: "Finished",
  },
};
