import { useEffect, useState } from "preact/hooks";
import { sharedEngine, userModel } from "../engine/client.ts";
import { downloaded } from "../engine/download.ts";

/** How much text is needed, and how often the built-in model is right. */
export function Overview() {
  const [overview, setOverview] = useState("");
  const isLoaded = downloaded.value >= 1;
  useEffect(() => {
    // Comparing reports an engine that fails.
    if (isLoaded) sharedEngine.run((verifier) => verifier.overview()).then(setOverview, () => {});
  }, [isLoaded]);
  return overview && !userModel.value ? <p class="hint overview screen-only">{overview}</p> : null;
}
