import type { Reading, Validation } from "../../js/index.ts";
import { TippettPlot } from "./TippettPlot.tsx";

interface ValidationPlotProps {
  validation: Validation;
  log10Lr: number;
  reading: Reading;
  falseAlarms: string | null | undefined;
}

/** Where one case falls among cases with a known answer. */
export function ValidationPlot({ validation, log10Lr, reading, falseAlarms }: ValidationPlotProps) {
  return (
    <section class="stack tight keep-together">
      <h3>Among cases with a known answer</h3>
      <TippettPlot performance={validation} log10Lr={log10Lr}>
        <p>{reading.asStrong}</p>
        {falseAlarms && <p>{falseAlarms}</p>}
      </TippettPlot>
    </section>
  );
}
