import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ScrollText } from "lucide-react";
import { AUDIT_EVENTS, AUDIT_KINDS, type AuditEntry, type AuditEvent, VIA_LABELS } from "../../../model/audit.ts";
import { daysAfter } from "../../../model/calendar.ts";
import { day } from "../../../model/fields.ts";
import { keysOf } from "../../../model/keys.ts";
import { joinedByDots } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { DownloadButton } from "../../ui/download-button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { formatDateAndTime } from "../../ui/format.ts";
import { DayFilter, ListFilter, ListSearch, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { ListResults } from "../../ui/list-results.tsx";

const logApi = api.workspace["audit-log"];
const KIND_OPTIONS = keysOf(AUDIT_KINDS).map((value) => ({ value, label: AUDIT_KINDS[value] }));

const COLUMNS: Column<AuditEntry>[] = [
  {
    header: "What Happened",
    cell: ({ event, subject, detail }) => (
      <>
        <p className="font-medium">{AUDIT_EVENTS[event as AuditEvent]?.[1] ?? event}</p>
        <p className="text-muted">{joinedByDots(subject, detail)}</p>
      </>
    ),
  },
  {
    header: "Who",
    cell: ({ actor_name, actor_email, via, key_name }) => (
      <div className="lg:min-w-48">
        <p>
          {actor_name ?? (via === "link" ? "Someone with the link" : "The server’s operator")}
          {actor_name && via !== "session" && (
            <span className="text-muted">
              {" "}
              · {VIA_LABELS[via]}
              {key_name && ` “${key_name}”`}
            </span>
          )}
        </p>
        <p className="text-muted max-lg:hidden">{actor_email}</p>
      </div>
    ),
  },
  {
    header: "When",
    sort: "at",
    cell: ({ at }) => (
      <time dateTime={at} className="whitespace-nowrap text-muted">
        {formatDateAndTime(at)}
      </time>
    ),
  },
  { header: "From", cell: ({ address }) => <span className="text-muted lg:whitespace-nowrap">{address}</span> },
];

/** In the viewer's zone, as the times in the table are. */
const startOf = (day: string) => new Date(`${day}T00:00`).toISOString();

export function AuditTab() {
  const list = useListState(["at"], ["kind", "actor_id", "from", "to"]);
  const actors = useQuery({ queryKey: ["audit-actors"], queryFn: () => bodyOf(logApi.actors.$get()) }).data?.items;
  const [from, to] = ["from", "to"].map((name) => day.safeParse(list.url.text(name)).data);
  const filter = {
    q: list.query.q,
    kind: list.url.oneOf("kind", keysOf(AUDIT_KINDS)),
    actor_id: list.url.text("actor_id"),
    since: from && startOf(from),
    before: to && startOf(daysAfter(to, 1)),
  };
  const query = { ...list.query, ...filter };
  const entries = useQuery({
    queryKey: ["audit-log", query],
    queryFn: () => bodyOf(logApi.$get({ query })),
    placeholderData: keepPreviousData,
  });

  return (
    <>
      <Toolbar>
        <ListSearch label="Search the log" />
        <ListFilter name="kind" label="Filter by kind" all="All Events" options={KIND_OPTIONS} />
        <ListFilter
          name="actor_id"
          label="Filter by person"
          all="Everyone"
          options={actors?.map(({ id, name, email }) => ({ value: id, label: `${name} (${email})` }))}
        />
        <DayFilter name="from" label="From" />
        <DayFilter name="to" label="To" />
        <DownloadButton
          className="ml-auto"
          disabled={!entries.data?.total}
          request={() => logApi.export.$get({ query: filter })}
        >
          Export CSV
        </DownloadButton>
      </Toolbar>
      <ListResults
        query={entries}
        list={list}
        noun="events"
        empty={
          <EmptyState
            icon={ScrollText}
            title="Nothing has happened yet"
            text="Sign-ins, changes to the team, downloads, shares, exports and deletions will be listed here."
          />
        }
      >
        {(items) => <DataTable label="Audit log" columns={COLUMNS} rows={items} />}
      </ListResults>
    </>
  );
}
