import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Plus, Presentation } from "lucide-react";
import { Link } from "react-router";
import { EXERCISE_STATUSES, EXERCISE_TYPES, type ExerciseSummary } from "../../../model/exercise.ts";
import { plural } from "../../../model/text.ts";
import { api, succeeded } from "../../api.ts";
import { StatusBadge } from "../../ui/badge.tsx";
import { ButtonLink } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { DeleteButton } from "../../ui/delete-button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatMinutes, optionsOf } from "../../ui/format.ts";
import { ListFilter, ListSearch, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { ListResults } from "../../ui/list-results.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Unlocked } from "../../ui/read-only.tsx";
import { RunList } from "../runs/run-list.tsx";
import { dateOf } from "./exercise-row.tsx";
import { exercisesQuery } from "./queries.ts";
import { UseTemplateButton } from "./use-template-button.tsx";

const COLUMNS: Column<ExerciseSummary>[] = [
  {
    header: "Exercise",
    sort: "title",
    cell: ({ id, title, step_count, minutes, finding_count }) => (
      <>
        <Link to={`/dashboard/exercises/${id}`} className="font-medium hover:underline">
          {title}
        </Link>
        <p className="text-muted">
          {plural(step_count, "step")} · {formatMinutes(minutes)} · {plural(finding_count, "finding")}
        </p>
      </>
    ),
  },
  {
    header: "Client",
    sort: "client_name",
    cell: (exercise) => exercise.client_name ?? <span className="text-muted">No client</span>,
  },
  {
    header: "Date",
    sort: "scheduled_for",
    cell: (exercise) => (
      <span className={clsx("whitespace-nowrap", !exercise.scheduled_for && "text-muted")}>{dateOf(exercise)}</span>
    ),
  },
  { header: "Status", sort: "status", cell: (exercise) => <StatusBadge status={exercise.status} /> },
];

function actionsFor(exercise: ExerciseSummary) {
  const { id, title, status, is_template } = exercise;
  return (
    <>
      {is_template && <UseTemplateButton small template={exercise} />}
      <ButtonLink small to={`/dashboard/exercises/${id}`}>
        View
      </ButtonLink>
      <DeleteButton
        name={title}
        title="Confirm Exercise Deletion"
        alongWith={status === "scheduled" ? "invitations. Anyone who was mailed one is sent a cancellation" : undefined}
        run={() => succeeded(api.exercises[":id"].$delete({ param: { id } }))}
        success="Exercise deleted successfully"
        failure="Error deleting exercise"
      />
    </>
  );
}

export function ExerciseListPage() {
  const list = useListState(["title", "client_name", "scheduled_for", "status"], ["status", "type"]);
  const show = list.url.oneOf("show", ["templates", "runs"]) ?? "exercises";
  const isTemplates = show === "templates";
  const exercises = useQuery({
    ...exercisesQuery({
      ...list.query,
      is_template: isTemplates ? "true" : undefined,
      status: list.url.oneOf("status", EXERCISE_STATUSES),
      type: list.url.oneOf("type", EXERCISE_TYPES),
    }),
    enabled: show !== "runs",
  });
  const empty = isTemplates ? (
    <EmptyState
      icon={Presentation}
      title="No templates yet"
      advice="Open an exercise that went well and choose Save as Template. Its client’s details are taken out."
    >
      <ButtonLink to="/dashboard/exercises">Go to Exercises</ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState
      icon={Presentation}
      title="No exercises yet"
      text="The best ones start from a client’s own findings."
      advice="Open a project and tick the findings to rehearse."
    >
      <ButtonLink to="/ttx/projects">Go to Projects</ButtonLink>
    </EmptyState>
  );

  return (
    <>
      <PageHeader title="Exercises" description="Tabletop exercises for all your clients, from draft to done.">
        <ButtonLink writes to="/dashboard/exercises/new" variant="primary" icon={Plus}>
          New Exercise
        </ButtonLink>
      </PageHeader>
      <Toolbar>
        <ListSearch label="Search exercises" />
        {show === "exercises" && (
          <ListFilter
            name="status"
            label="Filter by status"
            all="All Statuses"
            options={optionsOf(EXERCISE_STATUSES)}
          />
        )}
        {show !== "runs" && (
          <ListFilter name="type" label="Filter by type" all="All Types" options={optionsOf(EXERCISE_TYPES)} />
        )}
        <Unlocked>
          <Choice
            label="Show"
            className="sm:ml-auto"
            names={{ exercises: "Exercises", templates: "Templates", runs: "Runs" }}
            value={show}
            onChange={(show) =>
              list.url.set({
                show: show === "exercises" ? undefined : show,
                status: undefined,
                type: undefined,
                page: undefined,
              })
            }
          />
        </Unlocked>
      </Toolbar>
      {show === "runs" ? (
        <RunList list={list} />
      ) : (
        <ListResults query={exercises} list={list} noun="exercises" empty={empty}>
          {(items) => (
            <DataTable
              label="Exercises"
              columns={isTemplates ? COLUMNS.slice(0, 1) : COLUMNS}
              rows={items}
              actions={actionsFor}
            />
          )}
        </ListResults>
      )}
    </>
  );
}
