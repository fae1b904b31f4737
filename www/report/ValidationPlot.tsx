import type { Validation } from "../../js/index.ts";
import { formatPercent } from "../ui/format.ts";
import { TippettPlot } from "./TippettPlot.tsx";

interface ValidationPlotProps {
  validation: Validation;
  log10Lr: number;
  ratio: string;
  falseAlarms: string | null | undefined;
}

/** Where one case falls among cases with a known answer. */
export function ValidationPlot({ validation, log10Lr, ratio, falseAlarms }: ValidationPlotProps) {
  return (
    <section class="stack tight keep-together">
      <h3>Among cases with a known answer</h3>
      <TippettPlot performance={validation} marker={{ log10Lr, label: ratio }}>
        <p>
          A ratio at least this far to the {log10Lr < 0 ? "left" : "right"} was reached by{" "}
          <strong>{formatPercent(validation.sameAsStrong)}</strong> of same-author cases and{" "}
          <strong>{formatPercent(validation.differentAsStrong)}</strong> of different-author cases.
        </p>
        {falseAlarms && <p>{falseAlarms}</p>}
      </TippettPlot>
    </section>
  );
}
