/** All that a table's code or a screen pass is made of. */
export const ALPHABET = "CFHJKMNPRTVWX3479";
export const CODE_LENGTH = 5;

const LINKED = new RegExp(`/(?:t|tv|watch)/([a-z\\d]{${CODE_LENGTH}})(?![a-z\\d])`, "i");
const SPELT = new RegExp(`\\b[${ALPHABET}]{${CODE_LENGTH}}\\b`, "i");

export const bare = (typed: string) => typed.replace(/[^a-z\d]/gi, "").toUpperCase();

/** The code in whatever was typed or pasted: a link with a tracker after it, a whole message, or the code alone. */
export function codeIn(typed: string): string {
  // A link that has been through a redirector is escaped inside another.
  const text = typed.replace(/%2F/gi, "/");
  return bare(LINKED.exec(text)?.[1] ?? SPELT.exec(text)?.[0] ?? text);
}

/** The code in an address, where an app may have taken the invitation's next word or full stop for part of the link. */
export const codeOf = (segment = "") => bare(segment.split(/[^a-z\d]/i)[0] ?? "");
