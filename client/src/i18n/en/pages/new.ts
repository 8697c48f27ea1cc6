export default {
  title: "Set the table",
  create: "Create the table",
  linkedDeck: "The linked deck",
};
