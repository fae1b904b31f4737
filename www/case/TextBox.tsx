import { useEffect, useId, useRef, useState } from "preact/hooks";
import { sharedEngine } from "../engine/client.ts";
import { excerpt, formatCount, formatNumber } from "../ui/format.ts";
import { privateField } from "../ui/private.ts";
import { TYPING_PAUSE_MS } from "../ui/typing.ts";
import { type Entry, including, type Range } from "./draft.ts";
import { asInBox, edited, isAllSelected, offsetInText } from "./editing.ts";

/** A browser takes seconds to lay out a text box with more characters than this. */
const EDITABLE_LENGTH = 300_000;
const PREVIEW_LENGTH = 20_000;

const PASSAGE_LISTS = [
  { list: "exclude", title: "Excluded", undo: "Put back" },
  { list: "keep", title: "Kept", undo: "Leave out again" },
] as const;

interface TextBoxProps {
  label: string;
  entry: Entry;
  placeholder: string;
  startFolded: boolean;
  /** Whether the text counts whole, so that no passage can be excluded. */
  plain?: boolean;
  takeFocus: boolean;
  onChange: (entry: Entry) => void;
  onRemove: (() => void) | undefined;
}

export function TextBox({
  label,
  entry,
  placeholder,
  startFolded,
  plain,
  takeFocus,
  onChange,
  onRemove,
}: TextBoxProps) {
  const id = useId();
  const [folded, setFolded] = useState(startFolded);
  const [selection, setSelection] = useState<Range>();
  const isReplacing = useRef(false);
  const size = useSize(entry.text);
  const long = entry.text.length > EDITABLE_LENGTH;
  useEffect(() => {
    if (takeFocus) document.getElementById(id)?.focus();
  }, [takeFocus, id]);

  function noteSelection({ currentTarget: box }: { currentTarget: HTMLTextAreaElement }) {
    const [start, end] = [box.selectionStart, box.selectionEnd];
    setSelection(start < end ? { start, end } : undefined);
  }

  function excludeSelection({ start, end }: Range) {
    const range = { start: offsetInText(entry.text, start), end: offsetInText(entry.text, end) };
    onChange({ ...entry, exclude: including(entry.exclude, range) });
    setSelection(undefined);
    document.getElementById(id)?.focus();
  }

  function takeLongPaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (long || pasted.length <= EDITABLE_LENGTH) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const text = value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
    onChange(edited(entry, text, isAllSelected(event.currentTarget)));
  }

  return (
    <div class="text-box">
      <div class="text-box-head">
        <label for={id}>{label}</label>
        <bdi class="hint text-box-name">
          {entry.name}
          {entry.name && entry.edited && " (edited)"}
        </bdi>
        <span class="hint number" id={`${id}-size`}>
          {size}
        </span>
        {startFolded && (
          <button type="button" class="link" aria-expanded={!folded} onClick={() => setFolded(!folded)}>
            {folded ? "Show" : "Hide"}
          </button>
        )}
        {onRemove && (
          <button type="button" class="link" onClick={onRemove}>
            Remove<span class="visually-hidden"> {entry.name ?? label}</span>
          </button>
        )}
      </div>
      {!(folded && startFolded) && (
        <textarea
          {...privateField}
          id={id}
          rows={10}
          dir="auto"
          placeholder={placeholder}
          aria-describedby={`${id}-size`}
          readOnly={long}
          value={asInBox(long ? entry.text.slice(0, PREVIEW_LENGTH) : entry.text)}
          onBeforeInput={({ currentTarget }) => {
            isReplacing.current = isAllSelected(currentTarget);
          }}
          onInput={(event) => {
            onChange(edited(entry, event.currentTarget.value, isReplacing.current));
            noteSelection(event);
          }}
          onPaste={takeLongPaste}
          onSelect={noteSelection}
          onKeyUp={noteSelection}
          onClick={noteSelection}
        />
      )}
      {long && !folded && (
        <p class="hint">
          Too long to edit here. The box shows its first {formatNumber(PREVIEW_LENGTH)} characters; none is
          cut from the text itself.
        </p>
      )}
      {PASSAGE_LISTS.map(({ list, title, undo }) =>
        entry[list].map((range) => (
          <p key={`${list} ${range.start}-${range.end}`} class="hint">
            {title}: <q>{excerpt(entry.text, range)}</q>{" "}
            <button
              type="button"
              class="link"
              onClick={() => onChange({ ...entry, [list]: entry[list].filter((other) => other !== range) })}
            >
              {undo}
            </button>
          </p>
        )),
      )}
      {selection && !plain && (
        <button type="button" class="text-box-exclude" onClick={() => excludeSelection(selection)}>
          Exclude the selected passage
        </button>
      )}
    </div>
  );
}

/** The text's length in words, as the engine counts them. */
function useSize(text: string): string {
  const [size, setSize] = useState("");
  useEffect(() => {
    if (!text) return setSize("0 words");
    let current = true;
    const timer = setTimeout(async () => {
      // The shell reports a failed download, and comparing reports a crash.
      const measured = await measure(text).catch(() => "");
      if (current) setSize(measured);
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text]);
  return size;
}

function measure(text: string): Promise<string> {
  return sharedEngine.run(async (verifier) => {
    const { textBytes } = await verifier.limits();
    if (text.length > textBytes) return "past the size limit";
    return formatCount(await verifier.countWords(text), "word");
  });
}
