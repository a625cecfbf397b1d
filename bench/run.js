// npm run bench -- NAME [ARGUMENTS]. Exits 1 if a target is missed.
const BENCHMARKS = {
  analyze: () => import("./analyze.js"),
  api: () => import("./api.js"),
  live: () => import("./live.js"),
  loss: () => import("./loss.js"),
  reports: () => import("./reports.js"),
  review: () => import("./review.js"),
  site: () => import("./site.js"),
};

const [name, ...rest] = process.argv.slice(2);
if (name && !Object.hasOwn(BENCHMARKS, name)) {
  console.error(`There is no benchmark named ${name}. Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(1);
}
for (const [each, load] of Object.entries(BENCHMARKS)) {
  if (!name || name === each) await (await load()).run(...rest);
}
