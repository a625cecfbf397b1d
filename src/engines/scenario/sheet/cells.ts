import { DAY_MS } from "../../../model/calendar.ts";
import { EXERCISE_ROLES, type ExerciseRole, ROLE_NAMES, rolesIn } from "../../../model/exercise-role.ts";
import { CHANNEL_NAMES, CHANNELS, type Channel } from "../../../model/story.ts";
import { dayOf, LAST_STORY_DAY, storyMinute, WEEKDAYS } from "../../../model/story-time.ts";
import { fold } from "../../../model/text.ts";

// Each reads a cell as people write it, and gives undefined for what it cannot read.

export const linesIn = (text: string) =>
  text
    .split("\n")
    .map((line) => line.replace(/^\s*([•●▪*–-]|\d{1,2}[.)]|[a-dA-D][.)])\s+/, "").trim())
    .filter(Boolean);

/** "15", "15 min", "1.5 h", "1 h 30" or "0:15". */
export function minutesIn(text: string): number | undefined {
  const plain = fold(text).replace(",", ".");
  const clock = /^(\d{1,2}):(\d\d)(:\d\d)?$/.exec(plain);
  if (clock) return Number(clock[1]) * 60 + Number(clock[2]);
  const [, hours, minutes] = /^(?:([\d.]+) ?h\w*? ?)?(?:([\d.]+) ?(?:m[a-z]*\.?|')?)?$/.exec(plain) ?? [];
  return Math.round(Number(hours ?? 0) * 60 + Number(minutes ?? 0)) || undefined;
}

const DATE = /\b(\d{4})-(\d\d)-(\d\d)t?|\b(\d\d?)\/(\d\d?)\/(\d{4}|\d\d)\b|\b(\d\d?)\.(\d\d?)\.(\d{4})\b/;
const FIRST_MONDAY = Date.UTC(1970, 0, 5);

/** Days since a Monday. A date with slashes has its month first, and one with dots its day. */
function dateIn(text: string): number | undefined {
  const [, ...parts] = (DATE.exec(text) ?? []).map(Number);
  const [year, month = 0, day] = [
    parts[0] || parts[5] || parts[8],
    parts[1] || parts[3] || parts[7],
    parts[2] || parts[4] || parts[6],
  ];
  if (!year || month > 12) return undefined;
  return (Date.UTC(year < 100 ? 2000 + year : year, month - 1, day) - FIRST_MONDAY) / DAY_MS;
}

/**
 * Reads a column of times in order: "Friday 4:40 pm", "Day 2, 09:00", "2027-03-05 09:00" or "9am". A weekday or a
 * bare time is the first that is not before the row above.
 */
export function storyTimeReader() {
  let previous: number | undefined;
  /** What to add to a day's number, and to a date, to get the day in the story. */
  const offsets: { number?: number; date?: number } = {};

  return (text: string): number | undefined => {
    const date = dateIn(fold(text));
    const rest = date === undefined ? fold(text) : fold(text).replace(DATE, " ");
    const number = /\bday ?(\d{1,3})\b/.exec(rest)?.[1];
    const weekday = WEEKDAYS.findIndex((name) => new RegExp(`\\b${fold(name).slice(0, 3)}`).test(rest));
    const [, hours = "9", minutes, half] =
      /\b(\d{1,2})(?=[:.]\d\d| ?[ap]\.?m)(?:[:.](\d\d))?(?::\d\d)? ?([ap](?=\.?m))?/.exec(rest) ?? [];
    const hasTime = minutes || half;
    if ((!hasTime && date === undefined && !number && weekday < 0) || /\d{4}|\d\/\d/.test(rest)) return undefined;
    if (Number(hours) > 23 || Number(minutes) > 59) return undefined;
    const time = `${half ? (Number(hours) % 12) + (half === "p" ? 12 : 0) : hours}:${minutes ?? 0}`;

    let day = dayOf(previous ?? 0);
    while ((weekday >= 0 && day % 7 !== weekday) || storyMinute(day, time) < (previous ?? 0)) day++;
    if (date !== undefined) {
      offsets.date ??= (date % 7) - date;
      day = date + offsets.date;
    } else if (number) {
      offsets.number ??= day - Number(number);
      day = Number(number) + offsets.number;
    }
    if (day < 0 || day >= LAST_STORY_DAY) return undefined;
    offsets.number ??= day - 1;
    previous = storyMinute(day, time);
    return previous;
  };
}

const CHANNEL_CUES: Partial<Record<Channel, RegExp>> = {
  voicemail: /voice ?mail/,
  email: /mail/,
  call: /phone|call/,
  text: /sms|text|chat/,
  "in-person": /person|verbal|face/,
  social: /social|tweet/,
  news: /news|press|media/,
};

export const channelIn = (text: string) =>
  CHANNELS.find((id) => [id, fold(CHANNEL_NAMES[id])].includes(fold(text))) ??
  (Object.keys(CHANNEL_CUES) as Channel[]).find((id) => CHANNEL_CUES[id]?.test(fold(text)));

export const roleIn = (text: string): ExerciseRole | undefined =>
  EXERCISE_ROLES.find((id) => fold(ROLE_NAMES[id]) === fold(text)) ?? rolesIn(text)[0];

/** "Finance: Who signs?" asks that role. A longer run-up to a colon is part of the question. */
export function questionIn(line: string): { role: ExerciseRole | null; text: string } {
  const [, who = "", text] = /^((?:[^\s:]{1,20} ?){1,3}): *(\S.*)$/.exec(line.slice(0, 80)) ?? [];
  const role = text && roleIn(who);
  return role ? { role, text: line.slice(who.length + 1).trim() } : { role: null, text: line };
}
