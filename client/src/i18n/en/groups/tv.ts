export default {
  after: (round: number, of: number) => (of ? `After round ${round} of ${of}` : "Standings"),
  champion: (names: string) => `${names} won the tournament!`,
};
