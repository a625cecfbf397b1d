import { useQuery } from "@tanstack/react-query";
import { Link } from "react-router";
import type { Client } from "../../../model/client.ts";
import { CLIENT_SIZE_LABELS } from "../../../model/client-size.ts";
import { formatDollars, mailtoOf } from "../../../model/text.ts";
import { formatDate } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { LinkList, Panel } from "../../ui/panel.tsx";
import { StandingPanel } from "../engagement/standing-panel.tsx";
import { exerciseRow } from "../exercises/exercise-row.tsx";
import { exercisesQuery } from "../exercises/queries.ts";
import { NoProjects, projectRow } from "../projects/project-grid.tsx";
import { projectsQuery } from "../projects/queries.ts";

const RECENT_PROJECTS = 3;
const RECENT_EXERCISES = 5;

export function ClientOverview({ client }: { client: Client }) {
  const projects = useQuery(projectsQuery({ client_id: client.id, limit: RECENT_PROJECTS }));
  const exercises = useQuery(exercisesQuery({ client_id: client.id, limit: RECENT_EXERCISES }));
  const { contact_email: email } = client;
  const renewal = client.insurance?.renewal_date;
  const facts = {
    Industry: client.industry,
    Size: CLIENT_SIZE_LABELS[client.size],
    ...(client.revenue && { Revenue: formatDollars(client.revenue) }),
    ...(renewal && { "Policy renews": formatDate(`${renewal}T12:00`) }),
    Contact: client.contact_name,
    Email: email && (
      <a className="link" href={mailtoOf(email)}>
        {email}
      </a>
    ),
    Phone: client.contact_phone,
    "Client since": formatDate(client.created_at),
  };

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[2fr_3fr]">
      <div className="col-span-full">
        <StandingPanel clientId={client.id} />
      </div>
      <Panel title="Client Information">
        <dl className="grid grid-cols-[6.5rem_1fr] gap-y-3 p-4 sm:p-5">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd>{value ?? <span className="text-muted">Not given</span>}</dd>
            </div>
          ))}
        </dl>
      </Panel>
      <div className="grid gap-5">
        <Panel title="Recent Activity">
          <Loaded query={projects}>
            {({ items }) =>
              items.length === 0 ? <NoProjects client={client} /> : <LinkList rows={items.map(projectRow)} />
            }
          </Loaded>
        </Panel>
        {client.exercise_count > 0 && (
          <Panel
            title="Exercises"
            action={
              <Link className="link" to={`/dashboard/exercises?q=${encodeURIComponent(client.name)}`}>
                View all
              </Link>
            }
          >
            <Loaded query={exercises}>{({ items }) => <LinkList rows={items.map(exerciseRow)} />}</Loaded>
          </Panel>
        )}
      </div>
    </div>
  );
}
