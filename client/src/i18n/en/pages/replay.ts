export default {
  title: "Replay",
  step: "Step",
  stepOf: (n: number, of: number) => `Step ${n} of ${of}`,
  previous: "Previous step",
  next: "Next",
  again: "From the start",
  toEnd: "Skip to the result",
  ending: { finished: "Final standings", ended: "The host ended the game here", abandoned: "The game was abandoned" },
  cutShort: "This game was too long to replay whole. Here is how it ended.",
  share: "Share",
  csv: "Results as CSV",
};
