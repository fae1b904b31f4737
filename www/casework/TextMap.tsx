import { useEffect, useState } from "preact/hooks";
import type { Collection, Drawings } from "../../js/index.ts";
import { Cancelled, useEngine } from "../engine/client.ts";
import { Drawing } from "../report/Drawing.tsx";
import { Errors, messageOf, Notices } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { saveFile } from "../ui/save.ts";
import type { Job } from "./job.ts";

interface TextMapProps<Input, Output> {
  job: Job<Input, Output>;
  /** The texts of a finished job, the most wanted first. */
  collect: (input: Input, output: Output) => Collection;
}

/** A map of a job's texts and a tree of their distances. They are drawn in a worker of their own, after the results. */
export function TextMap<Input, Output>({ job: { finished, stale }, collect }: TextMapProps<Input, Output>) {
  const engine = useEngine();
  const [drawn, setDrawn] = useState<{ of: unknown; drawings?: Drawings; error?: string }>();
  useEffect(() => {
    if (!finished) return;
    engine
      .run((verifier) => verifier.drawTexts(collect(finished.input, finished.output)))
      .then(
        (drawings) => {
          setDrawn({ of: finished, drawings });
          engine.close();
        },
        (error) => error instanceof Cancelled || setDrawn({ of: finished, error: messageOf(error) }),
      );
    return () => engine.close();
  }, [finished]);

  const { drawings, error } = drawn?.of === finished ? (drawn ?? {}) : {};
  return (
    <section class="stack tight" aria-label="Map and tree">
      <h4>Map and tree of the texts</h4>
      {!drawings && !error && <Progress label="Drawing" />}
      {error && <Errors messages={[error]} />}
      {drawings && (
        <>
          <p class="hint">{drawings.caption}</p>
          <Notices notices={drawings.notices} />
          {drawings.map && <Saveable name="map" svg={drawings.map} stale={stale} />}
          {drawings.tree && <Saveable name="tree" svg={drawings.tree} stale={stale} />}
        </>
      )}
    </section>
  );
}

function Saveable({ name, svg, stale }: { name: string; svg: string; stale: boolean }) {
  return (
    <div class="stack tight keep-together">
      <Drawing svg={svg} />
      <div class="screen-only">
        <button
          type="button"
          disabled={stale}
          onClick={() => saveFile(`samehand-${name}.svg`, svg, "image/svg+xml")}
        >
          Save the {name} as SVG
        </button>
      </div>
    </div>
  );
}
