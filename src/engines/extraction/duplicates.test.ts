import { expect, test } from "vitest";
import { likelyDuplicates } from "./duplicates.ts";

const found = (title, source) => ({
  ...{ id: title, title, control: "mfa", origin: "reported", document_id: null, report_id: null },
  ...source,
});

test("an imported gap joins the answer and the document that name its control", () => {
  const findings = [
    found("Multi-factor authentication is off", { document_id: "audit" }),
    found("No MFA", { report_id: "import" }),
    found("A password alone is enough to sign in"),
  ];

  expect(likelyDuplicates(findings).map((group) => group.length)).toEqual([3]);
});

test("two documents need more in common than a control", () => {
  const findings = [
    found("No MFA on the payroll portal", { document_id: "audit" }),
    found("Remote desktop lacks two-factor sign-in", { document_id: "scan" }),
  ];

  expect(likelyDuplicates(findings)).toEqual([]);
});
