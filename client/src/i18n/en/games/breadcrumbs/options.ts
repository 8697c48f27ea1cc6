export default {
  length: "Length",
  toTenWhy: "The box variant: play to 10 points, and never drop below zero.",
  turnEachWhy: "Everyone gives the clues once, or twice with three players.",
  turnEach: "A turn each",
  byClueWhy: "Right guesses on the same clue score the same.",
  openTargetWhy: "The Guessers know how many should get it.",
  blindWhy: "The Cluegiver sees no guess until the reveal.",
};
