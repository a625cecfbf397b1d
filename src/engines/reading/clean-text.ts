const LIGATURES_AND_WIDE_FORMS = /[\ufb00-\ufb06\uff10-\uff19\uff0e\uff21-\uff3a\uff41-\uff5a]/g;
// Scanners print in colour, and their output gets pasted as it is.
const TERMINAL_COLOURS = /\p{Cc}\[\d[\d;]*m/gu;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff\ufffe\uffff]|[^\P{Cc}\s]/gu;
// Word's bullets are characters of a symbol font, which arrive in the private use area.
const SYMBOL_FONT = /[\uf020-\uf0ff]/g;

/** One spelling for text from any file: composed accents, plain spaces, "\n" between lines, nothing invisible. */
export function cleanText(text: string): string {
  if (/^[!-~]+(?: [!-~]+)*$/.test(text.length < 1_000 ? text : "")) return text;
  return text
    .toWellFormed()
    .replace(LIGATURES_AND_WIDE_FORMS, (form) => form.normalize("NFKC"))
    .replace(TERMINAL_COLOURS, "")
    .replace(INVISIBLE, "")
    .replace(SYMBOL_FONT, "•")
    .normalize("NFC")
    .split(/[\n\r\v\f\u2028\u2029]+/)
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}
