import { capitalize, formatDollars } from "../../model/text.ts";

/** A string is the library's own text, and may hold slots itself. The rest come from the client, and are never read for slots. */
type SlotValue = string | { name: string } | { dollars: number } | { count: number };
export type Slots = Record<string, SlotValue>;

const SLOT = /(\b[Aa]n? )?\{([A-Za-z][\w.]*)(?:\*(\d*\.?\d+))?\}(\.(?!\.))?/g;
const TAKES_AN = /^([aeio]|u(?!ni|s[eu]|ti)|hour|\$?(8|1[18](,\d{3})*(?![\d,])))/i;

export const opensSentence = (before: string) => /(^|[.?!]”? |\n)“?$/.test(before);

function written(value: Exclude<SlotValue, string>, factor: number): string {
  if ("name" in value) return value.name;
  if ("dollars" in value) return formatDollars(Math.round(value.dollars * factor));
  return Math.max(Math.round(value.count * factor), 2).toLocaleString("en-US");
}

/** Fills slots, and remembers in `particulars` the slot behind each text that came from the client. */
export function fillerOf(slots: Slots, particulars = new Map<string, string>()) {
  const valueAt = (key: string) => (Object.hasOwn(slots, key) ? slots[key] : undefined);

  function textOf(key: string, factor?: string): string | undefined {
    const uncapitalized = key.replace(/^./, (letter) => letter.toLowerCase());
    const value = valueAt(key) ?? valueAt(uncapitalized);
    if (value === undefined) return undefined;
    if (typeof value === "string") return key === uncapitalized ? fill(value) : capitalize(fill(value));
    const text = written(value, Number(factor ?? 1));
    // A small number would be mistaken for any other that reads the same.
    if (/^\d\d?$/.test(text)) return text;
    const slot = `{${uncapitalized}${factor ? `*${factor}` : ""}}`;
    // Two sums that happen to be equal can no longer be told apart.
    particulars.set(text, "dollars" in value && (particulars.get(text) ?? slot) !== slot ? "[amount]" : slot);
    return text;
  }

  function fill(wording: string): string {
    return wording.replace(SLOT, (whole, article: string | undefined, key: string, factor, stop = "", at: number) => {
      const text = textOf(key, factor);
      if (text === undefined) return whole;
      const fitting = article ? `${article[0]}${TAKES_AN.test(text) ? "n" : ""} ` : "";
      // A fragment that begins with a slot may stand anywhere in a sentence.
      const isOpening =
        !article && text.startsWith("the ") && opensSentence(wording.slice(0, at)) && (at > 0 || /[.?!]/.test(wording));
      // "Acme Inc." ends a sentence without a second full stop.
      return `${fitting}${isOpening ? capitalize(text) : text}${text.endsWith(".") ? "" : stop}`;
    });
  }
  return fill;
}
