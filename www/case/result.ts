import type { Report } from "../../js/index.ts";
import { type UserModel, userModel } from "../engine/client.ts";
import { type Draft, type Input, inputsOf, isSameCase } from "./draft.ts";

/** A report, with exactly what it was made from. */
export interface Result {
  draft: Draft;
  inputs: Input[];
  model: UserModel | undefined;
  report: Report;
  date: Date;
}

export const resultOf = (draft: Draft, model: UserModel | undefined, report: Report): Result => ({
  draft,
  inputs: inputsOf(draft),
  model,
  report,
  date: new Date(),
});

/** Whether comparing `draft` now would give this result. */
export const isResultOf = (result: Result, draft: Draft): boolean =>
  result.model === userModel.value && isSameCase(result.draft, draft);
