// npm runs this before it packs the project, as it does to install from a git URL, and after `npm install` here.
import { realpathSync } from "node:fs";
import { main, root } from "./lib.js";
import { setUpBuild } from "./setup.js";
import { buildAll } from "./steps.js";

const { npm_command: command = "", INIT_CWD: startedIn = root } = process.env;
const installingHere = ["install", "ci"].includes(command) && realpathSync(startedIn) === realpathSync(root);

if (!installingHere) {
  await main(() => {
    setUpBuild();
    buildAll(false);
  });
}
