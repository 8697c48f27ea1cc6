import type { Identifier } from "@mdn/browser-compat-data";
import { parse } from "acorn";
import { simple } from "acorn-walk";
import { child, data, lacked } from "./support";

const { builtins } = data.javascript;
const INSTANCES: Record<string, string> = {
  crypto: "Crypto",
  document: "Document",
  history: "History",
  location: "Location",
  navigator: "Navigator",
  window: "Window",
};
const EVERYDAY = /^(HTML\w*Element|Element|Node|Document|EventTarget|Blob|Response|Headers|Abort\w+|URL\w*|Storage)$/;
const TYPES = [
  ...Object.entries(builtins ?? {}).filter(([name]) => name !== "Temporal"),
  ...Object.entries(data.api).filter(([name]) => EVERYDAY.test(name)),
].map(([, type]) => type as Identifier);

const global = (name: string) => child(builtins, name) ?? child(data.api, name) ?? child(data.api.Window, name);

/** A bundle does not say what a method is called on, so it is too new only if it is on every type that has it. */
function lackedMethod(name: string): boolean {
  const methods = TYPES.map((type) => child(type, name)).filter(Boolean);
  return methods.length > 0 && methods.every((method) => lacked(method));
}

/** The syntax and the APIs in a script that some browser at the floor lacks. */
export function tooNewInScript(code: string): string[] {
  const found = /\(\?<[=!]/.test(code) ? ["lookbehind"] : [];
  // The floor has `import()` and `import.meta`, which need 2020, but not the rest of that year.
  simple(parse(code, { ecmaVersion: 2020, sourceType: "module" }), {
    ChainExpression: () => found.push("?."),
    LogicalExpression: ({ operator }) => operator === "??" && found.push("??"),
    Identifier: ({ name }) => name.length > 3 && lacked(global(name)) && found.push(name),
    MemberExpression({ object, property, computed }) {
      if (computed || object.type !== "Identifier" || property.type !== "Identifier") return;
      const owner = global(INSTANCES[object.name] ?? object.name);
      const member = child(owner, `${property.name}_static`) ?? child(owner, property.name);
      if (lacked(member)) found.push(`${object.name}.${property.name}`);
    },
    CallExpression({ callee }) {
      if (callee.type !== "MemberExpression" || callee.computed || callee.property.type !== "Identifier") return;
      if (callee.object.type === "Identifier" && child(builtins, callee.object.name)) return;
      if (lackedMethod(callee.property.name)) found.push(`.${callee.property.name}()`);
    },
  });
  return found;
}
