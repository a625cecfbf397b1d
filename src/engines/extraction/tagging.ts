import { CONTROL_CUES } from "../../content/controls/cues.ts";
import { CONTROL_IDS, type ControlId } from "../../model/control-ids.ts";

interface Cue {
  stems: string[];
  control: ControlId;
  weight: number;
}

const [SIGN, HINT] = [3, 1];
const WEIGHTS = { title: 3, advice: 1.2, description: 1 };
/** Without a sign in the title, it takes a hint there that the text bears out, or a sign in the advice. */
const [SURE, SURE_WITHOUT_TITLE] = [3.9, 3.5];
const CLEAR_LEAD = 1.25;
const [CHARACTERS_READ, TITLE_READ] = [500, 160];

/** A published flaw in someone's product, such as "Webserver 2.4 < 2.4.58 Injection", is cured by updating it. */
const NAMES_ADVISORY = /\b(CVE|GHSA|[A-Z]{2,5}SA|USN)-\d|\bGHSA-|\b(MS\d\d-\d{3}|KB\d{6})|< ?v?\d+\.\d/;
const ADVISES_UPDATE =
  /\b(upgrade|update)\b.{0,60}\b(version|or (later|above|higher|newer)|\d+\.\d+\.\d)|\b(updates?|patch(es)?) (is|are) available/i;

const LACKS = /\b((is|are) not (\w+ly )?\w+ed|there (is|are) no|lacks?|lacking)\b/i;

export function stemsOf(text: string): string[] {
  const words = text
    .toLowerCase()
    .replaceAll("e-mail", "email")
    .match(/[a-z\d]+/g);
  return (words ?? []).map((word) =>
    word.length < 4
      ? word
      : word.replace(/is(?=ed$|ation|e$)/, "iz").replace(/(?<=...)(ies|ied|y|es|ed|e|(?<!s)s)$/, ""),
  );
}

const CUES_BY_FIRST_STEM = new Map<string, Cue[]>();
for (const control of CONTROL_IDS) {
  const { signs, hints } = CONTROL_CUES[control];
  for (const [phrases, weight] of [[signs, SIGN] as const, [hints, HINT] as const]) {
    for (const stems of phrases.split(",").map(stemsOf)) {
      const cues = [...(CUES_BY_FIRST_STEM.get(stems[0] as string) ?? []), { stems, control, weight }];
      CUES_BY_FIRST_STEM.set(
        stems[0] as string,
        cues.sort((a, b) => b.stems.length - a.stems.length),
      );
    }
  }
}

function cuesIn(text: string): Cue[] {
  const stems = stemsOf(text.slice(0, CHARACTERS_READ));
  const found = new Set<Cue>();
  for (let index = 0; index < stems.length; index++) {
    const cue = CUES_BY_FIRST_STEM.get(stems[index] as string)?.find((each) =>
      each.stems.every((stem, offset) => stem === stems[index + offset]),
    );
    if (!cue) continue;
    found.add(cue);
    index += cue.stems.length - 1;
  }
  return [...found];
}

/** A title is short, so the words of a sign count in any order and with others between: "weak domain passwords". */
function scatteredSignsIn(title: string): Cue[] {
  const stems = stemsOf(title.slice(0, TITLE_READ));
  const isNear = (stem: string, index: number) => stems.slice(Math.max(index - 4, 0), index + 5).includes(stem);
  const signs = stems.flatMap((stem, index) =>
    (CUES_BY_FIRST_STEM.get(stem) ?? []).filter(
      (cue) => cue.weight === SIGN && cue.stems.length > 1 && cue.stems.every((each) => isNear(each, index)),
    ),
  );
  return [...new Set(signs)];
}

/** Whether the text speaks of security at all. */
export const concernsSecurity = (text: string) => NAMES_ADVISORY.test(text) || cuesIn(text).length > 0;

type Wording = Record<keyof typeof WEIGHTS, string>;

/** The control that each of one document's findings calls for. Null when its words point nowhere, or two ways. */
export function controlsFor(findings: Wording[]): (ControlId | null)[] {
  const verdicts = findings.map(verdictOn);
  const tagged = verdicts.filter(({ control }) => control);
  const inSoftware = tagged.filter(({ control }) => control === "application-security").length;
  // In a review of one application, a flaw with no name of its own is still a flaw in that application.
  const isOfSoftware = inSoftware >= 2 && inSoftware >= tagged.length * 0.5;
  return verdicts.map(
    ({ control, scores }) =>
      control ?? (isOfSoftware && scores.has("application-security") ? "application-security" : null),
  );
}

function verdictOn(finding: Wording) {
  const scores = new Map<ControlId, number>();
  const add = (control: ControlId, score: number) => scores.set(control, (scores.get(control) ?? 0) + score);
  const exact = cuesIn(finding.title);
  const inTitle = exact.some(({ weight }) => weight === SIGN) ? exact : [...scatteredSignsIn(finding.title), ...exact];
  for (const part of ["title", "advice", "description"] as const) {
    const cues = (part === "title" ? inTitle : cuesIn(finding[part])).toSorted((a, b) => b.weight - a.weight);
    for (const [index, { control, weight }] of cues.entries()) {
      // More words for the same thing add less and less.
      const earlier = cues.slice(0, index).filter((cue) => cue.control === control).length;
      add(control, (weight * WEIGHTS[part]) / 2 ** earlier);
    }
  }
  const named = inTitle.filter(({ weight }) => weight === SIGN).map(({ control }) => control);
  // A title's subject comes first, unless it only says where a second factor is missing: "Remote access lacks MFA".
  if (named[0]) add(named.includes("mfa") ? "mfa" : named[0], 5);
  const advisesUpdate = ADVISES_UPDATE.test(finding.advice.slice(0, 200));
  const needsUpdate = advisesUpdate || NAMES_ADVISORY.test(finding.title);
  // No update cures a system that gets none, or a password that was never set.
  if (needsUpdate && !named.includes("supported-systems") && (advisesUpdate || !named.includes("passwords"))) {
    add("patching", NAMES_ADVISORY.test(finding.title) ? 30 : 18);
    named.push("patching");
  }

  const ranked = [...scores].sort((a, b) => b[1] - a[1]);
  if (named.length > 0) return { scores, control: ranked.find(([control]) => named.includes(control))?.[0] };
  const [[control, score] = [undefined, 0], second] = ranked;
  const isSure = score >= (inTitle.some((cue) => cue.control === control) ? SURE : SURE_WITHOUT_TITLE);
  return { scores, control: isSure && score >= (second?.[1] ?? 0) * CLEAR_LEAD ? control : lackIn(finding) };
}

/** Under a title such as "Data breach", the one control that the text says is lacking. */
function lackIn({ description }: Wording): ControlId | undefined {
  const faults = description
    .slice(0, CHARACTERS_READ)
    .split(/[.!?]\s|\n/)
    .filter((sentence) => LACKS.test(sentence));
  const [control, ...others] = new Set(
    faults.flatMap(cuesIn).flatMap(({ control, weight }) => (weight === SIGN ? control : [])),
  );
  return others.length === 0 ? control : undefined;
}
