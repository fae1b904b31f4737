import type { Columns } from "../../js/index.ts";
import { formatCount } from "../ui/format.ts";
import { Notices } from "../ui/Messages.tsx";
import type { LoadedTable } from "./table.ts";

interface ColumnChoiceProps {
  table: LoadedTable;
  onChoose: (columns: Columns) => void;
  onRemove: () => void;
}

/** A table's size, its columns if it was read from files, and what its reading left out. */
export function ColumnChoice({ table, onChoose, onRemove }: ColumnChoiceProps) {
  const { name, summary, pool } = table;
  const counts = [
    summary && formatCount(summary.rows, "row"),
    pool && formatCount(pool.accounts.length, "account"),
  ];
  return (
    <section class="stack" aria-label="Table">
      <div class="row spread">
        <h3>
          <bdi>{name}</bdi>: {counts.filter(Boolean).join(", ")}
        </h3>
        <button type="button" onClick={onRemove}>
          Remove the table
        </button>
      </div>
      {summary && <ColumnFields {...table} summary={summary} onChoose={onChoose} />}
      <Notices notices={pool?.notices ?? []} />
    </section>
  );
}

function ColumnFields({
  summary,
  chosen,
  question,
  onChoose,
}: Required<LoadedTable> & Pick<ColumnChoiceProps, "onChoose">) {
  const columns = { author: summary.author, text: summary.text, ...chosen };
  const field = (label: string, role: keyof Columns) => (
    <label class="field">
      {label}
      <select
        value={columns[role] ?? ""}
        onChange={({ currentTarget }) => onChoose({ [role]: currentTarget.value })}
      >
        {!columns[role] && <option value="">Choose…</option>}
        {summary.columns.map((column) => (
          <option key={column} value={column}>
            {column}
          </option>
        ))}
      </select>
    </label>
  );
  const classOf = (column: string | undefined) =>
    column === columns.author || column === columns.text ? "chosen" : undefined;
  return (
    <>
      {question && <p role="status">{question}</p>}
      <div class="row start">
        {field("Author column", "author")}
        {field("Text column", "text")}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="scroll-x preview" aria-label="First rows" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {summary.columns.map((column) => (
                <th key={column} scope="col" class={classOf(column)}>
                  {column}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {summary.preview.map((row) => (
              <tr key={row}>
                {summary.columns.map((column, at) => (
                  <td key={column} class={classOf(column)}>
                    <div>{row[at]}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </>
  );
}
