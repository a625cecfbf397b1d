import sharp from "sharp";
import { expect, test } from "vitest";
import { fitPicture } from "./fit-picture.ts";

const margins = { top: 96, bottom: 96, left: 96, right: 96 };
const logoOn = (background, channels = 3) =>
  sharp({ create: { width: 400, height: 96, channels, background: "navy" } }).extend({ ...margins, background });

test.each([
  ["PNG", logoOn("white").png()],
  ["transparent PNG", logoOn("transparent", 4).png()],
  ["grey PNG", logoOn("white").toColourspace("b-w").png()],
  ["16-bit PNG", logoOn("white").toColourspace("rgb16").png()],
  ["JPEG for print", logoOn("white").toColourspace("cmyk").jpeg({ quality: 100 })],
  ["GIF", logoOn("white").gif()],
])("a logo saved as %s loses its empty margins", async (_, file) => {
  expect(await fitPicture(await file.toBuffer(), "logo")).toMatchObject({ type: "image/png", width: 400, height: 96 });
});

test("a coloured ground is part of the logo, and a speck is no fault", async () => {
  const speck = sharp({ create: { width: 2, height: 2, channels: 3, background: "navy" } });

  expect(await fitPicture(await logoOn("teal").png().toBuffer(), "logo")).toMatchObject({ width: 493, height: 240 });
  expect(await fitPicture(await speck.png().toBuffer(), "logo")).toMatchObject({ width: 2, height: 2 });
});
