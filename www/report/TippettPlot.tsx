import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Performance } from "../../js/index.ts";
import { sharedEngine } from "../engine/client.ts";
import { messageOf } from "../ui/Messages.tsx";
import { Drawing } from "./Drawing.tsx";

interface TippettPlotProps {
  performance: Performance;
  /** One case's place. */
  log10Lr?: number;
  children?: ComponentChildren;
}

/** The share of each kind of case that reaches each ratio. The further apart the curves, the better. */
export function TippettPlot({
  performance: { tippett, summary, description },
  log10Lr,
  children,
}: TippettPlotProps) {
  const [drawn, setDrawn] = useState<{ of: string; plot: ComponentChildren }>();
  // A report is replaced as its parts arrive, mostly with the same plot.
  const wanted = JSON.stringify([tippett, log10Lr]);
  useEffect(() => {
    sharedEngine
      .run((verifier) => verifier.drawTippett(tippett, log10Lr))
      .then(
        (svg) => <Drawing svg={svg} />,
        (error) => <p class="hint">The plot could not be drawn. {messageOf(error)}</p>,
      )
      .then((plot) => setDrawn({ of: wanted, plot }));
  }, [wanted]);
  return (
    <>
      <div class="tippett">{drawn?.of === wanted && drawn.plot}</div>
      {children}
      <p class="hint">
        {description} {summary}
      </p>
    </>
  );
}
