import { expect, test } from "vitest";
import { QUESTIONS } from "../../content/questions.ts";
import { CONTROL_IDS } from "../../model/control-ids.ts";
import { NOTE_LENGTH } from "../../model/discovery.ts";
import { readAnswers } from "./read-answers.ts";

const HEADER = ["Question", "Answer", "Notes", "Code"];
const read = (...rows) =>
  readAnswers([
    {
      kind: "table",
      rows: rows.map((cells, index) => ({ number: index + 1, cells: cells.map((text) => ({ text })) })),
    },
  ]);
const row = (control, answer = "", note = "") => [QUESTIONS[control].ask, answer, note, control];
const others = CONTROL_IDS.filter((id) => id !== "mfa").map((id) => row(id));
const readMfa = (answer, note) => read(HEADER, row("mfa", answer, note), ...others);

test("a returned file gives its client and its answers, and leaves blank rows out", () => {
  const id = "0b5f3c1e-7a52-4c0e-9d0a-3f6b8e2a41c7";

  const result = read([`Reference: ${id.toUpperCase()}`], HEADER, row("mfa", "Yes", "Since May"), ...others);

  expect(result).toEqual({ clientId: id, answers: { mfa: { answer: "yes", note: "Since May" } }, warnings: [] });
});

test.each([
  ["yes", ["Y", "YES.", "TRUE", "✓"]],
  ["partly", ["Partial", "in progress", "Mostly"]],
  ["no", ["n", "Not yet", "FALSE"]],
  ["dont-know", ["Don’t know", "dont know", "I do not know", "Not sure", "??"]],
])("%s may be written as %j", (answer, spellings) => {
  for (const written of spellings) expect(readMfa(written).answers).toEqual({ mfa: { answer } });
});

test("a remark after the answer is kept, and a reservation makes Yes into Partly", () => {
  expect(readMfa("No - next year", "Costly").answers.mfa).toEqual({ answer: "no", note: "No - next year\nCostly" });
  expect(readMfa("Yes, except the owner").answers.mfa).toEqual({ answer: "partly", note: "Yes, except the owner" });
});

test.each(["No exceptions", "N/A", "Ask our provider"])("“%s” is not guessed at", (written) => {
  expect(readMfa(written)).toEqual({
    answers: { mfa: { note: written } },
    warnings: [`Row 2: “${written}” is not one of the four answers, so it was kept as a note.`],
  });
});

test("rows are known by their question or their code, wherever rows and columns have moved", () => {
  const { answers, warnings } = read(
    ["Code", "Your answer", "Question"],
    ["backups", "No", "Reworded by the client"],
    ["", "Yes", QUESTIONS.mfa.ask.toUpperCase()],
  );

  expect(answers).toEqual({ backups: { answer: "no" }, mfa: { answer: "yes" } });
  expect(warnings).toEqual([`The file holds only 2 of the ${CONTROL_IDS.length} questions.`]);
});

test("a repeated row keeps the first answer, and hides no question that is missing", () => {
  const { answers, warnings } = read(HEADER, row("mfa", "Yes"), row("mfa", "No"), ...others.slice(1));

  expect(answers.mfa.answer).toBe("yes");
  expect(warnings).toEqual([
    expect.stringContaining("Row 3 answers a question a second time"),
    expect.stringContaining(`only ${CONTROL_IDS.length - 1} of`),
  ]);
});

test("a long note is cut, with a warning", () => {
  const { answers, warnings } = readMfa("No", "x".repeat(5_000));

  expect(answers.mfa.note).toHaveLength(NOTE_LENGTH);
  expect(warnings).toEqual([expect.stringContaining("the note was cut")]);
});

test("any other table is refused", () => {
  expect(() => read(["Risk", "Answer"], ["No backups", "Yes"])).toThrow("This is not Muster’s questionnaire");
});
