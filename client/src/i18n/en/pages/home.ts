import { count } from "../../format";

export default {
  tagline: "Two clue games for a table full of phones",
  me: "My games",
  code: "Table code",
  join: "Join",
  create: "Create a table",
  backTo: (code: string) => `Back to table ${code}`,
  solo: "Play now",
  soloWhy: "Alone, against bots",
  playBots: "Play against bots",
  nameless: "Player",
  quick: "Quick play",
  quickWhy: "With whoever is online",
  findTable: "Find a table",
  daily: {
    title: "Daily card",
    fresh: "Today’s is waiting",
    begun: (clue: number) => `You are at clue ${clue}`,
    solved: (clue: number) => `Solved at clue ${clue}`,
    lost: "Lost. Another tomorrow",
    streak: (days: number) => count(days, "day"),
  },
  more: "More",
  links: {
    rules: "How to play",
    tables: "Public tables",
    decks: "Your decks",
    tv: "TV screen",
    leaderboard: "Leaderboard",
  },
};
