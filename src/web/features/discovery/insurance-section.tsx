import { z } from "zod";
import type { Client } from "../../../model/client.ts";
import { keysOf } from "../../../model/keys.ts";
import { POLICY_TERM_NAMES, type PolicyTerm, SUBLIMITS } from "../../../model/policy.ts";
import { profile } from "../../../model/profile.ts";
import { asTyped, readTyped } from "../../typed-numbers.ts";
import { TextField } from "../../ui/field.tsx";
import { ProfileSection } from "./profile-section.tsx";

type Typed = Record<PolicyTerm | "insurer" | "renewal_date", string>;

const TERMS = keysOf(POLICY_TERM_NAMES);
const LABELS: Record<PolicyTerm, string> = {
  limit: "Limit",
  retention: "Retention",
  waiting_hours: "Waiting Period",
  ransomware_sublimit: "Ransomware Sub-limit",
  fraud_sublimit: "Fraud Sub-limit",
  interruption_sublimit: "Lost Income Sub-limit",
};
const HINTS = {
  limit: "The most that it pays in a year.",
  retention: "What the client pays first.",
  waiting_hours: "Hours before lost income counts.",
};

function policyIn(typed: Typed) {
  if (Object.values(typed).every((text) => text.trim() === "")) return null;
  const terms = TERMS.map((term) => [term, readTyped(typed[term], "count") ?? undefined]);
  return { insurer: typed.insurer, renewal_date: typed.renewal_date || null, ...Object.fromEntries(terms) };
}

const schema = z.preprocess(
  ({ insurance }: { insurance: Typed }) => ({ insurance: policyIn(insurance) }),
  profile.pick({ insurance: true }),
);

export function InsuranceSection({ client: { id, insurance } }: { client: Client }) {
  const typed: Typed = {
    ...(Object.fromEntries(TERMS.map((term) => [term, asTyped(insurance?.[term], "count")])) as Record<
      PolicyTerm,
      string
    >),
    insurer: insurance?.insurer ?? "",
    renewal_date: insurance?.renewal_date ?? "",
  };
  return (
    <ProfileSection
      recordId={id}
      title="Cyber insurance"
      description="From the policy’s declarations page, in US dollars. All blank means that there is no policy."
      initial={{ insurance: typed }}
      schema={schema}
    >
      {(field) => (
        <div className="grid gap-4 sm:grid-cols-3">
          <TextField label="Insurer" className="sm:col-span-2" autoComplete="off" {...field("insurance.insurer")} />
          <TextField label="Renewal Date" type="date" {...field("insurance.renewal_date")} />
          {keysOf(HINTS).map((term) => (
            <TextField
              key={term}
              label={LABELS[term]}
              hint={HINTS[term]}
              autoComplete="off"
              {...field(`insurance.${term}`)}
            />
          ))}
          {SUBLIMITS.map((term) => (
            <TextField
              key={term}
              label={LABELS[term]}
              placeholder="None"
              autoComplete="off"
              {...field(`insurance.${term}`)}
            />
          ))}
        </div>
      )}
    </ProfileSection>
  );
}
