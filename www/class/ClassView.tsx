import { useEffect, useMemo, useState } from "preact/hooks";
import type { Class, ClassFile } from "../../js/index.ts";
import {
  Results,
  type Settings,
  SettingsFields,
  Start,
  settingsOf,
  Workspace,
} from "../casework/JobParts.tsx";
import { useJob } from "../casework/job.ts";
import { notesOf, useReopening } from "../casework/reopened.ts";
import { type RowWork, useRows } from "../casework/rows.ts";
import { ACCEPTED } from "../readers/index.ts";
import { FileButton, FileDrop } from "../ui/FileDrop.tsx";
import { formatCount } from "../ui/format.ts";
import { useLeaveWarning } from "../ui/leaving.ts";
import { Errors } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { ClassTable } from "./ClassTable.tsx";
import "./class.css";
import { type FileNotes, type PlacedFile, useClassFiles } from "./files.ts";
import { Grouping } from "./Grouping.tsx";

/** More messages than this would push the class off the screen. */
const MOST_ERRORS = 5;

interface ClassNotes {
  files: FileNotes[];
  rows: RowWork;
}

const toFile = ({ source, remark, wasFlagged, ...file }: PlacedFile): ClassFile => file;

/** A teacher checks each student's essay against that student's earlier work. */
export function ClassView() {
  const files = useClassFiles();
  const [settings, setSettings] = useState<Settings>({});
  const rows = useRows();
  const input = useMemo(
    (): Class => ({ ...settings, files: files.placed.map(toFile) }),
    [files.placed, settings],
  );
  const job = useJob(
    input,
    input.files.find(({ text }) => text)?.text,
    async (verifier, given, onProgress) => {
      const output = await verifier.checkClass(given, onProgress);
      files.flag(output.report.flaggedFiles);
      return output;
    },
    (named) =>
      rows.open(named, (entry) => {
        const { source } =
          files.placed.find(({ name, text }) => name === entry.name && text === entry.text) ?? {};
        return source && { fileSha256: source.sha256, about: source.about };
      }),
  );
  const [isRestoring, setRestoring] = useState(false);
  const reopening = useReopening(["class"], !!files.roster, (saved) => {
    if (!("class" in saved.work)) return;
    const notes = notesOf<ClassNotes>(saved);
    files.restore(saved.work.class.files, notes.files ?? []);
    setSettings(settingsOf(saved.work.class));
    rows.restore(notes.rows);
    job.restore();
    setRestoring(!!saved.report);
  });
  // The page lists the files in its own order, which a result's indices must follow.
  useEffect(() => {
    if (!isRestoring || !files.roster) return;
    setRestoring(false);
    job.start({ isReopened: true });
  }, [isRestoring, files.roster]);

  function current() {
    // An essay's flag lasts though the class has changed since it was checked.
    const all = files.placed.map((file) => ({
      ...toFile(file),
      trust: file.trust ?? (file.wasFlagged ? ("flagged" as const) : undefined),
    }));
    const notes: ClassNotes = {
      files: files.placed.map(({ source: { size, sha256, about } }) => ({ size, sha256, about })),
      rows: rows.work(),
    };
    return { work: { class: { ...settings, files: all } }, notes };
  }

  const result = files.roster && job.finished?.output;
  const unreadable = files.placed.flatMap(({ unread }) => unread ?? []);
  const mustChoose = files.roster?.undecided && !files.placed.some(({ role }) => role === "checked");
  // Not drawn again for each step of progress.
  const grouping = useMemo(
    () => files.roster && <Grouping files={files} roster={files.roster} />,
    [files.placed],
  );
  useLeaveWarning(!!files.roster);

  return (
    <Workspace
      title="Check a class's essays"
      introduction="Each essay is compared with its student's earlier work. The rest of the class shows what is ordinary for the task, and text that students share is left out."
      current={files.roster && current}
      reopening={reopening}
      rows={rows}
    >
      <FileDrop onFiles={files.add} class={files.roster ? "drop-zone compact" : "drop-zone"}>
        <p>
          {files.roster
            ? "Drop more files, or the next assignment, here."
            : "Drop folders or ZIP files here, with the essays and the earlier work."}
        </p>
        <div class="row">
          <FileButton onFiles={files.add} folder>
            Choose a folder
          </FileButton>
          <FileButton onFiles={files.add} accept={`.zip,${ACCEPTED}`} multiple>
            Choose ZIPs or files
          </FileButton>
        </div>
        {!files.roster && (
          <p class="hint">
            A folder for each student, names in the file names, or downloads from Moodle, Canvas, Blackboard,
            Brightspace, Google Classroom, Teams, Turnitin and others. Word, OpenDocument, PDF, RTF, web
            pages, Markdown, mail and plain text are read.
          </p>
        )}
      </FileDrop>
      {files.reading !== undefined && (
        <Progress label="Reading" done={files.reading} onCancel={files.cancel} />
      )}
      <Errors messages={[...files.errors, ...unreadable.slice(0, MOST_ERRORS)]} />
      {unreadable.length > MOST_ERRORS && (
        <details>
          <summary>{formatCount(unreadable.length - MOST_ERRORS, "more file")} could not be read</summary>
          <Errors messages={unreadable.slice(MOST_ERRORS)} />
        </details>
      )}
      {files.undo.notice}
      {grouping}
      {files.roster && !mustChoose && (
        <Start job={job} label="Check the class">
          <SettingsFields value={settings} onChange={setSettings} />
        </Start>
      )}
      {result && (
        <Results report={result.report} job={job} csvName="samehand-class.csv">
          <ClassTable
            rows={result.report.rows}
            stale={job.stale}
            onOpen={(file) => job.open((verifier, given) => verifier.classCase(given, file))}
          />
        </Results>
      )}
    </Workspace>
  );
}
