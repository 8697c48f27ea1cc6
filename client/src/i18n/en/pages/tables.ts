import { count } from "../../format";

export default {
  title: "Public tables",
  game: "Game",
  lang: "Language of the cards",
  both: "Both",
  any: "Any",
  none: "No table is open just now. Quick play starts a game in seconds, with bots until people come.",
  waiting: "Waiting",
  playing: "In play",
  here: (present: number, seated: number) =>
    present === seated ? `${count(present, "person", "people")} here` : `${present} of ${seated} here`,
  bots: (n: number) => count(n, "bot"),
  perTurn: (time: string) => `${time} a turn`,
  join: "Join",
  back: "Return",
  full: "No free seat",
  watch: "Watch",
  quick: "Quick play",
  open: "Open a public table",
};
