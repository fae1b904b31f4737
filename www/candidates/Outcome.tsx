import type { Distinction, Ranked, ShortlistReport, ShortlistResult } from "../../js/index.ts";
import { FindingBadge } from "../casework/FindingBadge.tsx";
import { type Column, SortableTable } from "../casework/SortableTable.tsx";
import { Notices } from "../ui/Messages.tsx";

const RANKING: Column<Ranked>[] = [
  { title: "Candidate", cell: ({ name }) => <bdi>{name}</bdi> },
  {
    title: "Against the others",
    cell: ({ finding }) => <FindingBadge finding={finding} />,
  },
  {
    title: "Ratio",
    numeric: true,
    value: ({ log10Lr }) => log10Lr,
    cell: ({ finding }) => finding.writtenRatio,
  },
  { title: "Against any writer", minor: true, cell: ({ alone }) => <FindingBadge finding={alone} /> },
];

/** One questioned text's answer, and the candidates ranked for it. */
export function TextResult({ result: { name, headline, ranking, notices } }: { result: ShortlistResult }) {
  return (
    <section class="stack tight">
      <h4>
        <bdi>{name}</bdi>
      </h4>
      <p>{headline}</p>
      <Notices notices={notices} />
      {ranking.length > 0 && (
        <SortableTable
          caption={`The candidates for ${name}`}
          columns={RANKING}
          rows={ranking}
          initial={{ column: 2, descending: true }}
          firstRows={5}
        />
      )}
    </section>
  );
}

/** The habits that set each candidate apart, with how often every text has them. */
export function Distinctions({ report: { habits, candidates, results } }: { report: ShortlistReport }) {
  if (!habits.length) return null;
  const columns: Column<Distinction>[] = [
    { title: "Habit", cell: ({ label }) => <bdi>{label}</bdi> },
    {
      title: "Sets apart",
      minor: true,
      value: ({ candidate }) => candidate,
      cell: ({ candidate }) => <bdi>{candidates[candidate]?.name}</bdi>,
    },
    ...[...candidates, ...results.filter(({ ranking }) => ranking.length)].map(({ name }, at) => ({
      title: name,
      numeric: true,
      cell: ({ writtenRates, candidate }: Distinction) =>
        at === candidate ? <strong>{writtenRates[at]}</strong> : writtenRates[at],
    })),
  ];
  return (
    <section class="stack tight">
      <h4>Habits that separate the candidates</h4>
      <p class="hint">
        Uses in 1,000 words. Words of the subject are left out, and no one habit proves anything.
      </p>
      <SortableTable
        caption="Habits that separate the candidates"
        columns={columns}
        rows={habits}
        initial={{ column: 1, descending: false }}
        firstRows={24}
      />
    </section>
  );
}
