import { useEffect, useState } from "preact/hooks";
import { sharedEngine, userModel } from "../engine/client.ts";
import { languageName } from "./format.ts";

interface LanguageSelectProps {
  /** An ISO 639-1 code, or undefined to detect the language. */
  value: string | undefined;
  onChange: (language: string | undefined) => void;
}

export function LanguageSelect({ value, onChange }: LanguageSelectProps) {
  const [[builtIn, all], setLanguages] = useState<[string[], string[]]>([[], []]);
  const [attempt, setAttempt] = useState(0);
  // A failed download is tried again on focus.
  useEffect(() => {
    // The shell reports a failed download.
    sharedEngine
      .run((verifier) => Promise.all([verifier.languages(), verifier.allLanguages()]))
      .then(setLanguages, () => {});
  }, [attempt]);
  const packed = userModel.value?.languages ?? builtIn;
  const others = [...new Set([...all, ...(value ? [value] : [])])].filter((code) => !packed.includes(code));
  return (
    <label class="field">
      Language
      <select
        value={value ?? ""}
        onFocus={() => builtIn.length || setAttempt(attempt + 1)}
        onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      >
        <option value="">Detect it</option>
        <Options codes={packed} />
        <optgroup label="Only with texts by other writers">
          <Options codes={others} />
        </optgroup>
      </select>
    </label>
  );
}

function Options({ codes }: { codes: string[] }) {
  return (
    <>
      {codes
        .map((code) => ({ code, name: languageName(code) }))
        .sort((a, b) => a.name.localeCompare(b.name))
        .map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
    </>
  );
}
