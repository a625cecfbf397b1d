import type { ClientControl } from "../../../model/discovery.ts";
import type { LossProfile } from "../../../model/loss-profile.ts";
import type { Scope } from "../../platform/http/api.ts";
import { getClient } from "../clients/queries.ts";
import { listControls } from "../controls/queries.ts";
import { clientKey } from "../discovery/answers.ts";
import { listClientControls } from "../discovery/control-states.ts";

/**
 * All that the loss engine needs to know of a client, in the shape that `muster estimate` takes.
 * The controls' `states` are read from every finding, so a caller that has them passes them on.
 */
export async function lossProfileOf(scope: Scope, clientId: string, states?: ClientControl[]): Promise<LossProfile> {
  const { industry, size, revenue, employees, records, record_kinds, regulations, insurance, assumptions } =
    await getClient(scope, clientId);
  const controls = states ?? (await listClientControls(scope.db, clientKey(scope, clientId)));
  const repriced = (await listControls(scope)).filter(({ cost_edited }) => cost_edited);
  return {
    ...{ industry, size, revenue, employees, records, record_kinds, regulations, insurance, assumptions },
    controls: Object.fromEntries(controls.flatMap(({ id, state }) => (state === "unknown" ? [] : [[id, state]]))),
    open_findings: Object.fromEntries(
      controls.flatMap(({ id, worst_finding }) => (worst_finding ? [[id, worst_finding.risk_level]] : [])),
    ),
    unsettled: controls.flatMap(({ id, conflict }) => (conflict ? id : [])),
    control_costs: Object.fromEntries(repriced.map(({ id, cost }) => [id, cost])),
  };
}
