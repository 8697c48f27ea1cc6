import { count } from "../../format";

export default {
  title: "Groups",
  yours: "Your groups",
  start: "Start one",
  kinds: { class: "A class", tournament: "A tournament", club: "A club", room: "A big table" },
  why: {
    class: "Up to 120 pupils with one code, a live console and a report by word.",
    tournament: "Rounds drawn by the standings, and a final table.",
    club: "A lasting link for friends, with a season table and every replay.",
  },
  name: "Name of the group",
  examples: { class: "Year 8 Spanish", tournament: "Winter cup", club: "Thursday night" },
  rounds: "Rounds before the final",
  create: "Create",
  open: (n: number) => `${count(n, "table")} open`,
};
