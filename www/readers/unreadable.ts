/** Why a file cannot be read: the end of a sentence that starts with its name. */
export class Unreadable extends Error {}

export const CAUSES = {
  damaged: "is damaged, or is not the kind of file that its name says. Save or download it again.",
  password: "is protected by a password. Open it, and save a copy without one.",
  oldWord: "is in the old Word format (.doc). Open it, and save it as .docx.",
  scan: "holds no text, only pictures, as a scan does. Run text recognition (OCR) on it, or use the original document.",
  garbled: "has letters that cannot be decoded. Use the original document, or paste its text.",
  empty: "holds no text.",
  gone: "could not be opened. It may have been moved or changed since it was chosen.",
} as const;

/** A file that cannot be read. The message names it and the cause. */
export class UnreadableFile extends Error {
  /** Takes anything that a reader threw. A library's own errors mean that the file is damaged. */
  static from(name: string, error: unknown): UnreadableFile {
    if (error instanceof UnreadableFile) return error;
    const isGone =
      error instanceof DOMException && ["NotFoundError", "NotReadableError"].includes(error.name);
    const cause = error instanceof Unreadable ? error.message : isGone ? CAUSES.gone : CAUSES.damaged;
    return new UnreadableFile(`${name} ${cause}`, { cause: error });
  }
}
