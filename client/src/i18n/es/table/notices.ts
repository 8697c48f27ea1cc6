import type english from "../../en/table/notices";

export default {
  offerTurns: "¿Te avisamos cuando te toque?",
  offerClub: "¿Te avisamos cuando el club juegue?",
  accept: "Avísame",
  decline: "No",
  on: "Te avisaremos, aunque cierres Pistas. Puedes desactivarlo en Mis partidas.",
  notAllowed: "El navegador no ha permitido las notificaciones.",
  label: "Notificaciones",
  why: "Cuando te toque, acabe una partida o tu club abra una mesa, aunque cierres Pistas.",
  onlyInATab: "Por ahora solo podemos avisarte de tu turno mientras Pistas siga abierto en una pestaña.",
  blocked: "Este navegador ha bloqueado las notificaciones de este sitio.",
  install: "Añade Pistas a tu pantalla de inicio",
  installWhy: "Un iPhone o un iPad solo avisa de los sitios que están en su pantalla de inicio.",
  installSteps: [
    "Toca Compartir y luego la opción de añadir a la pantalla de inicio.",
    "Abre Pistas desde su nuevo icono. Aún no te conocerá: entra en tu perfil, o escribe el código y pide tu sitio.",
    "Toca «Avísame» allí.",
  ],
} satisfies typeof english;
