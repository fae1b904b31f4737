import type { ParentNode } from "domhandler";
import type { Decode } from "./formats.ts";
import { CAUSES, Unreadable } from "./unreadable.ts";
import { parseXml } from "./xml.ts";
import { listArchive, unpack } from "./zip.ts";

/** Finds a part of a word processor's file by its name. */
export type Parts = (name: RegExp) => Promise<ParentNode | undefined>;

/** How Microsoft's old container starts. Word also uses it for a .docx with a password. */
const COMPOUND_FILE = 0xd0cf11e0;

export async function openParts(file: Blob, decode: Decode): Promise<Parts> {
  if (new DataView(await file.slice(0, 4).arrayBuffer()).getUint32(0) === COMPOUND_FILE) {
    const names = new TextDecoder("utf-16le").decode(await file.arrayBuffer());
    throw new Unreadable(names.includes("EncryptedPackage") ? CAUSES.password : CAUSES.oldWord);
  }
  const entries = await listArchive(file);
  return async (name) => {
    const entry = entries.find(({ filename }) => name.test(filename));
    return entry && parseXml(await decode(await unpack(entry)));
  };
}
