import { plainText, spansOf } from "../blocks.ts";
import type { Block, Chart, Column, Span, Text } from "../model.ts";
import { widthsOf } from "../page-style.ts";
import { partsOf } from "../text-fit.ts";
import { heightOf, LINE_HEIGHT, WIDER } from "./look.ts";

export type Run = Exclude<Span, string>;

/** Pieces in a row that have the same frame become one shape. */
export interface TextFrame {
  isTinted: boolean;
}
export interface TableFrame {
  columns: Column[];
  hasHeader: boolean;
}

export interface Paragraph {
  kind: "paragraph";
  frame: TextFrame;
  runs: Run[];
  /** Of the body's size. */
  scale: number;
  /** A bullet, or its number in a list. */
  marker?: "bullet" | number;
  isHeading?: boolean;
  isItalic?: boolean;
}
export type Row = { kind: "row"; frame: TableFrame; cells: Run[][] };
export type Figures = { kind: "figures"; frame?: never; items: { value: string; label: string }[] };
export type Plot = { kind: "chart"; frame?: never; title: string; chart: Chart };

/** The least that moves to another slide as a whole. */
export type Piece = Paragraph | Row | Figures | Plot;

/** In ems of the body's size. */
export const SPACING = { paragraph: 0.55, indent: 1.6, shape: 0.8, inset: 0.75, cellTop: 0.3, cellSide: 0.6 };
export const SCALES = { note: 0.8, lead: 1.15, table: 0.9, header: 0.8, figure: 2.1, label: 0.9 };

const styled = (text: Text, style: Omit<Run, "text">): Run[] => spansOf(text).map((run) => ({ ...style, ...run }));

export function piecesOf(blocks: Block[], frame: TextFrame = { isTinted: false }): Piece[] {
  const paragraph = (runs: Run[], rest: Partial<Paragraph> = {}): Paragraph => ({
    ...{ kind: "paragraph", frame, runs, scale: 1 },
    ...rest,
  });
  const heading = (text: string, rest?: Partial<Paragraph>) =>
    paragraph(styled(text, { bold: true, tone: "accent" }), { isHeading: true, ...rest });
  const rows = (frame: TableFrame, all: Text[][]) =>
    all.map((cells): Row => ({ kind: "row", frame, cells: cells.map(spansOf) }));

  // biome-ignore lint/suspicious/useIterableCallbackReturn: the compiler checks that every type is handled
  return blocks.flatMap((block): Piece | Piece[] => {
    switch (block.type) {
      case "heading":
        return heading(block.text);
      case "paragraph":
        return paragraph(styled(block.text, { muted: block.style === "note" }), {
          scale: block.style === "note" || block.style === "lead" ? SCALES[block.style] : 1,
          isItalic: block.style === "quote",
        });
      case "list":
        return block.items.map((item, at) => paragraph(spansOf(item), { marker: block.numbered ? at + 1 : "bullet" }));
      case "facts":
        return rows(
          { hasHeader: false, columns: [1, 3].map((width) => ({ header: "", width })) },
          block.rows.map(([name, value]) => [{ text: name, muted: true }, value]),
        );
      case "table":
        return rows({ hasHeader: true, columns: block.columns }, block.rows);
      case "figures":
        return block.items.length > 0 ? { kind: "figures", items: block.items } : [];
      case "chart":
        return { kind: "chart", title: block.title, chart: block.chart };
      case "callout": {
        const tinted = { isTinted: true };
        return [...(block.title ? [heading(block.title, { frame: tinted })] : []), ...piecesOf(block.blocks, tinted)];
      }
      case "group":
        return piecesOf(block.blocks, frame);
      case "lines":
        return rows({ hasHeader: false, columns: [{ header: "", width: 1 }] }, Array(block.count).fill([""]));
    }
  });
}

/** Of a column of a slide, and of its text. In points. */
export interface Measure {
  width: number;
  size: number;
}

/** Each text of a piece, with the size that it is set in and the width that it has. */
function textsIn(piece: Paragraph | Row, { width, size }: Measure, scale?: number) {
  const text = (runs: Run[], width: number, scale: number) => ({
    runs,
    size: Math.floor(size * scale),
    width: width / (runs.some(({ bold }) => bold) ? WIDER.bold : WIDER.plain),
  });
  if (piece.kind === "paragraph") {
    const taken = (piece.marker ? SPACING.indent : 0) + (piece.frame.isTinted ? 2 * SPACING.inset : 0);
    return [text(piece.runs, width - taken * size, piece.scale)];
  }
  return widthsOf(piece.frame.columns, width).map((width, at) =>
    text(piece.cells[at] ?? [], width - SPACING.cellSide * size, scale ?? SCALES.table),
  );
}

export const headerOf = (frame: TableFrame): Row => ({
  ...{ kind: "row", frame },
  cells: frame.columns.map(({ header }) => [{ text: header, bold: true, muted: true }]),
});

const textHeight = (piece: Paragraph | Row, measure: Measure, scale?: number) =>
  Math.max(...textsIn(piece, measure, scale).map(({ runs, size, width }) => heightOf(plainText(runs), size, width)));

const rowHeight = (row: Row, measure: Measure, scale?: number) =>
  textHeight(row, measure, scale) + 2 * SPACING.cellTop * measure.size;

export const figureWidth = ({ items }: Figures, { width, size }: Measure) => (width + size) / items.length - size;

/** What a piece adds to a shape that it opens, or else continues. A chart's is the least that it needs. */
export function pieceHeight(piece: Piece, measure: Measure, isFirst: boolean): number {
  const { size } = measure;
  switch (piece.kind) {
    case "paragraph": {
      const inset = piece.frame.isTinted ? 2 * SPACING.inset : 0;
      return textHeight(piece, measure) + size * (isFirst ? inset : SPACING.paragraph);
    }
    case "row": {
      const header = isFirst && piece.frame.hasHeader ? rowHeight(headerOf(piece.frame), measure, SCALES.header) : 0;
      return header + rowHeight(piece, measure);
    }
    case "figures": {
      const labels = piece.items.map(({ label }) => heightOf(label, size * SCALES.label, figureWidth(piece, measure)));
      return size * SCALES.figure * LINE_HEIGHT + Math.max(...labels);
    }
    case "chart":
      return size * (piece.chart.kind === "bars" ? Math.min(3 + 1.8 * piece.chart.bars.length, 20) : 13);
  }
}

function sliceOf(runs: Run[], from: number, to: number): Run[] {
  let end = 0;
  return runs.flatMap((run) => {
    const start = end;
    end += run.text.length;
    const text = run.text.slice(Math.max(from - start, 0), Math.max(to - start, 0));
    return text ? { ...run, text } : [];
  });
}

/** The head of a paragraph or a row that is `excess` too high, and the rest of it. The head keeps at least a line. */
export function cut(piece: Paragraph | Row, measure: Measure, excess: number): [head: Piece, rest: Piece] {
  const height = textHeight(piece, measure) - excess;
  const halves = textsIn(piece, measure).map(({ runs, size, width }) => {
    const [head = ""] = partsOf(plainText(runs), width / size, Math.max(Math.floor(height / size / LINE_HEIGHT), 1));
    return { head: sliceOf(runs, 0, head.replace(/\n$/, "").length), rest: sliceOf(runs, head.length, Infinity) };
  });
  const [head, rest] = [halves.map(({ head }) => head), halves.map(({ rest }) => rest)];
  if (piece.kind === "row")
    return [
      { ...piece, cells: head },
      { ...piece, cells: rest },
    ];
  return [
    { ...piece, runs: head.flat() },
    { ...piece, runs: rest.flat(), marker: undefined },
  ];
}
