import { capitalize, shorten } from "../../../model/text.ts";
import type { Block, Row, Table } from "../../reading/document.ts";
import { type Draft, meansFixed, unlessPlaceholder } from "../draft.ts";
import type { Legend } from "../legend.ts";
import { bareRating, groupRatingIn, type Rating, ratingOfValue } from "../ratings.ts";
import { parseHeading, soundsLikeWeakness, titleFrom } from "../titles.ts";
import { answerIn, spelledOut } from "./answers.ts";
import { ADVISORY, type Columns, columnsOf } from "./columns.ts";
import { isKnownHeader, normalizeHeader } from "./headers.ts";
import { rowRater, textAt } from "./row-rating.ts";

export interface FindingsTable {
  table: Table;
  drafts: Draft[];
  /** It gives advice or answers, so it stands by itself and is not just an index to the text. */
  isRegister: boolean;
}

interface Layout {
  headers: string[];
  columns: Columns;
}

const HEADER_WITHIN_ROWS = 40;
const NOT_A_FINDING =
  /^((grand |sub-? ?)?totals?( (of|for|count|number|score|risks?|findings?|issues?|open|rows?)\b.{0,20}|P{L}*)|.{0,40}\b(sub)?total:?|example( (row|risk|entry|only)\b.*|\s*[:(–-].*)?|e\.g\..*)$/i;

const canBeTitle = (text: string) => /\p{L}/u.test(text) && !NOT_A_FINDING.test(text);
const isScored = (row: Row) => row.cells.some((cell) => ratingOfValue(cell.text) || /^\d+$/.test(cell.text));
const headersIn = (row: Row) => row.cells.map((cell) => normalizeHeader(cell.text));
const filledCount = (row: Row) => row.cells.filter((cell) => cell.text).length;
const ratingOfGroup = (row: Row) => groupRatingIn(row.cells.find((cell) => cell.text)?.text ?? "");

export function findingsTables(blocks: Block[], legend: Legend): FindingsTable[] {
  const found: FindingsTable[] = [];
  let previous: (Layout & { index: number; page: number }) | undefined;
  for (const [index, table] of blocks.entries()) {
    if (table.kind !== "table") continue;
    const above = blocks[index - 1];
    const parts = partsOf(table, above?.kind === "paragraph" ? groupRatingIn(above.text) : undefined, legend);
    // In a PDF, a table that a page break or a group's heading interrupts goes on without its header.
    const isSequel =
      previous && index - previous.index <= 3 && (table.rows[0]?.page ?? Number.NaN) - previous.page <= 1;
    if (parts.length === 0 && previous && isSequel && continuesWith(previous, table.rows))
      parts.push({ ...previous, rows: table.rows });
    const last = parts.at(-1);
    if (!last) continue;
    previous = { ...last, index, page: table.rows.at(-1)?.page ?? Number.NaN };
    const drafts = parts.flatMap((part) => draftsOf(part, table, legend));
    found.push({
      table,
      drafts,
      isRegister: [last.columns.advice, last.columns.answer, last.columns.likelihood].some(
        (column) => column !== undefined,
      ),
    });
  }
  return found;
}

function continuesWith({ headers, columns }: Layout, rows: Row[]): boolean {
  const isRated = (row: Row) => columns.rating === undefined || ratingOfValue(textAt(row, columns.rating));
  return (
    rows[0]?.cells.length === headers.length &&
    rows.filter(isRated).length >= rows.length / 2 &&
    (headers.length > 2 || columns.rating !== undefined)
  );
}

type Part = Layout & { rows: Row[]; groupRating?: Rating };

/** A sheet can hold title rows, a legend and several tables. Each header that fits the rows below it starts a part. */
function partsOf({ rows }: Table, ratingAbove: Rating | undefined, legend: Legend): Part[] {
  const knownCount = (row: Row) =>
    row.cells.some((cell) => bareRating(cell.text) && !/severity|risk/i.test(cell.text))
      ? 0
      : headersIn(row).filter(isKnownHeader).length;
  const starts: number[] = [];
  for (const [index, row] of rows.entries()) {
    const isNearTop = starts.length === 0 && index < HEADER_WITHIN_ROWS;
    const followsGap =
      (row.number ?? 0) - (rows[index - 1]?.number ?? 0) > 1 || filledCount(rows[index - 1] ?? row) === 1;
    if (!isNearTop && !followsGap && index > 8) continue;
    const known = knownCount(row);
    const hasData = row.cells.some((cell) => /^[\d.,/ -]+$/.test(cell.text));
    if (known >= 2 && known >= filledCount(row) * (isNearTop ? 0.15 : 0.6) && !hasData) starts.push(index);
  }

  const parts: Part[] = [];
  for (const [place, start] of starts.entries()) {
    const header = rows[start] as Row;
    const body = withSplitRowsJoined(rows.slice(start + 1, starts[place + 1]));
    const headers = withGroupNames(
      headersIn(header),
      starts.includes(start - 1) || filledCount(rows[start - 1] ?? header) > 1 ? rows[start - 1] : undefined,
    );
    const last = parts.at(-1);
    const isRepeat = last && headers.filter((text, column) => text !== last.headers[column]).length <= 1;
    const groupRating =
      groupRatingIn(textAt(header, 0)) ??
      (filledCount(rows[start - 1] ?? header) === 1 ? ratingOfGroup(rows[start - 1] as Row) : ratingAbove);
    const columns = isRepeat ? last.columns : columnsOf(headers, body, legend, groupRating !== undefined);
    if (columns) parts.push({ headers, columns, rows: body, groupRating });
  }
  return parts;
}

/** Under a band that reads "Residual", a column named "Impact" is the residual impact. */
function withGroupNames(headers: string[], above: Row | undefined): string[] {
  let group = "";
  return headers.map((header, column) => {
    const text = above ? normalizeHeader(textAt(above, column)) : "";
    if (text) group = /inherent|residual|target/.exec(text)?.[0] ?? "";
    const isRatingPart =
      /^(likelihood|probability|impact|consequence|score|rating|level|risk( score| rating| level)?)$/.test(header);
    return group && isRatingPart ? `${group} ${header}` : header || text;
  });
}

/** A row that a page break cut in two is one row. */
function withSplitRowsJoined(rows: Row[]): Row[] {
  const joined: Row[] = [];
  for (const row of rows) {
    const last = joined.at(-1);
    const isTail =
      last && row.page !== undefined && isScored(last) && !isScored(row) && filledCount(row) < filledCount(last);
    if (!isTail || (row.page === last.page && textAt(row, 0))) joined.push(row);
    else
      joined[joined.length - 1] = {
        ...last,
        cells: last.cells.map((cell, column) => ({ text: `${cell.text} ${textAt(row, column)}`.trim() })),
      };
  }
  return joined;
}

function draftsOf(part: Part, table: Table, legend: Legend): Draft[] {
  const { headers, columns, rows } = part;
  // A row of totals would stretch the scale that the other rows are read against.
  const entries = rows.filter((row) => canBeTitle(textAt(row, columns.title)));
  const rate = rowRater(columns, headers, entries, legend);
  let { groupRating } = part;

  return rows.flatMap((row): Draft | [] => {
    const at = (column: number | undefined) => unlessPlaceholder(textAt(row, column));
    const gap = at(columns.gap);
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
    if (/^(pass(ed)?|false positive|not vulnerable)$/i.test(at(columns.status))) return [];

    const heading = parseHeading(titleFrom(text));
    const { rating, impliedRating } = rate(row);
    const component = ADVISORY.test(text) && at(columns.component);
    const isCut = text.length > heading.title.length + 40;
    const labelled = (column: number, index: number) =>
      index > 0 && at(column) ? `${capitalize(headers[column] ?? "")}: ${at(column)}` : at(column);
    const paragraphs = [
      answer && `${gap ? `${at(columns.title)}: answered` : "Answered"} “${answer}”.`,
      isCut && text,
      ...columns.descriptions.map(labelled),
      ...columns.comments.map(at),
    ];
    return {
      title: component ? `${heading.title} in ${shorten(component, 80)}` : heading.title,
      reference: at(columns.reference).replace(/\s+/g, "") || heading.reference,
      rating: rating ?? heading.rating,
      impliedRating: groupRating ?? impliedRating,
      description: [...new Set(paragraphs.filter(Boolean))].join("\n\n"),
      advice: at(columns.advice),
      hosts: at(columns.host)
        .split(/\n|[,;] /)
        .filter(Boolean),
      fixed: heading.fixed || meansFixed(at(columns.status)),
      existingControls: at(columns.existing) || undefined,
      residualRating: at(columns.residual) || undefined,
      evidence: { quote: text, page: row.page, sheet: table.sheet, row: row.number },
    };
  });
}
