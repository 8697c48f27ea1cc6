export default {
  player: "Report this player",
  card: "Report this card",
};
