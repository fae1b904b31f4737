import { effect, signal } from "@preact/signals";
import { isWhole } from "../engine/download.ts";

export const offlineReady = signal(false);
/** A newer version is stored. It takes over only once every tab of this one is closed. */
export const updateWaiting = signal(false);

/** Stores the site for use offline, after the engine and its packs have arrived so as not to fetch them twice at once. */
export function keepForOffline(): void {
  if (import.meta.env.MODE === "single-file" || !("serviceWorker" in navigator)) return;
  const stop = effect(() => {
    if (!isWhole.value) return;
    // Where the browser refuses, as in some private windows, the page still works online.
    register().catch(() => {});
    stop();
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");
  const look = () => {
    offlineReady.value = registration.active?.state === "activated";
    updateWaiting.value = !!registration.waiting && !!registration.active;
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      worker?.addEventListener("statechange", look);
    }
  };
  registration.addEventListener("updatefound", look);
  look();
}
