// Plots place things across in percent and down in pixels, so that their lettering keeps its size on a phone.

type Interval = [number, number];

export function scale([from, to]: Interval, [start, end]: Interval): (value: number) => number {
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

export const percent = (value: number): string => `${value}%`;
