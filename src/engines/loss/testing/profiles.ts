import fc from "fast-check";
import { ASSUMPTION_RULES, GENERAL_RULES } from "../../../model/assumption-rules.ts";
import { INDUSTRIES } from "../../../model/client.ts";
import { CONTROL_IDS } from "../../../model/control-ids.ts";
import { CONTROL_STATE_NAMES } from "../../../model/discovery.ts";
import { lossProfile } from "../../../model/loss-profile.ts";
import { RECORD_KINDS, REGULATIONS } from "../../../model/profile-terms.ts";
import { RISK_LEVELS } from "../../../model/risk-level.ts";
import { THREATS } from "../../../model/threat.ts";

export const everyControl = (state) => Object.fromEntries(CONTROL_IDS.map((control) => [control, state]));
export const everyThreat = (figure, value) => Object.fromEntries(THREATS.map((id) => [`${id}.${figure}`, value]));

export const anyControl = fc.constantFrom(...CONTROL_IDS);

/** Of any order of magnitude, and often at an end of its range. */
const within = ({ min, max }) =>
  fc.oneof(
    fc.constantFrom(min, max),
    fc.double({ min, max, noNaN: true }),
    fc.nat(1_000).map((step) => Math.min(min + (max - min + 1) ** (step / 1_000) - 1, max)),
  );

const share = fc.nat(100).map((percent) => percent / 100);

const anyPolicy = fc
  .tuple(within(GENERAL_RULES["policy.limit"]), fc.array(share, { minLength: 4, maxLength: 4 }), fc.nat(720))
  .map(([limit, [retention, ransomware, fraud, interruption], waiting_hours]) => ({
    limit,
    retention: limit * retention ** 3,
    ransomware_sublimit: limit * ransomware || null,
    fraud_sublimit: limit * fraud || null,
    interruption_sublimit: limit * interruption || null,
    waiting_hours,
  }));

const facts = {
  industry: fc.constantFrom(...INDUSTRIES),
  revenue: within(GENERAL_RULES.revenue),
  employees: within(GENERAL_RULES.employees),
  records: within(GENERAL_RULES.records),
  record_kinds: fc.subarray(Object.keys(RECORD_KINDS)),
  regulations: fc.subarray(Object.keys(REGULATIONS)),
  insurance: anyPolicy,
  controls: fc.dictionary(anyControl, fc.constantFrom(...Object.keys(CONTROL_STATE_NAMES)), { size: "medium" }),
  open_findings: fc.dictionary(anyControl, fc.constantFrom(...RISK_LEVELS)),
  unsettled: fc.array(anyControl),
  // The fewest that are allowed, to keep the tests quick.
  years: fc.constant(1_000),
  seed: fc.nat(),
};

/** Few enough incidents to be quick. The highest frequencies have a test of their own. */
const ruleOf = (rule) => (rule.unit === "per-year" ? { ...rule, max: 1 } : rule);
const rules = [...ASSUMPTION_RULES].filter(([id]) => !id.startsWith("policy."));
const anyOverrides = fc.record(Object.fromEntries(rules.map(([id, rule]) => [id, within(ruleOf(rule))])), {
  requiredKeys: [],
});
/** Each is kept or dropped, so that both a few overrides and nearly all of them are tried. */
const someOverrides = fc
  .tuple(anyOverrides, fc.integer({ min: 1, max: 12 }))
  .map(([all, every]) => Object.fromEntries(Object.entries(all).filter((_, index) => index % every === 0)));

const valid = (fields, requiredKeys) =>
  fc
    .record(fields, { requiredKeys: ["industry", "years", ...requiredKeys] })
    .map((profile) => lossProfile.safeParse(profile).data)
    .filter(Boolean);

export const anyProfile = fc.oneof(valid(facts, []), valid({ ...facts, assumptions: someOverrides }, ["assumptions"]));
export const anyInsuredProfile = anyProfile.filter(({ insurance }) => insurance);

export const holds = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 1, numRuns });
