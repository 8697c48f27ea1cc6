export default {
  dice: {
    title: "Two teams, two dice",
    printed:
      "Split into yellow and blue, as many a side as you like. Both teams throw a die, and the one with the smaller number starts as the readers.",
    reading: "The same number means another throw.",
    caption: "Two is less than five, so yellow reads and blue guesses.",
  },
  card: {
    title: "Answer, or ask for another clue",
    printed:
      "Every card hides one answer behind ten clues. The guessers hear the first, and then either answer or call for one more. They get a minute. Once they have it, the teams swap jobs.",
    reading: "The minute is for the whole card. The team shares three tries, and a miss does not bring a new clue.",
    caption: "Blue has heard four clues, and has missed once.",
  },
  points: {
    title: "Ten points to share",
    printed:
      "The readers take a point for each clue that was heard, and the guessers keep what is left of the ten. On the last two clues the guessers still get 1.",
    reading: "On those last two clues the readers still take their full 9 or 10, so dragging it out never pays.",
    caption: "Blue gets it on the fourth clue.",
  },
  fail: {
    title: "Three misses, or no time left",
    printed: "Either one loses the card. The guessers go back 3, and the readers go forward 10.",
    reading: "Giving up costs the same. No score goes under 0, and the teams swap jobs after a lost card too.",
    caption: "Had it gone badly for blue.",
  },
  board: {
    title: "Race to 400",
    printed:
      "Each team has one lane for units and one for tens, and leaves a small token on 100 for every hundred that it completes. Reach 400 first and you win.",
    reading:
      "That takes over an hour, so the host can pick a nearer goal. If both teams pass it on one card the higher score wins, and if they are level, play goes on.",
    caption: "Yellow has 237: two tokens, 30 and 7. Blue has 184: one token, 80 and 4.",
  },
  answer: "Umbrella",
  clues: ["I like to be carried.", "I often get lost.", "I fold up small.", "Clouds bring me out."],
  wrong: ["Suitcase", "Glove", "Jacket"] as [string, string, string],
  payouts: "Points by the clue on which the card is solved",
  clue: "Clue",
  guessers: "Guessers",
  readers: "Readers",
  readings: [
    [
      "Who sees the card?",
      "Only the reader, a job that goes round the team. Clues appear the moment they are asked for, so nobody can read slowly on purpose. At a public table no one sees the card.",
    ],
    [
      "Who answers for the team?",
      "Anyone. With more than four a side, or at a public table, you send suggestions and a captain chooses. The captain changes with each of your cards.",
    ],
    ["Does the same miss count twice?", "No. Trying a wrong answer again costs nothing."],
    [
      "What if an answer is judged unfairly?",
      "Appeal at the reveal. If most of the other team agrees, the verdict flips, and the points follow the clue that was showing at the time.",
    ],
    ["What if we know the card, or it is faulty?", "Ask to void it. If both teams agree, a new one is drawn."],
    [
      "Can I join late, or change sides?",
      "A newcomer goes to the smaller team and plays from the next card. You can change sides between cards. If a team is left empty, the game waits.",
    ],
    [
      "What if an answer is close?",
      "You are told to say it another way, and it is no miss. That happens twice a card at most. If you then lose the card, the other team is asked whether it counts.",
    ],
    [
      "What if a card has fewer than ten clues?",
      "Its clues are spread over the same ten points. A lone clue scores as the fifth; three score as the second, fifth and ninth.",
    ],
  ] as [question: string, answer: string][],
};
