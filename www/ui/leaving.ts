import { useEffect } from "preact/hooks";

/** Makes the browser ask before the page is left, while there is work on it. Nothing is stored. */
export function useLeaveWarning(hasWork: boolean): void {
  useEffect(() => {
    if (!hasWork) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [hasWork]);
}
