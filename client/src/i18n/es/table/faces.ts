import type english from "../../en/table/faces";

export default {
  animal: "Animal",
  colour: "Color",
  kept: "Te la quedas para tu próxima mesa.",
  animals: ["Zorro", "Búho", "Rana", "Gato", "Oso", "Conejo", "Pingüino", "Cerdo", "León", "Panda", "Pulpo", "Ratón"],
  colours: ["Marrón", "Rojo", "Turquesa", "Morado", "Ámbar", "Azul", "Rosa", "Verde"],
} satisfies typeof english;
