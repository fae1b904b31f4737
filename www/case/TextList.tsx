import { useState } from "preact/hooks";
import { type ChosenFile, FileButton, FileDrop } from "../ui/FileDrop.tsx";
import { Errors } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { type Entry, labelOf, newEntry, type Role } from "./draft.ts";
import { readEntries } from "./files.ts";
import { TextBox } from "./TextBox.tsx";

const PLACEHOLDERS: Record<Role, string> = {
  known: "Paste something that the person certainly wrote, or drop files here.",
  questioned: "Paste the text whose writer is in doubt, or drop a file here.",
  reference: "Paste a text by another writer, or drop files here.",
};

/** With more texts than this, those from files start folded. */
const OPEN_BOXES = 2;

interface TextListProps {
  side: Role;
  entries: Entry[];
  /** Whether there may be only one text. */
  single?: boolean;
  /** Whether the texts count whole, so that no passage can be excluded. */
  plain?: boolean;
  /** Takes a change, since the list may have been edited while a file was read. */
  update: (change: (entries: Entry[]) => Entry[]) => void;
}

/** One side's texts, typed, pasted or read from files. */
export function TextList({ side, entries, single = side === "questioned", plain, update }: TextListProps) {
  const [errors, setErrors] = useState<string[]>([]);
  const [reading, setReading] = useState<{ done: number; controller: AbortController }>();
  const [added, setAdded] = useState<number>();

  const [removals, setRemovals] = useState<{ entry: Entry; index: number }[]>([]);
  const hasRoom = !single || entries.every(({ text }) => !text);
  const removal = removals.at(-1);

  async function add(files: ChosenFile[]) {
    setErrors([]);
    const controller = new AbortController();
    const read = await readEntries(files, (done) => setReading({ done, controller }), controller.signal);
    setReading((current) => (current?.controller === controller ? undefined : current));
    if (single && read.entries.length > 1) {
      return setErrors(["A case has one questioned text. To check many essays at once, open “A class”."]);
    }
    setErrors(read.errors);
    if (!read.entries.length) return;
    update((current) => {
      const typed = current.some(({ text, name, edited }) => text && (!name || edited));
      if (!single) return [...current.filter(({ text }) => text), ...read.entries];
      return !typed || confirm("Replace the questioned text with this file's?") ? read.entries : current;
    });
  }

  function addBox() {
    const entry = newEntry();
    setAdded(entry.id);
    update((all) => [...all, entry]);
  }

  function undoRemoval({ entry, index }: { entry: Entry; index: number }) {
    if (!hasRoom && !confirm("Replace the questioned text with the one that was removed?")) return;
    setRemovals(removals.slice(0, -1));
    setAdded(entry.id);
    update((current) => {
      const rest = single || (current.length === 1 && !current[0]?.text) ? [] : current;
      return [...rest.slice(0, index), entry, ...rest.slice(index)];
    });
  }

  function remove(removed: Entry, index: number) {
    if (removed.text) setRemovals([...removals, { entry: removed, index }]);
    update((current) => {
      const rest = current.filter((entry) => entry.id !== removed.id);
      return rest.length || side === "reference" ? rest : [newEntry()];
    });
  }

  return (
    <FileDrop class={`stack tight texts-${side}`} onFiles={add}>
      {entries.map((entry, index) => (
        <TextBox
          key={entry.id}
          label={labelOf(side, index)}
          entry={entry}
          plain={plain}
          takeFocus={entry.id === added}
          placeholder={PLACEHOLDERS[side]}
          startFolded={!!entry.name && (side === "reference" || entries.length > OPEN_BOXES)}
          onChange={(changed) =>
            update((all) => all.map((other) => (other.id === entry.id ? changed : other)))
          }
          onRemove={
            entry.text || entries.length > 1 || side === "reference" ? () => remove(entry, index) : undefined
          }
        />
      ))}
      {removal && (
        <p class="hint">
          Removed <bdi>{removal.entry.name ?? "a pasted text"}</bdi>.{" "}
          <button type="button" class="link" onClick={() => undoRemoval(removal)}>
            Undo
          </button>
        </p>
      )}
      <div class="row">
        <FileButton onFiles={add} multiple={!single}>
          {single ? "Open a file" : "Add files"}
        </FileButton>
        {!single && (
          <button type="button" onClick={addBox}>
            {entries.length ? "Add another text" : "Paste a text"}
          </button>
        )}
        {side === "known" && <span class="hint">Word, PDF, ODT, RTF, HTML, mail or text</span>}
      </div>
      {reading && (
        <Progress
          label="Reading"
          done={reading.done || undefined}
          onCancel={() => reading.controller.abort()}
        />
      )}
      <Errors messages={errors} />
    </FileDrop>
  );
}
