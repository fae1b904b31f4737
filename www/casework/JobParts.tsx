import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Notice, Performance } from "../../js/index.ts";
import { OpenedCase } from "../case/OpenedCase.tsx";
import { TippettPlot } from "../report/TippettPlot.tsx";
import { LanguageSelect } from "../ui/LanguageSelect.tsx";
import { Errors, Notices } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { saveFile } from "../ui/save.ts";
import "./casework.css";
import type { Job } from "./job.ts";
import type { Reopening } from "./reopened.ts";
import type { Rows } from "./rows.ts";
import { ReopenedNote, SaveAndOpen, type Saveable } from "./Saving.tsx";

interface WorkspaceProps {
  title: string;
  introduction: string;
  /** What to save, if there is anything yet. */
  current: (() => Saveable) | undefined;
  reopening: Reopening | undefined;
  rows?: Rows;
  children: ComponentChildren;
}

/** A job's view, which an opened row hides but does not discard. */
export function Workspace({ title, introduction, current, reopening, rows, children }: WorkspaceProps) {
  return (
    <>
      <div class="stack casework" hidden={!!rows?.opened}>
        <div class="stack tight">
          <div class="row spread">
            <h2>{title}</h2>
            <SaveAndOpen current={current} />
          </div>
          <p class="muted">{introduction}</p>
        </div>
        <ReopenedNote reopening={reopening} />
        {children}
      </div>
      {rows?.opened && <OpenedCase key={rows.opened} row={rows.opened} onBack={rows.close} />}
    </>
  );
}

export interface Settings {
  language?: string;
  topicBlind?: boolean;
}

export const settingsOf = (saved: { language?: string | null; topicBlind?: boolean }): Settings => ({
  language: saved.language ?? undefined,
  topicBlind: saved.topicBlind,
});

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
        <button type="button" class="primary" onClick={() => job.start()}>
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
  job: Job<unknown, { csv: string }>;
  /** What must be seen before anything else. */
  first?: ComponentChildren;
  csvName: string;
  children: ComponentChildren;
}

/** What was found, what chance alone would give, and the export, above a job's table. */
export function Results({ report, job, first, csvName, children }: ResultsProps) {
  const { stale, finished, rowErrors } = job;
  const headline = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // Not from someone who has gone on typing, nor from what is said of reopened work.
    if (document.activeElement?.matches("textarea, input[type=text]") || finished?.isReopened) return;
    headline.current?.focus({ preventScroll: true });
    headline.current?.closest("section")?.scrollIntoView({ block: "start" });
  }, [report]);
  return (
    <section class="card stack results" aria-label="Results" data-stale={stale || undefined}>
      {stale && (
        <p class="banner" role="alert">
          These results are out of date: the texts or settings have changed since. They can't be exported or
          opened.
          <button type="button" class="screen-only" onClick={() => job.start()}>
            Update the results
          </button>
        </p>
      )}
      <div class="row spread">
        <h3 ref={headline} tabIndex={-1}>
          {report.headline}
        </h3>
        <button
          type="button"
          class="screen-only"
          disabled={stale}
          onClick={() => saveFile(csvName, finished?.output.csv ?? "", "text/csv")}
        >
          Export CSV
        </button>
      </div>
      {first}
      {report.warning && <p class="chance">{report.warning}</p>}
      <Notices notices={report.notices} />
      <div class="row-errors">
        {job.opening && <Progress label="Opening the row" onCancel={job.cancel} />}
        <Errors messages={rowErrors} />
      </div>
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

/** What documents say of themselves, and what their readers left out. */
export function Remarks({ remarks }: { remarks: string[] }) {
  if (!remarks.length) return null;
  return (
    <section class="hint remarks" aria-label="About the files">
      <p>About the files, which is no evidence of style:</p>
      <Notices notices={remarks.map((message) => ({ code: "remark", message }))} />
    </section>
  );
}

export const RATIO_HINT =
  "The ratio says how many times likelier the texts are if one person wrote them than if two did. " +
  "It is not the probability of either.";
