import { checkBytes, withTypedErrors } from "./error.ts";
import * as wasm from "./wasm/samehand.js";

export type OnProgress = (progress: wasm.Progress) => void;

/** JavaScript takes an undefined field for an absent one, and the engine does not. */
function defined<T extends object>(input: T): T {
  if (typeof input !== "object" || input === null) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined)) as T;
}

/** The engine with one model. Its methods run on the calling thread, and throw `SamehandError`. */
export class Verifier {
  readonly #engine: wasm.Engine;

  /** Use `loadVerifier`, which first loads the engine. */
  constructor(model?: Uint8Array) {
    this.#engine = withTypedErrors(() => new wasm.Engine(model && checkBytes(model, "model")));
  }

  /** Did the writer of the known texts write the questioned one? */
  verify(input: wasm.Case): wasm.Report {
    return withTypedErrors(() => this.#engine.verify(defined(input)));
  }

  /** The ISO 639-1 codes of the languages that it can judge. */
  languages(): string[] {
    return withTypedErrors(() => this.#engine.languages());
  }

  /** The most that a case may hold. */
  limits(): wasm.Limits {
    return wasm.limits();
  }

  /** A file's text, from UTF-8 or from UTF-16 with its byte-order mark. An error gives `name`. */
  decode(bytes: Uint8Array, name: string): string {
    return withTypedErrors(() => wasm.decode(checkBytes(bytes, "file"), String(name)));
  }

  /** The words in a text, as a report counts them. */
  countWords(text: string): number {
    return withTypedErrors(() => wasm.countWords(text));
  }

  /** Groups a class's files by student, from their paths, and picks the essays to check. */
  groupFiles(files: wasm.FileEntry[], hints: wasm.Hints = {}): wasm.Roster {
    return withTypedErrors(() => wasm.groupFiles(files, hints));
  }

  /** Checks each essay against its student's earlier work, with the other students as reference. */
  checkClass(input: wasm.Class, onProgress?: OnProgress): wasm.Tabled<wasm.ClassReport> {
    return withTypedErrors(() => this.#engine.checkClass(defined(input), onProgress));
  }

  /** The case behind the row for the essay at index `file`. */
  classCase(input: wasm.Class, file: number): wasm.NamedCase {
    return withTypedErrors(() => this.#engine.classCase(defined(input), file));
  }

  /** The columns and first rows of a CSV or JSON Lines table. */
  inspectTable(table: string): wasm.TableSummary {
    return withTypedErrors(() => wasm.inspectTable(table));
  }

  /** Pools a table's posts by account. A column that is not named is guessed from the header. */
  poolAccounts(table: string, columns: wasm.Columns = {}): wasm.Pool {
    return withTypedErrors(() => wasm.poolAccounts(table, columns));
  }

  /** Ranks all pairs of accounts. */
  compareAccounts(input: wasm.Accounts, onProgress?: OnProgress): wasm.Tabled<wasm.PairReport> {
    return withTypedErrors(() => this.#engine.compareAccounts(defined(input), onProgress));
  }

  /** The case behind a pair, by the accounts' indices. */
  pairCase(input: wasm.Accounts, first: number, second: number): wasm.NamedCase {
    return withTypedErrors(() => this.#engine.pairCase(defined(input), first, second));
  }

  /** Ranks accounts as candidates for one questioned text. */
  rankCandidates(input: wasm.Lineup, onProgress?: OnProgress): wasm.Tabled<wasm.CandidateReport> {
    return withTypedErrors(() => this.#engine.rankCandidates(definedLineup(input), onProgress));
  }

  /** The case behind a candidate, by the account's index. */
  candidateCase(input: wasm.Lineup, account: number): wasm.NamedCase {
    return withTypedErrors(() => this.#engine.candidateCase(definedLineup(input), account));
  }

  /** Frees the model's memory now, where waiting for garbage collection will not do. */
  free(): void {
    this.#engine.free();
  }
}

const definedLineup = (input: wasm.Lineup): wasm.Lineup => ({
  ...input,
  candidates: defined(input?.candidates),
});
