export default {
  first: "The clues describe one thing, and get easier. Answer if you know it, or ask for the next clue.",
  worth: (n: number) => `A right answer now pays you ${n}. Each further clue moves a point to the other team.`,
  strike: "A wrong answer costs nothing yet, but the third loses the card.",
  suggested: "Your team-mate has an idea. Tap it to answer with it, if you agree.",
  reveal: "The sooner you solve a card, the more of its ten points are yours. Now the teams swap.",
  theirs: "On the bots’ card, your team scores a point for each clue that they need. Then it’s your turn to guess.",
};
