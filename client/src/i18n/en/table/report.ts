export default {
  player: (name: string) => `Whoever runs this server will see the report, with what ${name} last wrote here.`,
  card: (answer?: string) => `Whoever runs this server will look at ${answer ? `“${answer}”` : "the card in play"}.`,
  reason: "What is wrong?",
  reasons: {
    offensive: "Offensive",
    cheating: "Cheating",
    spoiling: "Spoiling the game",
    mistaken: "It has a mistake",
    other: "Something else",
  },
  note: "Anything to add",
  send: "Send the report",
  sent: "Thank you. The report is in.",
};
