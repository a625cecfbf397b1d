import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { estimateLoss, simulate, THREATS } from "../dist/bench-parts.js";
import { measureScreen } from "./loss-screen.js";
import { median, report, seconds } from "./measure.js";

const [YEARS, INCIDENTS_A_YEAR] = [100_000, 0.5];
/** The two sides take turns, so that a busy moment slows both. */
const [TURNS, ROUNDS] = [5, 9];
const PYTHON = process.env.PYTHON ?? "/usr/bin/python3";
const BASELINE = fileURLToPath(new URL("loss.py", import.meta.url));

const PROFILE = {
  industry: "Other",
  revenue: 25e6,
  years: YEARS,
  assumptions: Object.fromEntries(THREATS.map((id) => [`${id}.frequency`, INCIDENTS_A_YEAR / THREATS.length])),
};

/** The simulation beside NumPy's. Each side times itself, so neither pays for starting up. */
export async function run() {
  const [ours, theirs] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    theirs.push(...numpyRounds());
    for (let seed = 0; seed < ROUNDS; seed++) ours.push(await musterRound(seed));
  }
  const [ourTime, theirTime] = [ours, theirs].map((rounds) => median(rounds.map(({ time }) => time)));
  const isSameWork = [...ours, ...theirs].every(
    ({ incidents }) => Math.abs(incidents / YEARS - INCIDENTS_A_YEAR) < 0.01,
  );

  report(
    "Incidents simulated in a round",
    `Muster ${ours[0].incidents.toLocaleString("en-US")}, NumPy ${theirs[0].incidents.toLocaleString("en-US")}`,
    [`${INCIDENTS_A_YEAR} a year on both sides`, isSameWork],
  );
  report(
    `${YEARS.toLocaleString("en-US")} years of nine threats with six cost parts, median of ${ours.length} rounds`,
    `Muster ${inMs(ourTime)}, NumPy ${inMs(theirTime)}`,
    ["at least as fast as NumPy", ourTime <= theirTime],
  );
  report(
    "The first round, before any code is optimised",
    `Muster ${inMs(ours[0].time)}, NumPy ${inMs(theirs[0].time)}`,
  );

  const whole = [];
  for (let seed = 0; seed < ROUNDS; seed++) whole.push(await seconds(() => estimateLoss({ ...PROFILE, seed })));
  report("The whole estimate, with insurance and every control's worth", inMs(median(whole)));
  await measureScreen();
}

/** @param {number} seed */
async function musterRound(seed) {
  let kinds = [];
  const time = await seconds(() => {
    kinds = simulate({ ...PROFILE, seed }).timeline.kinds;
  });
  return { time, incidents: kinds.reduce((count, { incidents }) => count + incidents.length, 0) };
}

function numpyRounds() {
  try {
    const lines = execFileSync(PYTHON, [BASELINE, String(YEARS), String(ROUNDS)], { encoding: "utf8" }).trim();
    return lines.split("\n").map((line) => {
      const [time, incidents] = line.split(" ").map(Number);
      return { time, incidents };
    });
  } catch (cause) {
    throw new Error(`The baseline needs NumPy in ${PYTHON}. Install python3-numpy, or set PYTHON.`, { cause });
  }
}

const inMs = (time) => `${(time * 1000).toFixed(1)} ms`;
