import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

export interface Tab {
  name: string;
  panel: ComponentChildren;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** A tab to turn to. */
  wanted: number | undefined;
}

/** A panel is mounted when first shown and then only hidden, so that its work survives. */
export function Tabs({ label, tabs, wanted }: TabsProps) {
  const id = useId();
  const [{ current, seen }, setState] = useState({ current: 0, seen: new Set([0]) });
  const select = (index: number) => setState({ current: index, seen: new Set(seen).add(index) });
  useLayoutEffect(() => {
    if (wanted !== undefined) select(wanted);
  }, [wanted]);

  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowLeft: current - 1,
      ArrowRight: current + 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const index = (target + tabs.length) % tabs.length;
    select(index);
    document.getElementById(`${id}-tab-${index}`)?.focus();
  }

  return (
    <>
      <div class="tabs screen-only" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ name }, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            id={`${id}-tab-${index}`}
            aria-controls={`${id}-panel-${index}`}
            aria-selected={index === current}
            tabIndex={index === current ? 0 : -1}
            onClick={() => select(index)}
          >
            {name}
          </button>
        ))}
      </div>
      {tabs.map(({ name, panel }, index) => (
        <div
          key={name}
          role="tabpanel"
          id={`${id}-panel-${index}`}
          aria-labelledby={`${id}-tab-${index}`}
          hidden={index !== current}
        >
          {seen.has(index) && panel}
        </div>
      ))}
    </>
  );
}
