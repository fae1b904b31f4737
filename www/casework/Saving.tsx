import { proxy, transfer } from "comlink";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Finding, OnProgress, Work } from "../../js/index.ts";
import { Cancelled, type RemoteVerifier, useEngine, userModel } from "../engine/client.ts";
import { FileButton } from "../ui/FileDrop.tsx";
import { formatCount } from "../ui/format.ts";
import { Errors, messageOf } from "../ui/Messages.tsx";
import { Progress } from "../ui/Progress.tsx";
import { saveFile } from "../ui/save.ts";
import { kindOf, type Reopening, waiting } from "./reopened.ts";
import "./saving.css";

const MOST_CHANGES_SHOWN = 100;

export interface Saveable {
  work: Work;
  /** What only the page needs, such as what files say of themselves. */
  notes: object;
}

/** The buttons that save a view's work, if it has any, and open any saved work. */
export function SaveAndOpen({ current }: { current: (() => Saveable) | undefined }) {
  const engine = useEngine();
  const [busy, setBusy] = useState<{ label: string; done?: number }>();
  const [errors, setErrors] = useState<string[]>([]);

  async function run(
    label: string,
    task: (verifier: RemoteVerifier, on: OnProgress) => Promise<void>,
    cause = "",
  ) {
    engine.cancel();
    setErrors([]);
    setBusy({ label });
    const onProgress = proxy<OnProgress>(({ done, total }) =>
      setBusy((now) => now && { label, done: done / total }),
    );
    await engine
      .run((verifier) => task(verifier, onProgress))
      .catch((error) => error instanceof Cancelled || setErrors([cause + messageOf(error)]));
    setBusy(undefined);
  }

  const save = ({ work, notes }: Saveable) =>
    run("Saving", async (verifier, onProgress) => {
      const file = await verifier.save(work, { page: notes }, onProgress);
      saveFile(`${kindOf(work)}.samehand.json`, file, "application/json");
    });

  function open(file: File) {
    const task = async (verifier: RemoteVerifier, onProgress: OnProgress) => {
      const model = userModel.peek();
      // A byte past the limit is enough for the engine to refuse it.
      const buffer = await file.slice(0, (await verifier.limits()).savedBytes + 1).arrayBuffer();
      const reopened = await verifier.reopen(transfer(new Uint8Array(buffer), [buffer]), onProgress);
      waiting.value = { ...reopened, name: file.name, model };
    };
    run("Opening", task, `${file.name}: `);
  }

  return (
    <div class="row saving screen-only">
      {current && (
        <button type="button" onClick={() => save(current())}>
          Save this work
        </button>
      )}
      <FileButton accept=".json" onFiles={([chosen]) => chosen && open(chosen.file)}>
        Reopen saved work
      </FileButton>
      {busy && <Progress label={busy.label} done={busy.done} onCancel={() => engine.cancel()} />}
      <Errors messages={errors} />
    </div>
  );
}

function inWords(finding: Finding | null): string {
  if (!finding) return "Not listed";
  const { label, writtenRatio } = finding;
  return writtenRatio ? `${label}, ${writtenRatio}` : label;
}

/** Whether reopened work gave the saved results, and how they moved if not. */
export function ReopenedNote({ reopening }: { reopening: Reopening | undefined }) {
  const note = useRef<HTMLElement>(null);
  useEffect(() => note.current?.focus(), [reopening]);
  if (!reopening) return null;
  const { name, statement, changes, failure } = reopening;
  return (
    <section class="reopened stack tight screen-only" aria-label="Reopened work" tabIndex={-1} ref={note}>
      <p>
        On reopening <bdi>{name}</bdi>: {statement} {failure}
      </p>
      {changes.length > 0 && (
        <details>
          <summary>{formatCount(changes.length, "result")} as saved, and as reopened</summary>
          <table>
            <thead>
              <tr>
                <th scope="col">Row</th>
                <th scope="col">Saved</th>
                <th scope="col">Reopened</th>
              </tr>
            </thead>
            <tbody>
              {changes.slice(0, MOST_CHANGES_SHOWN).map((change) => (
                <tr key={change}>
                  <th scope="row">
                    <bdi>{change.name}</bdi>
                  </th>
                  <td>{inWords(change.saved)}</td>
                  <td>{inWords(change.now)}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {changes.length > MOST_CHANGES_SHOWN && <p class="hint">These {MOST_CHANGES_SHOWN} moved most.</p>}
        </details>
      )}
    </section>
  );
}
