import type { Exclusion, ExclusionReason, Span } from "../../js/index.ts";
import { type Input, inputAt } from "../case/draft.ts";
import { excerpt, formatCount, formatNumber } from "../ui/format.ts";
import { Fold } from "./Fold.tsx";

export const REASONS: Record<ExclusionReason, string> = {
  user: "Excluded by the user",
  shared: "In both the known and the questioned text",
  repeated: "Repeats an earlier passage",
  address: "A web or mail address",
  otherLanguage: "In another language",
  common: "Shared by many writers in the group",
  quotation: "A quotation or quoted reply",
  bibliography: "A bibliography",
  unusable: "Not prose in this language",
  markup: "Markup",
  code: "Source code or a formula",
  numbering: "A page or line number, running head or timestamp",
  speaker: "A speaker's name or time",
  citation: "A citation or note",
  heading: "A title block or heading",
  table: "A table or caption",
  signature: "A signature, footer or disclaimer",
  mention: "A mention or hashtag",
  damage: "Damage",
};

const MOST_ROWS = 2000;

interface LeftOutProps {
  exclusions: Exclusion[];
  inputs: Input[];
  onShow: (span: Span) => void;
  onPutBack: ((span: Span) => void) | undefined;
}

export function LeftOut({ exclusions, inputs, onShow, onPutBack }: LeftOutProps) {
  if (!exclusions.length) return <p class="hint">No passage was left out of the comparison.</p>;
  return (
    <Fold title={`Left out: ${formatCount(exclusions.length, "passage")}`}>
      <table>
        <thead>
          <tr>
            <th scope="col">Where</th>
            <th scope="col">Passage</th>
            <th scope="col">Why</th>
          </tr>
        </thead>
        <tbody>
          {exclusions.slice(0, MOST_ROWS).map(({ span, reason }) => {
            const { id, label, text } = inputAt(inputs, span.source);
            return (
              <tr key={`${id} ${span.start} ${reason}`}>
                <th scope="row">
                  {label}
                  <div class="hint">
                    characters {formatNumber(span.start + 1)} to {formatNumber(span.end)}
                  </div>
                </th>
                <td class="passage">
                  {span.source.role === "reference" ? (
                    excerpt(text, span)
                  ) : (
                    <button type="button" class="link" onClick={() => onShow(span)}>
                      <q>{excerpt(text, span)}</q>
                    </button>
                  )}
                </td>
                <td>
                  {REASONS[reason]}{" "}
                  {reason === "user" && onPutBack && (
                    <button type="button" class="screen-only" onClick={() => onPutBack(span)}>
                      Put back
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {exclusions.length > MOST_ROWS && (
        <p class="hint">These are the first {formatNumber(MOST_ROWS)}. The JSON report lists them all.</p>
      )}
    </Fold>
  );
}
