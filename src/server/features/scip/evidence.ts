import type { Setting } from "../../../engines/plan/draft.ts";
import type { Evidence } from "../../../engines/plan/grounds.ts";
import type { AfterAction } from "../../../model/after-action.ts";
import type { ClientControl } from "../../../model/discovery.ts";
import { rolesHeldBy } from "../../../model/exercise-role.ts";
import { itFirmAmong } from "../../../model/it-firm.ts";
import type { Scope } from "../../platform/http/api.ts";
import { recordsOf } from "../after-action/queries.ts";
import { getClient } from "../clients/queries.ts";
import { clientKey } from "../discovery/answers.ts";
import { listClientControls } from "../discovery/control-states.ts";
import { openFindingsOf } from "../findings/queries.ts";

/** All that is known of a client that could call for an action, and who might take it. */
export async function evidenceOf(
  scope: Scope,
  clientId: string,
  states?: ClientControl[],
): Promise<Omit<Evidence, "runs"> & Pick<Setting, "regulations" | "people" | "itFirm"> & { runs: AfterAction[] }> {
  const { regulations, people, vendors } = await getClient(scope, clientId);
  const runs = await recordsOf(scope, clientId);
  const reports = await scope.db
    .selectFrom("reports")
    .select(["id", "title", "details"])
    .where((eb) => eb.and({ client_id: clientId, kind: "threatcaptain" as const }))
    .orderBy("created_at")
    .execute();
  const known = [...people.map((person) => ({ ...person, roles: [] })), ...(runs.at(-1)?.attendance ?? [])];
  return {
    runs,
    regulations,
    itFirm: itFirmAmong(vendors)?.name,
    people: known.map((person) => ({ name: person.name, roles: rolesHeldBy(person) })),
    findings: await openFindingsOf(scope, clientId),
    controls: states ?? (await listClientControls(scope.db, clientKey(scope, clientId))),
    imported: reports.map(({ details, ...report }) => ({
      ...report,
      recommendations: "recommendations" in details ? details.recommendations : [],
    })),
  };
}
