import { expose, proxy } from "comlink";
import { SamehandError } from "../../js/error.ts";
import { addPack, Verifier } from "../../js/verifier.ts";
import init from "../../js/wasm/samehand.js";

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
      return async (...inputs: unknown[]) => {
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

export type Load = typeof load;

expose(load);
