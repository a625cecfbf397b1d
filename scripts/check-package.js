// node scripts/check-package.js [git]. Installs Muster in an empty folder, from its tarball or from git, and uses it there.
import { equal, match, ok } from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import sharp from "sharp";

const folder = mkdtempSync(join(tmpdir(), "muster-package-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
const muster = join(folder, "node_modules/.bin/muster");

/** @type {(program: string, args: string[], cwd?: string) => string} */
const outputOf = (program, args, cwd = folder) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });

function source() {
  if (process.argv[2] === "git") return `git+${pathToFileURL(process.cwd())}`;
  const printed = outputOf("npm", ["pack", "--silent", "--pack-destination", folder], process.cwd());
  return join(folder, printed.trim().split("\n").at(-1) ?? "");
}

/** Words that only OCR can read. */
async function writeScan() {
  const fontfile = "node_modules/@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf";
  const text = "Finding 1: Backups are never tested\nSeverity: High\nRecommendation: Restore one each quarter.";
  await sharp({ text: { text, font: "Inter 12", fontfile, dpi: 200, spacing: 24, rgba: true } })
    .flatten({ background: "white" })
    .extend({ top: 200, bottom: 200, left: 200, right: 200, background: "white" })
    .toFile(join(folder, "scan.png"));
}

/** @type {(url: string, cookie: string) => Promise<void>} */
async function checkSample(url, cookie) {
  for (let method = "POST"; ; method = "GET") {
    const { status } = await (await fetch(url, { method, headers: { cookie } })).json();
    if (status !== "loading") return equal(status, "loaded");
    await setTimeout(500);
  }
}

async function checkServer() {
  const env = { PATH: process.env.PATH, PORT: "0", LOG_LEVEL: "error" };
  const server = spawn(muster, ["serve"], { cwd: folder, env, stdio: ["ignore", "pipe", "inherit"] });
  try {
    const url = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0];
    for (const path of ["/", "/auth/login", "/join"]) {
      const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url + path)).text())?.[1];
      ok(script && (await fetch(url + script)).ok, `${path} has its script`);
    }
    const body = JSON.stringify({ email: "lead@firm.example", password: "a password" });
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
    ok((await fetch(`${url}/api/auth/sign-up/email`, request)).ok, "sign-up");
    const signedIn = await fetch(`${url}/api/auth/sign-in/email`, request);
    ok(signedIn.ok, "sign-in");
    await checkSample(`${url}/api/v1/sample`, signedIn.headers.getSetCookie().join("; "));
  } finally {
    if (server.kill()) await once(server, "exit");
  }
}

writeFileSync(join(folder, "package.json"), "{}");
outputOf("npm", ["install", "--no-audit", "--no-fund", "--loglevel=error", source()]);

await writeScan();
match(outputOf(muster, ["analyze", "scan.png", "--json"]), /"title":"Backups are never tested"/);
const report = join(process.cwd(), "examples/penetration-test.pdf");
outputOf(muster, ["exercise", report, "--client", "Clinic", "--industry", "Healthcare", "--out", "pack"]);
match(readFileSync(join(folder, "pack/facilitator-guide.pdf"), "latin1"), /FontName \/\w+\+Inter/);
await checkServer();
console.log("The installed package reads, prints, serves and loads its sample.");
