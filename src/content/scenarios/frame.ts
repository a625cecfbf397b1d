import type { ExerciseRole } from "../../model/exercise-role.ts";
import type { Audience } from "../../model/story.ts";

// What every exercise has around its story.

export const BRIEFING = {
  title: "Briefing",
  description:
    "Things will arrive the way they would on the day: incomplete, and at a bad time. Answer with the people, money and tools that {client} has now. If you would call someone, say who, and where you would find the number. The people in the story are invented. If one of them does your job, they are asking for your help.\n\nNobody is being graded, and “I don’t know” is a useful answer. If part of the story seems unlikely, go along with it and tell us at the end.",
  question: "In one sentence each: what would be yours to decide on a very bad day?",
  note: "Read the scenario aloud, and ask someone to keep a list of every “we should” that is said.\n\nWhat is really going on, for you alone:",
};

export const BREAK = {
  title: "Break",
  description: "Ten minutes. The story’s clock is stopped.",
  note: "Compare the time with the plan. Decide who has said least, and put the next question to them.",
};

export const HOTWASH = {
  // The room sees this title, and would not know the trade's word.
  title: "Debrief",
  description: "The story is over. Before anyone leaves, agree what held, what did not, and who will do what about it.",
  questions: [
    "At which moment did you most need something that you do not have?",
    "Which three things will be different in 30 days, and whose name goes beside each?",
  ],
  answer: [
    "Everyone speaks, the most junior first.",
    "Each action has one owner and a date.",
    "At least one strength is named, so that it is kept.",
  ],
  followUp: "If this began for real tomorrow morning, what would you wish you had done this afternoon?",
  csf: "ID.IM-02",
};

export const FINDING_NOTES = {
  real: "The weakness in this inject comes from the findings linked to it. Check beforehand that they bear out its wording, and after the discussion show the room where they were found.",
  invented: (parts: string) => `Fiction, with no finding behind it: ${parts}. Say so if you are challenged.`,
  listed: "The list at the end is drawn from the findings linked here.",
  untold: "Some findings linked here have no control, so the story cannot word them. Raise them aloud.",
  question: "Who will deal with what is listed at the end, what comes first, and by when?",
};

export const NO_REGIONS =
  "The client’s profile names no state or country, so their deadlines are not shown. Ask where the people affected live.";

type Seat = [name: string, mainRole: ExerciseRole, ...others: ExerciseRole[]];

/** Who is asked to come, until the consultant names people. */
export const SEATS: Record<"small" | "larger", Record<Audience, Seat[]>> = {
  small: {
    executive: [
      ["Owner or director", "executive", "legal", "communications"],
      ["Office manager", "operations", "hr"],
      ["Bookkeeper", "finance"],
      ["IT provider", "it", "security", "support"],
    ],
    technical: [
      ["IT provider", "it", "security"],
      ["Office manager", "operations", "support"],
      ["Owner or director", "executive"],
    ],
  },
  larger: {
    executive: [
      ["Chief executive", "executive"],
      ["Operations lead", "operations"],
      ["Finance lead", "finance"],
      ["Legal counsel", "legal"],
      ["Communications lead", "communications"],
      ["Human resources lead", "hr"],
      ["IT lead", "it", "security", "support"],
    ],
    technical: [
      ["IT lead", "it"],
      ["Security lead", "security"],
      ["Help desk lead", "support"],
      ["Operations lead", "operations"],
      ["Executive sponsor", "executive"],
    ],
  },
};
