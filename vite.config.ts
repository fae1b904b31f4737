import { statSync } from "node:fs";
import { defineConfig } from "vite";
import { offline } from "./scripts/vite/offline.ts";
import { sitePolicy } from "./scripts/vite/policy.ts";
import { singleFile } from "./scripts/vite/single-file.ts";

const modules = {
  engine: `${import.meta.dirname}/js/wasm/samehand_bg.wasm`,
  reader: `${import.meta.dirname}/js/wasm/reader_bg.wasm`,
};
/** The engine without the packs that the site fetches after it. */
const siteEngine = `${import.meta.dirname}/js/site/engine.wasm`;

export default defineConfig(({ mode }) => {
  const single = mode === "single-file";
  return {
    root: "www",
    // Relative addresses let the site stand under any path.
    base: "./",
    logLevel: "warn",

    assetsInclude: ["**/*.model"],
    define: { WASM_BYTES: { engine: statSync(siteEngine).size, reader: statSync(modules.reader).size } },
    plugins: single ? [singleFile(modules)] : [sitePolicy(), offline()],
    build: {
      outDir: "../dist",
      emptyOutDir: !single,
      copyPublicDir: !single,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      cssCodeSplit: false,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 4000,
      license: single ? false : { fileName: "licenses.txt" },
      rolldownOptions: { checks: { bundlerTimings: false }, output: { codeSplitting: !single } },
    },
  };
});
