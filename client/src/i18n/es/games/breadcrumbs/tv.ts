import type english from "../../../en/games/breadcrumbs/tv";

export default {
  holding: "Sin responder",
  steppedOn: (n) => `Respondieron en la pista ${n}`,
  needed: (name) => `${name} necesitaba justo…`,
  stamp: { hit: "¡En el blanco!", over: "¡Muy fácil!", under: "¡Muy difícil!", nobody: "¡Se perdieron todos!" },
} satisfies typeof english;
