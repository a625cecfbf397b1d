import { PALETTE, TONE_COLORS } from "../../../model/palette.ts";
import type { Tone } from "../model.ts";
import { linesOf } from "../text-fit.ts";

/** In points, from the slide's top left. */
export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const inches = ({ x, y, w, h }: Box) => ({ x: x / 72, y: y / 72, w: w / 72, h: h / 72 });

export const SLIDE = { w: 960, h: 540 };
export const ACROSS = { x: 48, w: 864 };
const [BODY_END, LEFT_WIDTH, GUTTER] = [492, 490, 32];

/** Office has both on Windows and on a Mac. */
export const FONTS = { headFontFace: "Georgia", bodyFontFace: "Calibri" };
export const HEADING_FONT = "+mj-lt";
export const LINE_HEIGHT = 1.22;
/** Against plain Calibri. Each allows for the wider font that stands in where Office’s are missing. */
export const WIDER = { plain: 1.2, bold: 1.3, serif: 1.24 };

/** Colours go by their place in the theme, so that another theme restyles every slide. */
export const COLORS = { text: "tx1", muted: "tx2", ground: "bg1", tint: "bg2", rule: "accent6" } as const;
export const TONES: Record<Tone, string> = {
  accent: "accent1",
  critical: "accent2",
  high: "accent3",
  medium: "accent4",
  low: "accent5",
  info: COLORS.muted,
};

export const themeColorsOf = (isDark: boolean) => ({
  dk1: PALETTE.ink,
  lt1: isDark ? PALETTE.paper : "#ffffff",
  dk2: isDark ? PALETTE.inkRaised : PALETTE.muted,
  lt2: isDark ? PALETTE.onInk : PALETTE.wash,
  accent1: isDark ? PALETTE.accentOnInk : PALETTE.accent,
  accent2: TONE_COLORS.critical,
  accent3: TONE_COLORS.high,
  accent4: TONE_COLORS.medium,
  accent5: TONE_COLORS.low,
  accent6: isDark ? PALETTE.muted : PALETTE.line,
  hlink: isDark ? PALETTE.accentOnInk : PALETTE.accent,
  folHlink: isDark ? PALETTE.onInk : PALETTE.muted,
});

/** A projected slide is read from the back of a room, and a board's on paper. */
export function lookOf(isDark: boolean) {
  const title = { ...ACROSS, y: 48, h: isDark ? 54 : 68 };
  const top = isDark ? 110 : 130;
  const body = { ...ACROSS, y: top, h: BODY_END - top };
  return {
    isDark,
    kickerSize: isDark ? 18 : 13,
    titleSize: isDark ? 34 : 26,
    /** Of the body, from the best to the least that can be read. */
    sizes: isDark ? [28, 26, 24, 22, 20] : [18, 17, 16, 15, 14],
    kicker: { ...ACROSS, y: 24, h: 24 },
    title,
    body,
    left: { ...body, w: LEFT_WIDTH },
    right: { ...body, x: body.x + LEFT_WIDTH + GUTTER, w: body.w - LEFT_WIDTH - GUTTER },
  };
}

export type Look = ReturnType<typeof lookOf>;

export const heightOf = (text: string, size: number, width: number, wider = 1) =>
  linesOf(text, width / size / wider).length * size * LINE_HEIGHT;

/** The largest size up to `largest` at which the text stays in its box. */
export function sizeToFit(text: string, { w, h }: Pick<Box, "w" | "h">, largest: number, wider = 1): number {
  let size = largest;
  while (size > 6 && heightOf(text, size, w, wider) > h) size--;
  return size;
}
