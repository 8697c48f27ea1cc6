import { count } from "../../format";

export default {
  timeLeft: "Time left",
  podium: "Final standings",
  winner: "Winner",
  points: (n: number) => count(n, "point"),
  chart: "Scores round by round",
  clues: "Clues",
  madeUp: "Made up by the reader",
  clueOf: (n: number, of: number) => `Clue ${n} of ${of}`,
  worth: (n: number) => `Worth ${n}`,
  toReaders: (n: number) => `and ${n} to the readers`,
  strikes: (n: number, of: number) => `${n} of ${of} wrong answers`,
  someone: "Someone",
  team: { yellow: "Yellow team", blue: "Blue team" },
  initials: { yellow: "Y", blue: "B" },
  out: { left: "left", absent: "left", moved: "moved", removed: "removed", banned: "removed" },
  close: "Close",
};
