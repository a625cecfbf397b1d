import { AREAS, CONTROLS } from "../../../content/controls/catalogue.ts";
import type { Control, ControlCost } from "../../../model/control.ts";
import { CONTROL_IDS, type ControlId } from "../../../model/control-ids.ts";
import type { Scope } from "../../platform/http/api.ts";

function controlOf(id: ControlId, ownCost: ControlCost | null | undefined): Control {
  const { cost, ...entry } = CONTROLS[id];
  const range = ([low, high]: [number, number]) => ({ low, high });
  return {
    id,
    ...entry,
    area: AREAS.find(({ ids }) => ids.includes(id))?.name ?? "",
    cost: ownCost ?? { Small: range(cost[0]), "Mid-size": range(cost[1]), Enterprise: range(cost[2]) },
    currency: "USD",
    cost_edited: Boolean(ownCost),
  };
}

/** The catalogue, with the workspace's own costs in place of Muster's. */
export async function listControls({ db, workspaceId }: Scope): Promise<Control[]> {
  const own = await db.selectFrom("control_costs").selectAll().where("workspace_id", "=", workspaceId).execute();
  return CONTROL_IDS.map((id) => controlOf(id, own.find(({ control }) => control === id)?.cost));
}

export async function setControlCost({ db, workspaceId }: Scope, control: ControlId, cost: ControlCost | null) {
  const key = { workspace_id: workspaceId, control };
  if (cost) {
    await db
      .insertInto("control_costs")
      .values({ ...key, cost: JSON.stringify(cost) })
      .onConflict((conflict) =>
        conflict.columns(["workspace_id", "control"]).doUpdateSet({ cost: JSON.stringify(cost) }),
      )
      .execute();
  } else {
    await db
      .deleteFrom("control_costs")
      .where((eb) => eb.and(key))
      .execute();
  }
  return controlOf(control, cost);
}
