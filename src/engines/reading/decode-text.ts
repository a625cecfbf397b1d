import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or undefined if the bytes are not text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const text = iconv.decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), encodingOf(bytes));
  const sample = text.slice(0, 8_192);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > Math.max(2, sample.length * 0.03) ? undefined : text;
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";

  // Without a byte order mark, UTF-16 shows as a zero in every other byte.
  const sample = bytes.subarray(0, 2_048);
  const zerosAt = (parity: number) => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zerosAt(1) > sample.length / 4 && zerosAt(0) < sample.length / 20) return "utf-16le";
  if (zerosAt(0) > sample.length / 4 && zerosAt(1) < sample.length / 20) return "utf-16be";

  if (isUtf8(bytes)) return "utf-8";
  // A UTF-8 file with a stray byte still has more sound accents than broken ones.
  const accents = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, "");
  return accents.replaceAll("\ufffd", "").length > accents.length / 2 ? "utf-8" : "windows-1252";
}
