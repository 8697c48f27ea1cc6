import { signal } from "../browser/signal";
import { load, save } from "../browser/storage";
import { FALLBACK, LANGUAGES } from "./languages";

const CODES = Object.keys(LANGUAGES);

function preferred(): string {
  const asked = [load("lang", ""), ...navigator.languages].map((tag) => String(tag).toLowerCase().split("-")[0]);
  return asked.find((code) => code && CODES.includes(code)) ?? FALLBACK;
}

/** The interface's language. A table has its own, which picks the deck. */
export const language = signal(preferred());

export function setLanguage(lang: string) {
  save("lang", lang);
  language.set(lang);
}

// Other tabs follow the choice.
addEventListener("storage", ({ key }) => key === "pistas.lang" && language.set(preferred()));

export const languageName = (lang: string) => LANGUAGES[lang]?.name ?? lang;

export const nextLanguage = () => CODES[(CODES.indexOf(language.get()) + 1) % CODES.length] ?? FALLBACK;

export const hasCards = (lang: string) => Boolean(LANGUAGES[lang]?.cards);

/** What a picker of the cards' language offers. */
export const CARD_LANGUAGES = CODES.filter(hasCards).map((code) => [code, languageName(code)] as const);

/** The language to ask the server for, until the player picks one. */
export const cardLanguage = () => (hasCards(language.get()) ? language.get() : FALLBACK);

/** The country whose kind of that language this browser asks for: MX for es-MX, and none for es or es-419. */
export function regionFor(lang: string): string {
  const tags = navigator.languages.map((tag) => tag.toUpperCase().split("-"));
  const own = tags.find(([spoken, region]) => spoken === lang.toUpperCase() && region);
  return own?.slice(1).find((part) => /^[A-Z]{2}$/.test(part)) ?? "";
}
