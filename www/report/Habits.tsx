import { useState } from "preact/hooks";
import type { Evidence, Habit, Span, Ways } from "../../js/index.ts";
import { type Input, inputAt } from "../case/draft.ts";
import { formatNumber } from "../ui/format.ts";
import { Fold } from "./Fold.tsx";

const CONTEXT_LENGTH = 40;

interface Texts {
  inputs: Input[];
  onShow: (span: Span) => void;
}

export function Habits({ evidence, ...rest }: { evidence: Evidence; meanings: Ways } & Texts) {
  const { habits, topicWords, ratesNote } = evidence;
  const heaviest = Math.max(...[...habits, ...topicWords].map(({ contribution }) => Math.abs(contribution)));
  return (
    <>
      <section class="card stack tight">
        <h3>The habits that weigh most</h3>
        <p class="hint">
          Each cell gives the uses, and under them the rate. {ratesNote}{" "}
          <span class="screen-only">Choose a habit to see its uses.</span>
        </p>
        <Tables habits={habits} heading="Habit" heaviest={heaviest} {...rest} />
      </section>
      {topicWords.length > 0 && (
        <Fold title="Topic words, set apart">
          <p class="hint">These count in the ratio too, but may show a subject and not a writer.</p>
          <Tables habits={topicWords} heading="Word" heaviest={heaviest} {...rest} />
        </Fold>
      )}
    </>
  );
}

function Tables({
  habits,
  heading,
  meanings,
  ...rest
}: { habits: Habit[]; heading: string; meanings: Ways; heaviest: number } & Texts) {
  return (
    <div class="columns">
      {(["same", "different"] as const).map((direction) => {
        const own = habits.filter((habit) => habit.direction === direction);
        return (
          <table key={direction} class={`habits ${direction}`}>
            <caption>{meanings[direction]}</caption>
            <thead>
              <tr>
                <th scope="col">{heading}, and its weight</th>
                {["Known", "Questioned", "Ordinary"].map((title) => (
                  <th key={title} scope="col" class="number">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {own.map((habit) => (
                <HabitRows key={habit.label} habit={habit} {...rest} />
              ))}
              {!own.length && (
                <tr>
                  <td colSpan={4} class="muted">
                    None recurs often enough to list.
                  </td>
                </tr>
              )}
            </tbody>
          </table>
        );
      })}
    </div>
  );
}

/** Each quotation keeps its own direction, so that right-to-left words do not reorder the label. */
const isolated = (label: string) =>
  label.split(/(?<=“)(.+?)(?=”)/).map((part, place) => (place % 2 ? <bdi key={place}>{part}</bdi> : part));

const Cell = ({ count, rate }: { count: string | null; rate: string }) => (
  <td class="number">
    {count}
    <div class="hint">{rate}</div>
  </td>
);

function HabitRows({ habit, heaviest, ...texts }: { habit: Habit; heaviest: number } & Texts) {
  const [open, setOpen] = useState(false);
  const { label, summary, contribution, uses, sharing, knownCount, questionedCount } = habit;
  const [known, questioned, ordinary] = habit.writtenRates;
  return (
    <>
      <tr>
        <th scope="row">
          <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {isolated(label)}
          </button>
          <div class="weight" style={{ width: `${(100 * Math.abs(contribution)) / heaviest}%` }} />
        </th>
        <Cell count={`${formatNumber(knownCount)}×`} rate={known} />
        <Cell count={`${formatNumber(questionedCount)}×`} rate={questioned} />
        <Cell count={sharing && `${sharing.users} of ${sharing.writers} writers`} rate={ordinary} />
      </tr>
      {open && (
        <tr class="screen-only">
          <td colSpan={4}>
            <div class="stack tight">
              <p>{summary}</p>
              <Uses side="known" total={knownCount} uses={uses} {...texts} />
              <Uses side="questioned" total={questionedCount} uses={uses} {...texts} />
            </div>
          </td>
        </tr>
      )}
    </>
  );
}

interface UsesProps extends Texts {
  side: "known" | "questioned";
  uses: Span[];
  total: number;
}

function Uses({ side, uses, total, inputs, onShow }: UsesProps) {
  const own = uses.filter(({ source }) => source.role === side);
  return (
    <div>
      <strong>
        In the {side} {side === "known" ? "writing" : "text"}: {total ? formatNumber(total) : "none"}
        {own.length < total && ` (the first ${own.length})`}
      </strong>
      <ul class="uses">
        {own.map((span) => {
          const { id, text } = inputAt(inputs, span.source);
          const line = (from: number, to: number) => text.slice(Math.max(0, from), to).replace(/\s+/g, " ");
          return (
            <li key={`${id} ${span.start}`}>
              <button type="button" dir="auto" onClick={() => onShow(span)}>
                <span>{line(span.start - CONTEXT_LENGTH, span.start)}</span>
                <strong>{line(span.start, span.end)}</strong>
                <span>{line(span.end, span.end + CONTEXT_LENGTH)}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
