// @vitest-environment node
import { parse } from "acorn";
import postcss from "postcss";
import { build, type Rolldown } from "vite";
import { expect, test } from "vitest";
import { fallbacks } from "../../floor/fallbacks";
import { EXCUSED } from "./excused";
import { tooNewInScript } from "./script";
import { tooNewInStyle } from "./style";

test("the bundle uses nothing that a browser at the floor lacks", { timeout: 300_000 }, async () => {
  const { output } = (await build({ logLevel: "error", build: { write: false } })) as Rolldown.RolldownOutput;
  const faults = output.flatMap((file) => {
    const text = file.type === "chunk" ? file.code : String(file.source);
    if (file.fileName.includes("/gate-")) parse(text, { ecmaVersion: 5 });
    const found =
      file.type === "chunk" ? tooNewInScript(text) : file.fileName.endsWith(".css") ? tooNewInStyle(text) : [];
    return found.filter((name) => !EXCUSED.has(name)).map((name) => `${name} in ${file.fileName}`);
  });
  expect(output.filter(({ fileName }) => /\/(gate|polyfills)-/.test(fileName))).toHaveLength(2);
  expect([...new Set(faults)], "see Old browsers in client/README.md").toEqual([]);
});

test.each([
  ["a?.b", "?."],
  ["/(?<=a)b/", "lookbehind"],
  ["structuredClone(a)", "structuredClone"],
  ["AbortSignal.timeout(5)", "AbortSignal.timeout"],
  ["crypto.randomUUID", "crypto.randomUUID"],
  ["form.requestSubmit()", ".requestSubmit()"],
  ["a.union(b).map(c)", ".union()"],
])("the check finds %s", (code, name) => expect(tooNewInScript(code)).toEqual([name]));

test.each([
  ["a{height:100dvh}", "dvh"],
  ["a{inset:0}", "inset"],
  ["a:has(b){color:red}", ":has"],
  [":where(a){color:red}", ":where"],
  ["a{color:color-mix(in srgb,red,blue)}", "color-mix()"],
  ["a{overflow:clip}", "overflow:clip"],
  ["@container (width:1px){a{color:red}}", "@container"],
])("the check finds %s", (css, name) => expect(tooNewInStyle(css)).toEqual([name]));

test.each([
  ["height: var(--room, 100dvh)", "height: var(--room, 100vh)"],
  ["width: min(100%, 17em)", "width: calc(17em)"],
  ["font-size: max(1rem, min(100vw / 60, 3vh))", "font-size: calc(calc(100vw / 60))"],
  ["font: min(1em, 5vw) serif; color: red; font-weight: 800", "font: calc(1em) serif; font-weight: 800"],
])("%s has a fallback", (modern, plain) => {
  const { css } = postcss([fallbacks]).process(`a { ${modern} }`, { from: undefined });
  expect(css.split("@supports not")[1]).toContain(plain);
});
