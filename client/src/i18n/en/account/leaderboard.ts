import { count } from "../../format";

export default {
  title: "Leaderboard",
  game: "Game",
  none: "Nobody is on the board yet. Finish a public game against people, and the top is yours.",
  games: (n: number) => count(n, "game"),
  you: "You",
  yourPlace: (place: number, rating: number) => `You are number ${place}, with ${rating}.`,
  guest: (rating: number) => `Your rating is ${rating}. Add a profile to take your place here.`,
  how: "Everyone starts at 1000. Only public games that began without bots count, and quitting is last place. Anyone can read the built-in deck, so take the board lightly.",
  play: "Find a table",
};
