import type english from "../../en/table/ending";
import { count } from "../../format";

export default {
  awards: "Premios",
  title: {
    bold: "Pura audacia",
    aim: "Mejor puntería",
    nose: "Buen olfato",
    rescue: "Por los pelos",
    comeback: "La remontada",
    funniest: "El fallo más gracioso",
  },
  feat: {
    bold: (n, answer) => `Acertó «${answer}» en la pista ${n}`,
    aim: (n, answer) => `Llevó justo a ${n} hasta «${answer}»`,
    nose: (n) => `${n} aciertos, más que nadie`,
    rescue: (_, answer) => `Acertó «${answer}» al último intento`,
    comeback: (n) => `Ganó tras ir ${n} puntos por detrás`,
  },
  funniest: "¿Qué fallo fue el más gracioso?",
  meant: (answer) => `en vez de ${answer}`,
  quoted: (text) => `«${text}»`,
  votes: (n) => count(n, "voto"),
  recap: "Compartir una imagen",
  recapTitle: "La partida en una imagen",
  share: "Compartir",
  save: "Guardar la imagen",
} satisfies typeof english;
