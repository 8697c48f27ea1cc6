import type english from "../../en/decks/paper";

export default {
  also: "También:",
} satisfies typeof english;
