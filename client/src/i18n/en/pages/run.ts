import { count } from "../../format";

export default {
  title: "Endless run",
  where: (level: number, card: number) => `Level ${level} · Card ${card}`,
  lives: (n: number) => `${count(n, "life", "lives")} left`,
  points: (n: number) => count(n, "point"),
  rules: "Three wrong answers lose the card, and a life. Solve early for more points.",
  challenged: (n: number) => `A challenge! Play the same cards, and beat ${count(n, "point")}.`,
  mostClues: (n: number) => `Only ${n} clues at this level.`,
  toBeat: (n: number) => `To beat: ${n}.`,
  yourBest: (n: number) => `Your best: ${n}.`,
  giveUpWhy: "You will see the answer, and lose a life.",
  won: (n: number) => `+${count(n, "point")}`,
  lifeLost: "You lose a life",
  next: "Next card",
  outOfLives: "No lives left",
  cleared: "You have played every card!",
  newBest: "A new personal best!",
  record: { solved: "Solved", level: "Level", best: "Your best" },
  ahead: (n: number) => `You win the challenge. The next best has ${count(n, "point")}.`,
  level: "The challenge is a tie.",
  behind: (n: number) => `The best on these cards is ${count(n, "point")}.`,
  challenge: "Challenge a friend",
  dare: (points: number, level: number) =>
    `Pistas · Endless run: ${count(points, "point")}, level ${level}. Can you beat me on the same cards?`,
  again: "New run",
};
