import { expect, test } from "vitest";
import { reportsAbsence, statementsIn } from "./statements.ts";

const said = (text, isList) =>
  statementsIn(text, isList)
    .map(({ control, isPartial }) => (isPartial ? `some ${control}` : control))
    .sort();

test.each([
  "MFA is enforced",
  "Multi-factor authentication has been rolled out.",
  "Two-step verification enabled on every mailbox",
  "We require 2FA.",
  "MFA is enforced, no exceptions.",
  "MFA is enforced for all users without exception.",
  "MFA is enforced when signing in, so only staff get in.",
  "MFA is enforced to ensure that a stolen password cannot be used.",
  "MFA is enforced on the firewall.",
  "MFA is enforced and backups are not tested.",
  "MFA is enforced, but backups are not tested.",
  "Backups are not tested and MFA is enforced.",
  "Passwords are weak, but MFA is enforced.",
  "MFA is enforced, although phishing remains a threat.",
])("“%s” says that MFA is in place", (text) => {
  expect(said(text)).toEqual(["mfa"]);
});

test.each([
  "MFA is enforced for administrators.",
  "MFA is enabled on 60% of accounts.",
  "MFA is only enabled for e-mail.",
  "MFA is enforced, but not on the VPN.",
  "MFA is enforced except for two partners.",
  "MFA is enforced. However, contractors are exempt.",
  "Although MFA is enabled, it is optional.",
])("“%s” says so of a part", (text) => {
  expect(said(text)).toEqual(["some mfa"]);
});

test.each([
  [
    "a denial",
    ["MFA is not enforced.", "MFA isn’t enabled.", "No backups, EDR or MFA is in place.", "MFA enabled: No"],
  ],
  ["advice", ["Ensure that MFA is enforced and backups are tested.", "MFA should be enforced.", "Keep MFA enabled."]],
  ["a plan", ["MFA is yet to be rolled out.", "MFA implemented by Q3.", "MFA is being deployed."]],
  ["a condition or a question", ["If MFA is enabled, the attack fails.", "MFA is enforced?"]],
  ["a bare name", ["MFA, backups and a firewall"]],
  [
    "a weakness that is switched on",
    [
      "SMBv1 is enabled on the file server.",
      "Legacy authentication is enabled.",
      "TLS 1.0 is enabled.",
      "Windows 7 is installed on four machines.",
      "Default passwords are in use.",
      "Support is performed over RDP.",
      "A phishing attack was conducted.",
    ],
  ],
  ["where something else is", ["Telnet is enabled on the firewall.", "A backup generator is installed."]],
])("%s says nothing is in place", (_, texts) => {
  expect(texts.flatMap((text) => statementsIn(text))).toEqual([]);
});

test("one sentence may speak for several controls, and is quoted", () => {
  expect(said("MFA and EDR are deployed, and laptops are encrypted.")).toEqual([
    "endpoint-protection",
    "mfa",
    "stored-data-encryption",
  ]);
  expect(statementsIn("The risk is low. MFA is enforced. Review yearly.")[0].quote).toBe("MFA is enforced.");
});

test.each([
  ["MFA, nightly backups; firewall", ["backups", "firewall", "mfa"]],
  ["- Antivirus\n- Cyber insurance", ["endpoint-protection", "insurance"]],
  ["Basic antivirus, MFA", ["mfa", "some endpoint-protection"]],
  ["MFA, but not for the VPN", ["some mfa"]],
  ["MFA for the backup console", ["mfa"]],
  ["Antivirus, no backups", ["endpoint-protection"]],
  ["No backups, MFA is enforced", ["mfa"]],
  ["Firewall, MFA (planned)", ["firewall"]],
  ["No MFA, EDR or backups", []],
  ["Planned: MFA, EDR", []],
  ["MFA: none", []],
  ["Password only, shared logins, Windows 7", []],
  ["Forklift training", []],
])("a list of existing controls, %j, names %j", (text, controls) => {
  expect(said(text, true)).toEqual(controls);
});

test("a title may say that a control is absent, or only that it is flawed", () => {
  const absent = [
    "The response plan has not been documented",
    "Staff have had no phishing training",
    "No response plan",
    "Remote access lacks MFA",
    "MFA is not enforced",
  ];
  const flawed = ["Backups are slow", "MFA is not enforced for all staff", "Some laptops have no antivirus"];

  expect([...absent, ...flawed].filter(reportsAbsence)).toEqual(absent);
});
