import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { formatNumber } from "../ui/format.ts";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  /** What the column sorts by. Rows without a value come last. */
  value?: (row: Row) => string | number | null;
  numeric?: boolean;
  /** Left out on a narrow screen. */
  minor?: boolean;
}

interface Order {
  column: number;
  descending: boolean;
}

interface SortableTableProps<Row> {
  caption: string;
  /** The first is the rows' header. */
  columns: Column<Row>[];
  rows: readonly Row[];
  /** The order that the rows come in, if it is a column's. */
  initial?: Order;
  /** How many rows to show at first. */
  firstRows: number;
  isFlagged?: (row: Row) => boolean;
}

export const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A click anywhere in a row is one on the button in its header, which serves the keyboard. */
function openRow({ target, currentTarget }: MouseEvent) {
  const isControl = (target as Element).closest("button, a, input, select, label, details");
  if (isControl || getSelection()?.isCollapsed === false) return;
  const button = (currentTarget as Element).querySelector<HTMLElement>("th > button");
  button?.focus({ preventScroll: true });
  button?.click();
}

export function SortableTable<Row>({
  caption,
  columns,
  rows,
  initial,
  firstRows,
  isFlagged,
}: SortableTableProps<Row>) {
  const [order, setOrder] = useState(initial ?? { column: -1, descending: false });
  const [shown, setShown] = useState(firstRows);
  const sorted = useMemo(() => {
    const keyed = rows.map((row, key) => ({ row, key, value: columns[order.column]?.value?.(row) ?? null }));
    return keyed.sort(({ value: a }, { value: b }) => {
      if (a === null || b === null) return Number(a === null) - Number(b === null);
      const sign = typeof a === "number" && typeof b === "number" ? a - b : inNaturalOrder(`${a}`, `${b}`);
      return order.descending ? -sign : sign;
    });
  }, [rows, order]);
  const classOf = ({ numeric, minor }: Column<Row>) => `${numeric ? "number" : ""} ${minor ? "minor" : ""}`;
  const direction = order.descending ? "descending" : "ascending";

  return (
    <div class="stack tight">
      <div class="scroll-wide">
        <table class="sortable">
          <caption class="visually-hidden">{caption}</caption>
          <thead>
            <tr>
              {columns.map((column, at) => (
                <th
                  key={column.title}
                  scope="col"
                  class={classOf(column)}
                  aria-sort={at === order.column ? direction : undefined}
                >
                  {column.value ? (
                    <button
                      type="button"
                      onClick={() =>
                        setOrder({ column: at, descending: at === order.column && !order.descending })
                      }
                    >
                      {column.title}
                    </button>
                  ) : (
                    column.title
                  )}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {sorted.slice(0, shown).map(({ row, key }) => (
              <tr key={key} class={isFlagged?.(row) ? "flagged" : undefined} onClick={openRow}>
                {columns.map((column, at) => {
                  const Cell = at === 0 ? "th" : "td";
                  return (
                    <Cell key={column.title} scope={at === 0 ? "row" : undefined} class={classOf(column)}>
                      {column.cell(row)}
                    </Cell>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {shown < rows.length && (
        <div class="row screen-only">
          <button type="button" onClick={() => setShown(shown * 3)}>
            Show more
          </button>
          <span class="hint">
            {formatNumber(shown)} of {formatNumber(rows.length)} rows
          </span>
        </div>
      )}
    </div>
  );
}
