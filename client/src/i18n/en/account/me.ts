import { count } from "../../format";

const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

export default {
  title: "My games",
  show: "Show",
  tabs: { tables: "In play", record: "Record", profile: "Profile", data: "My data" },
  banned: "You are banned from public tables here. Private tables are still open to you.",
  create: "Create a table",
  noTables: "You have no game under way. In a game by turns, each move can wait for hours or days.",
  yourTurn: "Your turn",
  waitingFor: (names: string) => `Waiting for ${names}`,
  notStarted: "Not started",
  seeTheEnd: "Over: see how it ended",
  live: "Live",
  underWay: "Under way",
  until: (time: string) => `until ${time}`,
  noRecord: "Your finished games will be here, each with its replay.",
  played: "played",
  won: "won",
  rating: "rating",
  solved: "solved",
  meanClue: "mean clue when right",
  number: (place: number) => `No. ${place}`,
  chart: "Chart",
  charts: { mean_clue: "Clue when right", rating: "Rating" },
  lastGames: (n: number) => `Last ${count(n, "game")}`,
  history: "History",
  place: (n: number) => `${n}${ORDINALS[new Intl.PluralRules("en", { type: "ordinal" }).select(n)] ?? "th"}`,
  outcome: { won: "Won", quit: "Left", abandoned: "Abandoned", noWinner: "No winner" },
  points: (n: number) => count(n, "point"),
  ratingChange: (change: string) => `${change} rating`,
};
