export default {
  name: "Breadcrumbs",
  pitch: "Give clues that only some will get",
  task: "Your secret is PIZZA, and exactly 2 of these 3 must get it. Pick a clue.",
  clues: ["It’s round", "Comes by moped", "Has pepperoni"],
  outcomes: ["Too hard: nobody gets it.", "Exactly 2. You score 3!", "Too easy: all 3 get it."],
};
