import type { Support, Verdict } from "../../js/index.ts";
import { SUPPORT_WORDS, VERDICT_WORDS } from "./format.ts";

/** A verdict in a table cell. Weak support gets no colour. */
export function VerdictBadge({ verdict, support }: { verdict: Verdict; support?: Support }) {
  return (
    <span class="badge" data-verdict={verdict} data-support={support}>
      {VERDICT_WORDS[verdict]}
      {support && support !== "none" && `: ${SUPPORT_WORDS[support]} support`}
    </span>
  );
}
