import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Finding, NamedCase, Notice, Performance } from "../../js/index.ts";
import { OpenedCase } from "../case/OpenedCase.tsx";
import { TippettPlot } from "../report/TippettPlot.tsx";
import { formatRatio } from "../ui/format.ts";
import { LanguageSelect } from "../ui/LanguageSelect.tsx";
import { Errors, Notices } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { saveFile } from "../ui/save.ts";
import { VerdictBadge } from "../ui/VerdictBadge.tsx";
import "./casework.css";
import type { Job } from "./job.ts";

interface WorkspaceProps {
  opened: NamedCase | undefined;
  onBack: () => void;
  children: ComponentChildren;
}

/** A job's view, which an opened row hides but does not discard. */
export function Workspace({ opened, onBack, children }: WorkspaceProps) {
  return (
    <>
      <div class="stack casework" hidden={!!opened}>
        {children}
      </div>
      {opened && <OpenedCase named={opened} onBack={onBack} />}
    </>
  );
}

export interface Settings {
  language?: string;
  topicBlind?: boolean;
}

export function SettingsFields({
  value,
  onChange,
}: {
  value: Settings;
  onChange: (value: Settings) => void;
}) {
  return (
    <>
      <LanguageSelect value={value.language} onChange={(language) => onChange({ ...value, language })} />
      <label class="field">
        <input
          type="checkbox"
          checked={!!value.topicBlind}
          onChange={({ currentTarget }) => onChange({ ...value, topicBlind: currentTarget.checked })}
        />
        Topic-blind: ignore content words
      </label>
    </>
  );
}

interface StartProps {
  job: Job<unknown, unknown>;
  label: string;
  children: ComponentChildren;
}

/** The button that starts a job, its settings, and its progress. */
export function Start({ job, label, children }: StartProps) {
  return (
    <>
      <div class="row start">
        <button type="button" class="primary" onClick={job.start}>
          {label}
        </button>
        {children}
      </div>
      {job.running !== undefined && <Progress label="Comparing" done={job.running} onCancel={job.cancel} />}
      <Errors messages={job.errors} />
    </>
  );
}

interface ResultsProps {
  report: { headline: string; warning: string; notices: Notice[]; validation: Performance | null };
  stale: boolean;
  csv: string;
  csvName: string;
  children: ComponentChildren;
}

/** What was found, what chance alone would give, and the export, above a job's table. */
export function Results({ report, stale, csv, csvName, children }: ResultsProps) {
  const headline = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Not from someone who has gone on typing.
    if (document.activeElement?.matches("textarea, input[type=text]")) return;
    headline.current?.focus({ preventScroll: true });
    headline.current?.closest("section")?.scrollIntoView({ block: "start" });
  }, [report]);
  return (
    <section class="card stack results" aria-label="Results" data-stale={stale || undefined}>
      {stale && (
        <p class="banner" role="alert">
          These results are out of date: the texts or settings have changed since.
        </p>
      )}
      <div class="row spread">
        <h3 ref={headline} tabIndex={-1}>
          {report.headline}
        </h3>
        <button type="button" class="screen-only" onClick={() => saveFile(csvName, csv, "text/csv")}>
          Export CSV
        </button>
      </div>
      {report.warning && <p class="chance">{report.warning}</p>}
      <Notices notices={report.notices} />
      {children}
      {report.validation && (
        <details class="validation">
          <summary>How often such results are wrong</summary>
          <div class="stack tight">
            <TippettPlot performance={report.validation} />
          </div>
        </details>
      )}
    </section>
  );
}

export const FindingBadge = ({ finding }: { finding: Finding }) => <VerdictBadge {...finding} />;

export const ratioOf = ({ log10Lr, ratio }: Finding): string =>
  log10Lr === null ? "" : formatRatio(log10Lr, ratio ?? undefined);

export const RATIO_HINT =
  "The ratio says how many times likelier the texts are if one person wrote them than if two did. " +
  "It is not the probability of either.";
