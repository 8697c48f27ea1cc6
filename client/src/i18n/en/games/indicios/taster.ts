export default {
  name: "Indicios",
  pitch: "Two teams guess from the fewest clues",
  task: "What am I?",
  clues: ["I get left behind everywhere.", "The wind turns me inside out.", "I keep the rain off you."],
  answers: ["A glove", "An umbrella", "A hat"],
  solved: (points: number, rivals: number) => `Yes! ${points} points for you, and ${rivals} for your rivals.`,
  worth: (points: number) => `Worth ${points}.`,
  next: "Next clue",
};
