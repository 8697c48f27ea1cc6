export default {
  player: "Report this player",
  leaver: (name: string) => `Report ${name}, who left`,
  card: "Report this card",
};
