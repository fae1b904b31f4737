import type { Evidence } from "../../js/index.ts";
import { inputAt } from "../case/draft.ts";
import type { Result } from "../case/result.ts";
import { formatCount } from "../ui/format.ts";
import { Fold } from "./Fold.tsx";

/** What a reader needs in order to weigh the result, and to repeat it. */
export function Record({ result, evidence }: { result: Result; evidence: Evidence }) {
  const { report, inputs, model, draft } = result;
  return (
    <>
      <Fold title="The method">
        <div class="stack tight">
          {evidence.method.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          <ol class="notices hint">
            {evidence.sources.map((source) => (
              <li key={source}>{source}</li>
            ))}
          </ol>
        </div>
      </Fold>
      <Fold title="Limits of this result">
        <ul class="notices">
          {evidence.limits.map((limit) => (
            <li key={limit}>{limit}</li>
          ))}
        </ul>
      </Fold>
      <Fold title="Inputs and versions">
        <table>
          <thead>
            <tr>
              <th scope="col">Input</th>
              <th scope="col">SHA-256</th>
            </tr>
          </thead>
          <tbody>
            {evidence.inputs.map(({ source, sha256, bytes }) => {
              const { id, label, name, edited, fileSha256 } = inputAt(inputs, source);
              return (
                <tr key={id}>
                  <th scope="row">
                    {label}, {formatCount(bytes, "byte")}
                    <div class="hint">
                      <bdi>{name}</bdi>
                      {name && edited && " (edited)"}
                    </div>
                  </th>
                  <td class="hashes">
                    <div>Text: {sha256}</div>
                    {fileSha256 && (
                      <div>
                        {edited ? "File, before the text was edited" : "File"}: {fileSha256}
                      </div>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <p class="hint versions">
          Engine {report.versions.engine}, model {report.versions.model} (
          <bdi>{model?.name ?? "built in"}</bdi>). Language{" "}
          {draft.language ? "chosen by the user" : "detected"}. Base-10 logarithm of the ratio:{" "}
          {report.reading?.logarithm}.
        </p>
      </Fold>
    </>
  );
}
