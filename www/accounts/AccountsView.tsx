import { useMemo, useState } from "preact/hooks";
import type { Account, Accounts, Lineup, Notice } from "../../js/index.ts";
import { type Settings, SettingsFields, settingsOf, Workspace } from "../casework/JobParts.tsx";
import { useJob } from "../casework/job.ts";
import { notesOf, useReopening } from "../casework/reopened.ts";
import { type RowWork, useRows } from "../casework/rows.ts";
import { FileButton, FileDrop } from "../ui/FileDrop.tsx";
import { useLeaveWarning } from "../ui/leaving.ts";
import { Errors } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import "./accounts.css";
import { ColumnChoice } from "./ColumnChoice.tsx";
import { LineupJob, type Questioned } from "./LineupJob.tsx";
import { PairsJob } from "./PairsJob.tsx";
import { usePostsTable } from "./table.ts";

const ACCEPTED = ".csv,.tsv,.txt,.jsonl,.ndjson,.json,.xml,.xlsx,.mbox,.gz,.zip";

const QUESTIONS = ["Which accounts share a writer?", "Which account wrote a text?"];

interface AccountsNotes {
  name: string;
  notices: Notice[];
  /** Its text is here only where the saved work is all pairs. */
  questioned: Partial<Questioned>;
  rows: RowWork;
}

const SAMPLE_POSTS = 20;

/** Enough posts to tell the table's language. */
const sampleOf = (accounts: Account[]): string =>
  accounts
    .slice(0, SAMPLE_POSTS)
    .map(({ posts }) => posts[0])
    .join("\n\n");

/** A moderator looks for one person behind several accounts. */
export function AccountsView() {
  const { table, reading, errors, load, add, choose, cancel, remove, restore, undo } = usePostsTable();
  const pool = table?.pool;
  const [settings, setSettings] = useState<Settings>({});
  const [asked, setAsked] = useState(0);
  const [questioned, setQuestioned] = useState<Questioned>({ text: "", remarks: [] });
  const rows = useRows();
  const accounts = useMemo(
    (): Accounts => ({ ...settings, accounts: pool?.accounts ?? [] }),
    [pool, settings],
  );
  const lineup = useMemo(
    (): Lineup => ({ candidates: accounts, questioned: questioned.text }),
    [accounts, questioned.text],
  );
  const sample = useMemo(() => pool && sampleOf(pool.accounts), [pool]) ?? undefined;
  const pairs = useJob(
    accounts,
    asked ? undefined : sample,
    (verifier, given, onProgress) => verifier.compareAccounts(given, onProgress),
    rows.open,
  );
  const ranking = useJob(
    lineup,
    asked ? sample : undefined,
    (verifier, given, onProgress) => verifier.rankCandidates(given, onProgress),
    rows.open,
  );
  useLeaveWarning(!!table);

  const reopening = useReopening(["accounts", "lineup"], !!table, (reopening) => {
    const [{ work }, notes] = [reopening, notesOf<AccountsNotes>(reopening)];
    const savedLineup = "lineup" in work ? work.lineup : undefined;
    const saved = "accounts" in work ? work.accounts : savedLineup?.candidates;
    if (!saved) return;
    restore(notes.name ?? reopening.name, { accounts: saved.accounts, notices: notes.notices ?? [] });
    setSettings(settingsOf(saved));
    setQuestioned({
      text: savedLineup?.questioned ?? notes.questioned?.text ?? "",
      remarks: notes.questioned?.remarks ?? [],
    });
    setAsked(savedLineup ? 1 : 0);
    rows.restore(notes.rows);
    pairs.restore(savedLineup ? undefined : { input: saved, reopening });
    ranking.restore(savedLineup && { input: savedLineup, reopening });
  });

  function current() {
    const notes: AccountsNotes = {
      name: table?.name ?? "",
      notices: pool?.notices ?? [],
      questioned: asked ? { remarks: questioned.remarks } : questioned,
      rows: rows.work(),
    };
    return { work: asked ? { lineup } : { accounts }, notes };
  }

  const fields = <SettingsFields value={settings} onChange={setSettings} />;
  return (
    <Workspace
      title="Look for one person behind several accounts"
      introduction="Each account's posts are pooled, without quoted replies and without text that other accounts have too."
      current={pool ? current : undefined}
      reopening={reopening}
      rows={rows}
    >
      <FileDrop onFiles={load} class={table ? "drop-zone compact" : "drop-zone"}>
        <p>{table ? "Drop other files here to start again." : "Drop tables of posts or exports here."}</p>
        <div class="row">
          <FileButton onFiles={load} accept={ACCEPTED} multiple>
            Choose files
          </FileButton>
          <FileButton onFiles={load} folder>
            Choose a folder
          </FileButton>
          {table?.summary && (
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
      {undo.notice}
      {table && <ColumnChoice table={table} onChoose={choose} onRemove={remove} />}
      {/* Hidden rather than removed, so that a typed text outlasts a change of table. */}
      <div class="stack" hidden={!pool}>
        <fieldset class="row start question">
          <legend>Your question</legend>
          {QUESTIONS.map((label, at) => (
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
        <div class="stack" hidden={asked !== 0}>
          <PairsJob job={pairs}>{fields}</PairsJob>
        </div>
        <div class="stack" hidden={asked !== 1}>
          <LineupJob job={ranking} questioned={questioned} update={setQuestioned}>
            {fields}
          </LineupJob>
        </div>
      </div>
    </Workspace>
  );
}
