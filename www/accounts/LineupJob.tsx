import { useId, useMemo, useState } from "preact/hooks";
import type { AccountSummary, Lineup } from "../../js/index.ts";
import { Results, Start } from "../casework/JobParts.tsx";
import { useJob } from "../casework/job.ts";
import { ACCEPTED, readDocument } from "../readers/index.ts";
import { type ChosenFile, FileButton, FileDrop } from "../ui/FileDrop.tsx";
import { Errors, messageOf } from "../ui/Messages.tsx";
import { privateField } from "../ui/private.ts";
import type { AccountsJobProps } from "./PairsJob.tsx";
import { Ranking, Refused } from "./Ranking.tsx";

/** One questioned text against every account. */
export function LineupJob({ accounts, onOpened, children }: AccountsJobProps) {
  const id = useId();
  const [questioned, setQuestioned] = useState("");
  const [errors, setErrors] = useState<string[]>([]);
  const lineup = useMemo((): Lineup => ({ candidates: accounts, questioned }), [accounts, questioned]);
  const job = useJob(
    lineup,
    (verifier, given, onProgress) => verifier.rankCandidates(given, onProgress),
    onOpened,
  );
  const { report, csv = "" } = job.finished?.output ?? {};

  /** A document goes after what is already typed, so that nothing is lost. */
  async function add(chosen: ChosenFile[]) {
    setErrors([]);
    for (const { file } of chosen) {
      await readDocument(file).then(
        ({ text }) => setQuestioned((old) => (old.trim() ? `${old}\n\n${text}` : text)),
        (error) => setErrors((old) => [...old, messageOf(error)]),
      );
    }
  }

  return (
    <>
      <FileDrop onFiles={add} class="stack tight">
        <div class="row spread">
          <label for={id}>Text of unknown origin</label>
          <FileButton onFiles={add} accept={ACCEPTED} multiple>
            Open a document
          </FileButton>
        </div>
        <textarea
          id={id}
          rows={7}
          placeholder="Paste the text, or drop a document here"
          value={questioned}
          onInput={({ currentTarget }) => setQuestioned(currentTarget.value)}
          {...privateField}
        />
      </FileDrop>
      <Errors messages={errors} />
      <Start job={job} label="Rank the accounts">
        {children}
      </Start>
      {report && (
        <Results report={report} stale={job.stale} csv={csv} csvName="samehand-candidates.csv">
          <Ranking
            title="Account"
            rows={report.candidates}
            accountsOf={({ account }) => [report.accounts[account] as AccountSummary]}
            onOpen={({ account }) => job.open((verifier, given) => verifier.candidateCase(given, account))}
          />
          <Refused accounts={report.accounts} />
        </Results>
      )}
    </>
  );
}
