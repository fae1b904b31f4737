import { proxy } from "comlink";
import type { Document, ReadFile } from "../../js/index.ts";
import { type RemoteReader, withReader } from "../engine/reader.ts";
import type { ChosenFile } from "../ui/FileDrop.tsx";
import { formatNumber } from "../ui/format.ts";
import { messageOf } from "../ui/Messages.tsx";
import { bytesOf, UnreadableFile } from "./index.ts";

export type About = Pick<Document, "remarks" | "leftOut" | "properties">;

/** A file among many. */
export interface CollectedFile {
  /** Its path, in which an archive stands as a folder. */
  name: string;
  /** The writer's prose, with `> ` before each line of a block quotation. */
  text: string;
  size: number;
  /** In milliseconds since 1970. A file in an archive may have no date. */
  modified: number | undefined;
  sha256?: string;
  /** What the file says of itself, and what was left out of it. */
  about?: About;
  /** Why it has no text, if it could not be read, and a stable name for that. */
  error?: string;
  code?: string;
}

export interface Collection {
  files: CollectedFile[];
  /** Why whole archives could not be opened. */
  errors: string[];
}

/** Reads files, folders and ZIP archives. One that cannot be read gets its message, and the rest go on. */
export function readCollection(
  chosen: readonly ChosenFile[],
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Collection> {
  onProgress(0);
  return withReader(async (reader) => {
    const kept = new Set(
      (await reader.withoutClutter(chosen.map(({ path }) => ({ path })))).map(({ path }) => path),
    );
    const wanted = chosen.filter(({ path }) => kept.has(path));
    const most = await reader.mostFiles();
    const found: Collection = { files: [], errors: [] };
    for (const [at, file] of wanted.entries()) {
      if (wanted.length > most || found.files.length > most) break;
      await read(reader, file, found, (done) => onProgress((at + done) / wanted.length));
    }
    const tooMany = `That is more than ${formatNumber(most)} files, which is the limit.`;
    return Math.max(wanted.length, found.files.length) > most ? { files: [], errors: [tooMany] } : found;
  }, signal);
}

async function read(
  reader: RemoteReader,
  { file, path }: ChosenFile,
  found: Collection,
  onProgress: (done: number) => void,
): Promise<void> {
  const own = { name: path, text: "", size: file.size, modified: file.lastModified };
  const isArchive = /\.zip$/i.test(path);
  let isReading = true;
  // Progress comes by a channel of its own, and may come late.
  const report = (done: number) => isReading && onProgress(done);
  onProgress(0);
  try {
    const files = await reader.readAll(
      await bytesOf(reader, file, path),
      path,
      isArchive ? proxy(report) : undefined,
    );
    found.files.push(
      ...files.map((inner) => collected(inner, inner.path === path ? own.modified : undefined)),
    );
  } catch (error) {
    const message = messageOf(error);
    if (isArchive) found.errors.push(message);
    else
      found.files.push({
        ...own,
        error: message,
        code: error instanceof UnreadableFile ? error.code : "damaged",
      });
  }
  isReading = false;
}

function collected(
  { path, size, modified, sha256, document, error }: ReadFile,
  otherwise?: number,
): CollectedFile {
  return {
    name: path,
    text: document?.text ?? "",
    size,
    modified: modified ?? otherwise,
    sha256: sha256 ?? undefined,
    about: document
      ? { remarks: document.remarks, leftOut: document.leftOut, properties: document.properties }
      : undefined,
    error: error?.message,
    code: error?.code,
  };
}
