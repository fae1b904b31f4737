import type { ComponentChildren } from "preact";
import type { AccountSummary, Accounts, PairReport, Tabled } from "../../js/index.ts";
import { ofPairs } from "../casework/collections.ts";
import { Results, Start } from "../casework/JobParts.tsx";
import type { Job } from "../casework/job.ts";
import { TextMap } from "../casework/TextMap.tsx";
import { HeatMap } from "./HeatMap.tsx";
import { Copies, Groups, Ranking, Refused } from "./Ranking.tsx";

interface PairsJobProps {
  job: Job<Accounts, Tabled<PairReport>>;
  /** The settings' fields. */
  children: ComponentChildren;
}

/** Every account against every other. */
export function PairsJob({ job, children }: PairsJobProps) {
  const open = (first: number, second: number) =>
    job.open((verifier, given) => verifier.pairCase(given, first, second));
  const report = job.finished?.output.report;
  return (
    <>
      <Start job={job} label="Compare all pairs">
        {children}
      </Start>
      {report && (
        <Results
          report={report}
          job={job}
          first={<Copies accounts={report.accounts} />}
          csvName="samehand-pairs.csv"
        >
          <Groups report={report} />
          <Ranking
            title="Pair"
            stale={job.stale}
            rows={report.pairs}
            accountsOf={({ first, second }) =>
              [first, second].map((at) => report.accounts[at] as AccountSummary)
            }
            onOpen={({ first, second }) => open(first, second)}
          />
          <Refused accounts={report.accounts} />
          {report.order.length > 2 && (
            <HeatMap key={report} report={report} stale={job.stale} onOpen={open} />
          )}
          <TextMap job={job} collect={ofPairs} />
        </Results>
      )}
    </>
  );
}
