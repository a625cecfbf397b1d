import { asideIn, type Figure, ONE_OF_MANY, RANGE_END } from "./labels.ts";
import { type Mention, quoteOf } from "./mention.ts";
import { readValue, type Value } from "./values.ts";

export interface Settled {
  taken?: Mention & Value;
  warnings: string[];
}

const NAMES: Record<Figure, string> = {
  breach_cost: "breach cost",
  probability: "probability",
  risk_score: "risk score",
};
const HIGHEST: Record<Figure, number> = { breach_cost: 100e9, probability: 1, risk_score: 1_000 };
const SMALLEST_LIKELY_COST = 1_000;
/** With more values than this, the label belongs to each finding or scenario, and not to the report. */
const MOST_RIVALS = 2;

const rankOf = ({ isVague, sentence, label }: Mention) =>
  isVague ? 3 : sentence ? 2 : /av(era)?ge?/i.test(label) ? 1 : 0;

function read(figure: Figure, mention: Mention): (Mention & Value)[] {
  const value = readValue(figure, mention.value, mention.label);
  if (!value) return [];
  // "$165 per record" qualifies its own figure. "$1.2M (industry: $4.9M)" and "72 (High)" do not.
  const noted = /\d|above|below|than/i.test(value.note) ? undefined : asideIn(value.note.replace(/^ ?\//, "per "));
  const isPossible =
    value.number >= 0 && value.number <= Math.min(HIGHEST[figure], value.scale ?? Number.POSITIVE_INFINITY);
  const aside = mention.aside ?? (noted === RANGE_END ? undefined : noted) ?? (isPossible ? undefined : "out of range");
  return [{ ...mention, ...value, aside }];
}

/** A low and a high estimate with nothing between them. */
function rangeAmong(values: (Mention & Value)[]): (Mention & Value)[] {
  const [low, high, third] = values.filter(({ aside }) => aside === RANGE_END);
  if (!low || !high || third) return [];
  const [value, number] = [`${low.value} to ${high.value}`, (low.number + high.number) / 2];
  return [{ ...low, value, number, doubt: "is a range, so its middle was taken" }];
}

const distinct = <Item>(items: Item[], keyOf: (item: Item) => unknown) => {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
};

/** Chooses among all that a file says of one figure, and says what is doubtful about the choice. */
export function settleFigure(figure: Figure, all: Mention[]): Settled {
  const name = NAMES[figure];
  const mentions = all.filter(({ field }) => field === figure);
  const values = mentions.flatMap((mention) => read(figure, mention));
  const own = values.filter(({ aside }) => !aside).sort((a, b) => rankOf(a) - rankOf(b));
  const ranked = own.length > 0 ? own : rangeAmong(values);
  const rivals = distinct(
    ranked.filter((each) => !each.isVague || ranked[0]?.isVague),
    ({ number }) => number,
  );
  const [first, second] = rivals;
  const isCrowded = first && rivals.filter((each) => rankOf(each) === rankOf(first)).length > MOST_RIVALS;
  const taken = isCrowded ? undefined : first;

  const asides = values.filter(({ aside }) => aside && !(taken && [ONE_OF_MANY, RANGE_END].includes(aside)));
  const warnings = distinct(asides, ({ aside }) => aside).map(
    (each) => `${quoteOf(each)} was not taken as the ${name}: it is ${each.aside}.`,
  );
  if (!taken) {
    const unread = values.length === 0 && mentions[0] ? ` ${quoteOf(mentions[0])} could not be read as one.` : "";
    const lack = isCrowded
      ? `The file gives ${rivals.length} different values for the ${name}, so none was taken.`
      : `No ${name} was found.${unread}`;
    return { warnings: [lack, ...warnings] };
  }
  const doubts = [
    second && `The file gives more than one ${name}. ${quoteOf(taken)} was taken, and not ${quoteOf(second)}.`,
    taken.doubt && `${quoteOf(taken)} ${taken.doubt}.`,
    taken.sentence && `The ${name} was read from a sentence. Check that it is about this client.`,
    rankOf(taken) === 1 && `${quoteOf(taken)} is an average. Check that it is this client’s own.`,
    figure === "breach_cost" &&
      taken.number < SMALLEST_LIKELY_COST &&
      `${quoteOf(taken)} is very small for a breach. Check whether it is in thousands or millions.`,
  ];
  const scale = own.find((each) => each.number === taken.number && each.scale)?.scale;
  return {
    taken: { ...taken, scale },
    warnings: [...doubts.filter((doubt) => typeof doubt === "string"), ...warnings],
  };
}
