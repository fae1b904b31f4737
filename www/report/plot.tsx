// Plots place things across in percent and down in pixels, so that their lettering keeps its size on a phone.
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

type Interval = [number, number];

export function scale([from, to]: Interval, [start, end]: Interval): (value: number) => number {
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

export const percent = (value: number): string => `${value}%`;

/** Gives its children a hatched fill, which marks "different" without relying on colour. */
export function Hatching({ children }: { children: (fill: string) => ComponentChildren }) {
  const id = useId();
  return (
    <>
      <pattern id={id} width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect class="fill-different-wash" width="5" height="5" />
        <rect class="fill-different" width="2" height="5" />
      </pattern>
      {children(`url(#${id})`)}
    </>
  );
}
