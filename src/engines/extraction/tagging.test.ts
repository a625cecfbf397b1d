import { expect, test } from "vitest";
import { CONTROLS } from "../../content/controls/catalogue.ts";
import { findingsIn } from "../reading/testing/files.ts";
import { controlsFor } from "./tagging.ts";

test.each([
  ["Remote access accepts a password alone", "mfa"],
  ["MFA is missing on admin accounts", "mfa"],
  ["Weak domain passwords", "passwords"],
  ["Backups can be erased from the office network", "backups"],
  ["CVE-2024-0001 in libexample", "patching"],
  ["Webserver 2.4 < 2.4.58 SQL Injection", "patching"],
  ["SQL injection in the search form", "application-security"],
  ["Imaging server runs an unsupported operating system", "supported-systems"],
  ["Bank details are changed on the strength of an e-mail", "payment-verification"],
  ["No written incident response plan", "response-plan"],
  ["CVE-2024-0002: The router has a default password", "passwords"],
  ["Exchange rates move against us", null],
  ["Our largest customer leaves", null],
  ["Miscellaneous notes", null],
])("“%s” calls for %s", (title, control) => {
  expect(controlsFor([{ title, description: "", advice: "" }])).toEqual([control]);
});

test("the catalogue's fix stands in for missing advice, and is marked as a suggestion", async () => {
  const findings = await findingsIn(
    "a.csv",
    "Risk,Severity,Mitigation\nNo offline backups,High,\nNo MFA on e-mail,High,Switch it on\nExchange rates move,Low,\nTLS 1.3 is supported,Info,\n",
  );
  expect(findings).toMatchObject([
    { control: "backups", mitigation: CONTROLS.backups.fix, mitigation_origin: "suggested" },
    { control: "mfa", mitigation: "Switch it on", mitigation_origin: "document" },
    { control: null, mitigation: "" },
    { control: "encrypted-connections", mitigation: "" },
  ]);
});

test("a title that names only the harm takes the one control that its text says is lacking", () => {
  const tag = (description) => controlsFor([{ title: "Data breach", description, advice: "Book a pen test." }]);
  expect(tag("Ledgers are not protected at rest.")).toEqual(["stored-data-encryption"]);
  expect(tag("Ledgers are not protected at rest. There is no DLP.")).toEqual([null]);
});
