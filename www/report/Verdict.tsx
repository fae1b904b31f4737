import type { Report, Strength, Support, Verdict } from "../../js/index.ts";
import { formatCount, languageName, SUPPORT_WORDS } from "../ui/format.ts";

const STEPS: Support[] = ["weak", "moderate", "moderatelyStrong", "strong"];
const SCALE: { verdict: Verdict; support: Support }[] = [
  ...STEPS.map((support) => ({ verdict: "different" as const, support })).reverse(),
  { verdict: "inconclusive", support: "none" },
  ...STEPS.map((support) => ({ verdict: "same" as const, support })),
];

/** The whole verbal scale, so that a weak result is seen to be one step from nothing. */
export function StrengthScale({ verdict, strength }: { verdict: Verdict; strength: Strength }) {
  // A class may hold a verdict back though the ratio leans one way.
  const support = verdict === "inconclusive" ? "none" : strength.support;
  return (
    <figure class="scale">
      <div class="scale-ends" aria-hidden="true">
        <span>← Different authors</span>
        <span>Same author →</span>
      </div>
      <div class="scale-steps" aria-hidden="true">
        {SCALE.map((step) => (
          <span
            key={`${step.verdict} ${step.support}`}
            class={step.verdict === verdict && step.support === support ? "reached" : undefined}
          >
            <span>{SUPPORT_WORDS[step.support]}</span>
          </span>
        ))}
      </div>
      <figcaption class="hint">
        Strength of support: {SUPPORT_WORDS[support]}. Scale: {strength.scale}.
      </figcaption>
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
