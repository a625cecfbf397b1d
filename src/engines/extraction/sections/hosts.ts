import { unlessPlaceholder } from "../draft.ts";
import { isCaption } from "./outline.ts";

const [MOST_LINES, LONGEST_HOST] = [20, 120];
/** A comma also sets off where a thing is: "The login page, available at /login". */
const BETWEEN_HOSTS = /[,;] (?!(?:available|located|found|such as|which|at) )/;
const ADDRESS = /^(\d{1,3}(\.\d{1,3}){3}|https?:\/\/)/;

/** The list under a label such as "Affected hosts". It ends where sentences or captions begin. */
export function hostsIn(paragraphs: string[]): string[] {
  const end = paragraphs.findIndex(
    (text, index) => isCaption(text) || (index > 0 && /\p{Ll}+ \p{Ll}+ \p{Ll}/u.test(text)),
  );
  return paragraphs
    .slice(0, end < 0 ? MOST_LINES : end)
    .flatMap((text) => text.replace(/^[•●▪-] /, "").split(BETWEEN_HOSTS))
    .flatMap((text) => (text.split(" ").every((word) => ADDRESS.test(word)) ? text.split(" ") : text))
    .map(unlessPlaceholder)
    .filter((text) => text && text.length < LONGEST_HOST && !text.endsWith(":"));
}
