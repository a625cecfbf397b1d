import { Footer, Header, ImageRun, PageNumber, type Paragraph, Tab, TextRun } from "docx";
import { isWordmark } from "../../../model/identity.ts";
import { MARKING_COLORS, PALETTE } from "../../../model/palette.ts";
import { joinedByDots, shorten, unbroken } from "../../../model/text.ts";
import { bold } from "../blocks.ts";
import { type Letterhead, logoSizeOf } from "../letterhead.ts";
import type { Front } from "../model.ts";
import { creditsOf, markingSizeOf, TEXT_WIDTH } from "../page-style.ts";
import { pixels } from "./charts.ts";
import { type Part, runsOf, styled, tableOf } from "./parts.ts";
import { fill, hex, rule, twips } from "./styles.ts";

/** In characters of the running text, with slack for a wider typeface than Calibri. */
const [LINE_ROOM, NUMBERING_ROOM] = [106, 15];
const LONG_TITLE = 120;

/** What fits on a line beside the marking, whose bold capitals are wider. */
const roomBeside = ({ marking }: Front) =>
  LINE_ROOM - Math.ceil((marking.name.length + 2) * markingSizeOf(marking) * 0.15);

const tab = () => new TextRun({ children: [new Tab()] });

function markingRuns({ marking }: Front): TextRun[] {
  const { text, ground } = MARKING_COLORS[marking.kind];
  return runsOf(`\u00a0${marking.name}\u00a0`, {
    bold: true,
    size: markingSizeOf(marking) * 2,
    color: hex(text),
    shading: fill(ground),
  });
}

export const header = (front: Front, isTitled: boolean) => {
  const [whole, room] = [unbroken(joinedByDots(front.title, front.subtitle)), roomBeside(front)];
  const title = isTitled ? shorten(whole.length > room ? unbroken(front.title) : whole, room) : "";
  return new Header({
    children: [styled("Header", "", { children: [...runsOf(title), tab(), ...markingRuns(front)] })],
  });
};

export function footer(front: Front, line: string, isNumbered: boolean): Footer {
  const numbering = ["Page ", PageNumber.CURRENT, " of ", PageNumber.TOTAL_PAGES, "\u2003"];
  const children = [
    ...runsOf(shorten(unbroken(line), roomBeside(front) - (isNumbered ? NUMBERING_ROOM : 0))),
    tab(),
    ...(isNumbered ? numbering.map((each) => new TextRun({ children: [each] })) : []),
    ...markingRuns(front),
  ];
  return new Footer({ children: [styled("Footer", "", { children, border: { top: rule(PALETTE.line, 0.5, 6) } })] });
}

export function signature({ name, logo }: Letterhead, height: number): Paragraph {
  const spacing = { after: twips(height * 0.6) };
  if (!logo) return styled("Firm Name", name, { spacing });
  const [kind = "", data = ""] = logo.dataUrl.split(",");
  const size = logoSizeOf(logo, height);
  const picture = new ImageRun({
    type: kind.includes("jpeg") ? "jpg" : "png",
    data: Buffer.from(data, "base64"),
    transformation: pixels(size.width, size.height),
    altText: { name: "Logo", description: name },
  });
  const written = isWordmark(logo) ? [] : runsOf(`\u2002${name}`, { position: `${Math.round(height / 2 - 6)}pt` });
  return styled("Firm Name", "", { spacing, children: [picture, ...written] });
}

export function cover(front: Front): Part[] {
  const { title, subtitle, letterhead, marking } = front;
  const panel = {
    shading: fill(PALETTE.ink),
    verticalAlign: "center" as const,
    children: [
      styled("Title", "", { children: runsOf(title, { size: 64, color: "ffffff" }), spacing: { after: twips(14) } }),
      styled("Subtitle", "", {
        children: runsOf(subtitle, { size: subtitle.length > LONG_TITLE ? 28 : 38, color: hex(PALETTE.onInk) }),
      }),
    ],
  };
  const credits = creditsOf(front).map(([name, value]) => ({
    children: [
      styled("Note", name, { spacing: { after: twips(1) } }),
      styled("Cover Detail", "", { children: runsOf(value, value.length > LONG_TITLE ? { size: 18 } : {}) }),
    ],
  }));
  return [
    signature(letterhead, 36),
    tableOf([{ height: { value: twips(400), rule: "atLeast" }, cells: [panel] }], [TEXT_WIDTH], {
      borders: { bottom: rule(PALETTE.accent, 6) },
      padding: [32, 20],
    }),
    styled("Table Gap", ""),
    tableOf(
      [{ cells: credits }],
      credits.map(() => TEXT_WIDTH / credits.length),
      { padding: [6, 18], isFlush: true },
    ),
    styled("Table Text", [bold("Handling. "), marking.note], { border: { top: rule(PALETTE.line, 0.5, 8) } }),
  ];
}
