// npm run bench -- NAME [ARGUMENTS]. Exits 1 if a target is missed.
const BENCHMARKS = {
  analyze: "./analyze.js",
  api: "./api.js",
  live: "./live.js",
  loss: "./loss.js",
  reports: "./reports.js",
  review: "./review.js",
  site: "./site.js",
};

const [name, ...rest] = process.argv.slice(2);
if (name && !Object.hasOwn(BENCHMARKS, name)) {
  console.error(`There is no benchmark named ${name}. Choose from: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(1);
}
for (const [each, path] of Object.entries(BENCHMARKS)) {
  if (!name || name === each) await (await import(path)).run(...rest);
}
