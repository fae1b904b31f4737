// npm run build [-- --quick]
import { main } from "./lib.js";
import { setUpBuild } from "./setup.js";
import { buildAll } from "./steps.js";

await main(() => {
  setUpBuild();
  buildAll(process.argv.includes("--quick"));
  console.error("samehand: the site is in dist/, the page that works from disk is dist/samehand.html");
});
