export default {
  animal: "Animal",
  colour: "Colour",
  kept: "You keep it for your next table.",
  animals: ["Fox", "Owl", "Frog", "Cat", "Bear", "Rabbit", "Penguin", "Pig", "Lion", "Panda", "Octopus", "Mouse"],
  colours: ["Brown", "Red", "Teal", "Purple", "Amber", "Blue", "Pink", "Green"],
};
