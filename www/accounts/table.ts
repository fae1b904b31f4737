import { useEffect, useRef, useState } from "preact/hooks";
import type { Columns, Pool, TableSummary } from "../../js/index.ts";
import { useEngine } from "../engine/client.ts";
import { readPlainText, UnreadableFile } from "../readers/index.ts";
import { messageOf } from "../ui/Messages.tsx";

export interface LoadedTable {
  name: string;
  text: string;
  summary: TableSummary;
  columns: Columns;
}

export interface PostsTable {
  table: LoadedTable | undefined;
  /** The accounts, once both columns are chosen. */
  pool: Pool | undefined;
  reading: boolean;
  errors: string[];
  load(file: File): void;
  choose(columns: Columns): void;
}

/** A table of posts, its chosen columns, and the accounts that they give. A bad file leaves the last good one. */
export function usePostsTable(): PostsTable {
  const engine = useEngine();
  const [table, setTable] = useState<LoadedTable>();
  const [pooled, setPooled] = useState<{ table: LoadedTable; pool: Pool }>();
  const [reading, setReading] = useState(false);
  const [errors, setErrors] = useState<string[]>([]);
  const latest = useRef<File | undefined>(undefined);

  useEffect(() => {
    if (!table?.columns.author || !table.columns.text) return;
    let isLatest = true;
    engine
      .run((verifier) => verifier.poolAccounts(table.text, table.columns))
      .then(
        (pool) => isLatest && setPooled({ table, pool }),
        (error) => isLatest && setErrors([messageOf(error)]),
      );
    return () => {
      isLatest = false;
    };
  }, [engine, table]);

  async function load(file: File) {
    latest.current = file;
    setReading(true);
    setErrors([]);
    try {
      const text = await readPlainText(file);
      const summary = await engine.run((verifier) => verifier.inspectTable(text));
      const columns = { author: summary.author ?? undefined, text: summary.text ?? undefined };
      if (latest.current === file) setTable({ name: file.name, text, summary, columns });
    } catch (error) {
      const message = error instanceof UnreadableFile ? error.message : `${file.name}: ${messageOf(error)}`;
      if (latest.current === file) setErrors([message]);
    }
    if (latest.current === file) setReading(false);
  }

  return {
    table,
    pool: pooled?.table === table ? pooled?.pool : undefined,
    reading,
    errors,
    load,
    choose(columns) {
      setErrors([]);
      if (table) setTable({ ...table, columns: { ...table.columns, ...columns } });
    },
  };
}
