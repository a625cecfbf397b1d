import { MARKING_COLORS } from "../../../model/palette.ts";
import { shorten, unbroken } from "../../../model/text.ts";
import type { Deck, Front, Slide } from "../model.ts";
import { drawChart } from "./charts.ts";
import { LINKS_HEIGHT, type Page, pagesOf } from "./flow.ts";
import { COVER, LARGE_TITLE, LAYOUT_NAMES, layoutsOf, SECTION } from "./layouts.ts";
import { type Canvas, Presentation } from "./library.ts";
import { type Box, FONTS, inches, type Look, lookOf, sizeToFit, TONES, WIDER } from "./look.ts";
import { escaped, type Mend, mended } from "./mend.ts";
import { drawFigures, drawTable, drawText } from "./shapes.ts";

/** Office refuses a longer one. */
const LONGEST_PROPERTY = 255;

/** Fills a placeholder, in smaller type if it must. */
function fill(canvas: Canvas, placeholder: string, box: Box, largest: number, ...texts: (string | undefined)[]): void {
  const lines = texts.flatMap((text) => unbroken(text ?? "").trim() || []);
  const fontSize = sizeToFit(lines.join("\n"), box, largest, placeholder === "Title" ? WIDER.serif : WIDER.bold);
  if (lines.length > 0)
    canvas.addText(
      lines.map((text, at) => ({ text, options: { fontSize, softBreakBefore: at > 0 } })),
      { placeholder },
    );
}

function drawMarking(canvas: Canvas, { marking }: Front): void {
  const { text, ground } = MARKING_COLORS[marking.kind];
  const options = { color: text.slice(1), highlight: ground.slice(1) };
  canvas.addText([{ text: marking.name, options }], { placeholder: "Marking" });
}

function drawCover(canvas: Canvas, { title, subtitle, client, date, marking }: Front): void {
  fill(canvas, "Title", COVER.title, LARGE_TITLE, title);
  fill(canvas, "Subtitle", COVER.subtitle, 24, subtitle);
  fill(canvas, "Details", COVER.details, 18, client, date);
  fill(canvas, "Handling", COVER.handling, 14, marking.note);
}

/** Returns what its charts still need. */
function drawBody(canvas: Canvas, { size, columns }: Page, hasLinks: boolean): Mend[] {
  return columns.flatMap((shapes, column) =>
    shapes.flatMap((shape) => {
      const [first] = shape.pieces;
      if (first?.kind === "chart") return drawChart(canvas, shape, first, size);
      if (first?.kind === "figures") drawFigures(canvas, shape, first, size);
      if (first?.kind === "row")
        drawTable(
          canvas,
          shape,
          first.frame,
          shape.pieces.filter((piece) => piece.kind === "row"),
          size,
        );
      if (first?.kind === "paragraph") {
        // A placeholder takes its whole column, and would lie over anything else there.
        const isAlone = shapes.length === 1 && !first.frame.isTinted && !hasLinks;
        const paragraphs = shape.pieces.filter((piece) => piece.kind === "paragraph");
        drawText(canvas, shape, paragraphs, size, isAlone ? ["Text", "Aside"][column] : undefined);
      }
      return [];
    }),
  );
}

function drawLinks(canvas: Canvas, { body }: Look, links: { label: string; slide: number }[]): void {
  const box = { ...body, y: body.y + body.h - LINKS_HEIGHT, h: LINKS_HEIGHT };
  const gap = "      ";
  const fontSize = sizeToFit(links.map(({ label }) => label).join(gap), box, 16);
  const runs = links.flatMap(({ label, slide }) => [
    { text: gap, options: { fontSize } },
    { text: label, options: { fontSize, hyperlink: { slide } } },
  ]);
  canvas.addText(runs.slice(1), { ...inches(box), isTextBox: true, margin: 0, valign: "bottom", color: TONES.accent });
}

const isSection = ({ blocks, aside = [] }: Slide) => blocks.length + aside.length === 0;

export async function powerPointOf({ front, isDark, slides }: Deck): Promise<Buffer> {
  const look = lookOf(isDark);
  const property = (text: string) => shorten(unbroken(text), LONGEST_PROPERTY);
  const deck = Object.assign(new Presentation(), {
    ...{ layout: "LAYOUT_WIDE", theme: FONTS },
    ...{ title: property(front.title), subject: property(front.client || front.subtitle) },
    // The library escapes every property but the company.
    ...{ author: front.letterhead.name, company: escaped(front.letterhead.name) },
  });
  for (const layout of layoutsOf(front, look)) deck.defineSlideMaster(layout);
  const cover = deck.addSlide({ masterName: LAYOUT_NAMES.cover });
  drawCover(cover, front);
  drawMarking(cover, front);

  const all = slides.flatMap((slide) =>
    pagesOf(slide, look).map((page, at, { length }) => ({ slide, page, isFirst: at === 0, isLast: at === length - 1 })),
  );
  const numberOf = (anchor: string) => all.findIndex(({ slide }) => slide.anchor === anchor) + 2;

  const charts = all.flatMap(({ slide, page, isFirst, isLast }) => {
    const layout = isSection(slide) ? "section" : page.columns.length > 1 ? "two" : "one";
    const canvas = Object.assign(deck.addSlide({ masterName: LAYOUT_NAMES[layout] }), { hidden: slide.isHidden });
    const [boxes, titleSize] = layout === "section" ? [SECTION, LARGE_TITLE] : [look, look.titleSize];
    const kicker = [slide.kicker, !isFirst && "continued"].filter(Boolean).join("  ·  ");
    const links = isLast ? (slide.links ?? []) : [];

    fill(canvas, "Title", boxes.title, titleSize, slide.title);
    fill(canvas, "Kicker", boxes.kicker, look.kickerSize, kicker);
    const mends = drawBody(canvas, page, links.length > 0);
    if (links.length > 0)
      drawLinks(
        canvas,
        look,
        links.map(({ label, anchor }) => ({ label, slide: numberOf(anchor) })),
      );
    drawMarking(canvas, front);
    return mends;
  });
  return mended((await deck.write({ outputType: "uint8array" })) as Uint8Array, isDark, charts);
}
