import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ClassFile, Hints, Placement, Roster, Trust } from "../../js/index.ts";
import { inNaturalOrder } from "../casework/SortableTable.tsx";
import { type Undo, useUndo } from "../casework/undo.tsx";
import { sharedEngine } from "../engine/client.ts";
import { type CollectedFile, readCollection } from "../readers/collection.ts";
import type { ChosenFile } from "../ui/FileDrop.tsx";
import { formatCount } from "../ui/format.ts";
import { messageOf } from "../ui/Messages.tsx";

interface Source extends CollectedFile {
  /** The number of the download that it came in. */
  download: number;
  /** Its place in the saved class that it came from. */
  saved?: Placement;
}

/** What a class itself does not say of a file. */
export type FileNotes = Pick<CollectedFile, "size" | "sha256" | "about">;

type Correction = Partial<Placement> & { trust?: Trust };

/** A folder or a ZIP that was dropped, or the loose files of one drop. */
export interface Download {
  number: number;
  name: string;
  files: number;
}

/** A file in its place, after the user's corrections. */
export interface PlacedFile extends ClassFile {
  source: CollectedFile;
  /** Whether it was flagged when it was checked. */
  wasFlagged: boolean;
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
  correct(file: CollectedFile, correction: Correction): void;
  /** Records a check of `placed`. The essays at `indices` are no earlier work until the teacher accepts them. */
  flag(indices: number[]): void;
  restore(files: ClassFile[], notes: FileNotes[]): void;
  undo: Undo;
}

const topOf = ({ name }: CollectedFile): string => name.slice(0, Math.max(0, name.indexOf("/")));

/** Numbers the downloads of one drop from `first`. Two of one name stay two. */
function numbered(files: CollectedFile[], first: number): Source[] {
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
  const [guess, setGuess] = useState<{ files: Source[]; roster: Roster }>();
  const [corrections, setCorrections] = useState(new Map<CollectedFile, Correction>());
  const [flagged, setFlagged] = useState(new Set<CollectedFile>());
  const undo = useUndo();
  const nextDownload = useRef(0);
  const [reading, setReading] = useState<number>();
  const [errors, setErrors] = useState<string[]>([]);
  const isChecked = useRef(false);
  const queue = useRef({ last: Promise.resolve(), abort: new AbortController() });

  useEffect(() => {
    if (!files.length) return setGuess(undefined);
    let isLatest = true;
    const entries = files.map(({ name, modified, size, text, download, saved }) => ({
      path: name,
      modified,
      size,
      text,
      download,
      saved,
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
      const { name, text, error: unread, modified, download } = source;
      return {
        source,
        name,
        text,
        unread,
        modified,
        download,
        wasFlagged: flagged.has(source),
        remark: remarks[at] ?? undefined,
        ...(placements[at] as Placement),
      };
    });
    return guessed
      .sort((a, b) => inNaturalOrder(a.student, b.student) || inNaturalOrder(a.name, b.name))
      .map((file) => {
        const { trust, ...place } = corrections.get(file.source) ?? {};
        const placed = Object.keys(place).length ? { ...file, ...place, remark: undefined } : file;
        // While it is the essay, the flag is its result, and not part of what is checked.
        const isHeld = file.wasFlagged && placed.role !== "checked";
        return { ...placed, trust: trust ?? (isHeld ? ("flagged" as const) : undefined) };
      });
  }, [guess, corrections, flagged]);

  async function read(chosen: ChosenFile[], signal: AbortSignal) {
    setReading(0);
    try {
      const found = await readCollection(chosen, setReading, signal);
      const added = numbered(found.files, nextDownload.current);
      nextDownload.current += added.length;
      setFiles((old) => [...old, ...added]);
      // What was chosen among the old files says nothing of an assignment that comes after a check.
      if (added.length && isChecked.current) setHints(({ names }) => ({ names }));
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

  /** Corrections and flags stay, so that they come back with the files. */
  function remove(what: string, removed: Source[]) {
    const gone = new Set(removed);
    setFiles((old) => old.filter((file) => !gone.has(file)));
    undo.offer(what, () => {
      setFiles((old) => [...old, ...removed].sort((one, other) => one.download - other.download));
      setHints((now) => ({ ...hints, ...now }));
    });
  }

  function restore(saved: ClassFile[], notes: FileNotes[]) {
    cancel();
    const sources = saved.map(
      ({ name, text, unread, modified, download = 0, student, role }, at): Source => ({
        size: text.length,
        ...notes[at],
        name,
        text,
        error: unread ?? undefined,
        modified: modified ?? undefined,
        download,
        saved: { student, role },
      }),
    );
    const trusts = sources.map((source, at) => [source, saved[at]?.trust] as const);
    setFlagged(new Set(trusts.flatMap(([source, trust]) => (trust === "flagged" ? [source] : []))));
    setCorrections(
      new Map(
        trusts.flatMap(([source, trust]) => (trust && trust !== "flagged" ? [[source, { trust }]] : [])),
      ),
    );
    nextDownload.current = Math.max(-1, ...sources.map(({ download }) => download)) + 1;
    isChecked.current = true;
    setGuess(undefined);
    setFiles(sources);
    setHints({});
    setErrors([]);
    undo.forget();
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
      remove(`all ${formatCount(files.length, "file")}`, files);
      setHints({});
      setErrors([]);
    },
    remove(download) {
      const removed = files.filter((file) => file.download === download);
      remove(downloadsOf(removed)[0]?.name ?? "", removed);
    },
    flag(indices) {
      isChecked.current = true;
      const essays = new Set(placed.flatMap(({ role, source }) => (role === "checked" ? [source] : [])));
      const found = indices.flatMap((at) => placed[at]?.source ?? []);
      setFlagged((old) => new Set([...[...old].filter((file) => !essays.has(file)), ...found]));
    },
    restore,
    undo,
    hint: (more) => setHints((old) => ({ ...old, ...more })),
    correct: (file, correction) =>
      setCorrections((old) => new Map(old).set(file, { ...old.get(file), ...correction })),
  };
}
