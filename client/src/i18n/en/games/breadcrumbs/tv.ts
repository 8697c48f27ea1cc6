export default {
  holding: "Yet to guess",
  steppedOn: (n: number) => `Guessed at clue ${n}`,
  needed: (name: string) => `${name} needed exactly…`,
  stamp: { hit: "Bullseye!", over: "Too easy!", under: "Too hard!", nobody: "Lost in the woods!" },
};
