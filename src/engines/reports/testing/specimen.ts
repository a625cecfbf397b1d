import { formatDollars } from "../../../model/text.ts";
import { fontFiles } from "../../../server/platform/processes/assets.ts";
import {
  blocksOf,
  bold,
  callout,
  facts,
  figures,
  group,
  heading,
  levelWord,
  list,
  muted,
  note,
  paragraph,
  table,
} from "../blocks.ts";
import { renderReport } from "../render.ts";

export const render = (report, format) => renderReport(report, format, fontFiles());

export const LOGO = {
  dataUrl:
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC",
  width: 1,
  height: 1,
};

export const FRONT = {
  title: "Discovery document",
  subtitle: "What your documents show",
  client: "Larkfield Family Clinic",
  date: "January 15, 2099",
  marking: { kind: "tlp-amber-strict", name: "TLP:AMBER+STRICT", note: "Share it only with those who need it." },
  letterhead: { name: "Muster", tagline: "", contacts: ["office@muster.example", "555 0100"] },
};

export const reportOf = (blocks, front = {}, form = "report") => ({
  form,
  front: { ...FRONT, ...front },
  blocks: blocksOf(blocks),
});

export const filler = (sentences) =>
  "The backups share a password with the servers that they protect. ".repeat(sentences).trim();

export const numberedRows = (count, detail = (_row) => filler(2)) =>
  table(
    Array.from({ length: count }, (_, index) => index + 1),
    [
      { header: "Finding", width: 2, cell: (row) => `Row ${row}.` },
      { header: "Level", width: 1, cell: () => levelWord("high") },
      { header: "Detail", width: 6, cell: detail },
      { header: "Cost", width: 2, align: "right", cell: (row) => formatDollars(row * 1117) },
    ],
  );

const curve = (chance) =>
  Array.from({ length: 40 }, (_, step) => ({
    loss: 1000 * 1.25 ** step,
    probability: chance / (1 + Math.exp((step - 20) / 3)),
  }));

export const CHARTS = [
  {
    type: "chart",
    title: "Findings by level",
    chart: {
      kind: "bars",
      bars: ["critical", "high", "low"].map((tone, index) => ({
        label: `Rated ${tone}`,
        value: index * 4,
        shown: `${index * 4} found`,
        tone,
      })),
    },
  },
  {
    type: "chart",
    title: "How bad a year can be",
    chart: {
      kind: "loss-curve",
      lines: [
        { name: "Today", points: curve(0.2) },
        { name: "With the plan", points: curve(0.08) },
      ],
    },
  },
];

/** One of each kind of block, with `text` in every place that takes any. */
export const everyBlock = (text) =>
  blocksOf(
    heading(1, `First ${text}`),
    paragraph(`Lead ${text}`, "lead"),
    figures(["$1.2 million", `Figure ${text}`], ["14", "open findings"], ["1 in 9", "chance of an incident in a year"]),
    paragraph([bold(`Bold ${text}`), " and ", muted(`muted ${text}`)]),
    heading(2, `Second ${text}`),
    list([`Bullet ${text}`, filler(2)]),
    list([`Numbered ${text}`, filler(1)], true),
    paragraph(`Quote ${text}`, "quote"),
    facts({ Name: `Fact ${text}`, Level: levelWord("critical") }),
    group(
      heading(3, `Third ${text}`),
      numberedRows(2, () => `Cell ${text}`),
    ),
    callout(`Callout ${text}`, paragraph(`Inside ${text}`), list(["Again from one", "And two"], true)),
    CHARTS,
    note(`Note ${text}`),
    { type: "lines", count: 3 },
  );
