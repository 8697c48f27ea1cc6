import { readFileSync } from "node:fs";
import { join } from "node:path";
import expandIs from "@csstools/postcss-is-pseudo-class";
import markHas from "css-has-pseudo";
import { build, type Plugin, type Rolldown } from "vite";
import { TARGETS } from "./browsers.ts";
import { fallbacks } from "./fallbacks.ts";

/** Builds for the browsers in `browsers.ts`: their syntax, plainer CSS, the polyfills, and the gate that loads them. */
export function floor(): Plugin {
  let gate = "";
  return {
    name: "floor",
    apply: "build",
    config: () => ({
      build: { target: TARGETS },
      css: {
        postcss: {
          plugins: [expandIs({ specificityMatchingName: "_" }), markHas({ specificityMatchingName: "_" }), fallbacks],
        },
      },
    }),
    async renderStart() {
      const emit = (name: string, source: string) => this.getFileName(this.emitFile({ type: "asset", name, source }));
      const polyfills = emit("polyfills.js", await bundlePolyfills());
      const source = readFileSync(join(import.meta.dirname, "gate.js"), "utf8").replace("POLYFILLS", polyfills);
      gate = emit("gate.js", source.replace(/^\s*(\/\/.*\n)?/gm, ""));
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: `./${gate}` }, injectTo: "body" }],
  };
}

async function bundlePolyfills(): Promise<string> {
  const lib = { entry: join(import.meta.dirname, "polyfills.ts"), name: "polyfills", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "warn", build: { lib, target: TARGETS, write: false } });
  return (built as Rolldown.RolldownOutput[])[0]?.output[0].code ?? "";
}
