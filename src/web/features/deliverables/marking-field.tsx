import { useQuery } from "@tanstack/react-query";
import { HANDLING_NOTES } from "../../../content/reports/standard-text.ts";
import { MARKING_NAMES, MARKINGS, type Marking } from "../../../model/deliverable.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { SelectField } from "../../ui/field.tsx";
import { clientQuery } from "../clients/queries.ts";
import { houseStyleQuery } from "./queries.ts";

export const MARKING_OPTIONS = MARKINGS.map((value) => ({ value, label: MARKING_NAMES[value] }));

/** The marking on all of one client's documents. */
export function MarkingField({ clientId: id }: { clientId: string }) {
  const [client, house] = [useQuery(clientQuery(id)).data, useQuery(houseStyleQuery).data];
  const saving = useAction({
    run: (marking: Marking | null) => bodyOf(api.clients[":id"].$patch({ param: { id }, json: { marking } })),
    success: "Marking saved",
    failure: "Error saving the marking",
  });
  if (!client || !house) return null;
  const own = saving.isPending ? saving.variables : client.marking;
  return (
    <SelectField
      label="This Client’s Marking"
      className="max-w-sm flex-1 basis-64"
      hint={HANDLING_NOTES[own ?? house.marking]}
      options={[{ value: "", label: `Default: ${MARKING_NAMES[house.marking]}` }, ...MARKING_OPTIONS]}
      value={own ?? ""}
      onChange={({ target }) => saving.mutate(MARKINGS.find((each) => each === target.value) ?? null)}
    />
  );
}
