import { transfer } from "comlink";
import { useRef, useState } from "preact/hooks";
import type { Columns, Import, Pool } from "../../js/index.ts";
import { type Undo, useUndo } from "../casework/undo.tsx";
import { type RemoteReader, withReader } from "../engine/reader.ts";
import { bytesOf } from "../readers/index.ts";
import type { ChosenFile } from "../ui/FileDrop.tsx";
import { formatCount } from "../ui/format.ts";
import { messageOf } from "../ui/Messages.tsx";

export interface LoadedTable extends Omit<Import, "summary"> {
  /** A reopened table has only its accounts, and no columns or files. */
  summary?: Import["summary"];
  name: string;
  files: ChosenFile[];
  /** The columns that the user chose. The engine finds the rest. */
  chosen: Columns;
}

export interface PostsTable {
  table: LoadedTable | undefined;
  reading: boolean;
  errors: string[];
  load(files: ChosenFile[]): void;
  /** Reads more files together with those that are there. */
  add(files: ChosenFile[]): void;
  choose(columns: Columns): void;
  cancel(): void;
  remove(): void;
  restore(name: string, pool: Pool): void;
  undo: Undo;
}

async function readAccounts(reader: RemoteReader, files: ChosenFile[], chosen: Columns): Promise<Import> {
  const kept = await reader.withoutClutter(files.map(({ path }) => ({ path })));
  const paths = new Set(kept.map(({ path }) => path));
  const opened: { name: string; bytes: Uint8Array }[] = [];
  for (const { file, path } of files.filter(({ path }) => paths.has(path))) {
    const isWanted = await reader.mayHoldPosts(path);
    opened.push({ name: path, bytes: isWanted ? await bytesOf(reader, file, path) : new Uint8Array() });
  }
  const buffers = opened.map(({ bytes }) => bytes.buffer);
  return reader.readAccounts(transfer(opened, buffers), chosen);
}

function nameOf(files: ChosenFile[]): string {
  const [first = "", ...others] = new Set(files.map(({ path }) => path.split("/")[0]));
  return others.length ? `${first} and ${formatCount(others.length, "other")}` : first;
}

/** Exports, their chosen columns, and the accounts that they give. Bad files leave the last good ones. */
export function usePostsTable(): PostsTable {
  const [table, setTable] = useState<LoadedTable>();
  const [reading, setReading] = useState(false);
  const [errors, setErrors] = useState<string[]>([]);
  const undo = useUndo();
  const latest = useRef<AbortController | undefined>(undefined);

  function cancel() {
    latest.current?.abort();
    setReading(false);
  }

  function offerBack(old: LoadedTable | undefined) {
    if (old) undo.offer(old.name, () => setTable(old));
  }

  async function read(files: ChosenFile[], chosen: Columns, replaced?: LoadedTable) {
    cancel();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setReading(true);
    setErrors([]);
    try {
      const found = await withReader((reader) => readAccounts(reader, files, chosen), signal);
      setTable({ ...found, name: nameOf(files), files, chosen });
      offerBack(replaced);
    } catch (error) {
      if (!signal.aborted) setErrors([messageOf(error)]);
    }
    if (!signal.aborted) setReading(false);
  }

  return {
    table,
    reading,
    errors,
    load: (files) => files.length > 0 && read(files, {}, table),
    add: (files) => table && read([...table.files, ...files], table.chosen),
    choose(columns) {
      if (!table) return;
      // Kept at once, since the other column may be chosen before this reading ends.
      const chosen = { ...table.chosen, ...columns };
      setTable({ ...table, chosen, pool: null, question: null });
      read(table.files, chosen);
    },
    cancel,
    remove() {
      cancel();
      offerBack(table);
      setTable(undefined);
    },
    restore(name, pool) {
      cancel();
      undo.forget();
      setErrors([]);
      setTable({ name, pool, question: null, files: [], chosen: {} });
    },
    undo,
  };
}
