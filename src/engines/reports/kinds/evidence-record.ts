import { longDay } from "../../../model/calendar.ts";
import { brief, plural } from "../../../model/text.ts";
import { blocksOf, facts, list, paragraph, paragraphs, section } from "../blocks.ts";
import { frontOf, type ReadyFor } from "../engagement.ts";
import type { Pages } from "../model.ts";
import { occasionOf, roleOf } from "../write/occasion.ts";

/** Characters that each list may take, so that the record stays on one page. */
const ROOM_FOR = { attendance: 800, objectives: 600 };
const A_LINE = 100;
/** More people than this run on in a paragraph. */
const ONE_TO_A_LINE = 6;

/** As many entries as there is room for, and then how many more there are. */
function fitting(entries: string[], room: number, costOf: (entry: string) => number, noun: string): string[] {
  let left = room;
  const shown = entries.filter((entry) => {
    left -= costOf(entry);
    return left >= 0;
  });
  const more = entries.length - shown.length;
  return more > 0 ? [...shown, `and ${plural(more, `more ${noun}`)}, named in the after-action report`] : shown;
}

/**
 * For an insurer or an auditor, so it holds no rating, decision or gap. Nor does it tell the story,
 * which is written from the client's findings: the kind of incident says enough.
 */
export default function evidenceRecord(engagement: ReadyFor<"evidence-record">): Pages {
  const { afterAction: report, texts } = engagement;
  const people = report.attendance.map((person) =>
    brief(`${person.name}${roleOf(person) && ` (${roleOf(person)})`}`, 90),
  );
  const objectives = report.objectives.map(({ text }) => brief(text, 2 * A_LINE));
  const occasion = Object.entries(occasionOf(report)).map(([name, value]) => [name, value && brief(value, 80)]);
  return {
    form: "sheet",
    front: frontOf("evidence-record", engagement, "Cyber incident tabletop exercise", report.held_on),
    blocks: blocksOf(
      facts({
        Organization: brief(engagement.clientName, 80),
        ...Object.fromEntries(occasion),
        Scenario: report.threat ?? brief(report.title, 160),
        "Signed off by": brief(report.signed_by, 80),
        "Next test due": longDay(report.next_test_on),
      }),
      section(
        2,
        "Objectives",
        list(fitting(objectives, ROOM_FOR.objectives, (each) => Math.ceil(each.length / A_LINE) * A_LINE, "objective")),
      ),
      people.length > 0 &&
        section(
          2,
          `Attendance (${people.length})`,
          people.length <= ONE_TO_A_LINE
            ? list(people)
            : paragraph(fitting(people, ROOM_FOR.attendance, (each) => each.length + 2, "participant").join("; ")),
        ),
      paragraphs(texts.evidence_statement, "note"),
    ),
  };
}
