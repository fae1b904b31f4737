import type { Propositions } from "../../js/index.ts";
import type { Particulars } from "../case/draft.ts";
import type { Result } from "../case/result.ts";
import { privateField } from "../ui/private.ts";

const FIELDS = [
  { key: "number", label: "Case number", isLong: false },
  { key: "examiner", label: "Examiner", isLong: false },
  { key: "date", label: "Date", isLong: false },
  { key: "notes", label: "Notes", isLong: true },
  { key: "same", label: "First proposition", isLong: true },
  { key: "different", label: "Second proposition", isLong: true },
] as const;

const longDate = new Intl.DateTimeFormat("en-GB", { dateStyle: "long" }).format;

interface ParticularsFormProps {
  result: Result;
  particulars: Particulars;
  onChange: (particulars: Particulars) => void;
}

/** What the examiner adds to a report. None of it changes the result. */
export function ParticularsForm({ result, particulars, onChange }: ParticularsFormProps) {
  const propositions: Partial<Propositions> = result.report.evidence?.propositions ?? {};
  const usual: Particulars = { date: longDate(result.date), ...propositions };
  return (
    <details class="card screen-only">
      <summary>Details for the report</summary>
      <div class="particulars-form">
        {FIELDS.map(({ key, label, isLong }) => {
          const field = {
            ...privateField,
            id: `${key}-${result.inputs[0]?.id}`,
            dir: "auto" as const,
            value: particulars[key] ?? usual[key] ?? "",
            placeholder: usual[key],
            onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
              onChange({ ...particulars, [key]: currentTarget.value }),
          };
          return (
            <div key={key} class={isLong ? "long" : undefined}>
              <label for={field.id}>{label}</label>
              {isLong ? <textarea rows={2} {...field} /> : <input type="text" {...field} />}
            </div>
          );
        })}
      </div>
      <p class="hint">
        You may name people and documents in the propositions. That does not change the ratio.
      </p>
    </details>
  );
}

/** The top of the printed report. */
export function ReportHead({ result, particulars }: Omit<ParticularsFormProps, "onChange">) {
  const documents = result.inputs.filter(({ source, name }) => name && source.role !== "reference");
  const rows = [
    ["Case number", particulars.number],
    ["Examiner", particulars.examiner],
    ["Date", particulars.date?.trim() || longDate(result.date)],
    ...documents.map(({ label, name, edited }) => [label, edited ? `${name} (edited)` : name]),
    ["Notes", particulars.notes],
  ];
  return (
    <header class="print-only">
      <h1>Authorship report</h1>
      <p class="hint">Compared with Samehand on {longDate(result.date)}</p>
      <dl class="particulars">
        {rows
          .filter(([, value]) => value?.trim())
          .map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>
                <bdi>{value}</bdi>
              </dd>
            </div>
          ))}
      </dl>
    </header>
  );
}
