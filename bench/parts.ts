// What the benchmarks use of Muster's own code. The build writes it to dist/bench-parts.js.
export { estimateLoss } from "../src/engines/loss/estimate.ts";
export { simulate } from "../src/engines/loss/simulation.ts";
export { SITE_PATHS } from "../src/model/paths.ts";
export { THREATS } from "../src/model/threat.ts";
export { readConfig } from "../src/server/platform/config.ts";
export { connect } from "../src/server/platform/database/connect.ts";
export { searchText } from "../src/server/platform/database/lists.ts";
export { createLog } from "../src/server/platform/log.ts";
export { openPlatform } from "../src/server/platform/platform.ts";
