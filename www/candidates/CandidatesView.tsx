import "./candidates.css";
import { useMemo, useState } from "preact/hooks";
import type { NamedText, Shortlist } from "../../js/index.ts";
import { type Entry, newEntry } from "../case/draft.ts";
import { TextList } from "../case/TextList.tsx";
import { Results, type Settings, SettingsFields, Start } from "../casework/JobParts.tsx";
import { useJob } from "../casework/job.ts";
import { useLeaveWarning } from "../ui/leaving.ts";
import { privateField } from "../ui/private.ts";
import { Distinctions, TextResult } from "./Outcome.tsx";

/** A candidate as the user puts them together. */
interface Writer {
  id: number;
  name: string;
  texts: Entry[];
}

let writersMade = 0;

const newWriter = (): Writer => ({ id: writersMade++, name: "", texts: [newEntry()] });
const hasText = ({ text }: Entry): boolean => !!text.trim();

const namedTexts = (entries: Entry[], noun: string): NamedText[] =>
  entries.filter(hasText).map(({ name, text }, at) => ({ name: name ?? `${noun} ${at + 1}`, text }));

/** Which of two or more named writers a text is most like. */
export function CandidatesView() {
  const [writers, setWriters] = useState(() => [newWriter(), newWriter()]);
  const [questioned, setQuestioned] = useState(() => [newEntry()]);
  const [settings, setSettings] = useState<Settings>({});
  const input = useMemo((): Shortlist => {
    const candidates = writers.flatMap(({ name: typed, texts }, at) => {
      const name = typed.trim() || `Candidate ${at + 1}`;
      return typed.trim() || texts.some(hasText) ? { name, texts: namedTexts(texts, `${name}, text`) } : [];
    });
    return { ...settings, candidates, questioned: namedTexts(questioned, "Questioned text") };
  }, [writers, questioned, settings]);
  const job = useJob(input, (verifier, given, onProgress) => verifier.compareCandidates(given, onProgress));
  const { report, csv = "" } = job.finished?.output ?? {};
  const change = (id: number, changed: (writer: Writer) => Writer) =>
    setWriters((all) => all.map((writer) => (writer.id === id ? changed(writer) : writer)));
  useLeaveWarning(input.candidates.length + input.questioned.length > 0);

  function remove({ id, texts }: Writer) {
    if (texts.some(hasText) && !confirm("Remove this candidate and their texts?")) return;
    setWriters((all) => all.filter((writer) => writer.id !== id));
  }

  return (
    <div class="stack casework candidates">
      <div class="stack tight">
        <h2>Choose among a few writers</h2>
        <p class="muted">
          Give several texts by each candidate, all of one kind. Each questioned text is weighed for each
          candidate against the others.
        </p>
      </div>
      <div class="columns">
        {writers.map((writer, at) => (
          <section key={writer.id} class="card stack tight" aria-label={`Candidate ${at + 1}`}>
            <div class="row spread">
              <label class="field">
                Candidate {at + 1}
                <input
                  type="text"
                  placeholder="Name"
                  value={writer.name}
                  onInput={({ currentTarget: { value } }) =>
                    change(writer.id, (old) => ({ ...old, name: value }))
                  }
                  {...privateField}
                />
              </label>
              {writers.length > 2 && (
                <button type="button" class="link" onClick={() => remove(writer)}>
                  Remove candidate
                </button>
              )}
            </div>
            <TextList
              side="known"
              entries={writer.texts}
              plain
              update={(changed) => change(writer.id, (old) => ({ ...old, texts: changed(old.texts) }))}
            />
          </section>
        ))}
      </div>
      <div>
        <button type="button" onClick={() => setWriters((all) => [...all, newWriter()])}>
          Add a candidate
        </button>
      </div>
      <section aria-label="Questioned texts">
        <TextList side="questioned" single={false} plain entries={questioned} update={setQuestioned} />
      </section>
      <Start job={job} label="Compare the candidates">
        <SettingsFields value={settings} onChange={setSettings} />
      </Start>
      {report && (
        <Results report={report} stale={job.stale} csv={csv} csvName="samehand-shortlist.csv">
          {report.results.map((result) => (
            <TextResult key={result} result={result} />
          ))}
          <Distinctions report={report} />
        </Results>
      )}
    </div>
  );
}
