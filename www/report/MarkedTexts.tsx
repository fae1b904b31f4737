import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Evidence, Span, Ways } from "../../js/index.ts";
import type { Input } from "../case/draft.ts";
import { REASONS } from "../case/reasons.ts";
import type { Result } from "../case/result.ts";
import { type Layers, type Piece, paginate, type Run, runsOf, touches } from "./layout.ts";

interface MarkedTextsProps {
  result: Result;
  evidence: Evidence;
  meanings: Ways;
  /** A span to scroll to and point out. */
  sought: Span | undefined;
  onExclude: ((span: Span) => void) | undefined;
}

export function MarkedTexts({
  result: { inputs, report },
  evidence,
  meanings,
  sought,
  onExclude,
}: MarkedTextsProps) {
  const layers = useMemo(
    () => ({
      meanings,
      marks: evidence.marks,
      exclusions: report.exclusions,
      departing: [...evidence.partWritten, ...evidence.passages.flagged],
      sought,
    }),
    [evidence, sought],
  );
  return (
    <section class="card stack tight">
      <h3>The evidence in the texts</h3>
      <p class="row legend">
        <span class="evidence same level-2">{meanings.same}</span>
        <span class="evidence different level-2">{meanings.different}</span>
        <span class="evidence same level-3">Bold: weighs most</span>
        <span class="left-out">Left out</span>
        {layers.departing.length > 0 && <span class="departing">Departs from the known style</span>}
      </p>
      {onExclude && <p class="hint screen-only">To exclude a passage, select it here or in its text box.</p>}
      <div class="columns">
        {(["known", "questioned"] as const).map((side) => (
          <Pane
            key={side}
            language={report.language ?? undefined}
            side={side}
            inputs={inputs}
            layers={layers}
            onExclude={onExclude}
          />
        ))}
      </div>
    </section>
  );
}

interface PaneProps {
  side: "known" | "questioned";
  language: string | undefined;
  inputs: Input[];
  layers: Layers;
  onExclude: MarkedTextsProps["onExclude"];
}

function Pane({ side, language, inputs, layers, onExclude }: PaneProps) {
  const pages = useMemo(() => paginate(inputs.filter(({ source }) => source.role === side)), [inputs, side]);
  const [page, setPage] = useState(0);
  const pane = useRef<HTMLElement>(null);
  const { sought } = layers;
  const soughtPage = sought
    ? pages.findIndex((pieces) => pieces.some((piece) => touches(sought, piece)))
    : -1;

  useEffect(() => {
    if (soughtPage < 0) return;
    setPage(soughtPage);
    requestAnimationFrame(() => {
      pane.current?.focus({ preventScroll: true });
      pane.current?.querySelector(".sought")?.scrollIntoView({ block: "center" });
    });
  }, [sought, soughtPage]);

  function turn(to: number) {
    setPage(to);
    pane.current?.scrollTo(0, 0);
  }

  return (
    <div class="stack tight">
      <section
        ref={pane}
        class={pages.length > 1 ? "stack pane screen-only" : "stack pane"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        aria-label={`Evidence on the ${side} side`}
      >
        {pages[page]?.map((piece) => (
          <MarkedText
            key={`${piece.input.id} ${piece.start}`}
            piece={piece}
            language={language}
            layers={layers}
            onExclude={onExclude}
          />
        ))}
      </section>
      {pages.length > 1 && <AllPages language={language} pages={pages} layers={layers} />}
      {pages.length > 1 && (
        <p class="row hint screen-only">
          Part {page + 1} of {pages.length} is shown.
          <button type="button" disabled={page === 0} onClick={() => turn(page - 1)}>
            Previous
          </button>
          <button type="button" disabled={page === pages.length - 1} onClick={() => turn(page + 1)}>
            Next
          </button>
        </p>
      )}
    </div>
  );
}

/** The screen shows a long side a part at a time. Print has all of it. */
function AllPages({
  pages,
  language,
  layers,
}: { pages: Piece[][] } & Pick<PaneProps, "language" | "layers">) {
  return useMemo(
    () => (
      <div class="print-only">
        {pages.flat().map((piece) => (
          <div key={`${piece.input.id} ${piece.start}`}>
            {piece.start === 0 && (
              <div class="pane-head">
                <Title {...piece.input} />
              </div>
            )}
            <div class="prose" lang={language} dir="auto">
              {markedRuns(piece, { ...layers, sought: undefined })}
            </div>
          </div>
        ))}
      </div>
    ),
    [pages, layers.marks],
  );
}

const Title = ({ label, name }: Input) => (
  <h4>
    {label} <bdi class="hint">{name}</bdi>
  </h4>
);

const markedRuns = (piece: Piece, layers: Layers) =>
  runsOf(piece, layers).map((run) => markedRun(run, piece.input.text, layers.meanings));

function MarkedText({
  piece,
  language,
  layers,
  onExclude,
}: { piece: Piece } & Pick<PaneProps, "language" | "layers" | "onExclude">) {
  const body = useRef<HTMLDivElement>(null);
  const [selected, setSelected] = useState<Span>();
  const runs = useMemo(() => markedRuns(piece, layers), [piece, layers]);

  useEffect(() => {
    const note = () => setSelected(body.current ? selectionIn(body.current, piece) : undefined);
    document.addEventListener("selectionchange", note);
    return () => document.removeEventListener("selectionchange", note);
  }, [piece]);

  return (
    <div>
      <div class="row spread pane-head">
        <Title {...piece.input} />
        {selected && onExclude && (
          <button
            type="button"
            class="screen-only"
            // Pressing the button would else clear the selection first.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onExclude(selected)}
          >
            Exclude the selected passage
          </button>
        )}
      </div>
      <div class="prose marked-text" lang={language} dir="auto" ref={body}>
        {runs}
      </div>
    </div>
  );
}

/** No component, and no element for plain text, since a few pages have hundreds of runs. */
function markedRun({ start, end, mark, exclusion, departing, sought }: Run, text: string, meanings: Ways) {
  const content = text.slice(start, end);
  const around = `${departing ? "departing" : ""} ${sought ? "sought" : ""}`;
  if (exclusion) {
    return (
      <del class={`left-out ${around}`} title={REASONS[exclusion.reason]}>
        {content}
      </del>
    );
  }
  if (!mark) return departing || sought ? <span class={around}>{content}</span> : content;
  return (
    <mark class={`evidence ${mark.direction} level-${mark.level} ${around}`} title={meanings[mark.direction]}>
      {content}
    </mark>
  );
}

/** The part of the page's selection that lies in `body`, which holds the piece's text and nothing else. */
function selectionIn(body: HTMLElement, piece: Piece): Span | undefined {
  const selection = getSelection();
  const range = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  if (!range?.intersectsNode(body)) return undefined;
  const offsetOf = (node: Node, offset: number, ifOutside: number) => {
    if (!body.contains(node)) return ifOutside;
    const before = new Range();
    before.setStart(body, 0);
    before.setEnd(node, offset);
    return piece.start + before.toString().length;
  };
  const start = offsetOf(range.startContainer, range.startOffset, piece.start);
  const end = offsetOf(range.endContainer, range.endOffset, piece.end);
  return start < end ? { source: piece.input.source, start, end } : undefined;
}
