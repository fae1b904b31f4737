import type { Finding } from "../../js/index.ts";

/** A verdict in a table cell. Weak support gets no colour. */
export function VerdictBadge({ verdict, support, label }: Finding) {
  return (
    <span class="badge" data-verdict={verdict} data-support={support ?? undefined}>
      {label}
    </span>
  );
}
