import type { Plugin } from "vite";

type Sources = Record<`${string}-src`, string>;

/** A tag that forbids everything but `sources`. It stands in the page, so that no host needs to send a header. */
export function withPolicy(html: string, sources: Sources): string {
  const directives = { "default-src": "'none'", ...sources, "base-uri": "'none'", "form-action": "'none'" };
  const policy = Object.entries(directives).map((directive) => directive.join(" "));
  const tag = `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}" />`;
  // A policy governs only what follows it.
  return html.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${tag}`);
}

export function sitePolicy(): Plugin {
  return {
    name: "site-policy",
    transformIndexHtml: (html) =>
      withPolicy(html, {
        "script-src": "'self' 'wasm-unsafe-eval'",
        "style-src": "'self'",
        "img-src": "'self'",
        "connect-src": "'self'",
        "manifest-src": "'self'",
        // 'self' is for the service worker, which only stores the site's files and is sent no text.
        "worker-src": "blob: 'self'",
      }),
  };
}
