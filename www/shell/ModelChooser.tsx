import { useState } from "preact/hooks";
import { Engine, userModel } from "../engine/client.ts";
import { type ChosenFile, FileButton } from "../ui/FileDrop.tsx";
import { Errors, messageOf } from "../ui/Messages.tsx";

/** Loads a model that the user trained, for every view. */
export function ModelChooser() {
  const [errors, setErrors] = useState<string[]>([]);

  async function load([chosen]: ChosenFile[]) {
    if (!chosen) return;
    try {
      userModel.value = await openModel(chosen.file);
      setErrors([]);
      scrollTo(0, 0);
    } catch (error) {
      setErrors([`${chosen.file.name}: ${messageOf(error)}`]);
    }
  }

  return (
    <div>
      <FileButton onFiles={load}>Load your own model</FileButton>
      <Errors messages={errors} />
    </div>
  );
}

async function openModel(file: File) {
  const untried = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()), languages: [] };
  const engine = new Engine(() => untried);
  try {
    return { ...untried, languages: await engine.run((verifier) => verifier.languages()) };
  } finally {
    engine.close();
  }
}

export function ModelInUse() {
  if (!userModel.value) return null;
  return (
    <p class="banner screen-only">
      <span>
        Using your model, <bdi>{userModel.value.name}</bdi>.
      </span>
      <button
        type="button"
        onClick={() => {
          userModel.value = undefined;
        }}
      >
        Use the built-in model
      </button>
    </p>
  );
}
