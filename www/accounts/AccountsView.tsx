import { useMemo, useState } from "preact/hooks";
import type { Accounts, NamedCase } from "../../js/index.ts";
import { type Settings, SettingsFields, Workspace } from "../casework/JobParts.tsx";
import { FileButton, FileDrop } from "../ui/FileDrop.tsx";
import { useLeaveWarning } from "../ui/leaving.ts";
import { Errors } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import "./accounts.css";
import { ColumnChoice } from "./ColumnChoice.tsx";
import { LineupJob } from "./LineupJob.tsx";
import { PairsJob } from "./PairsJob.tsx";
import { usePostsTable } from "./table.ts";

const ACCEPTED = ".csv,.tsv,.txt,.jsonl,.ndjson,.json,.xml,.xlsx,.mbox,.gz,.zip";

const QUESTIONS = [
  { label: "Which accounts share a writer?", Job: PairsJob },
  { label: "Which account wrote a text?", Job: LineupJob },
];

/** A moderator looks for one person behind several accounts. */
export function AccountsView() {
  const { table, reading, errors, load, add, choose, cancel } = usePostsTable();
  const pool = table?.pool;
  const [settings, setSettings] = useState<Settings>({});
  const [asked, setAsked] = useState(0);
  const [opened, setOpened] = useState<NamedCase>();
  const accounts = useMemo(
    (): Accounts => ({ ...settings, accounts: pool?.accounts ?? [] }),
    [pool, settings],
  );
  useLeaveWarning(!!table);

  return (
    <Workspace opened={opened} onBack={() => setOpened(undefined)}>
      <div class="stack tight">
        <h2>Look for one person behind several accounts</h2>
        <p class="muted">
          Each account's posts are pooled, without quoted replies and without text that other accounts have
          too.
        </p>
      </div>
      <FileDrop onFiles={load} class={table ? "drop-zone compact" : "drop-zone"}>
        <p>{table ? "Drop other files here to start again." : "Drop tables of posts or exports here."}</p>
        <div class="row">
          <FileButton onFiles={load} accept={ACCEPTED} multiple>
            Choose files
          </FileButton>
          <FileButton onFiles={load} folder>
            Choose a folder
          </FileButton>
          {table && (
            <FileButton onFiles={add} accept={ACCEPTED} multiple>
              Add files
            </FileButton>
          )}
        </div>
        {!table && (
          <p class="hint">
            CSV, Excel or JSON with a row for each post, a mailbox, or an export from Discourse, phpBB, Stack
            Exchange, WordPress, Reddit, Slack, Discord, Telegram or WhatsApp. ZIP and gzip files are opened.
          </p>
        )}
      </FileDrop>
      {reading && <Progress label="Reading" onCancel={cancel} />}
      <Errors messages={errors} />
      {table && <ColumnChoice table={table} onChoose={choose} />}
      {/* Hidden rather than removed, so that a typed text outlasts a change of table. */}
      <div class="stack" hidden={!pool}>
        <fieldset class="row start question">
          <legend>Your question</legend>
          {QUESTIONS.map(({ label }, at) => (
            <label key={label} class="field">
              <input
                type="radio"
                name="accounts-question"
                checked={at === asked}
                onChange={() => setAsked(at)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        {QUESTIONS.map(({ label, Job }, at) => (
          <div key={label} class="stack" hidden={at !== asked}>
            <Job accounts={accounts} onOpened={setOpened}>
              <SettingsFields value={settings} onChange={setSettings} />
            </Job>
          </div>
        ))}
      </div>
    </Workspace>
  );
}
