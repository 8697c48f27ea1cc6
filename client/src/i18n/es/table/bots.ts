import type english from "../../en/table/bots";

export default {
  whatTheyKnow: "Lo que saben los bots",
  who: "Quién",
  anyone: "Elige uno, o déjalo en nuestras manos.",
  strong: (fields) => `Sabe de ${fields}.`,
  weak: (fields) => `Flojea en ${fields}.`,
  field: {
    nature: "naturaleza",
    film: "cine y libros",
    sport: "deporte",
    science: "ciencia",
    cooking: "cocina",
    travel: "lugares",
    history: "gente famosa",
    home: "cosas cotidianas",
  },
  temper: { bold: "Se lanza pronto.", steady: "No pierde la calma.", careful: "Espera a tenerlo claro." },
  blind: "¡Lo dije a ciegas!",
  followed: (clue) => `Me guié por «${clue}».`,
  recalled: (clue, link) => `«${clue}» me hizo pensar: ${link}.`,
  myField: {
    nature: "Lo mío es el campo.",
    film: "Me encantan las historias.",
    sport: "No me pierdo un partido.",
    science: "Elemental.",
    cooking: "Ya me dio hambre.",
    travel: "He visto mundo.",
    history: "No olvido un nombre.",
    home: "Lo mío es lo práctico.",
  },
} satisfies typeof english;
