import { CONTROLS } from "../../content/controls/catalogue.ts";
import { CONTROL_EFFECTS } from "../../content/loss/control-effects.ts";
import { CONTROL_IDS, type ControlId } from "../../model/control-ids.ts";
import { byPart, COST_PART_NAMES, COST_PARTS, type CostPart } from "../../model/cost-part.ts";
import type { LossProfile } from "../../model/loss-profile.ts";
import { listWords } from "../../model/text.ts";
import type { Ledger } from "./ledger.ts";
import type { ThreatModel } from "./threats.ts";

/** A threat's frequency under some controls, and the factor that they put on each part of its cost. */
export interface Effect {
  frequency: number;
  factors: Record<CostPart, number>;
}

export function protectionOf({ controls = {}, open_findings = {} }: LossProfile, ledger: Ledger) {
  const { constant } = ledger.group("How controls combine");
  const usual = constant("usual_protection");
  const byState = { "in-place": 1, partial: constant("partial_protection"), missing: 0, unknown: usual };
  const [unavoidable, worst] = [constant("unavoidable_cost"), constant("worst_multiple")];
  const low = constant("finding.low");
  const lostTo = {
    // An informational finding is here only if the consultant has said that it counts.
    info: low,
    low,
    medium: constant("finding.medium"),
    high: constant("finding.high"),
    critical: constant("finding.critical"),
  };

  const { take } = ledger.group("What each control does");
  const guards = CONTROL_IDS.map((control) => {
    const [{ name, threats }, { likelihood, impact }] = [CONTROLS[control], CONTROL_EFFECTS[control]];
    const finding = open_findings[control];
    return {
      control,
      threats,
      level: byState[controls[control] ?? "unknown"] * (1 - (finding ? lostTo[finding] : 0)),
      prevents: likelihood ? take(`${control}.likelihood`, `${name}: incidents prevented`, likelihood) : 0,
      saves: impact ? take(`${control}.impact`, `${name}: saving on ${namesOf(impact.parts)}`, impact) : 0,
      parts: impact?.parts ?? [],
    };
  });

  /** With the controls as they are, and those in `completed` fully in place and their findings closed. */
  function effectOn(model: ThreatModel, completed: readonly ControlId[] = []): Effect {
    const bearing = guards.filter(({ threats }) => threats.includes(model.threat));
    // Each control acts on what the others let through, measured against what the usual firm's let through.
    function relativeRisk(strengthOf: (guard: (typeof guards)[number]) => number): number {
      let [risk, withNone] = [1, 1];
      for (const guard of bearing) {
        const level = completed.includes(guard.control) ? 1 : guard.level;
        risk *= (1 - strengthOf(guard) * level) / (1 - strengthOf(guard) * usual);
        withNone /= 1 - strengthOf(guard) * usual;
      }
      // Squeezed under the most that is allowed. Cut off there, the weakest firm would gain nothing from any one control.
      return risk > 1 && withNone > worst ? risk ** (Math.log(worst) / Math.log(withNone)) : risk;
    }
    // Only what lies above a floor is moved, so that many controls cannot multiply toward zero.
    const { frequency, leastFrequency } = model;
    return {
      frequency: leastFrequency + (frequency - leastFrequency) * relativeRisk(({ prevents }) => prevents),
      factors: byPart(
        (part) =>
          unavoidable + (1 - unavoidable) * relativeRisk(({ parts, saves }) => (parts.includes(part) ? saves : 0)),
      ),
    };
  }

  return { effectOn, partial: byState.partial };
}

const namesOf = (parts: readonly CostPart[]) =>
  parts.length === COST_PARTS.length
    ? "every cost"
    : listWords(parts.map((part) => COST_PART_NAMES[part].toLowerCase()));
