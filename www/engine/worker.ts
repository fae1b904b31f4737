import { expose, proxy } from "comlink";
import { SamehandError } from "../../js/error.ts";
import { addPack, type OnProgress, Verifier } from "../../js/verifier.ts";
import init from "../../js/wasm/samehand.js";

/** A message for each step of a large job would keep the page busy, and its Cancel button with it. */
const PROGRESS_PAUSE_MS = 50;

type Packs = () => Promise<Uint8Array[]>;

async function load(wasm: Uint8Array<ArrayBuffer>, model: Uint8Array | undefined, packs: Packs) {
  await init({ module_or_path: wasm });
  return proxy(waitingForPacks(new Verifier(model), packs));
}

/** A call that needs a language's pack is made again once the page has handed over the packs. */
function waitingForPacks(verifier: Verifier, packs: Packs): Verifier {
  return new Proxy(verifier, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name);
      if (typeof member !== "function") return member;
      return async (...given: unknown[]) => {
        const inputs = given.map((input) =>
          input instanceof Function ? thinned(input as OnProgress) : input,
        );
        try {
          return member.apply(target, inputs);
        } catch (error) {
          if (!(error instanceof SamehandError && error.code === "missing-pack")) throw error;
          for (const pack of await packs()) addPack(pack);
          return member.apply(target, inputs);
        }
      };
    },
  });
}

function thinned(onProgress: OnProgress): OnProgress {
  let next = 0;
  return (progress) => {
    if (performance.now() < next) return;
    next = performance.now() + PROGRESS_PAUSE_MS;
    onProgress(progress);
  };
}

export type Load = typeof load;

expose(load);
