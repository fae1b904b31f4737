import { useState } from "preact/hooks";
import type { ExclusionReason } from "../../js/index.ts";
import { formatCount } from "../ui/format.ts";
import { ALL_REASONS, canBeKept, REASONS } from "./reasons.ts";

interface KeptKindsProps {
  kept: ExclusionReason[];
  onChange: (kept: ExclusionReason[]) => void;
}

/** Chooses the kinds of passage that are compared, though the engine would leave them out. */
export function KeptKinds({ kept, onChange }: KeptKindsProps) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        What to keep <span class="hint">{kept.length ? formatCount(kept.length, "kind") : "only prose"}</span>
      </summary>
      <p class="hint">
        What is no one’s style is left out, and damage is repaired. Tick a kind to compare it as it stands.
        That can make different writers look alike.
      </p>
      <div class="kept-kinds">
        {open &&
          ALL_REASONS.filter(canBeKept).map((reason) => (
            <label key={reason} class="field">
              <input
                type="checkbox"
                checked={kept.includes(reason)}
                onChange={({ currentTarget }) =>
                  onChange(
                    currentTarget.checked ? [...kept, reason] : kept.filter((other) => other !== reason),
                  )
                }
              />
              <span>{REASONS[reason]}</span>
            </label>
          ))}
      </div>
    </details>
  );
}
