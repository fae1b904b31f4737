import { useMemo, useState } from "preact/hooks";
import type { Class, NamedCase } from "../../js/index.ts";
import { Results, type Settings, SettingsFields, Start, Workspace } from "../casework/JobParts.tsx";
import { useJob } from "../casework/job.ts";
import { ACCEPTED } from "../readers/index.ts";
import { FileButton, FileDrop } from "../ui/FileDrop.tsx";
import { formatCount } from "../ui/format.ts";
import { useLeaveWarning } from "../ui/leaving.ts";
import { Errors } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { ClassTable } from "./ClassTable.tsx";
import "./class.css";
import { useClassFiles } from "./files.ts";
import { Grouping } from "./Grouping.tsx";

/** More messages than this would push the class off the screen. */
const MOST_ERRORS = 5;

/** A teacher checks each student's essay against that student's earlier work. */
export function ClassView() {
  const files = useClassFiles();
  const [settings, setSettings] = useState<Settings>({});
  const [opened, setOpened] = useState<NamedCase>();
  const input = useMemo(
    (): Class => ({ ...settings, files: files.placed.map(({ source, remark, ...file }) => file) }),
    [files.placed, settings],
  );
  const job = useJob(
    input,
    (verifier, given, onProgress) => verifier.checkClass(given, onProgress),
    setOpened,
  );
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
    <Workspace opened={opened} onBack={() => setOpened(undefined)}>
      <div class="stack tight">
        <h2>Check a class's essays</h2>
        <p class="muted">
          Each essay is compared with its student's earlier work. The rest of the class shows what is ordinary
          for the task, and text that students share is left out.
        </p>
      </div>
      <FileDrop onFiles={files.add} class={files.roster ? "drop-zone compact" : "drop-zone"}>
        <p>
          {files.roster
            ? "Drop more files here."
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
      {grouping}
      {files.roster && !mustChoose && (
        <Start job={job} label="Check the class">
          <SettingsFields value={settings} onChange={setSettings} />
        </Start>
      )}
      {result && (
        <Results report={result.report} stale={job.stale} csv={result.csv} csvName="samehand-class.csv">
          <ClassTable
            rows={result.report.rows}
            onOpen={(file) => job.open((verifier, given) => verifier.classCase(given, file))}
          />
        </Results>
      )}
    </Workspace>
  );
}
