import { z } from "zod";
import { ASSUMPTION_RULES, GENERAL_RULES, isWithin, type Rule, ruleMessage } from "./assumption-rules.ts";
import { CLIENT_SIZE_LABELS, type ClientSize, sizeOf } from "./client-size.ts";
import { day, email, oneLine } from "./fields.ts";
import { keysOf } from "./keys.ts";
import { LIMITS } from "./limits.ts";
import { contradictionsIn, POLICY_TERM_NAMES, type PolicyTerm, TYPICAL_LIMIT } from "./policy.ts";
import { RECORD_KINDS, REGULATIONS } from "./profile-terms.ts";
import { REGIONS } from "./region.ts";

function wholeNumber(rule: Rule) {
  const refusal = { error: ruleMessage(rule), abort: true };
  return z.number(refusal).min(rule.min, refusal).max(rule.max, refusal).overwrite(Math.round);
}

const choicesFrom = <Key extends string>(names: Record<Key, string>) =>
  z.array(z.enum(keysOf(names))).overwrite((chosen) => [...new Set(chosen)]);

const entriesOf = <Entry extends z.ZodType>(entry: Entry) =>
  z.array(entry).max(LIMITS.profileEntries, `Please list at most ${LIMITS.profileEntries}.`);

const name = oneLine(LIMITS.nameLength, "Please give a name.");
const remark = oneLine(LIMITS.nameLength).default("");
const sublimit = wholeNumber(GENERAL_RULES["policy.fraud_sublimit"]).nullable().default(null);

const policy = z
  .strictObject({
    insurer: remark,
    limit: wholeNumber(GENERAL_RULES["policy.limit"]).describe("For one incident, and for the year."),
    retention: wholeNumber(GENERAL_RULES["policy.retention"]).default(0),
    ransomware_sublimit: sublimit.describe("For all the costs of a ransomware incident. Null means none."),
    fraud_sublimit: sublimit,
    interruption_sublimit: sublimit,
    waiting_hours: wholeNumber(GENERAL_RULES["policy.waiting_hours"]).default(0),
    renewal_date: day.nullable().default(null),
  })
  .superRefine((terms, context) => {
    for (const [term, message] of contradictionsIn(terms)) context.addIssue({ code: "custom", path: [term], message });
  });

const overrides = z.record(z.string(), z.number()).superRefine((values, context) => {
  for (const [id, value] of Object.entries(values)) {
    const rule = ASSUMPTION_RULES.get(id);
    if (rule && isWithin(value, rule)) continue;
    context.addIssue({
      code: "custom",
      path: [id],
      message: rule ? ruleMessage(rule) : "There is no such assumption.",
    });
  }
});

/** What discovery learns of a client. Null, or an empty list, means not known. */
export const profile = z.object({
  revenue: wholeNumber(GENERAL_RULES.revenue).nullable().describe("US dollars a year, or a public body's budget."),
  employees: wholeNumber(GENERAL_RULES.employees).nullable().describe("Setting this also sets size."),
  records: wholeNumber(GENERAL_RULES.records).nullable().describe("How many people it holds records of."),
  record_kinds: choicesFrom(RECORD_KINDS),
  systems: entriesOf(z.object({ name, purpose: remark })),
  vendors: entriesOf(z.object({ name, service: remark })),
  regions: choicesFrom(REGIONS),
  regulations: choicesFrom(REGULATIONS),
  people: entriesOf(z.object({ name, role: remark, email: email.nullable().default(null) })),
  insurance: policy.nullable(),
  assumptions: overrides.describe("The loss model's assumptions that were overridden, by id."),
});

export type Profile = z.infer<typeof profile>;
/** The fields that hold more than one value. */
export type ProfileDetails = Omit<Profile, "revenue" | "employees" | "records">;
export type Policy = z.infer<typeof policy>;

const LEAST_REVENUE_A_HEAD = 1_000;

const isTooLittle = (revenue?: number | null, employees?: number | null) =>
  Boolean(revenue && employees && revenue < employees * LEAST_REVENUE_A_HEAD);

/** What is wrong with each field that another contradicts. */
export function conflictsIn(facts: Partial<Profile> & { size?: ClientSize }): [path: string[], message: string][] {
  const { revenue, employees, size, insurance, assumptions = {} } = facts;
  const conflicts: [string[], string][] = [];
  if (isTooLittle(revenue, employees))
    conflicts.push([["revenue"], "That is under $1,000 for each employee. Please give dollars, not thousands."]);
  const [guessedRevenue, guessedStaff] = [assumptions.revenue ?? revenue, assumptions.employees ?? employees];
  const guess = ["revenue", "employees"].find((id) => id in assumptions);
  if (guess && isTooLittle(guessedRevenue, guessedStaff))
    conflicts.push([["assumptions", guess], "That makes revenue under $1,000 for each employee."]);
  if (size && employees && size !== sizeOf(employees))
    conflicts.push([["size"], `The profile gives ${employees} employees: ${CLIENT_SIZE_LABELS[sizeOf(employees)]}.`]);

  const given: Partial<Record<PolicyTerm, number | null>> = insurance ?? { limit: TYPICAL_LIMIT };
  const terms = keysOf(POLICY_TERM_NAMES).map((term) => [term, assumptions[`policy.${term}`] ?? given[term]]);
  for (const [term, message] of contradictionsIn(Object.fromEntries(terms))) {
    const overridden = [`policy.${term}`, "policy.limit"].find((id) => id in assumptions);
    if (overridden) conflicts.push([["assumptions", overridden], message]);
  }
  return conflicts;
}

/** Overrides that are checked against each other share a family, and are kept or dropped together. */
export const familyOf = (id: string) => (id.startsWith("policy.") ? "policy" : id === "employees" ? "revenue" : id);

export function refuseConflicts(facts: Parameters<typeof conflictsIn>[0], context: z.RefinementCtx): void {
  for (const [path, message] of conflictsIn(facts)) context.addIssue({ code: "custom", path, message });
}
