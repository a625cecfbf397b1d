import sharp from "sharp";
import type { PictureKind } from "../../model/identity.ts";
import { checkImage, openImage } from "./image.ts";
import { imageOf } from "./ocr/raster.ts";
import { ReadError } from "./read-error.ts";

const LOGO = { width: 720, height: 240 };
const PORTRAIT = { width: 480, height: 600 };
const WORKING_SIZE = { width: 2_000, height: 2_000, fit: "inside" } as const;
const SMALLEST_TO_TRIM = 3;

/** A logo as PNG or a portrait as JPEG, drawn anew, so that no script, location or other metadata comes along. */
export async function fitPicture(bytes: Uint8Array, kind: PictureKind) {
  // First to plain RGB, in which a file made for print has white margins like any other.
  const plain = await (await open(bytes)).raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = plain.info;
  const image = imageOf({ data: plain.data, width, height, channels });
  if (kind === "logo") {
    if (Math.min(width, height) >= SMALLEST_TO_TRIM && isBlank(plain.data.subarray(0, channels))) image.trim();
    image.resize({ ...LOGO, fit: "inside", withoutEnlargement: true }).png({ palette: true });
  } else {
    image
      .resize({ ...PORTRAIT, position: "attention" })
      .flatten({ background: "white" })
      .jpeg({ quality: 80, mozjpeg: true });
  }
  const { data, info } = await image.toBuffer({ resolveWithObject: true });
  return { content: data, type: `image/${info.format}`, width: info.width, height: info.height };
}

/** A margin of any other colour is part of the design. */
const isBlank = (pixel: Uint8Array) => pixel[3] === 0 || pixel.every((channel) => channel > 240);

async function open(bytes: Uint8Array) {
  const unchecked = () => sharp(bytes, { limitInputPixels: false });
  const header =
    bytes.length > 0 &&
    (await unchecked()
      .metadata()
      .catch(() => undefined));
  if (!header || header.compression === "hevc") {
    throw new ReadError("unsupported_type", "Muster cannot read this as a picture. Save it as PNG, JPEG, WebP or SVG.");
  }
  // A drawing is sharp at any size, whatever size it declares.
  if (header.format === "svg") return unchecked().resize(WORKING_SIZE);
  await checkImage(bytes);
  return openImage(bytes).resize({ ...WORKING_SIZE, withoutEnlargement: true });
}
