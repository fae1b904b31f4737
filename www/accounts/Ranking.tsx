import { useState } from "preact/hooks";
import type { AccountSummary, Candidate, Pair, PairReport } from "../../js/index.ts";
import { FindingBadge } from "../casework/FindingBadge.tsx";
import { RATIO_HINT } from "../casework/JobParts.tsx";
import { type Column, SortableTable } from "../casework/SortableTable.tsx";
import { formatCount, formatNumber } from "../ui/format.ts";

interface RankingProps<Row> {
  /** What a row is: "Pair" or "Account". */
  title: string;
  rows: Row[];
  stale: boolean;
  accountsOf: (row: Row) => AccountSummary[];
  onOpen: (row: Row) => void;
}

/** So many groups are shown at first, and so many names in each. */
const FIRST_GROUPS = 20;
const MOST_REFUSALS_SHOWN = 200;

/** Pairs or candidates, best first. */
export function Ranking<Row extends Pair | Candidate>({
  title,
  rows,
  stale,
  accountsOf,
  onOpen,
}: RankingProps<Row>) {
  if (!rows.length) return null;
  const columns: Column<Row>[] = [
    {
      title,
      value: (row) =>
        accountsOf(row)
          .map(({ name }) => name)
          .join(" "),
      cell: (row) => (
        <button type="button" class="link" disabled={stale} onClick={() => onOpen(row)}>
          {accountsOf(row).flatMap(({ name }, at) => [at > 0 && " and ", <bdi key={name}>{name}</bdi>])}
        </button>
      ),
    },
    {
      title: "Result",
      cell: ({ finding, standsOut }) => (
        <>
          <FindingBadge finding={finding} /> {standsOut && <strong class="flag">Stands out</strong>}
        </>
      ),
    },
    {
      title: "Ratio",
      numeric: true,
      value: ({ finding }) => finding.log10Lr,
      cell: ({ finding }) => finding.writtenRatio,
    },
    {
      title: "Expected by chance",
      numeric: true,
      value: ({ expectedByChance }) => expectedByChance,
      cell: ({ writtenChance }) => writtenChance,
    },
    {
      title: "Words",
      numeric: true,
      minor: true,
      value: (row) => Math.min(...accountsOf(row).map(({ words }) => words)),
      cell: (row) =>
        accountsOf(row)
          .map(({ words }) => formatNumber(words))
          .join(" and "),
    },
  ];
  return (
    <div class="stack ranking">
      <p class="hint">
        Choose a row to see its evidence. {RATIO_HINT} “Expected by chance” is how many of these comparisons
        would reach that ratio if no two texts had one writer.
      </p>
      <SortableTable
        caption={`${title}s, ranked`}
        columns={columns}
        rows={rows}
        initial={{ column: 2, descending: true }}
        firstRows={15}
        isFlagged={({ standsOut }) => standsOut}
      />
    </div>
  );
}

/** The accounts that pairs which stand out join together. */
export function Groups({ report: { groups, accounts } }: { report: PairReport }) {
  const [shown, setShown] = useState(FIRST_GROUPS);
  if (!groups.length) return null;
  return (
    <section class="stack tight">
      <h4>Accounts that may share a writer</h4>
      <ul class="notices">
        {groups.slice(0, shown).map((group) => (
          <li key={group[0]}>
            {group
              .slice(0, shown)
              .flatMap((account, at) => [at > 0 && ", ", <bdi key={account}>{accounts[account]?.name}</bdi>])}
            {group.length > shown && ` and ${formatCount(group.length - shown, "other")}`}
          </li>
        ))}
      </ul>
      {Math.max(groups.length, groups[0]?.length ?? 0) > shown && (
        <div class="row">
          <button type="button" class="screen-only" onClick={() => setShown(shown * 3)}>
            Show more<span class="visually-hidden"> groups</span>
          </button>
          <span class="hint">{formatCount(groups.length, "group")} in all</span>
        </div>
      )}
    </section>
  );
}

/** The accounts that post the same text as others. */
export function Copies({ accounts }: { accounts: AccountSummary[] }) {
  const copies = accounts.filter(({ copied }) => copied);
  if (!copies.length) return null;
  const columns: Column<AccountSummary>[] = [
    { title: "Account", value: ({ name }) => name, cell: ({ name }) => <bdi>{name}</bdi> },
    { title: "Finding", cell: ({ copied }) => copied?.message },
  ];
  return (
    <section class="stack tight" aria-label="Matching text">
      <h4>Accounts that post the same text</h4>
      <p class="hint">
        That text is left out of their style. It may be one person's, or copied, or quoted without marks.
      </p>
      <SortableTable
        caption="Accounts that post the same text"
        columns={columns}
        rows={copies}
        firstRows={10}
        isFlagged={() => true}
      />
    </section>
  );
}

/** The accounts that were compared with nothing, and why. */
export function Refused({ accounts }: { accounts: AccountSummary[] }) {
  const refused = accounts.filter(({ refusal }) => refusal);
  if (!refused.length) return null;
  const columns: Column<AccountSummary>[] = [
    { title: "Account", value: ({ name }) => name, cell: ({ name }) => <bdi>{name}</bdi> },
    { title: "Posts", numeric: true, value: ({ posts }) => posts, cell: ({ posts }) => formatNumber(posts) },
    { title: "Reason", cell: ({ refusal }) => refusal?.message },
  ];
  return (
    <details>
      <summary>{formatCount(refused.length, "account")} not compared</summary>
      <SortableTable
        caption="Accounts that were not compared"
        columns={columns}
        rows={refused}
        initial={{ column: 1, descending: true }}
        firstRows={MOST_REFUSALS_SHOWN}
      />
    </details>
  );
}
