const LIGATURES = /[\ufb00-\ufb06]/g;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\ufffe\uffff]|[^\P{Cc}\s]/gu;
// Word's bullets are characters of a symbol font, which arrive in the private use area.
const SYMBOL_FONT = /[\uf020-\uf0ff]/g;

/** One spelling for text from any file: composed accents, plain spaces, "\n" between lines, nothing invisible. */
export function cleanText(text: string): string {
  if (/^[!-~]+(?: [!-~]+)*$/.test(text.length < 1_000 ? text : "")) return text;
  return text
    .toWellFormed()
    .replace(LIGATURES, (ligature) => ligature.normalize("NFKC"))
    .replace(INVISIBLE, "")
    .replace(SYMBOL_FONT, "•")
    .normalize("NFC")
    .split(/[\n\r\v\f\u2028\u2029]+/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}
