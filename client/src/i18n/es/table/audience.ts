import type english from "../../en/table/audience";
import { count } from "../../format";

export default {
  audience: "El público",
  yourGuess: "Prueba: un intento",
  guess: "Responder",
  lockedIn: "Tu respuesta:",
  right: (points) => `¡Acertaste! +${points}`,
  wrong: (guess) => `No era «${guess}»`,
  standing: (score, place, of) => `${count(score, "punto")} · puesto ${place} de ${of} en el público`,
  harmless: "Quienes juegan no ven tu respuesta",
} satisfies typeof english;
