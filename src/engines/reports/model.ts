import type { PrintedMarking } from "../../model/deliverable.ts";
import type { Curve } from "../../model/estimate.ts";
import type { RiskLevel } from "../../model/risk-level.ts";
import type { Letterhead } from "./letterhead.ts";

// What a document says, apart from how any file format shows it. Writers build it, and renderers know nothing else.

/** A risk level's own colour, or the accent for what is good or chosen. It never stands without a word. */
export type Tone = RiskLevel | "accent";

export type Span = string | { text: string; bold?: boolean; muted?: boolean; tone?: Tone };
/** One paragraph's worth. "\n" breaks a line. */
export type Text = Span | Span[];

export interface Column {
  header: string;
  /** Its share of the width, against the other columns'. */
  width: number;
  align?: "right";
}

export type Chart =
  /** Horizontal bars from zero. `shown` is the value in words, and `most` the top of a scale that has one. */
  | { kind: "bars"; most?: number; bars: { label: string; value: number; shown: string; tone?: Tone }[] }
  /** The chance that a year costs more than each amount, on a logarithmic axis. The last line is the accent. */
  | { kind: "loss-curve"; lines: { name: string; points: Curve }[] };

export type Block =
  | { type: "heading"; level: 1 | 2 | 3; text: string; newPage?: boolean }
  | { type: "paragraph"; text: Text; style?: "lead" | "note" | "quote" }
  | { type: "list"; items: Text[]; numbered?: boolean }
  /** Names down the left, and what they are on the right. */
  | { type: "facts"; rows: [name: string, value: Text][] }
  /** Up to four large numbers in a row. */
  | { type: "figures"; items: { value: string; label: string }[] }
  | { type: "table"; columns: Column[]; rows: Text[][] }
  | { type: "chart"; title: string; chart: Chart }
  /** Set off on a tinted ground. */
  | { type: "callout"; title?: string; blocks: Block[] }
  /** Kept on one page, if it fits on one. */
  | { type: "group"; blocks: Block[] }
  /** Ruled lines to write on. */
  | { type: "lines"; count: number };

/** What every document says of itself. */
export interface Front {
  /** Its kind, such as "After-action report". */
  title: string;
  /** What it is about, such as the exercise's title. */
  subtitle: string;
  client: string;
  /** Written out. */
  date: string;
  marking: { kind: PrintedMarking; name: string; note: string };
  letterhead: Letterhead;
}

/** A "report" has a cover and, when it is long, a list of contents. A "sheet" starts under a letterhead. */
export interface Pages {
  form: "report" | "sheet";
  front: Front;
  blocks: Block[];
}

/** Each is cut out and handed over on its own. */
export interface Cards {
  form: "cards";
  front: Front;
  cards: { label: string; blocks: Block[] }[];
}

export interface Slide {
  /** A small line above the title. */
  kicker?: string;
  title: string;
  /** What does not fit goes on to another slide. With none, the slide opens a section. */
  blocks: Block[];
  /** Set to the right of `blocks`. */
  aside?: Block[];
  /** What a link calls it. */
  anchor?: string;
  /** For the presenter to click. */
  links?: { label: string; anchor: string }[];
  /** A show passes over it, unless a link leads there. */
  isHidden?: boolean;
}

export interface Deck {
  form: "deck";
  front: Front;
  /** Dark for a projector, light for a board's papers. */
  isDark: boolean;
  slides: Slide[];
}

export interface SheetColumn {
  header: string;
  /** In characters. */
  width: number;
  /** A day is given as "2027-03-31". */
  format?: "day" | "dollars";
  /** Offered in a drop-down list. */
  choices?: string[];
}

export interface Sheet {
  name: string;
  /** A line above the table. */
  note?: string;
  /** The first numbers a row. With the second, it stays in view. */
  columns: SheetColumn[];
  rows: (string | number | null)[][];
}

export interface Workbook {
  form: "workbook";
  front: Front;
  sheets: Sheet[];
}

export type Report = Pages | Cards | Deck | Workbook;
