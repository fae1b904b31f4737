#!/usr/bin/env node
// `npx samehand`: serves the page on this computer alone.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

const DEFAULT_PORT = 8427;
const USAGE = `Usage: samehand [--port NUMBER]

Serves the Samehand page on this computer alone, at port ${DEFAULT_PORT} or else any free one.
To compare files in a terminal, install the Rust command: see docs/cli.md.`;

function fail(message: string): never {
  console.error(`samehand: ${message}\n\n${USAGE}`);
  process.exit(2);
}

function parseOptions() {
  try {
    return parseArgs({ options: { port: { type: "string" }, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    return fail((error as Error).message);
  }
}

function serve(port: string | undefined): void {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65536)) fail(`"${port}" is not a port`);
  // `dev` looks files up at each request, so that a rebuild needs no restart.
  const server = createServer(
    sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, etag: true }),
  );
  server.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE" && port === undefined) server.listen(0, "127.0.0.1");
    else fail(error.message);
  });
  server.on("listening", () => {
    console.log(
      `Samehand is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`,
    );
  });
  server.listen(Number(port ?? DEFAULT_PORT), "127.0.0.1");
}

const options = parseOptions();
if (options.help) console.log(USAGE);
else serve(options.port ?? process.env.PORT);
