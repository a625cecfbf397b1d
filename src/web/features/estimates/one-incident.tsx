import { useState } from "react";
import { adjustIncident } from "../../../engines/loss/incident.ts";
import { isWithin, ruleMessage, THREAT_RULES } from "../../../model/assumption-rules.ts";
import { COST_PART_NAMES } from "../../../model/cost-part.ts";
import type { Estimate } from "../../../model/estimate.ts";
import { roughDays, roughDollars } from "../../../model/rough.ts";
import { asTyped, readTyped } from "../../typed-numbers.ts";
import { SelectField, TextField } from "../../ui/field.tsx";
import { Unlocked } from "../../ui/read-only.tsx";
import { Bars, dollarRows } from "./figures.tsx";

const SIZES = [
  { value: "typical", label: "Typical" },
  { value: "severe", label: "Severe (1 in 20)" },
];

/** One threat's incident, with the days down and the ransom to play with. It changes nothing that is stored. */
export function OneIncident({ threats }: Pick<Estimate, "threats">) {
  const [trial, setTrial] = useState({ threat: "ransomware", size: "typical", days: "", ransomPaid: false });
  const change = (changes: Partial<typeof trial>) => setTrial({ ...trial, ...changes });
  const usual = threats.find(({ threat }) => threat === trial.threat)?.[trial.size as "typical" | "severe"];
  if (!usual) return null;

  const typedDays = readTyped(trial.days, "days");
  const isSound = typedDays === null || isWithin(typedDays, THREAT_RULES.days);
  const extraDays = isSound && typedDays !== null ? typedDays - usual.days_down : 0;
  const { total, parts, days_down, ransom_demand } = adjustIncident(usual, { extraDays, ransomPaid: trial.ransomPaid });
  const rows = dollarRows(COST_PART_NAMES, parts);

  return (
    <details className="rounded-b-lg border-t bg-paper">
      <summary className="px-4 py-3 font-medium text-accent -outline-offset-2 sm:px-5">
        Walk through one incident
      </summary>
      <div className="grid gap-4 px-4 pb-5 sm:px-5">
        <div className="grid gap-4 @lg:grid-cols-3">
          <Unlocked>
            <SelectField
              label="Threat"
              options={threats.map(({ threat, name }) => ({ value: threat, label: name }))}
              value={trial.threat}
              onChange={({ target }) => change({ threat: target.value, days: "" })}
            />
            <SelectField
              label="How Bad"
              options={SIZES}
              value={trial.size}
              onChange={({ target }) => change({ size: target.value, days: "" })}
            />
            <TextField
              label="Days Down"
              inputMode="decimal"
              placeholder={asTyped(usual.days_down, "days")}
              error={isSound ? undefined : ruleMessage(THREAT_RULES.days)}
              value={trial.days}
              onChange={({ target }) => change({ days: target.value })}
            />
          </Unlocked>
        </div>
        {ransom_demand > 0 && (
          <label className="flex w-fit cursor-pointer items-center gap-2.5">
            <input
              type="checkbox"
              checked={trial.ransomPaid}
              onChange={({ target }) => change({ ransomPaid: target.checked })}
            />
            A ransom of {roughDollars(ransom_demand)} is paid
          </label>
        )}
        <p role="status" className="font-serif text-base">
          This incident costs about <strong>{roughDollars(total)}</strong>
          {days_down > 0 && `, and stops work for ${roughDays(days_down)}`}. Each day down costs{" "}
          {roughDollars(usual.daily_loss)}.
        </p>
        <Bars rows={rows.filter(({ amount }) => amount > 0)} />
      </div>
    </details>
  );
}
