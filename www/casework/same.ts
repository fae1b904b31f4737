/** Whether two pieces of plain data say the same. A setting that is off is as good as none. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!(one instanceof Object && other instanceof Object)) return (one ?? false) === (other ?? false);
  const [ours, theirs] = [one, other] as [Record<string, unknown>, Record<string, unknown>];
  return Object.keys({ ...ours, ...theirs }).every((key) => isSame(ours[key], theirs[key]));
}
