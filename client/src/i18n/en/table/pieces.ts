import { count } from "../../format";

export default {
  timeLeft: "Time left",
  podium: "Final standings",
  winner: "Winner",
  points: (n: number) => count(n, "point"),
  chart: "Scores round by round",
  someone: "Someone",
  team: { yellow: "Yellow team", blue: "Blue team" },
  initials: { yellow: "Y", blue: "B" },
};
