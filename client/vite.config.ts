/// <reference types="vitest/config" />
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";
import { floor } from "./floor/plugin.ts";

/** The server sends these as they are, so it spends no time on compressing. */
function precompress(): Plugin {
  return {
    name: "precompress",
    writeBundle({ dir = "" }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => /^assets\/.*\.(js|css|svg)$/.test(file))) {
        const path = join(dir, name);
        const bytes = readFileSync(path);
        writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
        writeFileSync(`${path}.br`, brotliCompressSync(bytes));
      }
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [floor(), precompress()],
  test: { environment: "happy-dom", include: ["tests/**/*.test.{ts,tsx}"] },
  build: {
    outDir: "../src/pistas/web/static",
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // A few large files compress better than many small ones. The group takes with it all that it imports.
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            {
              name: "base",
              test: /src\/((browser|api|ui)\/(?!Choice|usePages)[^/]+\.tsx?|i18n\/format\.ts|games\/\w+\/Art\.tsx)$/,
            },
            { name: "pieces", test: /src\/table\/(pieces\/|play\/Composer|sit\.|setup\/summary)/ },
            {
              name: "games",
              test: /src\/(games\/index\.ts|table\/(frame\/news|seat|strings|lobby\/(strings|Lesson)|play\/(Vote|captions))\.tsx?)$/,
            },
          ],
        },
      },
    },
  },
});
