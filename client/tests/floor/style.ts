import type { Identifier } from "@mdn/browser-compat-data";
import { type AtRule, type Declaration, parse, type Rule } from "postcss";
import { child, data, lacked } from "./support";

const { properties, selectors, types } = data.css;
const UNITS = /\d([dsl]v(?:[hwib]|min|max)|cq(?:[hwib]|min|max)|r?lh)\b/g;
const FUNCTIONS: Record<string, Identifier | undefined> = { ...types?.color, ...types?.gradient, ...types };

const named = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, name = ""]) => name);
const missing = (feature: Identifier | undefined) => lacked(feature, { prefixed: true });

/** What a style sheet uses that some browser at the floor lacks, and that nothing stands in for. */
export function tooNewInStyle(css: string): string[] {
  const found: string[] = [];
  const sheet = parse(css);
  sheet.walkAtRules(({ name, params }) => {
    if (missing(child(data.css["at-rules"], name))) found.push(`@${name}`);
    if (name === "media" && /[<>]/.test(params)) found.push("@media ranges");
  });
  sheet.walkRules((rule) => {
    if (isFallback(rule)) return;
    const stoodInFor = fallbacksOf(rule);
    for (const pseudo of named(rule.selector.replace(/\[.*?\]/g, ""), /(::?[a-z][a-z-]*)/g)) {
      const marked = pseudo === ":has" && css.includes("csstools-has-");
      const plain = pseudo === ":focus-visible" && stoodInFor.length > 0;
      if (missing(child(selectors, pseudo.replace(/^:+/, ""))) && !marked && !plain) found.push(pseudo);
    }
    rule.walkDecls((declaration) => {
      const prop = declaration.prop === "overflow-wrap" ? "word-break" : declaration.prop;
      const said = stoodInFor.some((fallback) =>
        fallback.some((other) => (other as Declaration).prop?.startsWith(prop)),
      );
      if (!said) found.push(...tooNewIn(declaration));
    });
  });
  return found;
}

function tooNewIn({ prop, value }: Declaration): string[] {
  const property = child(properties, prop);
  if (missing(property)) return [prop];
  return [
    ...named(value, UNITS),
    ...named(value, /([a-z-]+)\(/g)
      .filter((name) => missing(child(FUNCTIONS as Identifier, name)))
      .map((name) => `${name}()`),
    ...(missing(child(property, value)) ? [`${prop}:${value}`] : []),
  ];
}

const isFallback = (rule: Rule) => (rule.parent as AtRule).name === "supports";

/** The minifier may have moved a fallback, or merged it with another. */
function fallbacksOf(rule: Rule): Rule[] {
  const wanted = rule.selectors.map((selector) => selector.replaceAll(":focus-visible", ":focus"));
  const found: Rule[] = [];
  rule.root().walkAtRules("supports", (condition) =>
    condition.walkRules((other) => {
      if (other.selectors.some((selector) => wanted.includes(selector))) found.push(other);
    }),
  );
  return found;
}
