import { isWordmark } from "../../../model/identity.ts";
import { PALETTE } from "../../../model/palette.ts";
import { shorten, unbroken } from "../../../model/text.ts";
import type { Letterhead } from "../letterhead.ts";
import type { Front } from "../model.ts";
import type { Layout, TextOptions } from "./library.ts";
import { ACROSS, type Box, COLORS, HEADING_FONT, inches, type Look, SLIDE, sizeToFit, TONES, WIDER } from "./look.ts";

type Objects = NonNullable<Layout["objects"]>;

export const LAYOUT_NAMES = { cover: "Cover", section: "Section", one: "Title and content", two: "Two columns" };

export const COVER = {
  band: { x: 0, y: 0, w: SLIDE.w, h: 104 },
  title: { ...ACROSS, y: 130, h: 160 },
  subtitle: { ...ACROSS, y: 322, h: 64 },
  details: { ...ACROSS, y: 392, h: 64 },
  handling: { ...ACROSS, y: 464, h: 38 },
};
export const SECTION = { kicker: { ...ACROSS, y: 180, h: 28 }, title: { ...ACROSS, y: 212, h: 200 } };
export const LARGE_TITLE = 44;

const FOOT = { y: 504, h: 18 };
const FOOT_SIZE = 11;
const SOURCE = { ...FOOT, x: ACROSS.x, w: 560 };
const MARKING = { ...FOOT, x: 620, w: 250 };
const NUMBER = { ...FOOT, x: 872, w: 40 };
const LOGO_HEIGHT = 44;

const placeholder = (name: string, box: Box, options: TextOptions, text = name): Objects[number] => ({
  placeholder: {
    text,
    options: {
      ...{ name, objectName: name, type: name === "Title" ? "title" : "body", ...inches(box) },
      ...{ margin: 0, align: "left", valign: "top", color: COLORS.text, ...options },
    },
  },
});

const label = (text: string, box: Box, options: TextOptions): Objects[number] => ({
  text: { text, options: { ...inches(box), margin: 0, isTextBox: true, ...options } },
});

/** On a light band, since a logo is drawn for paper. */
function signature({ name, logo }: Letterhead, color: string): Objects {
  const w = logo ? Math.min((LOGO_HEIGHT * logo.width) / logo.height, LOGO_HEIGHT * 8) : 0;
  const h = logo ? (w * logo.height) / logo.width : 0;
  const indent = logo ? w + LOGO_HEIGHT / 3 : 0;
  const box = { x: ACROSS.x + indent, y: 22, w: ACROSS.w - indent, h: 60 };
  const written = label(name, box, { color, fontFace: HEADING_FONT, fontSize: sizeToFit(name, box, 26, WIDER.serif) });
  if (!logo) return [written];
  const place = inches({ x: ACROSS.x, y: (COVER.band.h - h) / 2, w, h });
  const drawn = { image: { data: logo.dataUrl, altText: name, ...place } };
  return isWordmark(logo) ? [drawn] : [drawn, written];
}

export function layoutsOf({ letterhead, client, marking }: Front, look: Look): Layout[] {
  const [ink, paper] = look.isDark ? [COLORS.ground, COLORS.text] : [COLORS.text, COLORS.ground];
  const [onInk, accentOnInk] = [PALETTE.onInk.slice(1), PALETTE.accentOnInk.slice(1)];
  const source = [client, letterhead.name].flatMap((name) => shorten(unbroken(name), 44) || []).join("  ·  ");
  const small = { fontSize: FOOT_SIZE, color: COLORS.muted, valign: "top" } as const;
  const kicker = { fontSize: look.kickerSize, color: TONES.accent };
  const body = { fontSize: look.sizes[0] };
  const marked = (color: string) =>
    placeholder("Marking", MARKING, { fontSize: 12, color, bold: true, align: "right" }, marking.name);
  const layout = (title: string, ...objects: Objects): Layout => ({
    title,
    objects: [
      ...objects,
      label(source, SOURCE, { ...small, fontSize: sizeToFit(source, SOURCE, FOOT_SIZE) }),
      marked(COLORS.text),
    ],
    slideNumber: { ...inches(NUMBER), ...small, margin: 0, align: "right" },
  });
  const head = () => [
    placeholder("Title", look.title, { fontSize: look.titleSize }),
    placeholder("Kicker", look.kicker, kicker),
  ];
  return [
    layout(LAYOUT_NAMES.one, ...head(), placeholder("Text", look.body, body)),
    layout(LAYOUT_NAMES.two, ...head(), placeholder("Text", look.left, body), placeholder("Aside", look.right, body)),
    layout(
      LAYOUT_NAMES.section,
      placeholder("Title", SECTION.title, { fontSize: LARGE_TITLE }),
      placeholder("Kicker", SECTION.kicker, kicker),
    ),
    {
      title: LAYOUT_NAMES.cover,
      background: { color: ink },
      objects: [
        { rect: { ...inches(COVER.band), fill: { color: paper } } },
        ...signature(letterhead, ink),
        { rect: { ...inches({ x: ACROSS.x, y: 304, w: 72, h: 3 }), fill: { color: accentOnInk } } },
        placeholder("Title", COVER.title, { fontSize: LARGE_TITLE, color: paper, valign: "bottom" }),
        placeholder("Subtitle", COVER.subtitle, { fontSize: 24, color: paper }),
        placeholder("Details", COVER.details, { fontSize: 18, color: onInk }),
        placeholder("Handling", COVER.handling, { fontSize: 14, color: onInk }),
        marked(paper),
      ],
    },
  ];
}
