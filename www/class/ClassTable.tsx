import type { ClassRow } from "../../js/index.ts";
import { FindingBadge } from "../casework/FindingBadge.tsx";
import { RATIO_HINT } from "../casework/JobParts.tsx";
import { type Column, SortableTable } from "../casework/SortableTable.tsx";
import { formatCount, formatNumber } from "../ui/format.ts";
import { Notices } from "../ui/Messages.tsx";
import { Timeline } from "./Timeline.tsx";

const fileName = (path: string | null): string | null => path?.split(/[/\\]/).at(-1) ?? null;

interface ClassTableProps {
  rows: ClassRow[];
  stale: boolean;
  onOpen: (file: number) => void;
}

export function ClassTable({ rows, stale, onOpen }: ClassTableProps) {
  const words = (title: string, side: "known" | "questioned"): Column<ClassRow> => {
    const value = ({ finding, words }: ClassRow) => (finding.verdict === "refused" ? null : words[side]);
    return {
      title,
      numeric: true,
      minor: true,
      value,
      cell: (row) => value(row) && formatNumber(row.words[side]),
    };
  };
  const columns: Column<ClassRow>[] = [
    {
      title: "Student",
      value: ({ student }) => student,
      cell: ({ student, file }) =>
        file === null ? (
          <bdi>{student}</bdi>
        ) : (
          <button type="button" class="link" disabled={stale} onClick={() => onOpen(file)}>
            <bdi>{student}</bdi>
          </button>
        ),
    },
    {
      title: "Essay",
      minor: true,
      value: ({ essay }) => fileName(essay),
      cell: ({ essay }) => <bdi>{fileName(essay)}</bdi>,
    },
    {
      title: "Result",
      cell: ({ finding, flagged, cautions, notices, timeline }) => (
        <>
          {flagged && <strong class="flag">Flagged</strong>}
          <FindingBadge finding={finding} />
          {cautions.map(({ message }) => (
            <p key={message} class="caution">
              {message}
            </p>
          ))}
          {finding.verdict === "refused" && (
            <p class="hint">{notices.map(({ message }) => message).join(" ")}</p>
          )}
          {timeline.length > 1 && (
            <details>
              <summary>Timeline</summary>
              <Timeline works={timeline} />
            </details>
          )}
        </>
      ),
    },
    {
      title: "Ratio",
      numeric: true,
      value: ({ finding }) => finding.log10Lr,
      cell: ({ finding }) => finding.writtenRatio,
    },
    words("Essay's words", "questioned"),
    words("Earlier words", "known"),
    {
      title: "Notes",
      minor: true,
      cell: ({ finding, notices }) =>
        finding.verdict !== "refused" &&
        notices.length > 0 && (
          <details>
            <summary>{formatCount(notices.length, "note")}</summary>
            <Notices notices={notices} />
          </details>
        ),
    },
  ];
  return (
    <>
      <p class="hint">Choose a row to see the evidence and what was left out. {RATIO_HINT}</p>
      <SortableTable
        caption="Each essay against its student's earlier work"
        columns={columns}
        rows={rows}
        isFlagged={({ flagged }) => flagged}
        firstRows={200}
      />
    </>
  );
}
