import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ClassFile, Hints, Placement, Roster } from "../../js/index.ts";
import { inNaturalOrder } from "../casework/SortableTable.tsx";
import { sharedEngine } from "../engine/client.ts";
import { type CollectedFile, readCollection } from "../readers/collection.ts";
import type { ChosenFile } from "../ui/FileDrop.tsx";
import { messageOf } from "../ui/Messages.tsx";

/** A file in its place, after the user's corrections. */
export interface PlacedFile extends ClassFile {
  source: CollectedFile;
}

export interface ClassFiles {
  /** By the student that each was first given to, so that a correction moves no row. */
  placed: PlacedFile[];
  roster: Roster | undefined;
  /** The share that has been read, while files are being read. */
  reading: number | undefined;
  errors: string[];
  add(chosen: ChosenFile[]): void;
  cancel(): void;
  clear(): void;
  hint(hints: Hints): void;
  correct(file: CollectedFile, correction: Partial<Placement>): void;
}

const isSame = (a: CollectedFile, b: CollectedFile): boolean => a.name === b.name && a.text === b.text;

/** A class's files, the engine's guess at their places, and the user's corrections, which outlast new guesses. */
export function useClassFiles(): ClassFiles {
  const [files, setFiles] = useState<CollectedFile[]>([]);
  const [hints, setHints] = useState<Hints>({});
  const [guess, setGuess] = useState<{ files: CollectedFile[]; roster: Roster }>();
  const [corrections, setCorrections] = useState(new Map<CollectedFile, Partial<Placement>>());
  const [reading, setReading] = useState<number>();
  const [errors, setErrors] = useState<string[]>([]);
  const queue = useRef({ last: Promise.resolve(), abort: new AbortController() });

  useEffect(() => {
    if (!files.length) return setGuess(undefined);
    let isLatest = true;
    const entries = files.map(({ name, modified }) => ({ path: name, modified }));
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
    const guessed =
      guess?.files.map((source, at) => ({ source, ...(guess.roster.placements[at] as Placement) })) ?? [];
    return guessed
      .sort((a, b) => inNaturalOrder(a.student, b.student) || inNaturalOrder(a.source.name, b.source.name))
      .map(({ source, ...placement }): PlacedFile => {
        const { student, role } = { ...placement, ...corrections.get(source) };
        return {
          source,
          name: source.name,
          text: source.text,
          student,
          role: source.error ? "unused" : role,
        };
      });
  }, [guess, corrections]);

  async function read(chosen: ChosenFile[], signal: AbortSignal) {
    setReading(0);
    try {
      const found = await readCollection(chosen, setReading, signal);
      setFiles((old) => [...old, ...found.files.filter((file) => !old.some((other) => isSame(file, other)))]);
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
    hint: (more) => setHints((old) => ({ ...old, ...more })),
    correct: (file, correction) =>
      setCorrections((old) => new Map(old).set(file, { ...old.get(file), ...correction })),
  };
}
