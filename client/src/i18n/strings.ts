import { language } from "./language";

/** The type of a file that translates only some of an area's words. A list or a function is translated whole. */
export type Some<Words> = Words extends string | readonly unknown[] | ((...values: never[]) => unknown)
  ? Words
  : { [Key in keyof Words]?: Some<Words[Key]> };

/**
 * Gives an area's words as an object that always reads in the current language, with English in its gaps.
 * `files` is an eager `import.meta.glob` of the area's file in every language's folder.
 */
export function strings<Words extends object>(english: Words, files: Record<string, unknown>): Words {
  const translations = new Map(
    Object.entries(files).map(([path, file]) => [
      path.match(/i18n\/([^/]+)/)?.[1],
      filled(english, (file as { default: unknown }).default) as Words,
    ]),
  );
  return new Proxy(english, { get: (_, key) => (translations.get(language.get()) ?? english)[key as keyof Words] });
}

function filled(english: unknown, translated: unknown): unknown {
  if (!isGroup(english) || !isGroup(translated)) return translated ?? english;
  return Object.fromEntries(Object.entries(english).map(([key, words]) => [key, filled(words, translated[key])]));
}

const isGroup = (words: unknown): words is Record<string, unknown> => words?.constructor === Object;
