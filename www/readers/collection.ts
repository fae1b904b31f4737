import type { ChosenFile } from "../ui/FileDrop.tsx";
import { endingOf, loaded } from "./formats.ts";
import { type ReadDocument, readNamed } from "./index.ts";
import { checkSize, LIMITS } from "./limits.ts";
import { CAUSES, Unreadable, UnreadableFile } from "./unreadable.ts";

/** A file among many. Its name is its path, in which an archive stands as a folder. */
export interface CollectedFile extends ReadDocument {
  /** In milliseconds since 1970. */
  modified: number;
  /** Why it has no text, if it could not be read. */
  error?: string;
}

export interface Collection {
  files: CollectedFile[];
  /** Why whole archives could not be opened. */
  errors: string[];
}

interface Source {
  path: string;
  size: number;
  modified: number;
  open: () => Promise<Blob>;
}

/** What systems and word processors leave in folders: hidden files, resource forks, locks and thumbnails. */
const CLUTTER = /(^|[/\\])(\.[^./\\]|~\$|__MACOSX[/\\]|(thumbs\.db|desktop\.ini)$)/i;

/** Reading a small file is mostly waiting, for the disk and for the workers. */
const AT_ONCE = 12;

/** Reads files, folders and ZIP archives. One that cannot be read gets its message, and the rest go on. */
export async function readCollection(
  chosen: readonly ChosenFile[],
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Collection> {
  const errors: string[] = [];
  const sources: Source[] = [];
  for (const { file, path } of chosen.filter(({ path }) => !CLUTTER.test(path))) {
    signal.throwIfAborted();
    const source = { path, size: file.size, modified: file.lastModified, open: async () => file };
    sources.push(...(await expand(source, { bytes: 0 }, 0, errors)));
    if (sources.length > LIMITS.files) {
      return {
        files: [],
        errors: [`That is more than ${LIMITS.files.toLocaleString("en")} files, which is the limit.`],
      };
    }
  }
  const files: CollectedFile[] = [];
  // A cancel does not wait for a slow file.
  const aborted = new Promise<[]>((done) => signal.addEventListener("abort", () => done([])));
  while (files.length < sources.length) {
    signal.throwIfAborted();
    onProgress(files.length / sources.length);
    const next = sources.slice(files.length, files.length + AT_ONCE);
    const isSmall = next.every(({ size }) => size < LIMITS.fileBytes / AT_ONCE);
    const batch = Promise.all(next.slice(0, isSmall ? AT_ONCE : 1).map(read));
    files.push(...(await Promise.race([batch, aborted])));
  }
  signal.throwIfAborted();
  return { files, errors };
}

async function read({ path, size, modified, open }: Source): Promise<CollectedFile> {
  const unread = ({ message }: Error) => ({ name: path, text: "", error: message });
  return { ...(await readNamed(path, size, open).catch(unread)), modified };
}

/** A file, or an archive's files. `unpacked` counts across the archives inside one. */
async function expand(
  source: Source,
  unpacked: { bytes: number },
  depth: number,
  errors: string[],
): Promise<Source[]> {
  if (endingOf(source.path) !== ".zip") return [source];
  try {
    if (depth === LIMITS.archiveDepth)
      throw new Unreadable("lies inside too many archives. Unpack them first.");
    const { listArchive, unpack } = await loaded(import("./zip.ts"));
    const entries = await listArchive(await source.open());
    const bytes = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
    checkSize("unpacks to", bytes, LIMITS.archiveBytes - unpacked.bytes);
    unpacked.bytes += bytes;
    if (entries.some(({ encrypted }) => encrypted)) throw new Unreadable(CAUSES.password);
    const sources: Source[] = [];
    for (const entry of entries.filter(({ filename }) => !CLUTTER.test(filename))) {
      const inner = {
        path: `${source.path}/${entry.filename}`,
        size: entry.uncompressedSize,
        modified: entry.lastModDate.getTime(),
        open: () => unpack(entry, LIMITS.archiveBytes),
      };
      if (sources.length <= LIMITS.files) sources.push(...(await expand(inner, unpacked, depth + 1, errors)));
    }
    return sources;
  } catch (error) {
    errors.push(UnreadableFile.from(source.path, error).message);
    return [];
  }
}
