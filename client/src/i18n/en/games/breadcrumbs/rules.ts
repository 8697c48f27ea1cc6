export default {
  secret: {
    title: "One of you has a secret",
    printed:
      "Each round has one Cluegiver, and everyone else is a Guesser. The Cluegiver draws a secret and a target, which is the exact number of Guessers who should work it out.",
    reading:
      "The target is drawn by chance. It is at least one and never all of the Guessers, and they learn it only at the reveal.",
    caption: "Ana’s card. She wants two of her four friends to get it, and the other two to miss.",
  },
  trail: {
    title: "Follow the trail, and guess once",
    printed:
      "Up to five clues come, one at a time. After any of them you may use your only guess, or hold out for more. The round lasts until everyone has guessed, and the fifth clue is the last chance.",
    reading:
      "Guessers see who has answered, but not what, nor whether it was right. The Cluegiver sees every guess, and can steer.",
    caption: "Ana starts with something that only Ben will understand, then opens up.",
  },
  clues: {
    title: "Any clue goes, if it is true and new",
    printed:
      "Use a word, a name, a description or an in-joke. What you may not do is lie, say the same thing again, say next to nothing, or rule out one thing among thousands.",
    reading:
      "A repeat, a plainly empty clue or one that spells the secret bounces back at no cost. Anything else can be challenged at the reveal, once a round. If most Guessers agree, the Cluegiver cannot win the 3.",
    caption: "Clues for “lighthouse”.",
  },
  score: {
    title: "Turn the guesses over",
    printed:
      "The quickest right guess earns 3, the next 2, and the rest 1 each. A miss earns nothing. The Cluegiver earns 3 for landing exactly on the target, nothing for too many or too few, and loses 1 if no one gets it.",
    reading:
      "Quickest means first to reach the server. With “No race to type”, on a shared phone or when playing by turns, right guesses on the same clue earn the same.",
    caption: "Ben and Dan got it, in that order. Two is just what Ana wanted.",
  },
  end: {
    title: "A turn each, and the top score wins",
    printed:
      "The game is over when you have all given the clues: twice each if there are three of you. Totals can be negative. In the box variant you race to 10 instead, and nobody sinks under zero.",
    reading: "Level scores share the win. In the box variant the round is finished first, and the top score wins.",
    caption: "Five rounds later.",
  },
  answer: "Lighthouse",
  yourSecret: "Your secret",
  laid: ["Where Ben lost his hat", "It works nights", "Sailors are glad of it"],
  wrong: ["Owl", "Harbour"] as [string, string],
  judged: [
    ["Where Ben lost his hat", "an in-joke is fine"],
    ["It has wheels", "false"],
    ["Ben lost his hat there", "said already"],
    ["It exists", "too vague"],
    ["It is not a sandwich", "rules out almost nothing"],
  ] as [clue: string, why: string][],
  readings: [
    [
      "When does the next clue come?",
      "Once everyone still in has guessed or pressed Wait, or when the clock runs out: 45 seconds, unless the host changes it. After pressing Wait you can still guess while the next clue is being written.",
    ],
    ["What if I never guess?", "Letting the last clue go by counts as a miss."],
    ["What if I don’t know my secret?", "You may swap it once, before your first clue. Your target does not change."],
    [
      "What if a guess is judged unfairly?",
      "Appeal at the reveal. If more than half of the other people agree, the verdict flips and the points are worked out again.",
    ],
    [
      "What if the Cluegiver goes quiet or leaves?",
      "With no clue given, the round is dropped, and running out of time costs the Cluegiver 1. Otherwise the Guessers get one final try and score as usual, but the Cluegiver cannot win the 3.",
    ],
    [
      "What if a Guesser leaves?",
      "A guess that they made still counts. If they made none and the target has become too high, it comes down, and the Cluegiver is spared the −1. With fewer than three players the game waits for a person or a bot.",
    ],
    [
      "Can I join late?",
      "Yes, while there are fewer than eight. You start guessing in the next round, and give the clues last.",
    ],
    [
      "What if my guess is close?",
      "It is still your one guess. At the reveal, the others are asked whether it counts.",
    ],
  ] as [question: string, answer: string][],
};
