import type { ChosenFile } from "../ui/FileDrop.tsx";
import { messageOf } from "../ui/Messages.tsx";
import { type Entry, newEntry } from "./draft.ts";

/** Reads each file that can be read, in folders and archives too, and says what was wrong with the rest. */
export async function readEntries(
  chosen: ChosenFile[],
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<{ entries: Entry[]; errors: string[] }> {
  const entries: Entry[] = [];
  try {
    const { readCollection } = await import("../readers/collection.ts");
    const { files, errors } = await readCollection(chosen, onProgress, signal);
    for (const { name, text, error } of files) {
      // No file's own hash is given where its path is ambiguous, or lies in an archive.
      const [own, another] = chosen.filter(({ path }) => path === name);
      if (error) errors.push(error);
      else
        entries.push(
          newEntry({ name, text, fileSha256: own && !another ? await sha256(own.file) : undefined }),
        );
    }
    return { entries, errors: files.length || errors.length ? errors : ["There is no document in that."] };
  } catch (error) {
    return {
      entries: [],
      errors: signal.aborted ? [] : [`The files could not be read. ${messageOf(error)}`],
    };
  }
}

async function sha256(file: File): Promise<string | undefined> {
  // Browsers offer no hashing to a page served over plain HTTP from another computer.
  if (!isSecureContext) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
