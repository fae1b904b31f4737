import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { AccountSummary, CandidateReport, Lineup, Tabled } from "../../js/index.ts";
import { ofLineup } from "../casework/collections.ts";
import { Remarks, Results, Start } from "../casework/JobParts.tsx";
import type { Job } from "../casework/job.ts";
import { TextMap } from "../casework/TextMap.tsx";
import { ACCEPTED, readDocument } from "../readers/index.ts";
import { type ChosenFile, FileButton, FileDrop } from "../ui/FileDrop.tsx";
import { Errors, messageOf } from "../ui/Messages.tsx";
import { privateField } from "../ui/private.ts";
import { Copies, Ranking, Refused } from "./Ranking.tsx";

export interface Questioned {
  text: string;
  /** What its documents say of themselves, and what was left out of them. */
  remarks: string[];
}

interface LineupJobProps {
  job: Job<Lineup, Tabled<CandidateReport>>;
  questioned: Questioned;
  update: (change: (old: Questioned) => Questioned) => void;
  /** The settings' fields. */
  children: ComponentChildren;
}

/** One questioned text against every account. */
export function LineupJob({ job, questioned, update, children }: LineupJobProps) {
  const id = useId();
  const [errors, setErrors] = useState<string[]>([]);
  const report = job.finished?.output.report;

  /** A document goes after what is already typed, so that nothing is lost. */
  async function add(chosen: ChosenFile[]) {
    setErrors([]);
    for (const { file } of chosen) {
      await readDocument(file).then(
        ({ text, remarks }) =>
          update((old) => ({
            text: old.text.trim() ? `${old.text}\n\n${text}` : text,
            remarks: [...old.remarks, ...remarks.map((remark) => `${file.name}: ${remark}`)],
          })),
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
          dir="auto"
          value={questioned.text}
          onInput={({ currentTarget: { value: text } }) =>
            update(({ remarks }) => ({ text, remarks: text ? remarks : [] }))
          }
          {...privateField}
        />
      </FileDrop>
      <Remarks remarks={questioned.remarks} />
      <Errors messages={errors} />
      <Start job={job} label="Rank the accounts">
        {children}
      </Start>
      {report && (
        <Results
          report={report}
          job={job}
          first={
            <>
              {report.setAside && <p class="caution">{report.setAside.message}</p>}
              <Copies accounts={report.accounts} />
            </>
          }
          csvName="samehand-candidates.csv"
        >
          <Ranking
            title="Account"
            stale={job.stale}
            rows={report.candidates}
            accountsOf={({ account }) => [report.accounts[account] as AccountSummary]}
            onOpen={({ account }) => job.open((verifier, given) => verifier.candidateCase(given, account))}
          />
          <Refused accounts={report.accounts} />
          <TextMap job={job} collect={ofLineup} />
        </Results>
      )}
    </>
  );
}
