import type { CanvasElement, Content } from "pdfmake/interfaces.js";
import { isWordmark } from "../../../model/identity.ts";
import { MARKING_COLORS, PALETTE } from "../../../model/palette.ts";
import { joinedByDots, unbroken } from "../../../model/text.ts";
import { type Letterhead, logoSizeOf } from "../letterhead.ts";
import type { Front } from "../model.ts";
import { creditsOf, markingSizeOf, PAGE, TEXT_WIDTH } from "../page-style.ts";
import type { FontFiles } from "./fonts.ts";
import { lengthOf, type Type, typeset, typesetWithin } from "./typeset.ts";

// The cover, the letterhead, and what runs along the head and foot of each page.

const RIGHT = PAGE.width - PAGE.side;
const SMALL: Type = { size: 7.8, color: PALETTE.muted, leading: 1.35 };

const at = (x: number, y: number, ...stack: Content[]): Content => ({ stack, relativePosition: { x, y } });
const box = (x: number, y: number, w: number, h: number, color: string): Content =>
  at(x, y, { canvas: [{ type: "rect", x: 0, y: 0, w, h, color }] });

/** The marking against the right margin, and the width that it leaves. */
function markingAt({ marking }: Front, y: number, fonts: FontFiles): [Content, number] {
  const { text: color, ground } = MARKING_COLORS[marking.kind];
  const type: Type = { size: markingSizeOf(marking), font: "sansBold", color };
  const width = lengthOf(marking.name, type, fonts) + 10;
  const label = typeset(marking.name, type, { fonts, width }).content;
  return [
    [box(RIGHT - width, y, width, 17, ground), at(RIGHT - width + 5, y + 8.5 - type.size * 0.605, label)],
    TEXT_WIDTH - width - 14,
  ];
}

function signatureAt({ name, logo }: Letterhead, y: number, height: number, width: number, fonts: FontFiles): Content {
  const size = logo && logoSizeOf(logo, height);
  const drawn = logo && size ? at(PAGE.side, y + (height - size.height) / 2, { image: logo.dataUrl, ...size }) : [];
  if (logo && isWordmark(logo)) return drawn;
  const indent = size ? size.width + height / 3 : 0;
  const type: Type = { size: Math.round(height * 0.6), font: "serif", leading: 1.2 };
  const written = typesetWithin(name, type, 9, { fonts, width: width - indent }, height);
  return [drawn, at(PAGE.side + indent, y + (height - written.height) / 2 - 2, written.content)];
}

const PANEL = { top: 128, height: 424 };

/** Loss curves that fall away to the right, as on the site. */
const sweep = () =>
  Array.from({ length: 12 }, (_, line): CanvasElement => {
    const points = Array.from({ length: 61 }, (_, step) => ({
      x: (step * PAGE.width) / 60,
      y: PANEL.height - 12 - (128 - line * 10) / (1 + Math.exp((step - 42 + line * 1.7) / 5)),
    }));
    return {
      type: "polyline",
      points,
      lineColor: PALETTE.accentOnInk,
      lineWidth: 0.7,
      strokeOpacity: 0.55 - line * 0.04,
    };
  });

export function cover(front: Front, fonts: FontFiles): Content {
  const { letterhead, marking } = front;
  const [label, room] = markingAt(front, 62, fonts);
  const measure = { fonts, width: TEXT_WIDTH };
  const title = typesetWithin(front.title, { size: 38, font: "serif", leading: 1.15, color: "white" }, 16, measure, 90);
  const subtitle = typesetWithin(front.subtitle, { size: 18, leading: 1.35, color: PALETTE.onInk }, 10, measure, 112);
  const credits = creditsOf(front).flatMap(([name, value], index, all) => {
    const [x, width] = index === all.length - 1 ? [376, 116] : [index * 200, index === 0 ? 184 : 160];
    return at(
      PAGE.side + x,
      PANEL.top + PANEL.height + 32,
      typeset(name, { size: 8.5, color: PALETTE.muted, leading: 1.7 }, measure).content,
      typesetWithin(value, { size: 12, font: "sansBold", leading: 1.3 }, 7, { fonts, width }, 76).content,
    );
  });
  const [footLabel, footRoom] = markingAt(front, 738, fonts);
  const handling = [{ text: "Handling. ", bold: true }, marking.note];
  return [
    signatureAt(letterhead, 52, 36, room, fonts),
    label,
    box(0, PANEL.top, PAGE.width, PANEL.height, PALETTE.ink),
    at(0, PANEL.top, { canvas: sweep() }),
    box(PAGE.side, PANEL.top + 52, 44, 2.5, PALETTE.accentOnInk),
    at(PAGE.side, PANEL.top + 66, title.content, { stack: subtitle.lines, marginTop: 14 }),
    credits,
    box(PAGE.side, 686, TEXT_WIDTH, 0.5, PALETTE.line),
    at(PAGE.side, 696, typeset(handling, { size: 9, mostLines: 3 }, measure).content),
    at(
      PAGE.side,
      741,
      typeset(joinedByDots(...letterhead.contacts), { ...SMALL, mostLines: 2 }, { fonts, width: footRoom }).content,
    ),
    footLabel,
  ];
}

/** `isLetterhead` puts the firm's logo and name where the title would run. */
export function head(front: Front, fonts: FontFiles, isLetterhead: boolean): Content {
  const [label, width] = markingAt(front, 36, fonts);
  if (isLetterhead) return [signatureAt(front.letterhead, 31, 27, width, fonts), label];
  const title = [{ text: front.title, bold: true }, front.subtitle && ` · ${unbroken(front.subtitle)}`];
  return [at(PAGE.side, 40, typeset(title, { ...SMALL, mostLines: 1 }, { fonts, width }).content), label];
}

/** `line` runs on the left, above any `note`. */
export function foot(front: Front, line: string, note: string, numbering: string, fonts: FontFiles): Content {
  const top = 14;
  const [label, room] = markingAt(front, top + 6, fonts);
  const length = lengthOf(numbering, SMALL, fonts);
  const small = (text: string, width: number, mostLines = 1) =>
    typeset(text, { ...SMALL, mostLines }, { fonts, width }).content;
  return [
    box(PAGE.side, top, TEXT_WIDTH, 0.5, PALETTE.line),
    at(PAGE.side, top + 10, small(unbroken(line), room - length - 14)),
    at(PAGE.side + room - length, top + 10, small(numbering, TEXT_WIDTH)),
    label,
    note ? at(PAGE.side, top + 25, small(note, TEXT_WIDTH)) : [],
  ];
}
