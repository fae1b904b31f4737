import type { Reading, Report } from "../../js/index.ts";
import { formatCount, languageName } from "../ui/format.ts";

/** The steps that the case can reach, so that a weak result is seen to be one step from nothing. */
export function StrengthScale({ steps, caption, ends }: Reading) {
  return (
    <figure class="scale">
      <div class="scale-ends" aria-hidden="true">
        <span>← {ends.different}</span>
        <span>{ends.same} →</span>
      </div>
      <div class="scale-steps" aria-hidden="true">
        {steps.map(({ name, reached }, place) => (
          <span key={place} class={reached ? "reached" : undefined}>
            <span>{name}</span>
          </span>
        ))}
      </div>
      <figcaption class="hint">{caption}</figcaption>
    </figure>
  );
}

export function WhatWasCompared({ report: { words, language, topicBlind } }: { report: Report }) {
  const facts = [
    language && languageName(language),
    formatCount(words.known, "known word"),
    formatCount(words.questioned, "questioned word"),
    words.reference > 0 && `${formatCount(words.reference, "word")} by other writers`,
    topicBlind && "topic-blind",
  ];
  return <p class="hint">{facts.filter(Boolean).join(" · ")}</p>;
}
