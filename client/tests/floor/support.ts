/** What the browsers at the floor can do, by MDN's data. */
import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { FLOOR } from "../../floor/browsers";

export const data: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export const child = (parent: Identifier | undefined, name: string) =>
  parent && Object.hasOwn(parent, name) ? parent[name] : undefined;

/** A prefixed form counts in CSS, where the build adds it. What MDN does not list is taken to be ours. */
export function lacked(feature: Identifier | undefined, { prefixed = false } = {}): boolean {
  const support = feature?.__compat?.support;
  return Object.entries(support ? FLOOR : {}).some(([browser, version]) => {
    const statements = [support?.[browser as keyof typeof FLOOR] ?? []].flat();
    return !statements.some(
      ({ version_added, flags, prefix, alternative_name }) =>
        Number.parseFloat(String(version_added).replace("≤", "")) <= version &&
        !flags &&
        !alternative_name &&
        (prefixed || !prefix),
    );
  });
}
