import type { AfterAction, RecordedObservation } from "../../model/after-action.ts";
import { longDay } from "../../model/calendar.ts";
import { RATING_NAMES, RATINGS, SURVEY } from "../../model/run/terms.ts";
import { listWords, plural, shorten, unbroken } from "../../model/text.ts";
import { choiceIn } from "./decisions.ts";

export type Facts = Omit<AfterAction, "summary" | "drafted_summary" | "is_summary_stale" | "previous">;

const MOST_QUOTED = 3;
const QUOTE_LENGTH = 160;

const people = (count: number) => (count === 1 ? "1 person" : `${count.toLocaleString("en-US")} people`);
const quoted = (text: string) => `“${shorten(unbroken(text).trim(), QUOTE_LENGTH).replace(/\.$/, "")}”`;
const sentences = (...parts: (string | false | 0 | null | undefined)[]) => parts.filter(Boolean).join(" ");

function occasion({ client_name, held_on, title, attendance, minutes, decisions }: Facts): string {
  const count = attendance.length;
  const who = count > 0 ? `${people(count)} took part in` : `${client_name ?? "The organization"} held`;
  const taken = decisions.filter(choiceIn).length;
  const disputed = decisions.filter(({ disagreement }) => disagreement);
  const divided = disputed.filter(({ options }) => options.filter(({ votes }) => votes > 0).length > 1).length;
  const overruled = disputed.length - divided;
  const questions = (count: number) => (count === 1 ? "one question" : `${count} questions`);
  const ofThem = taken === decisions.length ? "" : ` of the ${decisions.length} put to it`;
  return sentences(
    `On ${longDay(held_on)}, ${who} the tabletop exercise “${title}”${count > 0 && client_name ? ` for ${client_name}` : ""}.`.replace(
      /\.\.$/,
      ".",
    ),
    minutes && `It ran for ${plural(minutes, "minute")}.`,
    taken && `The room made ${plural(taken, "decision")}${ofThem}.`,
    divided && `Opinion was divided on ${questions(divided)}.`,
    overruled && `The room went against its own vote on ${questions(overruled)}.`,
  );
}

function ratings({ objectives }: Facts): string {
  const given = RATINGS.flatMap((rating) => {
    const count = objectives.filter((each) => each.rating === rating).length;
    const verb = count === 1 ? "was" : "were";
    const outcome = rating === "U" ? "could not be performed" : `${verb} ${RATING_NAMES[rating].toLowerCase()}`;
    return count > 0 ? `${count} ${outcome}` : [];
  });
  const [weakest] = ["U", "M"].flatMap((rating) => objectives.filter((each) => each.rating === rating));
  const isAlone = objectives.filter(({ rating }) => rating === weakest?.rating).length === 1;
  return sentences(
    given.length && `Of ${plural(objectives.length, "objective")}, ${listWords(given)}.`,
    weakest && `${isAlone ? "The weakest" : "One of the weakest"} was ${quoted(weakest.text)}.`,
  );
}

function observed(noun: string, all: RecordedObservation[]): string | false {
  const shown = all.toSorted((a, b) => Number(b.is_agreed) - Number(a.is_agreed)).slice(0, MOST_QUOTED);
  const lead = `The record shows ${plural(all.length, noun)}`;
  return (
    all.length > 0 &&
    `${lead}${all.length > shown.length ? ", among them" : ":"} ${listWords(shown.map(({ text }) => quoted(text)))}.`
  );
}

function outlook({ actions, survey }: Facts): string {
  const agreed = actions.filter(({ is_agreed }) => is_agreed).length;
  const proposed = actions.length - agreed;
  return sentences(
    agreed && `The room agreed on ${plural(agreed, "action")}.`,
    proposed && `The facilitator noted ${plural(proposed, agreed ? "further action" : "action")} to take.`,
    survey.means.ready !== undefined &&
      `Asked whether they agree that ${quoted(SURVEY.ready)}, participants gave ${survey.means.ready} out of 5.`,
  );
}

/** Says only what the record holds: every word in it is a count, a name, a rating or a quotation. */
export const summaryOf = (facts: Facts) =>
  [occasion(facts), ratings(facts), observed("strength", facts.strengths), observed("gap", facts.gaps), outlook(facts)]
    .filter(Boolean)
    .join("\n\n");
