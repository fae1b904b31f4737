import { Unreadable } from "./unreadable.ts";

const MEGABYTE = 1_000_000;

/** The most that the readers take. The engine has its own limits on the text that comes out. */
export const LIMITS = {
  /** One document, and any part that it unpacks to. */
  fileBytes: 100 * MEGABYTE,
  /** What an archive unpacks to, with the archives inside it. */
  archiveBytes: 1000 * MEGABYTE,
  /** Archives within archives. */
  archiveDepth: 3,
  /** The files of one drop or one archive. */
  files: 5000,
} as const;

const megabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE).toLocaleString("en")} MB`;

export function checkSize(verb: "has" | "unpacks to", bytes: number, limit: number): void {
  if (bytes > limit)
    throw new Unreadable(`${verb} ${megabytes(bytes)}, and the limit is ${megabytes(limit)}.`);
}
