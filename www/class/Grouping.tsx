import { useId, useState } from "preact/hooks";
import type { NameSource, Role, Roster } from "../../js/index.ts";
import { formatCount } from "../ui/format.ts";
import { privateField } from "../ui/private.ts";
import { AssignmentChoice, Downloads } from "./Downloads.tsx";
import type { ClassFiles, PlacedFile } from "./files.ts";
import { TrustSelect } from "./Timeline.tsx";

const ROLES: Record<Role, string> = {
  checked: "Essay to check",
  earlier: "Earlier work",
  unused: "Not used",
};
const NAME_SOURCES: Record<NameSource, string> = {
  folders: "folder names",
  files: "file names",
  platform: "the learning platform's names",
};

/** Whose each file is and what it is for, with every part of that open to correction. */
export function Grouping({ files, roster }: { files: ClassFiles; roster: Roster }) {
  const { placed } = files;
  const listId = useId();
  const students = [...new Set(placed.map(({ student }) => student.trim()).filter(Boolean))];
  const count = (role: Role) => placed.filter((file) => (file.unread ? "unused" : file.role) === role).length;
  const [sawPlatform] = useState(roster.names === "platform");
  const sources = Object.entries(NAME_SOURCES).filter(
    ([source]) => source !== "platform" || sawPlatform || source === roster.names,
  );
  return (
    <section class="stack" aria-label="Grouping">
      <div class="row spread">
        <h3>
          {formatCount(students.length, "student")}, {formatCount(count("checked"), "essay")} to check,{" "}
          {formatCount(count("earlier"), "earlier text")}
          {count("unused") > 0 && `, ${formatCount(count("unused"), "file")} not used`}
        </h3>
        <button type="button" onClick={files.clear}>
          Remove all files
        </button>
      </div>
      <Downloads files={files} />
      <AssignmentChoice roster={roster} onChoose={(assignment) => files.hint({ assignment })} />
      <div class="row start">
        <label class="field">
          Students' names are in
          <select
            value={roster.names}
            onChange={({ currentTarget }) => files.hint({ names: currentTarget.value as NameSource })}
          >
            {sources.map(([source, words]) => (
              <option key={source} value={source}>
                {words}
              </option>
            ))}
          </select>
        </label>
      </div>
      <p class="hint">Correct any row below; choose a file's name to see the text that was read.</p>
      <div class="grouping">
        <table>
          <caption class="visually-hidden">Files by student</caption>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">File</th>
              <th scope="col">Use</th>
              <th scope="col">Written by the student?</th>
            </tr>
          </thead>
          <tbody>
            {placed.map((file) => (
              <FileRow key={file.source} file={file} listId={listId} correct={files.correct} />
            ))}
          </tbody>
        </table>
      </div>
      <datalist id={listId}>
        {students.map((student) => (
          <option key={student} value={student} />
        ))}
      </datalist>
    </section>
  );
}

interface FileRowProps {
  file: PlacedFile;
  listId: string;
  correct: ClassFiles["correct"];
}

function FileRow({ file, listId, correct }: FileRowProps) {
  const { source, name, student, role, text, unread, remark } = file;
  const isHiding = source.about?.leftOut.some(({ reason }) => reason === "hidden");
  const [shown, setShown] = useState(false);
  const notes = [
    unread && "Could not be read.",
    file.trust === "flagged" && role === "earlier" && "Flagged before, and not used until you accept it.",
    remark,
    ...(((shown || isHiding) && source.about?.remarks) || []),
  ];
  return (
    <tr data-role={role}>
      <td>
        <input
          type="text"
          aria-label={`Student for ${name}`}
          list={listId}
          value={student}
          onInput={({ currentTarget }) => correct(source, { student: currentTarget.value })}
          {...privateField}
        />
      </td>
      <th scope="row">
        {unread ? (
          <bdi>{name}</bdi>
        ) : (
          <button type="button" class="link" aria-expanded={shown} onClick={() => setShown(!shown)}>
            <bdi>{name}</bdi>
          </button>
        )}
        {notes.some(Boolean) && <p class="hint">{notes.filter(Boolean).join(" ")}</p>}
        {shown && (
          <textarea readOnly rows={8} aria-label={`Text of ${name}`} value={text} {...privateField} />
        )}
      </th>
      <td>
        <select
          aria-label={`Use of ${name}`}
          value={role}
          onChange={({ currentTarget }) => correct(source, { role: currentTarget.value as Role })}
        >
          {Object.entries(ROLES).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </td>
      <td>
        <TrustSelect file={file} correct={correct} />
      </td>
    </tr>
  );
}
