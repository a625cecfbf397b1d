import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import type { RunSummary } from "../../../model/run/run.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { ButtonLink } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatDate } from "../../ui/format.ts";
import type { useListState } from "../../ui/list-controls.tsx";
import { ListResults } from "../../ui/list-results.tsx";
import { LinkList, type LinkRow, Panel } from "../../ui/panel.tsx";
import { runsQuery } from "./queries.ts";

const rowOf = ({
  id,
  title,
  client_name,
  exercise_id,
  created_at,
  held_at,
  finished_at,
  status,
}: RunSummary): LinkRow => ({
  id,
  to: `/dashboard/runs/${id}${finished_at ? "/report" : ""}`,
  title,
  detail: [client_name, formatDate(held_at ?? created_at), !exercise_id && "source deleted"]
    .filter(Boolean)
    .join(" · "),
  badge: <StatusBadge status={status} />,
});

export function RunsPanel({ exerciseId }: { exerciseId: string }) {
  const runs = useQuery(runsQuery({ exercise_id: exerciseId })).data?.items ?? [];
  if (runs.length === 0) return null;
  return (
    <Panel title="Runs">
      <LinkList rows={runs.map(rowOf)} />
    </Panel>
  );
}

export function RunList({ list }: { list: ReturnType<typeof useListState<string>> }) {
  const { q, limit, offset } = list.query;
  const empty = (
    <EmptyState icon={Play} title="No runs yet" advice="Open an exercise that has steps, and press Run.">
      <ButtonLink to="/dashboard/exercises">Go to Exercises</ButtonLink>
    </EmptyState>
  );
  return (
    <ListResults query={useQuery(runsQuery({ q, limit, offset }))} list={list} noun="runs" empty={empty}>
      {(runs) => <LinkList rows={runs.map(rowOf)} />}
    </ListResults>
  );
}
