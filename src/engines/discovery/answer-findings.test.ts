import { expect, test } from "vitest";
import { QUESTIONS } from "../../content/questions.ts";
import { extractedFinding } from "../../model/finding.ts";
import { findingsOfAnswers } from "./answer-findings.ts";

test("No and Partly each give a finding, whose evidence is the answer and whose advice is marked as Muster's", () => {
  const findings = findingsOfAnswers({
    mfa: { answer: "no", note: "Only the owner has it." },
    passwords: { answer: "yes", note: "" },
    inventory: { answer: "dont-know", note: "" },
    firewall: { answer: null, note: "Ask the provider." },
    backups: { answer: "partly", note: "" },
  });

  expect(findings.map((each) => extractedFinding.parse(each))).toMatchObject([
    {
      control: "mfa",
      title: "A password alone is enough to sign in",
      description: expect.stringContaining("Note: Only the owner has it."),
      risk_level: "high",
      mitigation_origin: "suggested",
      evidence: { question: "mfa", quote: `${QUESTIONS.mfa.ask} No. Only the owner has it.` },
    },
    {
      control: "backups",
      title: expect.stringContaining("only partly in place"),
      risk_level: "medium",
      evidence: { question: "backups", quote: `${QUESTIONS.backups.ask} Partly.` },
    },
  ]);
});
