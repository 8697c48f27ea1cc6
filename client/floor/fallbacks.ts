/** After each CSS rule that an old browser would drop part of, adds a plainer one that only such a browser applies. */
import { AtRule, type Declaration, type Plugin, type Rule } from "postcss";
import parse, { type Node } from "postcss-value-parser";

type Fallback = { without: string; plainer: (declaration: Declaration) => { prop?: string; value: string } | false };

const FALLBACKS: Fallback[] = [
  {
    without: "(height: 1dvh)",
    plainer: ({ value }) => /\d[dsl]v[hw]\b/.test(value) && { value: fixedViewport(value) },
  },
  {
    without: "(width: min(1px, 1%))",
    plainer: ({ value }) => /\b(min|max|clamp)\(/.test(value) && { value: oneArgument(fixedViewport(value)) },
  },
  {
    without: "(overflow-wrap: anywhere)",
    plainer: ({ prop, value }) =>
      prop === "overflow-wrap" && value === "anywhere" && { prop: "word-break", value: "break-word" },
  },
];

export const fallbacks: Plugin = {
  postcssPlugin: "fallbacks",
  OnceExit(root) {
    // Old browsers know `start` and `end` only in a grid, where the longer words mean the same.
    root.walkDecls(/^(align-(content|items|self)|justify-content)$/, (declaration) => {
      declaration.value = declaration.value.replace(/^(start|end)$/, "flex-$1");
    });
    const rules: Rule[] = [];
    root.walkRules((rule) => void rules.push(rule));
    for (const rule of rules) {
      if ((rule.parent as AtRule).name !== "keyframes") rule.after([...plainerRules(rule), ...plainFocus(rule)]);
    }
  },
};

function plainerRules(rule: Rule): AtRule[] {
  return FALLBACKS.flatMap(({ without, plainer }) => {
    const copy = rule.clone({ nodes: [] });
    rule.walkDecls((declaration) => {
      const change = plainer(declaration);
      // A shorthand that is said again would undo the longhands that followed it.
      const refines = copy.some((said) => declaration.prop.startsWith(`${(said as Declaration).prop}-`));
      if (change || refines) copy.append(declaration.clone(change || {}));
    });
    return copy.nodes.length ? [lacking(without, copy)] : [];
  });
}

function plainFocus(rule: Rule): AtRule[] {
  const selector = rule.selector.replaceAll(":focus-visible", ":focus");
  return selector === rule.selector ? [] : [lacking("selector(:focus-visible)", rule.clone({ selector }))];
}

const lacking = (feature: string, rule: Rule) =>
  new AtRule({ name: "supports", params: `not ${feature}` }).append(rule);

const fixedViewport = (value: string) => value.replace(/(\d)[dsl](v[hw])\b/g, "$1$2");

/** Only televisions lack these functions, so each gives way to the argument that is likely to win on a wide screen. */
function oneArgument(value: string): string {
  return parse.stringify(parse(value).nodes, (node) => {
    if (node.type !== "function" || !["min", "max", "clamp"].includes(node.value)) return undefined;
    const all = argumentsIn(node.nodes);
    const likely = {
      min: all.find((argument) => !argument.includes("%")),
      max: all.find((argument) => /\dv[hw]/.test(argument)),
      clamp: all[2],
    }[node.value];
    return `calc(${oneArgument(likely ?? all[0] ?? "")})`;
  });
}

function argumentsIn(nodes: Node[]): string[] {
  const comma = nodes.findIndex(({ type, value }) => type === "div" && value === ",");
  if (comma < 0) return [parse.stringify(nodes)];
  return [parse.stringify(nodes.slice(0, comma)), ...argumentsIn(nodes.slice(comma + 1))];
}
