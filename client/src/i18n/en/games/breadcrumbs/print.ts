export default {
  secrets: "Breadcrumbs secrets and targets",
  secret: "Secret",
  target: "Target",
  mustGetIt: (_: number): string => "must get it",
  players: (n: number): string => (n === 8 ? "8 players" : `${n} to 8 players`),
  rules: {
    about: "3 to 8 players · about 24 minutes · paper and a pencil each",
    steps: [
      "Put away the target cards that ask for more players than you have, and shuffle the rest before each round.",
      "One of you is the Cluegiver, and draws a secret and a target without showing them. The target is how many of the others should get the secret: no more, no fewer.",
      "The Cluegiver offers up to five clues, one by one. Each must be true and add something. Repeats, empty clues (“it’s a thing”) and sweeping denials (“it’s not a shoe”) are out.",
      "Everyone else has a single guess. After any clue, write yours down and show it to the Cluegiver alone, who keeps the guesses in order. After the fifth clue, all must guess.",
      "Turn everything over, and score.",
    ],
    head: ["Cluegiver", "Points", "Guessers", "Points"],
    scores: [
      ["Hits the target", "3", "First to be right", "3"],
      ["Misses it, but someone is right", "0", "Second to be right", "2"],
      ["Nobody is right", "−1", "Right after that", "1"],
    ],
    end: "A wrong guess scores nothing, and totals can be negative. Stop when each of you has given the clues once (twice if you are three). Most points wins.",
  },
};
