import type { Finding } from "../../js/index.ts";

/** A verdict in a table cell. Weak support gets no colour. */
export function FindingBadge({ finding: { verdict, support, label } }: { finding: Finding }) {
  return (
    <span class="badge" data-verdict={verdict} data-support={support ?? undefined}>
      {label}
    </span>
  );
}
