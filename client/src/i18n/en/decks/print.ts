import { count } from "../../format";

export default {
  title: "Print and play",
  lead: "Print on one side, at 100%, and cut along the marks.",
  deck: "Deck",
  builtIn: (language: string) => `Pistas · ${language}`,
  parts: "What to print",
  categories: "Categories",
  all: "All",
  howMany: "Cards for each game",
  shuffle: "Draw other cards",
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  print: (pages: number) => `Print ${count(pages, "page")}`,
  preview: "Preview",
  rules: "Rules",
};
