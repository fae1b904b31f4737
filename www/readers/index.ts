import { transfer } from "comlink";
import type { Document } from "../../js/index.ts";
import { type RemoteReader, withReader } from "../engine/reader.ts";

/** The usual endings of what can be read, for a file picker. */
export const ACCEPTED = ".txt,.text,.md,.markdown,.html,.htm,.mht,.docx,.odt,.rtf,.pdf,.eml,.mbox";

/** A file that cannot be read. The message names it and the cause. */
export class UnreadableFile extends Error {
  /** A stable name in kebab case. */
  readonly code: string;

  constructor({ code, message }: { code: string; message: string }) {
    super(message);
    this.code = code;
  }
}

/** A file's bytes, ready to be moved to the reader, once its size has passed. Rejects with `UnreadableFile`. */
export async function bytesOf(reader: RemoteReader, file: File, name = file.name): Promise<Uint8Array> {
  const refusal = await reader.checkSize(name, file.size);
  if (refusal) throw new UnreadableFile(refusal);
  const buffer = await file.arrayBuffer().catch(() => {
    const message = `${name} could not be opened. It may have been moved or changed since it was chosen.`;
    throw new UnreadableFile({ code: "gone", message });
  });
  return transfer(new Uint8Array(buffer), [buffer]);
}

/** Reads one document. Rejects with a message for the user. */
export const readDocument = (file: File): Promise<Document> =>
  withReader(async (reader) => reader.read(await bytesOf(reader, file), file.name));
