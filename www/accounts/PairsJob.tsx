import type { ComponentChildren } from "preact";
import type { AccountSummary, Accounts, NamedCase } from "../../js/index.ts";
import { Results, Start } from "../casework/JobParts.tsx";
import { useJob } from "../casework/job.ts";
import { HeatMap } from "./HeatMap.tsx";
import { Ranking, Refused } from "./Ranking.tsx";

export interface AccountsJobProps {
  accounts: Accounts;
  onOpened: (named: NamedCase) => void;
  /** The settings' fields. */
  children: ComponentChildren;
}

/** Every account against every other. */
export function PairsJob({ accounts, onOpened, children }: AccountsJobProps) {
  const job = useJob(
    accounts,
    (verifier, given, onProgress) => verifier.compareAccounts(given, onProgress),
    onOpened,
  );
  const open = (first: number, second: number) =>
    job.open((verifier, given) => verifier.pairCase(given, first, second));
  const { report, csv = "" } = job.finished?.output ?? {};
  return (
    <>
      <Start job={job} label="Compare all pairs">
        {children}
      </Start>
      {report && (
        <Results report={report} stale={job.stale} csv={csv} csvName="samehand-pairs.csv">
          {report.groups.length > 0 && (
            <section class="stack tight">
              <h4>Accounts that may share a writer</h4>
              <ul>
                {report.groups.map((group) => (
                  <li key={group[0]}>
                    {group.flatMap((account, at) => [
                      at > 0 && ", ",
                      <bdi key={account}>{report.accounts[account]?.name}</bdi>,
                    ])}
                  </li>
                ))}
              </ul>
            </section>
          )}
          <Ranking
            title="Pair"
            rows={report.pairs}
            accountsOf={({ first, second }) =>
              [first, second].map((at) => report.accounts[at] as AccountSummary)
            }
            onOpen={({ first, second }) => open(first, second)}
          />
          <Refused accounts={report.accounts} />
          {report.order.length > 2 && <HeatMap key={report} report={report} onOpen={open} />}
        </Results>
      )}
    </>
  );
}
