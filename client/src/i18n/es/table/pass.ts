import type english from "../../en/table/pass";

export default {
  title: "Esta mesa está cerrada",
  pass: "Pase",
  why: "Pide el pase al anfitrión. Está en su menú, bajo «Cerrar la mesa».",
  wrong: "Ese no es el pase de esta mesa.",
  enter: "Entrar",
} satisfies typeof english;
