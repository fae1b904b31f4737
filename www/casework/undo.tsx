import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Removal {
  what: string;
  restore: () => void;
}

export interface Undo {
  /** Remembers how to put back something that has just been removed. */
  offer(what: string, restore: () => void): void;
  forget(): void;
  /** Names the last removal, with its Undo button. */
  notice: ComponentChildren;
}

/** Removals, which can be undone from the last to the first. */
export function useUndo(): Undo {
  const [removals, setRemovals] = useState<Removal[]>([]);
  const button = useRef<HTMLButtonElement>(null);
  const last = removals.at(-1);
  // The button that had the focus is gone.
  useEffect(() => button.current?.focus(), [last]);
  return {
    offer: (what, restore) => setRemovals((old) => [...old, { what, restore }]),
    forget: () => setRemovals([]),
    notice: last && (
      <p class="banner screen-only">
        <span>
          Removed <bdi>{last.what}</bdi>.
        </span>
        <button
          type="button"
          ref={button}
          onClick={() => {
            last.restore();
            setRemovals(removals.slice(0, -1));
          }}
        >
          Undo
        </button>
      </p>
    ),
  };
}
