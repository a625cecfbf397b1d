import type { Client, ClientSummary } from "../../../model/client.ts";
import { ApiError, api, bodyOf, hasStatus, succeeded } from "../../api.ts";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { listCounts } from "../../ui/format.ts";

function deleteClient(id: string) {
  return succeeded(api.clients[":id"].$delete({ param: { id } })).catch((error) => {
    throw hasStatus(error, 404) ? new ApiError(404, "Could not find client to delete") : error;
  });
}

function belongingsOf(client: Client): string {
  return listCounts({
    project: client.project_count,
    document: client.document_count,
    finding: client.finding_count,
    exercise: client.exercise_count,
    run: client.run_count,
    "improvement plan": Math.min(client.action_count, 1),
    "saved report": client.report_count,
    "issued report": client.issued_report_count,
  });
}

export function DeleteClientButton({
  client,
  ...props
}: {
  client: ClientSummary;
  label?: string;
  onDeleted?(): unknown;
}) {
  return (
    <DeleteButton
      {...props}
      name={client.name}
      alongWith={async () => belongingsOf(await bodyOf(api.clients[":id"].$get({ param: { id: client.id } })))}
      run={() => deleteClient(client.id)}
      success="Client deleted successfully"
      failure="Error deleting client"
    />
  );
}
