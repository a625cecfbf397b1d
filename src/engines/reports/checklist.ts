import type { Content, CustomTableLayout, TableCell, TDocumentDefinitions } from "pdfmake/interfaces.js";
import * as checklist from "../../content/checklist.ts";
import { PALETTE } from "../../model/palette.ts";
import { type Letterhead, signatureOf } from "./letterhead.ts";

const MARGIN = 50;

const ruled = (padding: number): CustomTableLayout => ({
  hLineWidth: () => 0.5,
  hLineColor: () => PALETTE.line,
  vLineWidth: () => 0,
  paddingLeft: () => 0,
  paddingRight: () => 8,
  paddingTop: () => padding,
  paddingBottom: () => padding,
});

const heading = (text: string, marginTop = 14): Content => ({
  text,
  font: "Serif",
  fontSize: 13,
  marginTop,
  marginBottom: 4,
});
const muted = (text: string) => ({ text, color: PALETTE.muted });

function checkGroup({ heading: name, checks }: (typeof checklist.CHECKS)[number]): TableCell[] {
  const rows = checks.map(
    ([claim, detail]): Content => ({
      columns: [
        {
          width: 17,
          canvas: [{ type: "rect", x: 0, y: 1, w: 9.5, h: 9.5, r: 1.5, lineWidth: 0.8, lineColor: PALETTE.accent }],
        },
        { stack: [{ text: claim, bold: true }, muted(detail)] },
      ],
      margin: [0, 1.6, 0, 1.6],
    }),
  );
  return [{ text: name, font: "Serif", fontSize: 13, lineHeight: 0.85, color: PALETTE.accent }, { stack: rows }];
}

const beforeAnIncident = (firm: string): Content => [
  { text: checklist.CHECKLIST_TITLE, font: "Serif", fontSize: 25, lineHeight: 1 },
  { text: checklist.CHECKLIST_INTRO, fontSize: 9.5, margin: [0, 2, 0, 10] },
  { table: { widths: [140, "*"], body: checklist.CHECKS.map(checkGroup) }, layout: ruled(4) },
  { text: checklist.READING_THE_RESULT, marginTop: 8 },
  { text: `${firm} can help you fill the empty ones, and rehearse the next page.`, bold: true, marginTop: 4 },
];

const whenItHappens = (): Content => [
  { text: "When it happens", font: "Serif", fontSize: 25, lineHeight: 1, pageBreak: "before" },
  {
    text: "Print this page and fill it in. On the day, you may have no computer to read it on.",
    fontSize: 9.5,
    marginTop: 2,
  },
  heading("The first hours, in order"),
  {
    table: {
      widths: [12, 172, "*"],
      body: checklist.FIRST_HOURS.map(([step, detail], index) => [
        { text: index + 1, bold: true, color: PALETTE.accent },
        { text: step, bold: true },
        muted(detail),
      ]),
    },
    layout: ruled(5),
  },
  heading("Whom to call"),
  {
    table: {
      widths: [192, "*", "*"],
      body: [
        ["", muted("Name"), muted("Phone")],
        ...checklist.WHOM_TO_CALL.map((role) => [{ text: role, bold: true }, "", ""]),
      ],
    },
    layout: { ...ruled(5), hLineWidth: (line) => (line === 0 ? 0 : 0.5), hLineColor: () => PALETTE.edge },
  },
  heading("Clocks that may already be running"),
  {
    table: {
      widths: [132, "*", 118],
      body: checklist.DEADLINES.map(([rule, clock, source]) => [
        { text: rule, bold: true },
        clock,
        { ...muted(source), fontSize: 8 },
      ]),
    },
    layout: ruled(4.5),
  },
  { ...muted(checklist.DEADLINES_NOTE), fontSize: 8, marginTop: 7 },
];

export function checklistDocument(letterhead: Letterhead): TDocumentDefinitions {
  const { name, contacts } = letterhead;
  return {
    info: { title: checklist.CHECKLIST_TITLE, author: name },
    pageSize: "LETTER",
    pageMargins: [MARGIN, 66, MARGIN, 44],
    defaultStyle: { fontSize: 8.8, lineHeight: 1.02 },
    header: () => ({ stack: [signatureOf(letterhead, 22)], margin: [MARGIN, 32, MARGIN, 0] }),
    footer: (page, pages) => ({
      columns: [[name, ...contacts].join("  ·  "), { text: `${page} of ${pages}`, width: 40, alignment: "right" }],
      fontSize: 7.5,
      color: PALETTE.muted,
      margin: [MARGIN, 10, MARGIN, 0],
    }),
    content: [beforeAnIncident(name), whenItHappens()],
  };
}
