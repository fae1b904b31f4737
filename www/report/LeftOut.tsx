import { useMemo, useState } from "preact/hooks";
import type { Exclusion, ExclusionReason, Span } from "../../js/index.ts";
import { type Draft, type Input, inputAt, withPassage } from "../case/draft.ts";
import { ALL_REASONS, canBeKept, REASONS } from "../case/reasons.ts";
import type { Result } from "../case/result.ts";
import { excerpt, formatCount, formatNumber } from "../ui/format.ts";
import { Fold } from "./Fold.tsx";

/** A marked-up text can have thousands of small removals, which must not bury the few large ones. */
const FIRST_ROWS = 10;
const MORE_ROWS = 200;

interface LeftOutProps {
  result: Result;
  /** Absent where the texts are not shown. */
  onShow?: (span: Span) => void;
  onRecompare: ((draft: Draft) => void) | undefined;
}

export function LeftOut({ result, onShow, onRecompare }: LeftOutProps) {
  const { exclusions } = result.report;
  const kinds = useMemo(
    () =>
      ALL_REASONS.map((reason) => ({
        reason,
        passages: exclusions.filter((exclusion) => exclusion.reason === reason),
      })).filter(({ passages }) => passages.length),
    [exclusions],
  );
  if (!exclusions.length) return <p class="hint">No passage was left out of the comparison.</p>;
  return (
    <Fold title={`Left out: ${formatCount(exclusions.length, "passage")}`}>
      <table>
        <thead class="print-only">
          <tr>
            <th scope="col">Where</th>
            <th scope="col" colSpan={2}>
              Passage left out
            </th>
          </tr>
        </thead>
        {kinds.map((kind) => (
          <Kind key={kind.reason} {...kind} result={result} onShow={onShow} onRecompare={onRecompare} />
        ))}
      </table>
    </Fold>
  );
}

function Kind({
  reason,
  passages,
  result: { draft, inputs },
  onShow,
  onRecompare,
}: LeftOutProps & { reason: ExclusionReason; passages: Exclusion[] }) {
  const [shown, setShown] = useState(FIRST_ROWS);
  const hidden = passages.length - shown;
  const putBack = reason === "unusable" ? undefined : onRecompare;
  return (
    <tbody>
      <tr>
        <th scope="rowgroup" colSpan={3}>
          <div class="row spread">
            <h4>
              {REASONS[reason]} <span class="hint">{formatCount(passages.length, "passage")}</span>
            </h4>
            {putBack && canBeKept(reason) && (
              <button
                type="button"
                class="screen-only"
                onClick={() => putBack({ ...draft, keep: [...(draft.keep ?? []), reason] })}
              >
                Keep all<span class="visually-hidden">: {REASONS[reason]}</span>
              </button>
            )}
          </div>
        </th>
      </tr>
      {passages.slice(0, shown).map((exclusion) => (
        <Row
          key={JSON.stringify(exclusion.span)}
          span={exclusion.span}
          input={inputAt(inputs, exclusion.span.source)}
          onShow={onShow}
          onPutBack={putBack && (() => putBack(withPassage(draft, exclusion)))}
        />
      ))}
      {hidden > 0 && (
        <tr>
          <td colSpan={3} class="hint">
            And {formatNumber(hidden)} more, which the JSON report lists.{" "}
            <button type="button" class="link screen-only" onClick={() => setShown(shown + MORE_ROWS)}>
              Show more<span class="visually-hidden">: {REASONS[reason]}</span>
            </button>
          </td>
        </tr>
      )}
    </tbody>
  );
}

interface RowProps extends Pick<LeftOutProps, "onShow"> {
  span: Span;
  input: Input;
  onPutBack: (() => void) | undefined;
}

function Row({ span, input: { label, text }, onShow, onPutBack }: RowProps) {
  const passage = <q dir="auto">{excerpt(text, span)}</q>;
  return (
    <tr>
      <th scope="row">
        {label}
        <div class="hint">
          characters {formatNumber(span.start + 1)} to {formatNumber(span.end)}
        </div>
      </th>
      <td class="passage">
        {onShow ? (
          <button type="button" class="link" onClick={() => onShow(span)}>
            {passage}
          </button>
        ) : (
          passage
        )}
      </td>
      <td>
        {onPutBack && (
          <button type="button" class="screen-only" onClick={onPutBack}>
            Put back
          </button>
        )}
      </td>
    </tr>
  );
}
