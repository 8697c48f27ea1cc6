export default {
  seatBot: "Seat the bot",
  addBot: "Add a bot",
  botStrength: "Strength",
  botsAreFair: "Bots read the same clues as you, and never see the secret.",
  smallerTeam: "The smaller",
  standIn: (name: string) => `Stand in for ${name}`,
  addSeat: "Share a phone",
  theirName: "Their name",
  addSeatWhy: "For someone with no phone. A cover hides each turn while it is passed.",
  whosePhone: "Whose phone?",
  seatThem: "Add player",
};
