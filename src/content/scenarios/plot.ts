import type { ExerciseRole } from "../../model/exercise-role.ts";
import type { PlanElement } from "../../model/plan-element.ts";
import type { Act, Cause, Channel, Reportable, Sector } from "../../model/story.ts";
import type { Weekday } from "../../model/story-time.ts";
import type { Threat } from "../../model/threat.ts";
import type { TechniqueId } from "./techniques.ts";
import type { WeaknessId } from "./weaknesses.ts";

// The shape of a story. docs/writing-scenarios.md lists the {slots} that any of its texts may hold.

/** Of several wordings, each telling takes one. */
export type Wording = string | string[];

interface Prompts {
  questions: [ExerciseRole, string][];
  /** What a good answer contains. */
  answer: string[];
  /** For a quiet room. */
  followUp: string;
}

interface Option {
  label: string;
  consequence: string;
  /** More days of downtime, or fewer if negative. */
  days: number;
  /** The change, in percent, to what the incident costs apart from downtime and any ransom. */
  cost: number;
  paysRansom?: true;
  /** One of the decision's `branches`. If one option names a branch, all must. */
  branch?: string;
}

export interface Inject {
  title: string;
  /** The day of the story, from 1, and the time on the 24-hour clock. */
  at: [day: number, time: `${number}:${number}`];
  channel: Channel;
  /** One of the plot's `cast`, or the sender in words. */
  from: string;
  to: ExerciseRole;
  /** Only that role gets it, and has to tell the room. */
  alone?: true;
  subject?: string;
  message: Wording;
  /** A discussion, unless it says otherwise or has options. A simulation is acted out. */
  type?: "simulation" | "analysis";
  /** For the facilitator: how to play it, and what to say if the room asks for more. */
  note?: string;
  /** One of the plot's `objectives`. */
  objective: string;
  /** A NIST CSF 2.0 subcategory. */
  csf: string;
  /** What to quote from the client's own plan. */
  plan?: PlanElement;
  /** What the room learns here that can start a notification clock. */
  reportable?: Reportable[];
  /** A room that has no prompts does not get the inject. */
  executive?: Prompts;
  /** `detail` is what the logs and consoles show, put beside the message. */
  technical?: Prompts & { detail: string; attack?: TechniqueId[] };
}

export interface Beat extends Inject {
  /** Part of every telling. The others are added as time allows, so nothing may rely on them. */
  core?: true;
  /** Only for a client whose profile holds a policy. */
  insured?: true;
  options?: Option[];
  /** One of these comes next, and then the paths meet again. */
  branches?: Record<string, Inject>;
}

/** `otherwise` is for a client with no such finding, so it must be able to befall a well-run firm. */
type Explanations = Partial<Record<WeaknessId, string>> & { otherwise: string };

export interface Plot {
  /** Stored with exercises: never rename one. */
  id: string;
  threat: Threat;
  /** Tells the consultant which plot this is. The room never sees it. */
  name: string;
  title: Wording;
  /** What the room is told before the first inject. It gives nothing away. */
  setting: Wording;
  /** For the facilitator: what is really going on. */
  truth: string;
  firstDay: Weekday;
  objectives: Record<string, string>;
  /** Each is given a name: {key} is the first name and {key.full} the whole. */
  cast: Record<string, [pronoun: "he" | "she", job: string]>;
  /** The plot's own slots. */
  details: Record<string, Wording | Record<Sector, string>>;
  /** Each fills the slot of its name, with the explanation that the client's findings call for. */
  causes: Record<Cause, Explanations>;
  acts: Record<Act, Beat[]>;
  /** Added to the last inject, to introduce the findings that the story had no part for. */
  alsoFound: string;
  /** The hotwash's question about this story. */
  hotwash: string;
}
