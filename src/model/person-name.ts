import { fold } from "./text.ts";

const TITLES = /^(dr|mr|mrs|ms|mx|miss|prof|rev|sir|jr|sr|md|dds|rn|cpa|esq|phd)$/;

const wordsIn = (name: string) =>
  fold(name)
    .replaceAll(".", "")
    .split(/[\s,]+/)
    .filter((word) => word && !TITLES.test(word));

/** Whom a name that was typed on a phone means: "Priya" is "Dr. Priya Rao", unless there are two Priyas. */
export function namedAmong<Person extends { name: string }>(typed: string, people: Person[]): Person | undefined {
  const words = wordsIn(typed);
  const fitting = people.filter(({ name }) => {
    const known = wordsIn(name);
    return words.length > 0 && words.every((word) => known.includes(word));
  });
  return fitting.length === 1 ? fitting[0] : people.find(({ name }) => fold(name) === fold(typed));
}
