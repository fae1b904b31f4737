import type { FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Errors } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";

/** A view whose code is fetched when it is first shown. */
export function Lazy({ load }: { load: () => Promise<FunctionComponent> }) {
  const [loaded, setLoaded] = useState<{ View: FunctionComponent } | "failed">();
  useEffect(() => {
    load().then(
      (View) => setLoaded({ View }),
      () => setLoaded("failed"),
    );
  }, [load]);
  if (loaded === "failed") {
    return <Errors messages={["This part of the page could not be loaded. Open the page in a new tab."]} />;
  }
  return loaded ? <loaded.View /> : <Progress label="Loading" />;
}
