export default {
  look: "You give the clues first. Tap the card to see your secret, and how many must guess it.",
  aim: (n: number) =>
    `You want exactly ${n} to get it, so don’t be obvious. Aim a true clue at what ${n > 1 ? "they know" : "one knows"}: a quote, a scene, a saying.`,
  more: (n: number) => `You need ${n} more. Each bot has one guess, and may wait. Try a slightly plainer clue.`,
  last: (n: number) => `Last clue: everyone left must guess after it. You need ${n} more.`,
  met: "Target met! Now keep the rest off the trail, with clues that are true but say little.",
  tooMany: "Too many got it, so no points this round, and no loss. Play it out.",
  reveal: "The exact target pays 3, and nobody right costs 1. Next you guess: once a round, and sooner pays more.",
};
