import { useEffect, useRef, useState } from "preact/hooks";
import { type Engine, userModel } from "../engine/client.ts";
import { type Draft, inputsOf, tidied, toCase } from "./draft.ts";
import { isResultOf, type Result, resultOf } from "./result.ts";

/** Longer than the gaps between keys, and shorter than the way to the button. */
const PAUSE_MS = 250;
/** A click waits for a rehearsal that has begun, so a case with more characters gets none. */
const MOST_REHEARSED = 300_000;

/** Works out a draft's whole result at each pause in typing, so that a click has only to show it. */
export function useRehearsal(
  engine: Engine,
  draft: Draft,
  isWanted: boolean,
): [Result | undefined, () => void] {
  const [rehearsed, setRehearsed] = useState<Result>();
  const queue = useRef(Promise.resolve());
  const model = userModel.value;

  async function rehearse(draft: Draft, isCurrent: () => boolean) {
    const texts = inputsOf(draft).map(({ text }) => text);
    const length = texts.reduce((sum, text) => sum + text.length, 0);
    const hasBothSides = [draft.known, draft.questioned].every(([first]) => first?.text);
    if (!hasBothSides || draft.group || length > MOST_REHEARSED) return engine.warmUp(texts.find(Boolean));
    const whole = { ...toCase(draft), evidence: true, secondOpinion: true, stability: true };
    const report = await engine.runAhead((verifier) => verifier.verify(whole));
    if (report && isCurrent()) setRehearsed(resultOf(draft, model, report));
  }

  useEffect(() => {
    if (!isWanted || (rehearsed && isResultOf(rehearsed, draft))) return;
    let isCurrent = true;
    const timer = setTimeout(() => {
      queue.current = queue.current.then(() =>
        isCurrent ? rehearse(tidied(draft), () => isCurrent) : undefined,
      );
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, model, isWanted]);

  return [rehearsed, () => setRehearsed(undefined)];
}
