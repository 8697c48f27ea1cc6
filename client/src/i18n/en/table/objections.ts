export default {
  title: "Put it to a vote",
  who: "Who is asking?",
  appealTitle: "Was a guess misjudged?",
  itWasRight: "It was right",
  itWasWrong: "It was wrong",
  challengeTitle: "Was a clue illegal?",
  challengeWhy: "False, repeated, too vague, or a broad negative. One challenge a round.",
  challenge: "Challenge",
  voidTitle: "Was the card known or faulty?",
};
