import type { ReportEntry } from "../../model/report.ts";
import { shorten } from "../../model/text.ts";
import { meansFixed, unlessPlaceholder } from "../extraction/draft.ts";
import { ratingOfValue } from "../extraction/ratings.ts";
import { parseHeading } from "../extraction/titles.ts";
import { type List, listOf } from "./list-labels.ts";
import type { Place } from "./mention.ts";

/** A gap or a recommendation, in the file's own words. */
export interface Entry {
  /** The heading, key or column that it stands under. */
  under: string;
  title: string;
  detail?: string;
  level?: string;
  status?: string;
  place: Place;
}

export const MARKER = /^([•●○◦▪■□‣∙·✓✗] ?|[*–-] |\(?\d{1,3}[.)] )/;
const NOTHING = /^(none|no (\w+ )?(gaps|findings|recommendations))( (were|was))?( found| identified)?\.?$/i;
const LONGEST_HEADLINE = 400;

/** The entries of a list that was written into one cell or one string. */
export const splitList = (text: string) => text.split(text.includes("\n") ? "\n" : /[;|•]/).map((item) => item.trim());

export const namesSeveral = (label: string) => /s\W*$/i.test(label);

/** Undefined for a count, a blank or a "None". */
export function tidyEntry({ under, title, detail = "", level = "", status = "", place }: Entry) {
  const [first = "", ...rest] = [title, detail === title ? "" : unlessPlaceholder(detail)]
    .join("\n")
    .trim()
    .split("\n");
  const headline = first.replace(MARKER, "");
  if (!/\p{L}{2}/u.test(unlessPlaceholder(headline)) || NOTHING.test(headline)) return undefined;
  const heading = headline.length < LONGEST_HEADLINE ? parseHeading(headline) : undefined;
  const entry: ReportEntry = {
    text: shorten([heading?.rating ? heading.title : headline, ...rest].join("\n")),
    risk_level: (ratingOfValue(level) ?? heading?.rating)?.level ?? null,
    place,
  };
  return {
    list: listOf(under) as List,
    entry,
    isClosed: meansFixed(status) || /^(in place|implemented)$/i.test(status),
  };
}
