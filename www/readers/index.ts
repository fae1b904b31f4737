import { sharedEngine } from "../engine/client.ts";
import { messageOf } from "../ui/Messages.tsx";
import { readerFor } from "./formats.ts";
import { checkSize, LIMITS } from "./limits.ts";
import { CAUSES, Unreadable, UnreadableFile } from "./unreadable.ts";

export { ACCEPTED } from "./formats.ts";
export { UnreadableFile };

export interface ReadDocument {
  name: string;
  /** The writer's prose, with `> ` before each line of a block quotation. */
  text: string;
}

/** Reads a document in the browser. Rejects with `UnreadableFile`. */
export const readDocument = (file: File): Promise<ReadDocument> =>
  readNamed(file.name, file.size, async () => file);

/** The same for a file that is opened only once its name and size have passed. */
export async function readNamed(
  name: string,
  size: number,
  open: () => Promise<Blob>,
): Promise<ReadDocument> {
  try {
    const read = await readerFor(name, size);
    const text = await read(await open(), (bytes) => decode(name, bytes));
    if (!text.trim()) throw new Unreadable(CAUSES.empty);
    return { name, text };
  } catch (error) {
    throw UnreadableFile.from(name, error);
  }
}

/** Reads a file as plain text, whatever its name. Rejects with `UnreadableFile`. */
export async function readPlainText(file: File): Promise<string> {
  try {
    checkSize("has", file.size, LIMITS.fileBytes);
    return await decode(file.name, file);
  } catch (error) {
    throw UnreadableFile.from(file.name, error);
  }
}

async function decode(name: string, file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return sharedEngine
    .run((verifier) => verifier.decode(bytes, name))
    .catch((cause: unknown) => {
      throw new UnreadableFile(messageOf(cause), { cause });
    });
}
