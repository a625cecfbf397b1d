import { useQuery } from "@tanstack/react-query";
import { Route } from "lucide-react";
import type { Client } from "../../../model/client.ts";
import type { Scip } from "../../../model/scip/scip.ts";
import { isOpen } from "../../../model/scip/standing.ts";
import { plural } from "../../../model/text.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatDate } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { ActionView } from "./action/action-view.tsx";
import { ActionTable } from "./action-table.tsx";
import { AddActionButton } from "./add-action-button.tsx";
import { DismissedActions } from "./dismissal.tsx";
import { LossPanel } from "./loss-panel.tsx";
import { Overdue } from "./overdue.tsx";
import { PlanDownloads } from "./plan-downloads.tsx";
import { PlanNotices, UntaggedNotice } from "./plan-notices.tsx";
import { dismissedQuery, scipQuery } from "./queries.ts";
import { Roadmap } from "./roadmap.tsx";
import { useDrafting } from "./use-drafting.ts";
import { OWNERS_LIST } from "./wording.ts";

export function ScipTab({ client }: { client: Client }) {
  const query = useQuery(scipQuery(client.id));
  const dismissed = useQuery({ ...dismissedQuery(client.id), placeholderData: undefined }).data?.items ?? [];
  const openedId = useUrlState().text("action");
  const people = [client.contact_name, ...client.people.map(({ name }) => name)];

  return (
    <Loaded query={query}>
      {(plan) => (
        <div className="grid grid-cols-1 gap-5">
          {plan.actions.length > 0 ? <Plan plan={plan} /> : <NoPlan plan={plan} />}
          <DismissedActions actions={dismissed} />
          {openedId && <ActionView key={openedId} id={openedId} plan={plan} />}
          <datalist id={OWNERS_LIST}>
            {[...new Set([...people, ...plan.actions.map(({ owner }) => owner)])].map(
              (name) => name && <option key={name} value={name} />,
            )}
          </datalist>
        </div>
      )}
    </Loaded>
  );
}

function Plan({ plan }: { plan: Scip }) {
  const { client_id, actions, drafted_at } = plan;
  const overdue = actions.filter(({ is_overdue }) => is_overdue).length;
  const done = actions.filter(({ status }) => status === "done").length;
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <div>
          <h2 className="text-xl">Strategic Cybersecurity Improvement Plan</h2>
          <p className="text-muted">
            {drafted_at && `Drafted ${formatDate(drafted_at)} · `}
            {plural(actions.length, "action")}, {actions.filter(isOpen).length} open, {done} done{" "}
            {overdue > 0 && <Overdue count={overdue} />}
          </p>
        </div>
        <PlanDownloads clientId={client_id} />
      </div>
      <PlanNotices plan={plan} />
      <LossPanel plan={plan} />
      <Roadmap plan={plan} />
      <Panel title="Actions" action={<AddActionButton small clientId={client_id} />}>
        <ActionTable plan={plan} />
        <p className="border-t px-4 py-2.5 text-xs text-muted sm:px-5">
          <Writes>Changes save by themselves.</Writes> “Removes” is the loss that an action alone takes from an average
          year. “Required” means by law or contract.
        </p>
      </Panel>
    </>
  );
}

function NoPlan({ plan }: { plan: Scip }) {
  const drafting = useDrafting(plan.client_id);
  return (
    <>
      <UntaggedNotice plan={plan} />
      <div className="card">
        <EmptyState
          icon={Route}
          title={plan.is_stale ? "No improvement plan yet" : "Nothing to draft a plan from"}
          text="Muster drafts it from the open findings, the exercises’ gaps and imported recommendations, with one action for each control."
          advice={
            plan.is_stale
              ? undefined
              : "Analyze the client’s documents, go through the questionnaire, or run an exercise."
          }
        >
          <div className="flex flex-wrap justify-center gap-2">
            {plan.is_stale ? (
              <Button writes variant="primary" disabled={drafting.isPending} onClick={() => drafting.mutate({})}>
                {drafting.isPending ? "Drafting…" : "Draft the Plan"}
              </Button>
            ) : (
              <ButtonLink to="?tab=questionnaire">Go to Questionnaire</ButtonLink>
            )}
            <AddActionButton clientId={plan.client_id} />
          </div>
        </EmptyState>
      </div>
    </>
  );
}
