import { type Remote, wrap } from "comlink";
import type { Reader } from "../../js/reader.ts";
import { readerBytes } from "./download.ts";
import type { Load } from "./reader-worker.ts";
// Inlined, so that it starts from a blob URL and inherits the page's content security policy.
import ReaderWorker from "./reader-worker.ts?worker&inline";
import { InWorker } from "./session.ts";

export type RemoteReader = Remote<Reader>;

/** Runs `task` with a reader in a worker of its own. The worker ends with it, which frees what large files took. */
export async function withReader<T>(
  task: (reader: RemoteReader) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const reader = new InWorker(() => {
    const worker = new ReaderWorker();
    return { worker, api: readerBytes().then((wasm) => wrap<Load>(worker)(wasm)) };
  });
  const close = () => reader.close();
  signal?.addEventListener("abort", close);
  try {
    return await reader.run(task);
  } finally {
    signal?.removeEventListener("abort", close);
    close();
  }
}
