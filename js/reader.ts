import { checkBytes, SamehandError } from "./error.ts";
import { Instance } from "./instance.ts";
import * as wasm from "./wasm/reader.js";

const instance = new Instance(wasm.__wbg_reset_state);

const crashedOn = (name: string): string =>
  `${name} stopped the reader. It may be damaged, or need too much memory.`;

/** Reads documents. Use `loadReader`. Its methods run on the calling thread, and throw `SamehandError`. */
export class Reader {
  /** One document. Its format is told by its content, and then by `name`. */
  read(bytes: Uint8Array, name = "The file"): wasm.Document {
    return instance.call(() => wasm.read(checkBytes(bytes, "file"), String(name)), crashedOn(name));
  }

  /** A document, or each one in a ZIP or a mailbox. It throws only for an archive that cannot be opened at all. */
  readAll(bytes: Uint8Array, name: string, onProgress?: (done: number) => void): wasm.ReadFile[] {
    return instance.call(
      () => wasm.readAll(checkBytes(bytes, "file"), String(name), onProgress),
      crashedOn(name),
    );
  }

  /** The accounts in tables and exports of any kind, packed or not. A column that is not named is looked for. */
  readAccounts(files: { name: string; bytes: Uint8Array }[], columns: wasm.Columns = {}): wasm.Import {
    if (!Array.isArray(files)) {
      throw new SamehandError({ code: "invalid-input", message: "The files must be a list." });
    }
    const names = files.map((file) => String(file?.name));
    const bytes = files.map((file) => checkBytes(file?.bytes, "file"));
    return instance.call(() => wasm.readAccounts(names, bytes, columns), crashedOn("A file"));
  }

  /** Whether `readAccounts` needs the bytes of a file in a folder, which may be only an attachment. */
  mayHoldPosts(path: string): boolean {
    return instance.call(() => wasm.mayHoldPosts(String(path)));
  }

  /** Why a file of this name and size need not be opened, if it is past the limit. */
  checkSize(name: string, bytes: number): wasm.Failure | undefined {
    return instance.call(() => wasm.checkSize(String(name), bytes));
  }

  /** The files, less what systems leave in folders: hidden files, resource forks, locks and thumbnails. */
  withoutClutter<T extends { path: string }>(files: T[]): T[] {
    return instance.call(() => files.filter(({ path }) => !wasm.isClutter(String(path))));
  }

  /** The most files that an archive may hold. */
  mostFiles(): number {
    return instance.call(wasm.mostFiles);
  }
}
