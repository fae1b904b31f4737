import "./candidates.css";
import { useMemo, useState } from "preact/hooks";
import type { NamedText, Shortlist } from "../../js/index.ts";
import { type Entry, newEntry } from "../case/draft.ts";
import { TextList } from "../case/TextList.tsx";
import { ofShortlist } from "../casework/collections.ts";
import {
  Remarks,
  Results,
  type Settings,
  SettingsFields,
  Start,
  settingsOf,
  Workspace,
} from "../casework/JobParts.tsx";
import { useJob } from "../casework/job.ts";
import { notesOf, useReopening } from "../casework/reopened.ts";
import { type Origin, originOf } from "../casework/SingleCase.tsx";
import { TextMap } from "../casework/TextMap.tsx";
import { useUndo } from "../casework/undo.tsx";
import { useLeaveWarning } from "../ui/leaving.ts";
import { privateField } from "../ui/private.ts";
import { Distinctions, TextResult } from "./Outcome.tsx";

/** A candidate as the user puts them together. */
interface Writer {
  id: number;
  name: string;
  texts: Entry[];
}

interface ShortlistNotes {
  /** Of each candidate's texts, and last of the questioned ones. */
  origins: Origin[][];
}

let writersMade = 0;

const newWriter = (): Writer => ({ id: writersMade++, name: "", texts: [newEntry()] });
const hasText = ({ text }: Entry): boolean => !!text.trim();

const namedTexts = (entries: Entry[], noun: string): NamedText[] =>
  entries.filter(hasText).map(({ name, text }, at) => ({ name: name ?? `${noun} ${at + 1}`, text }));

const isGiven = ({ name, texts }: Writer): boolean => !!name.trim() || texts.some(hasText);

const remarksOf = (entries: Entry[]): string[] =>
  entries.flatMap(({ name, about }) => about?.remarks.map((remark) => `${name}: ${remark}`) ?? []);

/** Which of two or more named writers a text is most like. */
export function CandidatesView() {
  const [writers, setWriters] = useState(() => [newWriter(), newWriter()]);
  const [questioned, setQuestioned] = useState(() => [newEntry()]);
  const [settings, setSettings] = useState<Settings>({});
  const input = useMemo((): Shortlist => {
    const candidates = writers.flatMap((writer, at) => {
      const name = writer.name.trim() || `Candidate ${at + 1}`;
      return isGiven(writer) ? { name, texts: namedTexts(writer.texts, `${name}, text`) } : [];
    });
    return { ...settings, candidates, questioned: namedTexts(questioned, "Questioned text") };
  }, [writers, questioned, settings]);
  const job = useJob(input, input.candidates[0]?.texts[0]?.text, (verifier, given, onProgress) =>
    verifier.compareCandidates(given, onProgress),
  );
  const report = job.finished?.output.report;
  const undo = useUndo();
  const change = (id: number, changed: (writer: Writer) => Writer) =>
    setWriters((all) => all.map((writer) => (writer.id === id ? changed(writer) : writer)));
  const hasWork = input.candidates.length + input.questioned.length > 0;
  useLeaveWarning(hasWork);

  const reopening = useReopening(["shortlist"], hasWork, (reopening) => {
    if (!("shortlist" in reopening.work)) return;
    const [saved, { origins }] = [reopening.work.shortlist, notesOf<ShortlistNotes>(reopening)];
    const entries = (texts: NamedText[], list: number) =>
      texts.length ? texts.map((text, at) => newEntry({ ...text, ...origins?.[list]?.[at] })) : [newEntry()];
    const given = saved.candidates.map(({ name, texts }, at) => ({
      ...newWriter(),
      name,
      texts: entries(texts, at),
    }));
    setWriters([...given, newWriter(), newWriter()].slice(0, Math.max(2, given.length)));
    setQuestioned(entries(saved.questioned, given.length));
    setSettings(settingsOf(saved));
    undo.forget();
    job.restore({ input: saved, reopening });
  });

  function current() {
    const lists = [...writers.filter(isGiven).map(({ texts }) => texts), questioned];
    const notes: ShortlistNotes = { origins: lists.map((texts) => texts.filter(hasText).map(originOf)) };
    return { work: { shortlist: input }, notes };
  }

  function remove(writer: Writer, at: number) {
    setWriters((all) => all.filter(({ id }) => id !== writer.id));
    undo.offer(writer.name.trim() || `candidate ${at + 1}`, () =>
      setWriters((all) => [...all.slice(0, at), writer, ...all.slice(at)]),
    );
  }

  return (
    <Workspace
      title="Choose among a few writers"
      introduction="Give several texts by each candidate, all of one kind. Each questioned text is weighed for each candidate against the others."
      current={hasWork ? current : undefined}
      reopening={reopening}
    >
      <div class="columns candidates">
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
                <button type="button" class="link" onClick={() => remove(writer, at)}>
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
            <Remarks remarks={remarksOf(writer.texts)} />
          </section>
        ))}
      </div>
      {undo.notice}
      <div>
        <button type="button" onClick={() => setWriters((all) => [...all, newWriter()])}>
          Add a candidate
        </button>
      </div>
      <section class="stack tight candidates" aria-label="Questioned texts">
        <TextList side="questioned" single={false} plain entries={questioned} update={setQuestioned} />
        <Remarks remarks={remarksOf(questioned)} />
      </section>
      <Start job={job} label="Compare the candidates">
        <SettingsFields value={settings} onChange={setSettings} />
      </Start>
      {report && (
        <Results report={report} job={job} csvName="samehand-shortlist.csv">
          {report.results.map((result) => (
            <TextResult key={result} result={result} />
          ))}
          <Distinctions report={report} />
          <TextMap job={job} collect={ofShortlist} />
        </Results>
      )}
    </Workspace>
  );
}
