import { expect, test } from "vitest";
import { CONTROL_IDS } from "../../model/control-ids.ts";
import { analyzeFile } from "../extraction/analyze.ts";
import { estimateLoss } from "../loss/estimate.ts";
import { isAdvised } from "../loss/investments.ts";
import { findingsOfAnswers } from "./answer-findings.ts";
import { controlStates } from "./control-states.ts";

const finding = (fields) => ({
  id: "a",
  title: "Remote access lacks MFA",
  description: "",
  mitigation: "",
  mitigation_origin: "document",
  existing_controls: null,
  risk_level: "high",
  origin: "reported",
  control: "mfa",
  state: "open",
  fixed: false,
  always_counts: false,
  evidence: { quote: "", row: 4 },
  document_name: "register.csv",
  ...fields,
});
const answering = (answer) => (answer ? { mfa: { answer, note: "" } } : {});
const mfaFrom = (findings, answer, settlement) =>
  controlStates(findings, answering(answer), { mfa: settlement }).find(({ id }) => id === "mfa");

const TREATED = finding({ title: "Account takeover", existing_controls: "MFA is enforced" });

async function findingsOf(csv) {
  const { findings } = await analyzeFile({ bytes: Buffer.from(csv), filename: "register.csv" }, { ocr: false });
  expect(findings).not.toEqual([]);
  return findings.map(finding);
}

function advisedFor(findings, answer) {
  const states = controlStates(findings, answering(answer), {});
  const { investments } = estimateLoss({
    industry: "Other",
    controls: Object.fromEntries(states.map(({ id, state }) => [id, state])),
    unsettled: states.flatMap(({ id, conflict }) => (conflict ? id : [])),
    years: 1_000,
  });
  return investments.filter(isAdvised).map(({ control }) => control);
}

test("with no evidence every control is unknown", () => {
  expect(controlStates([], {}, {})).toMatchObject(CONTROL_IDS.map((id) => ({ id, state: "unknown", conflict: null })));
});

test("an answer sets the state", () => {
  const states = ["yes", "partly", "no", "dont-know"].map((answer) => mfaFrom([], answer).state);

  expect(states).toEqual(["in-place", "partial", "missing", "unknown"]);
});

test.each(["Existing controls", "Mitigation", "Description"])(
  "“MFA is enforced” under %s never leads to advice to buy MFA, whatever else is said",
  async (column) => {
    const register = await findingsOf(
      `Risk,Severity,${column}\nAccount takeover with a leaked password,High,MFA is enforced\nNo backups,High,\n`,
    );

    for (const answer of [undefined, "yes", "partly", "no"]) {
      expect(advisedFor(register, answer)).toEqual(["backups"]);
      expect(advisedFor([...register, finding()], answer)).toEqual(["backups"]);
    }
  },
);

test("“MFA is enforced” on a checklist, answered No, means that it is missing", async () => {
  const checklist = await findingsOf(
    "Control,Implemented\nMFA is enforced for all users,No\nBackups are tested,Partial\nEDR is installed,Yes\n",
  );

  expect(mfaFrom(checklist)).toMatchObject({ state: "missing", statements: [] });
  expect(advisedFor(checklist).sort()).toEqual(["backups", "mfa"]);
});

test("a risk listed beside the control that treats it is no gap, and the passage is kept", () => {
  expect(mfaFrom([TREATED])).toMatchObject({
    state: "in-place",
    conflict: null,
    finding_count: 0,
    statements: [{ finding_id: "a", quote: "MFA is enforced", source: expect.stringContaining("register.csv") }],
  });
});

test.each([
  ["an answer of No", [TREATED], "no"],
  ["an answer of Partly", [TREATED], "partly"],
  ["another finding", [TREATED, finding()]],
  ["its own title", [{ ...TREATED, title: "MFA prompts can be replayed" }]],
  ["the finding that it describes", [finding({ title: "Sign-in bypass", description: "MFA is enforced." })]],
])("a statement that is contradicted by %s is a conflict", (_, findings, answer) => {
  expect(mfaFrom(findings, answer)).toMatchObject({ state: "partial", conflict: expect.stringContaining("in place") });
});

test("Yes conflicts with a serious finding, and not with a slight flaw", () => {
  expect(mfaFrom([finding()], "yes").conflict).toContain("open finding");
  expect(mfaFrom([finding({ risk_level: "low" })], "yes").conflict).toContain("open finding");
  expect(mfaFrom([finding({ risk_level: "low", title: "MFA codes come by text" })], "yes")).toMatchObject({
    state: "in-place",
    conflict: null,
  });
});

test("findings alone make a control missing or partial, and the worst is named", () => {
  const flaw = finding({ id: "b", title: "Codes are sent by text message", risk_level: "low" });
  const unpatched = finding({ title: "Missing security update", control: "patching" });

  expect(mfaFrom([flaw]).state).toBe("partial");
  expect(mfaFrom([flaw, finding()])).toMatchObject({ state: "missing", finding_count: 2, worst_finding: { id: "a" } });
  expect(controlStates([unpatched], {}, {}).find(({ id }) => id === "patching").state).toBe("partial");
});

test.each([
  ["fixed", { fixed: true }],
  ["dismissed", { state: "dismissed" }],
  ["dismissed, and once set to count", { state: "dismissed", always_counts: true }],
  ["merged", { state: "merged" }],
  ["informational", { risk_level: "info" }],
  ["not about any control", { control: null }],
])("a finding that is %s counts for nothing", (_, fields) => {
  const left = finding({ description: "MFA is enabled only for administrators.", ...fields });

  expect(controlStates([left], {}, {})).toEqual(controlStates([], {}, {}));
});

test.each([{ fixed: true }, { risk_level: "info" }, TREATED])("the consultant can make one count: %#", (fields) => {
  expect(mfaFrom([finding({ ...fields, always_counts: true })]).finding_count).toBe(1);
});

test("Muster's own words are no statement", () => {
  const suggested = finding({ mitigation: "MFA is enforced.", mitigation_origin: "suggested" });
  const inferred = finding({ description: "MFA is enforced.", origin: "inferred" });

  expect(mfaFrom([suggested, inferred]).statements).toEqual([]);
});

test("an answer's finding is not counted twice, and fixing it withdraws the answer", () => {
  const [ofAnswer] = findingsOfAnswers(answering("no")).map(finding);

  expect(mfaFrom([ofAnswer], "no")).toMatchObject({ state: "missing", finding_count: 0, answer_counts: true });
  expect(mfaFrom([{ ...ofAnswer, fixed: true }], "no")).toMatchObject({ state: "unknown", answer_counts: false });
});

test("a settlement ends the conflict, until the evidence changes", () => {
  const settlement = { state: "in-place", verdict: mfaFrom([TREATED], "no").verdict };

  expect(mfaFrom([TREATED], "no", settlement)).toMatchObject({ state: "in-place", settled: true, conflict: null });
  expect(mfaFrom([TREATED], "yes", settlement).conflict).toBeNull();
  expect(mfaFrom([], "no", settlement)).toMatchObject({
    state: "in-place",
    conflict: expect.stringContaining("It now suggests: missing"),
  });
});
