import { count } from "../../format";

export default {
  title: "Daily card",
  rules: "The same card for everyone. Each clue costs a point, and three wrong answers lose it.",
  yourAnswer: "Your answer",
  answer: "Answer",
  nextClue: "Next clue",
  giveUp: "Give up",
  giveUpWhy: "You will see the answer, and your streak will end.",
  tried: "Your wrong answers",
  notIt: (text: string) => `It is not “${text}”.`,
  triedAlready: "You have tried that one. It cost nothing.",
  outcomes: {
    solved: (clue: number) => `Solved at clue ${clue}`,
    strikes: () => "Three wrong answers",
    gave_up: () => "You gave up",
  },
  points: (n: number) => count(n, "point"),
  record: { streak: "Streak", best_streak: "Best", solved: "Solved", played: "Played" },
  streak: (n: number) => `${n} days in a row`,
  share: "Share my result",
  nextIn: (time: string) => `Next card in ${time}`,
  nextReady: "Play the new card",
  wholeCard: "The whole card",
  playMore: "Play a whole game",
};
