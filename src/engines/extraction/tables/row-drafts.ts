import { capitalize, shorten } from "../../../model/text.ts";
import { type Cell, filledCount, type Table } from "../../reading/document.ts";
import { type Draft, meansFixed, unlessPlaceholder } from "../draft.ts";
import type { Legend } from "../legend.ts";
import { closingInstructions, unwrapped, without } from "../prose.ts";
import { ratingOfValue } from "../ratings.ts";
import { placeOfRow } from "../statements.ts";
import { headlineOf, parseHeading, titleFrom } from "../titles.ts";
import { soundsLikeWeakness } from "../wording.ts";
import { answerIn, exceptionIn, spelledOut } from "./answers.ts";
import { ADVISORY } from "./column-picker.ts";
import { normalizeHeader } from "./headers.ts";
import { type Part, ratingOfGroup } from "./parts.ts";
import { rowRater, textAt } from "./row-rating.ts";

const NOT_A_FINDING =
  /^((grand |sub-? ?)?totals?( (of|for|count|number|score|risks?|findings?|issues?|open|rows?)\b.{0,20}|\P{L}*)|.{0,40}\b(sub)?total:?|example( (row|risk|entry|only)\b.*|\s*[:(–-].*)?|e\.g\..*|\d+ ?%.{0,20}|open|closed|in progress)$/iu;

/** A header that would only repeat "Description" inside the description. */
const SAYS_NOTHING_MORE = /^((\w+ )?description|details?|summary|synopsis|)$/;

const canBeTitle = (text: string) => /\p{L}/u.test(text) && !NOT_A_FINDING.test(text);
/** Of a cell that runs over a page, the part before the break: only that can be quoted. */
const unbrokenText = (cell: Cell | undefined) =>
  cell?.paragraphs?.map(({ text }) => text).join("\n") || (cell?.text ?? "");

export function draftsOf(part: Part, table: Table, legend: Legend): Draft[] {
  const { headers, columns, rows } = part;
  // A row of totals would stretch the scale that the other rows are read against.
  const entries = rows.filter((row) => canBeTitle(textAt(row, columns.title)));
  const rate = rowRater(columns, headers, entries, legend);
  let { groupRating } = part;

  return rows.flatMap((row): Draft | [] => {
    const at = (column: number | undefined) => unlessPlaceholder(textAt(row, column));
    const gap = at(columns.gap) || exceptionIn(at(columns.answer));
    const text = gap || at(columns.title);
    const isHeaderAgain = normalizeHeader(text) === headers[columns.title];
    if (isHeaderAgain || filledCount(row) === 1) groupRating = ratingOfGroup(row) ?? groupRating;
    if (
      !canBeTitle(text) ||
      isHeaderAgain ||
      (filledCount(row) === 1 && (text.split(" ").length < 4 || !soundsLikeWeakness(text))) ||
      ratingOfValue(text)
    )
      return [];

    const answer = spelledOut(textAt(row, columns.answer), legend);
    if (columns.answer !== undefined && answerIn(answer, text) !== "unmet") return [];
    if (/^(pass(ed)?|false positive|not vulnerable|healthy|compliant|not ?applicable)$/i.test(at(columns.status)))
      return [];

    const heading = parseHeading(titleFrom(text));
    const { rating, impliedRating } = rate(row);
    const component = ADVISORY.test(text) && at(columns.component);
    const headline = headlineOf(text);
    const isCut = text.length > titleFrom(text).length + 12;
    const labelled = (column: number, index: number) => {
      const [header = "", prose] = [headers[column], unwrapped(at(column))];
      return index > 0 && prose && !SAYS_NOTHING_MORE.test(header) ? `${capitalize(header)}: ${prose}` : prose;
    };
    const paragraphs = [
      exceptionIn(answer)
        ? `The control tested: ${at(columns.title)}`
        : answer && `${gap ? `${at(columns.title)}: answered` : "Answered"} “${answer}”.`,
      headline
        ? text
            .slice(text.indexOf(headline) + headline.length + 1)
            .replace(/^description:\s+/i, "")
            .replaceAll("\n", "\n\n")
        : isCut && text,
      ...columns.descriptions.map(labelled),
      ...columns.comments.map(at),
    ];
    const texts = [...new Set(paragraphs.filter((each) => typeof each === "string" && each !== ""))] as string[];
    const instructions = at(columns.advice) || !columns.comments.some(at) ? [] : closingInstructions(texts);
    return {
      title: component ? `${heading.title} in ${shorten(component, 80)}` : heading.title,
      reference: at(columns.reference).replace(/\s+/g, "") || heading.reference,
      rating: rating ?? heading.rating,
      impliedRating: groupRating ?? impliedRating,
      description: without(texts, instructions).join("\n\n"),
      advice: unwrapped(at(columns.advice)) || instructions.join(),
      hosts: at(columns.host)
        .split(/\n|[,;] /)
        .filter(Boolean),
      fixed:
        heading.fixed ||
        meansFixed(at(columns.status)) ||
        (/^(done|fixed|resolved|closed)$/.test(headers[columns.status ?? -1] ?? "") &&
          /^(y|yes|true|x|✓)$/i.test(at(columns.status))),
      existingControls: at(columns.existing) || undefined,
      residualRating: at(columns.residual) || undefined,
      quote: headline ?? (gap ? text : unbrokenText(row.cells[columns.title])),
      place: placeOfRow(row, table.sheet),
    };
  });
}
