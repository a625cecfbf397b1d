import { QUESTIONS } from "../../content/questions.ts";
import { CONTROL_IDS, type ControlId } from "../../model/control-ids.ts";
import { type Answer, type AnswerChanges, NOTE_LENGTH } from "../../model/discovery.ts";
import { fold, shorten } from "../../model/text.ts";
import type { Block, Row } from "../reading/document.ts";
import { ReadError } from "../reading/read-error.ts";

export interface ReturnedAnswers {
  /** The client that the file was made for, if it still says. */
  clientId?: string;
  answers: AnswerChanges;
  warnings: string[];
}

const SPELLINGS: [Answer, string][] = [
  ["dont-know", "(?:i )?(?:don'?t|do not) know|not sure|not known|no idea|unsure|unknown|dk|\\?+"],
  ["partly", "partly|partial(?:ly)?|in part|some(?:what|times)?|mostly|in progress|p"],
  ["yes", "yes|y|true|[✓✔]"],
  ["no", "no|n|false|not yet|none"],
];
/** The word alone, or followed by a remark. A bare space is not enough: "No exceptions" means Yes. */
const PATTERNS = SPELLINGS.map(
  ([answer, words]) =>
    [answer, new RegExp(`^(?:${words})(?:[.!]?$| ?[,.;:(–—] ?| - | (?=but |except |only ))`, "i")] as const,
);
const RESERVATION = /\b(but|except|only|apart from|not (for|on|all|every\w*))\b/i;
const HEADERS = [/^(your)?answers?$/, /^(notes?|comments?)$/, /^code$/, /^sentanswer$/, /^sentnote$/];
const CLIENT_REFERENCE = /\bReference\W+([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})/i;

const keyOf = (text: string) => fold(text).replace(/[^a-z]/g, "");
const CONTROL_OF_KEY = new Map(CONTROL_IDS.map((id) => [keyOf(QUESTIONS[id].ask), id]));

/** The answers in a returned questionnaire. Rows are known by their question or code, so they may be sorted or moved. */
export function readAnswers(blocks: Block[]): ReturnedAnswers {
  const result: ReturnedAnswers = { answers: {}, warnings: [] };
  const asked = new Set<ControlId>();
  for (const rows of blocks.map((block) => (block.kind === "table" ? block.rows : []))) {
    let columns: number[] | undefined;
    for (const row of rows) {
      const cells = row.cells.map(({ text }) => text);
      result.clientId ??= CLIENT_REFERENCE.exec(cells.join(" "))?.[1]?.toLowerCase();
      const found = HEADERS.map((header) => cells.findIndex((cell) => header.test(keyOf(cell))));
      if (found[0] !== -1 && !controlIn(cells)) columns = found;
      const [answer = "", note = "", code, sentAnswer, sentNote] = (columns ?? []).map((column) => cells[column]);
      const control = columns && controlIn(cells, code);
      if (!control) continue;
      asked.add(control);
      // What comes back as it went out is no news, and must not undo what was learned in between.
      const isAsSent = sentAnswer && keyOf(answer) === keyOf(sentAnswer);
      record(result, control, row, isAsSent ? "" : answer, note === sentNote ? "" : note);
    }
  }
  if (asked.size === 0) {
    throw new ReadError(
      "unreadable_file",
      "This is not Muster’s questionnaire: it has no Answer column beside its questions. Upload other documents to a project.",
    );
  }
  if (asked.size < CONTROL_IDS.length)
    result.warnings.push(`The file holds only ${asked.size} of the ${CONTROL_IDS.length} questions.`);
  return result;
}

const controlIn = (cells: string[], code = "") =>
  cells.map((cell) => CONTROL_OF_KEY.get(keyOf(cell.slice(0, 400)))).find(Boolean) ??
  CONTROL_IDS.find((id) => id === code.toLowerCase());

function record({ answers, warnings }: ReturnedAnswers, control: ControlId, row: Row, written: string, note: string) {
  if (!written && !note) return;
  const plain = written.replace(/[’‘`´]/g, "'").replace(/\s+/g, " ");
  const [given, pattern] = PATTERNS.find(([, each]) => each.test(plain)) ?? [];
  const hasRemark = pattern ? plain.replace(pattern, "") !== "" : written !== "";
  const answer = given === "yes" && RESERVATION.test(plain) ? "partly" : given;
  const place = row.number ? `Row ${row.number}` : `“${shorten(QUESTIONS[control].ask, 60)}”`;

  const earlier = answers[control]?.answer;
  if (earlier) {
    if (answer && answer !== earlier)
      warnings.push(`${place} answers a question a second time. The first answer was kept.`);
    return;
  }
  if (written && !answer)
    warnings.push(`${place}: “${shorten(plain, 60)}” is not one of the four answers, so it was kept as a note.`);
  const fullNote = [hasRemark && written, note].filter(Boolean).join("\n");
  if (fullNote.length > NOTE_LENGTH) warnings.push(`${place}: the note was cut to ${NOTE_LENGTH} characters.`);
  answers[control] = { ...(answer && { answer }), ...(fullNote && { note: shorten(fullNote, NOTE_LENGTH) }) };
}
