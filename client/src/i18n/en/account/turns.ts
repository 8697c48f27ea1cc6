export default {
  itIsYourTurn: (game: string) => `Your turn in ${game}`,
};
