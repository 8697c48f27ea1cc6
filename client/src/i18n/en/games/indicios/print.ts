export default {
  cards: "Indicios cards",
  board: "Indicios board",
  noClues: "None of these cards has clues, so there are no Indicios cards to print.",
  units: "Units",
  tens: "Tens",
  boardHow:
    "Each team has a marker on its units and one on its tens. For each full hundred, leave a small token on 100.",
  tokens: "Cut out: two markers and four hundreds for each team.",
  rules: {
    about: "Two teams · a die and a one-minute timer",
    steps: [
      "Split into yellow and blue, and put your markers on 0. Roll the die: the lower team reads first.",
      "A reader draws a card, starts the minute and reads out its first clue.",
      "The other team may answer or ask for the next clue, as far as the last. It can afford two wrong answers; the third loses the card.",
      "Score the card by the number beside the last clue read, move the markers and swap roles.",
    ],
    head: ["The card is", "Guessers", "Readers"],
    scores: [
      ["Solved with 1 to 8 clues", "10 less the clues read", "The clues read"],
      ["Solved with 9 or 10 clues", "1", "The clues read"],
      ["Lost, to the clock or to a third wrong answer", "−3", "10"],
    ],
    end: "A score never drops below 0. The first team to reach 400 wins; for about 20 minutes, play to 100.",
  },
};
