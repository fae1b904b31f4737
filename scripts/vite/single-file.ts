import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin, Rolldown } from "vite";
import { withPolicy } from "./policy.ts";

const hashSource = (content: string): string =>
  `'sha256-${createHash("sha256").update(content).digest("base64")}'`;

function contentOf(bundle: Rolldown.OutputBundle, extension: string): string {
  const files = Object.values(bundle).filter(({ fileName }) => fileName.endsWith(extension));
  const [file] = files;
  if (!file || files.length > 1) throw new Error(`expected one ${extension} file, found ${files.length}`);
  return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
}

/** Replaces the build's files with samehand.html, which holds them all and may fetch nothing. */
export function singleFile(modules: Record<string, string>): Plugin {
  return {
    name: "single-file",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        // A script tag inside a string would end the element, or keep it from ending.
        const script = contentOf(bundle, ".js").replace(/<(\/?script)/gi, "\\x3C$1");
        const style = contentOf(bundle, ".css");
        const icon = readFileSync(new URL("../../www/public/icon.svg", import.meta.url), "base64");
        const page = withPolicy(contentOf(bundle, ".html"), {
          "script-src": `${hashSource(script)} 'wasm-unsafe-eval'`,
          "style-src": hashSource(style),
          "img-src": "data:",
          "worker-src": "blob:",
        });
        const inlined = [
          `<link rel="icon" href="data:image/svg+xml;base64,${icon}" />`,
          `<style>${style}</style>`,
          `<script type="module">${script}</script>`,
          ...Object.entries(modules).map(
            ([name, path]) =>
              `<script type="text/plain" id="inlined-${name}">${readFileSync(path, "base64")}</script>`,
          ),
        ];
        const source = page
          .replace(/\s*(<script .*?<\/script>|<link .*?>)/g, "")
          .replace("</head>", () => `${inlined.join("\n")}\n</head>`);
        for (const name of Object.keys(bundle)) delete bundle[name];
        this.emitFile({ type: "asset", fileName: "samehand.html", source });
      },
    },
  };
}
