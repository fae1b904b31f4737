import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ClassFile, Hints, Placement, Roster } from "../../js/index.ts";
import { inNaturalOrder } from "../casework/SortableTable.tsx";
import { sharedEngine } from "../engine/client.ts";
import { type CollectedFile, readCollection } from "../readers/collection.ts";
import type { ChosenFile } from "../ui/FileDrop.tsx";
import { messageOf } from "../ui/Messages.tsx";

interface Source extends CollectedFile {
  /** The number of the download that it came in. */
  download: number;
}

/** A folder or a ZIP that was dropped, or the loose files of one drop. */
export interface Download {
  number: number;
  name: string;
  files: number;
}

/** A file in its place, after the user's corrections. */
export interface PlacedFile extends ClassFile {
  source: CollectedFile;
  /** Why it is not used, or what is in doubt, until the user corrects it. */
  remark: string | undefined;
}

export interface ClassFiles {
  /** By the student that each was first given to, so that a correction moves no row. */
  placed: PlacedFile[];
  roster: Roster | undefined;
  downloads: Download[];
  /** The share that has been read, while files are being read. */
  reading: number | undefined;
  errors: string[];
  add(chosen: ChosenFile[]): void;
  cancel(): void;
  clear(): void;
  remove(download: number): void;
  hint(hints: Hints): void;
  correct(file: CollectedFile, correction: Partial<Placement>): void;
}

const topOf = ({ name }: CollectedFile): string => name.slice(0, Math.max(0, name.indexOf("/")));

/** Numbers the downloads of one drop, after those of `old`. Two of one name stay two. */
function numbered(files: CollectedFile[], old: Source[]): Source[] {
  const first = Math.max(-1, ...old.map(({ download }) => download)) + 1;
  const tops = [...new Set(files.map(topOf))];
  return files.map((file) => ({ ...file, download: first + tops.indexOf(topOf(file)) }));
}

function downloadsOf(files: Source[]): Download[] {
  const downloads = new Map<number, Download>();
  for (const file of files) {
    const count = (downloads.get(file.download)?.files ?? 0) + 1;
    const name = topOf(file) || (count === 1 ? file.name : "Loose files");
    downloads.set(file.download, { number: file.download, name, files: count });
  }
  return [...downloads.values()];
}

/** A class's files, the engine's guess at their places, and the user's corrections, which outlast new guesses. */
export function useClassFiles(): ClassFiles {
  const [files, setFiles] = useState<Source[]>([]);
  const [hints, setHints] = useState<Hints>({});
  const [guess, setGuess] = useState<{ files: CollectedFile[]; roster: Roster }>();
  const [corrections, setCorrections] = useState(new Map<CollectedFile, Partial<Placement>>());
  const [reading, setReading] = useState<number>();
  const [errors, setErrors] = useState<string[]>([]);
  const queue = useRef({ last: Promise.resolve(), abort: new AbortController() });

  useEffect(() => {
    if (!files.length) return setGuess(undefined);
    let isLatest = true;
    const entries = files.map(({ name, modified, size, text, download }) => ({
      path: name,
      modified,
      size,
      text,
      download,
    }));
    sharedEngine
      .run((verifier) => verifier.groupFiles(entries, hints))
      .then(
        (roster) => isLatest && setGuess({ files, roster }),
        (error) => setErrors([messageOf(error)]),
      );
    return () => {
      isLatest = false;
    };
  }, [files, hints]);

  const placed = useMemo(() => {
    if (!guess) return [];
    const { placements, remarks } = guess.roster;
    const guessed = guess.files.map((source, at): PlacedFile => {
      const { name, text, error: unread } = source;
      return {
        source,
        name,
        text,
        unread,
        remark: remarks[at] ?? undefined,
        ...(placements[at] as Placement),
      };
    });
    return guessed
      .sort((a, b) => inNaturalOrder(a.student, b.student) || inNaturalOrder(a.name, b.name))
      .map((file) => {
        const correction = corrections.get(file.source);
        return correction ? { ...file, ...correction, remark: undefined } : file;
      });
  }, [guess, corrections]);

  async function read(chosen: ChosenFile[], signal: AbortSignal) {
    setReading(0);
    try {
      const found = await readCollection(chosen, setReading, signal);
      setFiles((old) => [...old, ...numbered(found.files, old)]);
      setErrors(
        found.files.length || found.errors.length ? found.errors : ["There are no files in what you chose."],
      );
    } catch (error) {
      if (!signal.aborted) setErrors([messageOf(error)]);
    }
    setReading(undefined);
  }

  function cancel() {
    queue.current.abort.abort();
    queue.current.abort = new AbortController();
  }

  return {
    placed,
    roster: guess?.roster,
    downloads: downloadsOf(files),
    reading,
    errors,
    add(chosen) {
      const { signal } = queue.current.abort;
      queue.current.last = queue.current.last.then(() => read(chosen, signal));
    },
    cancel,
    clear() {
      cancel();
      setFiles([]);
      setHints({});
      setCorrections(new Map());
      setErrors([]);
    },
    remove: (download) => setFiles((old) => old.filter((file) => file.download !== download)),
    hint: (more) => setHints((old) => ({ ...old, ...more })),
    correct: (file, correction) =>
      setCorrections((old) => new Map(old).set(file, { ...old.get(file), ...correction })),
  };
}
