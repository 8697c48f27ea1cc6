import type english from "../../en/account/turns";

export default {
  itIsYourTurn: (game) => `Te toca en ${game}`,
} satisfies typeof english;
