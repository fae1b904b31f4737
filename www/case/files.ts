import type { ChosenFile } from "../ui/FileDrop.tsx";
import { messageOf } from "../ui/Messages.tsx";
import { type Entry, newEntry } from "./draft.ts";

/** Reads each file that can be read, and says what was wrong with each of the rest. */
export async function readEntries(files: ChosenFile[]): Promise<{ entries: Entry[]; errors: string[] }> {
  const entries: Entry[] = [];
  const errors: string[] = [];
  for (const { file } of files) {
    try {
      const { readDocument } = await import("../readers/index.ts");
      entries.push(newEntry({ ...(await readDocument(file)), fileSha256: await sha256(file) }));
    } catch (error) {
      errors.push(messageOf(error));
    }
  }
  return { entries, errors };
}

async function sha256(file: File): Promise<string | undefined> {
  // Browsers offer no hashing to a page served over plain HTTP from another computer.
  if (!isSecureContext) return undefined;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
