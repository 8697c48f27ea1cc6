type Language = {
  /** In the language itself. */
  name: string;
  /** Whether the server has a deck in it. Without one, it is only a language of the interface. */
  cards: boolean;
  /** Its other built-in decks. A table is set up before there is one to ask. */
  decks?: readonly string[];
};

/** One line a language, under the name of its folder, in the order in which they are offered. */
export const LANGUAGES: Record<string, Language> = {
  es: { name: "Español", cards: true, decks: ["family", "kids", "a2"] },
  en: { name: "English", cards: true, decks: ["family", "kids", "a2"] },
};

/** The language that has every word, and so fills the others' gaps. */
export const FALLBACK = "en";
