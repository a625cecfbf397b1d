import sharp, { type Sharp } from "sharp";
import type { PictureKind } from "../../model/identity.ts";
import { checkImage, openImage } from "./image.ts";
import { ReadError } from "./read-error.ts";

const LOGO = { width: 720, height: 240 };
const PORTRAIT = { width: 480, height: 600 };
const DRAWING_PIXELS = 2_000;

/** A logo as PNG or a portrait as JPEG, drawn anew, so that no script, location or other metadata comes along. */
export async function fitPicture(bytes: Uint8Array, kind: PictureKind) {
  const image = await open(bytes);
  const fitted =
    kind === "logo"
      ? image
          .trim({ background: (await image.metadata()).hasAlpha ? "transparent" : "white" })
          .resize({ ...LOGO, fit: "inside", withoutEnlargement: true })
          .png({ palette: true })
      : image
          .resize({ ...PORTRAIT, position: "attention" })
          .flatten({ background: "white" })
          .jpeg({ quality: 80, mozjpeg: true });
  const { data, info } = await fitted.toBuffer({ resolveWithObject: true });
  return { content: data, type: `image/${info.format}`, width: info.width, height: info.height };
}

async function open(bytes: Uint8Array): Promise<Sharp> {
  const header = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (!header || header.compression === "hevc") {
    throw new ReadError("unsupported_type", "Muster cannot read this as a picture. Save it as PNG, JPEG, WebP or SVG.");
  }
  // A drawing is sharp at any size, and often declares a tiny one.
  if (header.format === "svg") {
    const drawn = sharp(bytes, { limitInputPixels: false }).resize(DRAWING_PIXELS, DRAWING_PIXELS, { fit: "inside" });
    return sharp(await drawn.png().toBuffer());
  }
  await checkImage(bytes);
  return openImage(bytes);
}
