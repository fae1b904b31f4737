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
    for (const { name, text, sha256, about, error } of files) {
      if (error) errors.push(error);
      else entries.push(newEntry({ name, text, fileSha256: sha256, about }));
    }
    return { entries, errors: files.length || errors.length ? errors : ["There is no document in that."] };
  } catch (error) {
    return {
      entries: [],
      errors: signal.aborted ? [] : [`The files could not be read. ${messageOf(error)}`],
    };
  }
}
