import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A part of the report that is folded away on the screen, and always printed. */
export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    function unfold() {
      const fold = details.current;
      if (!fold || fold.open) return;
      fold.open = true;
      addEventListener("afterprint", () => fold.removeAttribute("open"), { once: true });
    }
    addEventListener("beforeprint", unfold);
    return () => removeEventListener("beforeprint", unfold);
  }, []);
  return (
    <details class="card" ref={details}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
