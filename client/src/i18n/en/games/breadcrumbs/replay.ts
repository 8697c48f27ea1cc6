export default {
  begins: (name: string) => `${name} lays the trail`,
  clue: (name: string, n: number) => `${name} gives clue ${n}`,
  guesses: (name: string) => `${name} guesses`,
  reveal: "The secret is out",
  again: "After a vote, the round is scored again",
};
