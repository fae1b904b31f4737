import { type Draft, emptyDraft, newEntry } from "./draft.ts";
import allotment from "./example/allotment.txt?raw";
import clock from "./example/clock.txt?raw";
import ferry from "./example/ferry.txt?raw";

/** Three pieces on different subjects, which a language model wrote in one voice. */
export function exampleDraft(): Draft {
  const entry = (text: string) => newEntry({ name: "Example, model-written", text });
  return { ...emptyDraft(), known: [entry(allotment), entry(ferry)], questioned: [entry(clock)] };
}
