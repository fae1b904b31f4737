import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const dist = new URL("../../dist/", import.meta.url);

function integrity(file: string): string {
  return `sha256-${createHash("sha256")
    .update(readFileSync(new URL(file, dist)))
    .digest("base64")}`;
}

/** The web app manifest, and a service worker that stores one whole version of the site. */
export function offline(): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Samehand",
      short_name: "Samehand",
      display: "standalone",
      theme_color: "#1f4e79",
      background_color: "#f8f7f3",
      icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
    },
    workbox: {
      globPatterns: ["index.html", "icon.svg", "assets/*"],
      maximumFileSizeToCacheInBytes: 64 << 20,
      inlineWorkboxRuntime: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // It would delete the stores of other copies of the site under this one's path.
      cleanupOutdatedCaches: false,
      clientsClaim: true,
      // While a host serves a mix of two versions, the hashes fail the update and the old version stays.
      manifestTransforms: [
        (entries) => ({ manifest: entries.map((entry) => ({ ...entry, integrity: integrity(entry.url) })) }),
      ],
    },
  });
}
