import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { loadReader, loadVerifier } from "samehand";
import { known, moreKnown, questioned, root } from "../browser/texts.ts";

const example = { known: [known], questioned };
const accounts = [known, moreKnown, questioned].map((text, at) => ({ name: `a${at}`, posts: [text] }));

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

test("an unknown field is an error that names it, at any depth", async () => {
  const verifier = await loadVerifier();
  const span = { source: { role: "known", index: 0 }, start: 0, end: 9 };
  const calls = {
    topicblind: () => verifier.verify({ ...example, topicblind: true }),
    questoined: () => verifier.verify({ known: [known], questoined: questioned }),
    "exclude.0.ned": () => verifier.verify({ ...example, exclude: [{ ...span, ned: 9 }] }),
    "exclude.0.source.idx": () =>
      verifier.verify({ ...example, exclude: [{ ...span, source: { role: "questioned", idx: 0 } }] }),
    "candidates.lang": () => verifier.rankCandidates({ candidates: { accounts, lang: "en" }, questioned }),
    "0.date": () => verifier.groupFiles([{ path: "a.txt", date: 0 }]),
  };
  for (const [field, call] of Object.entries(calls)) {
    expect(thrownBy(call), field).toMatchObject({
      code: "invalid-input",
      message: expect.stringContaining(`\`${field}\``),
    });
  }
  for (const load of [loadVerifier, loadReader]) {
    await expect(load({ modle: 1 })).rejects.toMatchObject({
      code: "invalid-input",
      message: expect.stringContaining("`modle`"),
    });
  }
});

test("an input that contains itself is an error", async () => {
  const endless = { ...example, reference: [] };
  endless.reference.push(endless);
  const verifier = await loadVerifier();
  expect(thrownBy(() => verifier.verify(endless))).toMatchObject({ code: "invalid-input" });
});

/** An input that breaks off the call that reads it, as running out of memory does. */
const trapping = {
  get questioned() {
    throw new WebAssembly.RuntimeError("unreachable");
  },
};

test("after a trap every verifier goes on in a fresh instance, with its own model", async () => {
  const [builtIn, own] = [
    await loadVerifier(),
    await loadVerifier({ model: readFileSync(join(root, "models/published.model")) }),
  ];
  const before = builtIn.verify(example);
  const { Instance } = WebAssembly;
  let instances = 0;
  WebAssembly.Instance = new Proxy(Instance, {
    construct(...made) {
      instances++;
      return Reflect.construct(...made);
    },
  });
  const error = thrownBy(() => builtIn.verify(trapping));
  WebAssembly.Instance = Instance;
  expect(error).toMatchObject({ code: "crashed", cause: { name: "RuntimeError" } });
  expect(instances).toBe(1);
  expect(builtIn.verify(example)).toEqual(before);
  expect(thrownBy(() => own.verify(example))).toMatchObject({ code: "bad-model" });
});

test("a trap inside a progress callback fails the job around it", async () => {
  const verifier = await loadVerifier();
  const trap = () => thrownBy(() => verifier.verify(trapping));
  expect(thrownBy(() => verifier.compareAccounts({ accounts }, trap))).toMatchObject({ code: "crashed" });
  expect(verifier.compareAccounts({ accounts }).report.pairs).toHaveLength(3);
});
