import { useState } from "preact/hooks";
import type { Direction, Evidence, Habit, Span } from "../../js/index.ts";
import { type Input, inputAt } from "../case/draft.ts";
import { formatNumber, formatRounded } from "../ui/format.ts";

const CAPTIONS: Record<Direction, string> = { same: "For one author", different: "For different authors" };
const CONTEXT_LENGTH = 40;

interface Texts {
  inputs: Input[];
  onShow: (span: Span) => void;
}

export function Habits({ evidence: { habits, ratesNote }, ...texts }: { evidence: Evidence } & Texts) {
  const heaviest = Math.max(...habits.map(({ contribution }) => Math.abs(contribution)));
  return (
    <section class="card stack tight">
      <h3>The habits that weigh most</h3>
      <p class="hint">
        {ratesNote} <span class="screen-only">Choose a habit to see its uses.</span>
      </p>
      <div class="columns">
        {(["same", "different"] as const).map((direction) => (
          <table key={direction} class={`habits ${direction}`}>
            <caption>{CAPTIONS[direction]}</caption>
            <thead>
              <tr>
                <th scope="col">Habit, and its weight</th>
                {["Known", "Questioned", "Ordinary"].map((heading) => (
                  <th key={heading} scope="col" class="number">
                    {heading}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {habits
                .filter((habit) => habit.direction === direction)
                .map((habit) => (
                  <HabitRows key={habit.label} habit={habit} heaviest={heaviest} {...texts} />
                ))}
            </tbody>
          </table>
        ))}
      </div>
    </section>
  );
}

function HabitRows({ habit, heaviest, ...texts }: { habit: Habit; heaviest: number } & Texts) {
  const [open, setOpen] = useState(false);
  const { label, summary, rates, contribution, uses, knownCount, questionedCount } = habit;
  return (
    <>
      <tr>
        <th scope="row">
          <button type="button" class="link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {label}
          </button>
          <div class="weight" style={{ width: `${(100 * Math.abs(contribution)) / heaviest}%` }} />
        </th>
        <td class="number">{formatRounded(rates.known)}</td>
        <td class="number">{formatRounded(rates.questioned)}</td>
        <td class="number muted">{formatRounded(rates.ordinary)}</td>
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
              <button type="button" onClick={() => onShow(span)}>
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
