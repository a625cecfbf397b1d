import { expect, test } from "vitest";
import { CONTROLS } from "../../content/controls/catalogue.ts";
import { extractedFinding } from "../../model/finding.ts";
import { findingsOfGaps } from "./gap-findings.ts";

const SOURCE = "ThreatCaptain report TC-2041";
const findingOf = (gap) => extractedFinding.parse(findingsOfGaps([{ risk_level: null, place: {}, ...gap }], SOURCE)[0]);

test("a gap becomes a finding with its control, that control's fix and its place", () => {
  const text = "No multi-factor authentication\nEmail takes a password alone.";
  expect(findingOf({ text, risk_level: "high", place: { page: 3 } })).toMatchObject({
    title: "No multi-factor authentication",
    description: "Email takes a password alone.",
    risk_level: "high",
    rating: "High",
    origin: "reported",
    control: "mfa",
    mitigation: CONTROLS.mfa.fix,
    mitigation_origin: "suggested",
    evidence: { quote: text, source: SOURCE, page: 3 },
  });
});

test("an unrated gap that names no control is medium, with nothing made up", () => {
  const text = "The roof leaks";
  expect(findingOf({ text })).toMatchObject({
    title: text,
    risk_level: "medium",
    rating: null,
    control: null,
    mitigation: "",
  });
});

test("a long gap is titled by its first sentence, and kept whole", () => {
  const text =
    `Backups of the records system are never tested. ${"Nobody knows how long a restore takes. ".repeat(9)}`.trim();
  expect(findingOf({ text })).toMatchObject({
    title: "Backups of the records system are never tested",
    description: text,
  });
});
