import { type Kind, kindOf, waiting } from "../casework/reopened.ts";
import { SingleCase } from "../casework/SingleCase.tsx";
import { downloaded, downloadFailed, wasmBytes } from "../engine/download.ts";
import { Help } from "../help/Help.tsx";
import { Progress } from "../ui/Progress.tsx";
import { Lazy } from "./Lazy.tsx";
import { ModelChooser, ModelInUse } from "./ModelChooser.tsx";
import { offlineReady, updateWaiting } from "./offline.ts";
import { type Tab, Tabs } from "./Tabs.tsx";

const loadClass = async () => (await import("../class/ClassView.tsx")).ClassView;
const loadAccounts = async () => (await import("../accounts/AccountsView.tsx")).AccountsView;
const loadCandidates = async () => (await import("../candidates/CandidatesView.tsx")).CandidatesView;

const TABS: (Tab & { kinds: Kind[] })[] = [
  { name: "One text", panel: <SingleCase />, kinds: ["case"] },
  { name: "A class", panel: <Lazy load={loadClass} />, kinds: ["class"] },
  { name: "Accounts", panel: <Lazy load={loadAccounts} />, kinds: ["accounts", "lineup"] },
  { name: "Candidates", panel: <Lazy load={loadCandidates} />, kinds: ["shortlist"] },
];

export function App() {
  const work = waiting.value?.work;
  const wanted = work && TABS.findIndex(({ kinds }) => kinds.includes(kindOf(work)));
  return (
    <>
      <header class="masthead screen-only">
        <div>
          <h1>Samehand</h1>
          <p class="muted">Did the same person write these texts? They never leave your browser.</p>
        </div>
        <div class="row">
          <EngineDownload />
          <Help />
        </div>
      </header>
      <main>
        <ModelInUse />
        <Tabs label="What to examine" tabs={TABS} wanted={wanted} />
      </main>
      <footer class="colophon screen-only">
        <p>
          Style is evidence, never proof. Do not act against anyone on a result from this page alone.
          {offlineReady.value && " This page now works offline."}
          {updateWaiting.value && " A new version will start once you have closed all its tabs."}
        </p>
        <ModelChooser />
      </footer>
    </>
  );
}

function EngineDownload() {
  if (downloadFailed.value) {
    return (
      <p class="errors" role="alert">
        The engine could not be downloaded.{" "}
        <button type="button" onClick={() => wasmBytes().catch(() => {})}>
          Try again
        </button>
      </p>
    );
  }
  return downloaded.value < 1 ? <Progress label="Loading the engine" done={downloaded.value} /> : null;
}
