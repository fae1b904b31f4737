import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/shell.css";
import { render } from "preact";
import { App } from "./shell/App.tsx";
import { keepForOffline } from "./shell/offline.ts";
import { carriesFiles } from "./ui/FileDrop.tsx";

// A file dropped beside its target would else open in place of the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => carriesFiles(event) && event.preventDefault());
}

render(<App />, document.body);
keepForOffline();
