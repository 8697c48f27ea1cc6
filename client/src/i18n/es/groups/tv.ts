import type english from "../../en/groups/tv";

export default {
  after: (round, of) => (of ? `Tras la ronda ${round} de ${of}` : "Clasificación"),
  champion: (names) => `¡El torneo es para ${names}!`,
} satisfies typeof english;
