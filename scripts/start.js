// npm start [-- --port NUMBER]
import { pathToFileURL } from "node:url";
import { main, root } from "./lib.js";
import { setUpBuild } from "./setup.js";
import { buildAll } from "./steps.js";

await main(async () => {
  setUpBuild();
  buildAll(false);
  await import(pathToFileURL(`${root}/pkg/serve.js`).href);
});
