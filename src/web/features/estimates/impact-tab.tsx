import { useQuery } from "@tanstack/react-query";
import { CircleAlert, Save } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import type { LossProfile } from "../../../model/loss-profile.ts";
import { api, bodyOf } from "../../api.ts";
import { queryClient, useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Loaded, Spinner } from "../../ui/loading.tsx";
import { SaveStatus } from "../../ui/save-status.tsx";
import { useAutosave } from "../../use-autosave.ts";
import { clientQuery } from "../clients/queries.ts";
import { AssumptionField } from "./assumption-row.tsx";
import { Assumptions } from "./assumptions.tsx";
import { EstimateView } from "./estimate-view.tsx";
import { type Overrides, readOverrides, type Texts } from "./overrides.ts";
import { lossProfileQuery } from "./queries.ts";
import { useEstimate } from "./use-estimate.ts";

export function ImpactTab({ clientId }: { clientId: string }) {
  const query = useQuery(lossProfileQuery(clientId));
  return <Loaded query={query}>{(profile) => <Impact clientId={clientId} profile={profile} />}</Loaded>;
}

function Impact({ clientId, profile }: { clientId: string; profile: LossProfile }) {
  const [navigate, param] = [useNavigate(), { id: clientId }];
  const [edits, setEdits] = useState<{ typed: Texts; overrides: Overrides; errors: Texts }>();
  const { typed = {}, overrides = profile.assumptions ?? {}, errors = {} } = edits ?? {};
  const { estimate, hasFailed, isStale } = useEstimate({ ...profile, assumptions: overrides });

  const saving = useAutosave(async (assumptions: Overrides) => {
    const client = await bodyOf(api.clients[":id"].$patch({ param, json: { assumptions } }));
    queryClient.setQueryData(clientQuery(clientId).queryKey, client);
  });
  function type(texts: Texts): void {
    const next = { ...typed, ...texts };
    const read = readOverrides(profile, overrides, next);
    setEdits({ ...read, typed: next });
    saving.change(read.overrides);
  }
  const reporting = useAction({
    run: () => saving.flush().then(() => bodyOf(api.clients[":id"].estimates.$post({ param, json: {} }))),
    success: "Estimate saved as a report",
    failure: "Error saving the estimate",
    onDone: ({ id }) => navigate(`/dashboard/reports/${id}`),
  });

  if (hasFailed)
    return (
      <EmptyState
        icon={CircleAlert}
        title="The estimate could not be worked out"
        text="Nothing that you entered is lost."
      >
        <Button onClick={() => window.location.reload()}>Reload</Button>
      </EmptyState>
    );
  if (!estimate) return <Spinner />;
  const hasErrors = Object.keys(errors).length > 0;

  return (
    <EstimateView
      estimate={estimate}
      clientId={clientId}
      isStale={isStale}
      action={
        <Button writes icon={Save} disabled={reporting.isPending || hasErrors} onClick={() => reporting.mutate()}>
          Save Estimate
        </Button>
      }
    >
      <Assumptions
        estimate={estimate}
        errors={errors}
        status={
          hasErrors ? <p className="text-xs text-critical">Marked values are not used</p> : <SaveStatus {...saving} />
        }
        onReset={() => type(Object.fromEntries(Object.keys({ ...overrides, ...typed }).map((id) => [id, ""])))}
      >
        {(assumption) => (
          <AssumptionField
            assumption={assumption}
            text={typed[assumption.id]}
            error={errors[assumption.id]}
            onType={(text) => type({ [assumption.id]: text })}
          />
        )}
      </Assumptions>
    </EstimateView>
  );
}
