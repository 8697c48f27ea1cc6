import { count } from "../../../format";

export default {
  reads: (name: string) => `${name} reads`,
  answers: (name: string) => `${name} answers`,
  anyone: "Anyone may answer",
  callOut: "Call it out",
  players: (n: number) => count(n, "player"),
  wrong: "Wrong answers",
};
