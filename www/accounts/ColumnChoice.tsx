import type { Columns } from "../../js/index.ts";
import { formatCount } from "../ui/format.ts";
import { Notices } from "../ui/Messages.tsx";
import type { LoadedTable } from "./table.ts";

interface ColumnChoiceProps {
  table: LoadedTable;
  onChoose: (columns: Columns) => void;
}

export function ColumnChoice({ table, onChoose }: ColumnChoiceProps) {
  const { name, summary, chosen, pool, question } = table;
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
    <section class="stack" aria-label="Table">
      <h3>
        <bdi>{name}</bdi>: {formatCount(summary.rows, "row")}
        {pool && `, ${formatCount(pool.accounts.length, "account")}`}
      </h3>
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
      <Notices notices={pool?.notices ?? []} />
    </section>
  );
}
