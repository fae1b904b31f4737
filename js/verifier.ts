import { checkBytes } from "./error.ts";
import { Instance } from "./instance.ts";
import * as wasm from "./wasm/samehand.js";

export type OnProgress = (progress: wasm.Progress) => void;

const instance = new Instance(wasm.__wbg_reset_state);

/** Hands a built-in pack to a module that does not carry it, as the site's does not. */
export const addPack = (bytes: Uint8Array): void => instance.call(() => wasm.addPack(bytes));

/** The engine with one model. Its methods run on the calling thread, and throw `SamehandError`. */
export class Verifier {
  readonly #model: Uint8Array | undefined;
  #opened: { engine: wasm.Engine; generation: number } | undefined;

  /** Use `loadVerifier`, which first loads the engine. */
  constructor(model?: Uint8Array) {
    // A copy, since it is needed again after a trap.
    this.#model = model && checkBytes(model, "model").slice();
    instance.call(() => this.#engine);
  }

  get #engine(): wasm.Engine {
    const { generation } = instance;
    if (this.#opened?.generation !== generation)
      this.#opened = { engine: new wasm.Engine(this.#model), generation };
    return this.#opened.engine;
  }

  /** Did the writer of the known texts write the questioned one? */
  verify(input: wasm.Case): wasm.Report {
    return instance.call(() => this.#engine.verify(input));
  }

  /** The ISO 639-1 codes of the languages that it has packs for. */
  languages(): string[] {
    return instance.call(() => this.#engine.languages());
  }

  /** How much text a case needs, and how often the built-in model is right, in words. */
  overview(): string {
    return instance.call(wasm.overview);
  }

  /** Every ISO 639-1 code. A language without a pack needs other writers to measure against. */
  allLanguages(): string[] {
    return instance.call(wasm.languageCodes);
  }

  /** The most that a case may hold. */
  limits(): wasm.Limits {
    return instance.call(wasm.limits);
  }

  /** A plain file's text, from UTF-8 or from UTF-16 with its byte-order mark. An error gives `name`. */
  decode(bytes: Uint8Array, name: string): string {
    return instance.call(() => wasm.decode(checkBytes(bytes, "file"), String(name)));
  }

  /** The words in a text, as a report counts them. */
  countWords(text: string): number {
    return instance.call(() => wasm.countWords(text));
  }

  /** Groups a class's files by student, from their paths, and picks the essays to check. */
  groupFiles(files: wasm.FileEntry[], hints: wasm.Hints = {}): wasm.Roster {
    return instance.call(() => wasm.groupFiles(files, hints));
  }

  /** Checks each essay against its student's earlier work, measured against the whole class. */
  checkClass(input: wasm.Class, onProgress?: OnProgress): wasm.Tabled<wasm.ClassReport> {
    return instance.call(() => this.#engine.checkClass(input, onProgress));
  }

  /** The case behind the row for the essay at index `file`. */
  classCase(input: wasm.Class, file: number): wasm.NamedCase {
    return instance.call(() => this.#engine.classCase(input, file));
  }

  /** The columns and first rows of a CSV or JSON Lines table. */
  inspectTable(table: string): wasm.TableSummary {
    return instance.call(() => wasm.inspectTable(table));
  }

  /** Pools a table's posts by account. A column that is not named is guessed from the header. */
  poolAccounts(table: string, columns: wasm.Columns = {}): wasm.Pool {
    return instance.call(() => wasm.poolAccounts(table, columns));
  }

  /** Ranks all pairs of accounts. */
  compareAccounts(input: wasm.Accounts, onProgress?: OnProgress): wasm.Tabled<wasm.PairReport> {
    return instance.call(() => this.#engine.compareAccounts(input, onProgress));
  }

  /** The case behind a pair, by the accounts' indices. */
  pairCase(input: wasm.Accounts, first: number, second: number): wasm.NamedCase {
    return instance.call(() => this.#engine.pairCase(input, first, second));
  }

  /** Ranks accounts as candidates for one questioned text. */
  rankCandidates(input: wasm.Lineup, onProgress?: OnProgress): wasm.Tabled<wasm.CandidateReport> {
    return instance.call(() => this.#engine.rankCandidates(input, onProgress));
  }

  /** The case behind a candidate, by the account's index. */
  candidateCase(input: wasm.Lineup, account: number): wasm.NamedCase {
    return instance.call(() => this.#engine.candidateCase(input, account));
  }

  /** Ranks two or more named writers for each questioned text. */
  compareCandidates(input: wasm.Shortlist, onProgress?: OnProgress): wasm.Tabled<wasm.ShortlistReport> {
    return instance.call(() => this.#engine.compareCandidates(input, onProgress));
  }

  /** Texts by their commonest words, marks or characters. */
  countFeatures(
    input: wasm.Collection,
    choice: wasm.FeatureChoice = {},
    onProgress?: OnProgress,
  ): wasm.Tabled<wasm.FeatureTable> {
    return instance.call(() => this.#engine.countFeatures(input, choice, onProgress));
  }

  /** The distances between texts: by the default method, or with `delta` as cosine Delta over those features. */
  measureDistances(
    input: wasm.Collection,
    delta?: wasm.FeatureChoice,
    onProgress?: OnProgress,
  ): wasm.Tabled<wasm.Distances> {
    return instance.call(() => this.#engine.measureDistances(input, delta, onProgress));
  }

  /** A map of up to 40 texts and a tree of their distances, as SVG. */
  drawTexts(input: wasm.Collection, onProgress?: OnProgress): wasm.Drawings {
    return instance.call(() => this.#engine.drawTexts(input, onProgress));
  }

  /** A validation's `tippett` as SVG, with one case's ratio marked if it is given. */
  drawTippett(points: wasm.TippettPoint[], log10Lr?: number): string {
    return instance.call(() => wasm.drawTippett(points, log10Lr));
  }

  /** A job with its results, as the text of one file. `notes` is any plain data that you want back. */
  save(work: wasm.Work, notes: unknown = null, onProgress?: OnProgress): string {
    return instance.call(() => this.#engine.save(work, notes, onProgress));
  }

  /** Checks a saved file's hashes, does its job again, and says whether the results are the saved ones. */
  reopen(file: Uint8Array | string, onProgress?: OnProgress): wasm.ReopenedWork {
    const bytes = typeof file === "string" ? new TextEncoder().encode(file) : checkBytes(file, "file");
    return instance.call(() => this.#engine.reopen(bytes, onProgress));
  }

  /** Frees the model's memory now, where waiting for garbage collection will not do. */
  free(): void {
    if (this.#opened?.generation === instance.generation) this.#opened.engine.free();
    this.#opened = undefined;
  }
}
