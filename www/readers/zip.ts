import { BlobReader, BlobWriter, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { checkSize, LIMITS } from "./limits.ts";
import { CAUSES, Unreadable } from "./unreadable.ts";

/** An archive's files, from its directory alone: nothing is unpacked yet. */
export async function listArchive(archive: Blob): Promise<FileEntry[]> {
  // Names are only ever shown, so none is unsafe. The browser inflates, and the library checks sizes and sums.
  const options = { useWebWorkers: false, checkCrc32: true, filenameValidation: "tolerant" } as const;
  const files: FileEntry[] = [];
  for await (const entry of new ZipReader(new BlobReader(archive), options).getEntriesGenerator()) {
    if (!entry.directory && files.push(entry) > LIMITS.files) {
      throw new Unreadable(`holds more than ${LIMITS.files.toLocaleString("en")} files, which is the limit.`);
    }
  }
  return files;
}

export async function unpack(entry: FileEntry, limit: number = LIMITS.fileBytes): Promise<Blob> {
  if (entry.encrypted) throw new Unreadable(CAUSES.password);
  checkSize("unpacks to", entry.uncompressedSize, limit);
  return entry.getData(new BlobWriter());
}
