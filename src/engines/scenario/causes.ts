import { QUESTIONS } from "../../content/questions.ts";
import type { Plot } from "../../content/scenarios/plot.ts";
import { WEAKNESSES, type Weakness, type WeaknessId } from "../../content/scenarios/weaknesses.ts";
import type { ControlId } from "../../model/control-ids.ts";
import { keysOf } from "../../model/keys.ts";
import { CAUSES, type Cause } from "../../model/story.ts";
import type { StoryFinding } from "./brief.ts";
import type { Dice } from "./dice.ts";
import { byUrgency, groupsOf } from "./groups.ts";

const weaknessAt = (id: WeaknessId): Weakness => WEAKNESSES[id];

export function weaknessOf(control: ControlId, title: string): WeaknessId {
  return keysOf(WEAKNESSES).find((id) => id.startsWith(`${control}/`) && weaknessAt(id).cue?.test(title)) ?? control;
}

export interface Told {
  text: string;
  /** The one that it words, and then the others of its control. */
  findings: StoryFinding[];
}

/** How the plot would tell this finding as that cause, if it can. */
function explanationOf(plot: Plot, cause: Cause, { control, title }: StoryFinding) {
  if (!control) return [];
  const id = weaknessOf(control, title);
  const exact = id === control ? undefined : plot.causes[cause][id];
  const text = weaknessAt(id).minor ? undefined : (exact ?? plot.causes[cause][control]);
  return text ? [{ text, isExact: exact !== undefined }] : [];
}

/** A message that explains two things already has no room for a third. */
function isToldAlone(plot: Plot, cause: Cause): boolean {
  const messages = Object.values(plot.acts).flatMap((beats) => beats.map(({ message }) => String(message)));
  const message = messages.find((text) => text.includes(`{${cause}}`)) ?? "";
  return CAUSES.filter((each) => message.includes(`{${each}}`)).length === 1;
}

type Candidate = { finding: StoryFinding; group: StoryFinding[] };

const isBasic = ({ finding: { control } }: Candidate) => Number(control && QUESTIONS[control].level === "high");
const timesFound = ({ finding, group }: Candidate) => group.filter((each) => byUrgency(each, finding) === 0).length;

/** Of equally severe findings: one about a control that no firm can do without, then the one found most often. */
const byWeight = (a: Candidate, b: Candidate) => isBasic(b) - isBasic(a) || timesFound(b) - timesFound(a);

/** Gives each finding a part in the story, or a line in its closing list, for as many as the time allows. */
export function castFindings(plot: Plot, findings: StoryFinding[], minutes: number, dice: Dice) {
  // Shuffled, so that of two findings that nothing tells apart either may lead.
  const waiting = new Set(groupsOf(dice.shuffled(findings)));
  const causes: Record<Cause, Told[]> = { wayIn: [], spread: [], unnoticed: [], slowRecovery: [] };
  const secondRound = CAUSES.filter((cause) => minutes >= 120 && cause !== "wayIn" && isToldAlone(plot, cause));

  for (const cause of [...CAUSES, ...secondRound]) {
    const [best] = [...waiting]
      .flatMap((group) =>
        group.flatMap((finding) => explanationOf(plot, cause, finding).map((told) => ({ group, finding, ...told }))),
      )
      .sort((a, b) => byUrgency(a.finding, b.finding) || byWeight(a, b) || Number(b.isExact) - Number(a.isExact));
    if (!best) continue;
    causes[cause].push({ text: best.text, findings: [...new Set([best.finding, ...best.group])] });
    waiting.delete(best.group);
  }

  const room = Math.floor(minutes / 30) + 3;
  const listed = [...waiting].slice(0, room).map((group): Told => {
    const [{ control, title }] = group;
    return { text: control ? weaknessAt(weaknessOf(control, title)).plainly : "", findings: group };
  });
  return { causes, listed, leftOut: [...waiting].slice(room).flat() };
}

export type CastFindings = ReturnType<typeof castFindings>;
