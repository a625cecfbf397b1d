import type { Slide } from "../model.ts";
import type { Box, Look } from "./look.ts";
import { cut, type Paragraph, type Piece, pieceHeight, piecesOf, type Row, SPACING } from "./pieces.ts";

/** Pieces of one kind, which are drawn as one thing. */
export interface Shape extends Box {
  pieces: Piece[];
}

/** What one slide of the file holds. */
export interface Page {
  size: number;
  columns: Shape[][];
}

export const LINKS_HEIGHT = 26;
/** In ems: enough for a table's header and two lines. */
const ROOM_TO_START = 6;
const TALLEST_BAR = 48;

/** A chart takes the room that is left on its slide, and moves what is under it down. */
function withChartGrown(shapes: Shape[], box: Box): Shape[] {
  const [last, grown] = [shapes.at(-1), shapes.find(({ pieces }) => pieces[0]?.kind === "chart")];
  const [piece] = grown?.pieces ?? [];
  if (!last || !grown || piece?.kind !== "chart") return shapes;
  const most = piece.chart.kind === "bars" ? (piece.chart.bars.length + 1) * TALLEST_BAR : box.h;
  const more = Math.max(Math.min(box.y + box.h - last.y - last.h, most - grown.h), 0);
  return shapes.map((shape) =>
    shape === grown ? { ...shape, h: shape.h + more } : { ...shape, y: shape.y + (shape.y > grown.y ? more : 0) },
  );
}

/** The shapes of one column, slide by slide. */
function flow(all: Piece[], box: Box, size: number): Shape[][] {
  const measure = { width: box.w, size };
  const waiting = all.toReversed();
  const pages: Shape[][] = [];
  let shapes: Shape[] = [];

  function shapeWith(piece: Piece, above?: Shape): Shape {
    if (above && piece.frame && above.pieces.at(-1)?.frame === piece.frame)
      return { ...above, pieces: [...above.pieces, piece], h: above.h + pieceHeight(piece, measure, false) };
    const y = above ? above.y + above.h + SPACING.shape * size : box.y;
    return { ...box, y, h: pieceHeight(piece, measure, true), pieces: [piece] };
  }

  const excessOf = ({ y, h }: Shape) => y + h - box.y - box.h;
  const mustBeCut = (piece: Piece): piece is Paragraph | Row =>
    Boolean(piece.frame) && pieceHeight(piece, measure, true) > box.h - ROOM_TO_START * size;
  /** A heading needs room for what follows it, and a piece that will be cut only for its first lines. */
  function hasRoom(piece: Piece, above: Shape): boolean {
    const isHeading = piece.kind === "paragraph" && piece.isHeading;
    if (mustBeCut(piece)) return excessOf(above) < -ROOM_TO_START * size;
    const [shape, next] = [shapeWith(piece, above), waiting.at(-1)];
    return excessOf(shape) <= 0 && (!isHeading || !next || next === piece || hasRoom(next, shape));
  }
  function turnPage(): void {
    pages.push(shapes);
    shapes = [];
  }
  function add(piece: Piece): void {
    const shape = shapeWith(piece, shapes.at(-1));
    if (shape.pieces.length > 1) shapes.pop();
    shapes.push(shape);
  }

  for (let piece = waiting.pop(); piece; piece = waiting.pop()) {
    const above = shapes.at(-1);
    if (above && !hasRoom(piece, above)) turnPage();
    const excess = excessOf(shapeWith(piece, shapes.at(-1)));
    if (excess > 0 && mustBeCut(piece)) {
      const [head, rest] = cut(piece, measure, excess);
      add(head);
      turnPage();
      waiting.push(rest);
    } else add(piece);
  }
  return [...pages, shapes].map((each) => withChartGrown(each, box));
}

/** On the fewest slides, with no paragraph cut if that can be, and at the largest size that allows both. */
function fitted(pieces: Piece[], box: Box, sizes: number[]): Page[] {
  const piecesOn = (pages: Page[]) => pages.flatMap(({ columns }) => columns.flat().flatMap((shape) => shape.pieces));
  const isCut = (pages: Page[]) => piecesOn(pages).length > pieces.length;
  let best: Page[] = [];
  for (const size of sizes) {
    const pages = flow(pieces, box, size).map((shapes) => ({ size, columns: [shapes] }));
    const isNeater = pages.length === best.length && isCut(best) && !isCut(pages);
    if (best.length === 0 || pages.length < best.length || isNeater) best = pages;
    if (best.length === 1) break;
  }
  return best;
}

/** An aside that finds no room beside the rest follows it. */
export function pagesOf({ blocks, aside = [], links = [] }: Slide, look: Look): Page[] {
  const within = (box: Box) => ({ ...box, h: box.h - (links.length > 0 ? LINKS_HEIGHT : 0) });
  const [main, beside] = [piecesOf(blocks), piecesOf(aside)];
  if (main.length === 0 || beside.length === 0) return fitted([...main, ...beside], within(look.body), look.sizes);
  for (const size of look.sizes) {
    const columns = [...flow(main, within(look.left), size), ...flow(beside, within(look.right), size)];
    if (columns.length === 2) return [{ size, columns }];
  }
  return [main, beside].flatMap((pieces) => fitted(pieces, within(look.body), look.sizes));
}
