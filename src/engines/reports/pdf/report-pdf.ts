import type { Content } from "pdfmake/interfaces.js";
import { PALETTE } from "../../../model/palette.ts";
import { joinedByDots, unbroken } from "../../../model/text.ts";
import { blocksOf, heading, note, paragraph } from "../blocks.ts";
import type { Block, Cards, Pages } from "../model.ts";
import {
  contentsOf,
  footLineOf,
  fullTitleOf,
  type Heading,
  headingsIn,
  PAGE,
  TEXT_HEIGHT,
  TEXT_WIDTH,
} from "../page-style.ts";
import { type Anchors, flowOf, flowWithin } from "./blocks.ts";
import { cardsContent } from "./cards.ts";
import type { Frame } from "./flow.ts";
import { lackingIn, standInNote } from "./font-warning.ts";
import { cover, foot, head } from "./front.ts";
import { type FontFiles, pdfOf } from "./pdf.ts";
import { typeset } from "./typeset.ts";

function anchorsIn(blocks: Block[]): Anchors {
  const anchors: Anchors = new Map();
  const above: string[] = [];
  for (const [index, each] of headingsIn(blocks).entries()) {
    if (each.level === 3) continue;
    above[each.level] = `section-${index}`;
    anchors.set(each, { id: `section-${index}`, parent: above[each.level - 1] });
  }
  return anchors;
}

function contents(headings: Heading[], anchors: Anchors, frame: Frame): Content {
  const spacing = headings.length > 22 ? 0.55 : 1;
  const entries = headings.map((each): Content => {
    const [isMain, id] = [each.level === 1, anchors.get(each)?.id ?? ""];
    const [size, indent] = isMain ? [10.5, 0] : [9.5, 14];
    const measure = { ...frame, width: frame.width - 44 - indent };
    const [line] = typeset(
      unbroken(each.text),
      { size, font: isMain ? "sansBold" : "sans", mostLines: 1 },
      measure,
    ).lines;
    const columns = [
      { width: frame.width - 44, stack: [{ ...line, linkToDestination: id } as Content], marginLeft: indent },
      { width: 44, pageReference: id, alignment: "right" as const, fontSize: size, bold: isMain },
    ];
    const rule: Content = {
      canvas: [{ type: "rect", x: 0, y: 0, w: frame.width, h: 0.5, color: PALETTE.line }],
      marginBottom: 7 * spacing,
    };
    return { stack: [isMain ? rule : [], { columns }], marginTop: (isMain ? 6 : 3.5) * spacing };
  });
  return {
    stack: [flowOf([heading(1, "Contents")], frame).content, { stack: entries, marginTop: 8 }],
    pageBreak: "before",
  };
}

function reportContent({ blocks }: Pages, frame: Frame): Content {
  const anchors = anchorsIn(blocks);
  const listed = contentsOf(blocks);
  return [
    // The cover is drawn behind this page.
    "",
    listed.length > 0 ? contents(listed, anchors, frame) : [],
    blocks.length > 0 ? { stack: [flowOf(blocks, frame, anchors).content], pageBreak: "before" } : [],
  ];
}

/** Set smaller if that keeps it to one page. */
function sheetContent({ front, blocks }: Pages, frame: Frame): Content {
  const { title, subtitle, client, date, marking } = front;
  const whole = blocksOf(
    heading(1, title),
    subtitle && paragraph(subtitle, "lead"),
    note(joinedByDots(client, date)),
    blocks,
    note(marking.note),
  );
  return (flowWithin(whole, frame, [1, 0.95, 0.9, 0.85, 0.8, 0.76], TEXT_HEIGHT - 2) ?? flowOf(whole, frame)).content;
}

export function reportPdfOf(report: Pages | Cards, fonts: FontFiles): Promise<Buffer> {
  const { front, form } = report;
  const frame = { fonts, width: TEXT_WIDTH, scale: 1 };
  const footNote = lackingIn(report, fonts).length > 0 ? standInNote(report) : "";
  const isCover = (page: number) => form === "report" && page === 1;
  return pdfOf(
    {
      info: {
        title: unbroken(fullTitleOf(front)),
        author: front.letterhead.name,
        subject: front.client,
        creator: "Muster",
      },
      displayTitle: true,
      version: "1.7",
      pageSize: "LETTER",
      pageMargins: [PAGE.side, PAGE.top, PAGE.side, PAGE.bottom],
      background: (page) => (isCover(page) ? cover(front, fonts) : null),
      header: (page) => (isCover(page) ? [] : head(front, fonts, form === "sheet" && page === 1)),
      footer: (page, pages) =>
        isCover(page) ? [] : foot(front, footLineOf(front, form), footNote, `Page ${page} of ${pages}`, fonts),
      content:
        form === "cards"
          ? cardsContent(report, fonts)
          : (form === "sheet" ? sheetContent : reportContent)(report, frame),
    },
    fonts,
  );
}
