export default {
  begins: (team: string) => `${team} reads`,
  clue: (n: number) => `Clue ${n}`,
  wrong: "A wrong answer",
  reveal: "The card is turned over",
  again: "After a vote, the card is scored again",
  undone: "The reader takes that back",
  close: "A close answer, which costs nothing",
};
