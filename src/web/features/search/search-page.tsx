import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { Link } from "react-router";
import { SEARCH_KINDS, type SearchGroup } from "../../../model/search.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { ListFilter, ListSearch, Toolbar, useListState } from "../../ui/list-controls.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Hit, KINDS, NoHits } from "./hit.tsx";
import { searchPath, searchResultsQuery } from "./queries.ts";
import { useSettled } from "./use-settled.ts";

const KIND_OPTIONS = SEARCH_KINDS.map((value) => ({ value, label: KINDS[value].title }));

export function SearchPage() {
  const { url, query: list } = useListState([], []);
  const q = useSettled(list.q?.trim() ?? "");
  const kind = url.oneOf("kind", SEARCH_KINDS);
  const query = useQuery(searchResultsQuery({ q, ...(kind && { kind, limit: list.limit, offset: list.offset }) }));
  const page = list.offset / list.limit + 1;
  const hasNext = query.data?.groups[0]?.has_more;
  const nothing = (
    <div className="card">
      <NoHits q={q} />
    </div>
  );

  return (
    <div className="max-w-3xl">
      <PageHeader title={q ? `Results for “${q}”` : "Search"} />
      <Toolbar>
        <ListSearch label="Search for" />
        <ListFilter name="kind" label="Kind of record" all="Everything" options={KIND_OPTIONS} />
      </Toolbar>
      <div className="grid gap-5" aria-busy={query.isFetching}>
        {q ? (
          <Loaded query={query}>
            {({ groups }) =>
              groups.length === 0
                ? nothing
                : groups.map((group) => <Group key={group.kind} group={group} q={q} isAlone={kind !== undefined} />)
            }
          </Loaded>
        ) : (
          nothing
        )}
      </div>
      {kind && (page > 1 || hasNext) && (
        <nav aria-label="Pages" className="mt-3 flex justify-end gap-2">
          {page > 1 && (
            <ButtonLink small icon={ChevronLeft} to={`${searchPath(q, kind)}&page=${page - 1}`}>
              Previous
            </ButtonLink>
          )}
          {hasNext && (
            <ButtonLink small to={`${searchPath(q, kind)}&page=${page + 1}`}>
              Next <ChevronRight className="size-4" />
            </ButtonLink>
          )}
        </nav>
      )}
    </div>
  );
}

function Group({ group: { kind, items, has_more }, q, isAlone }: { group: SearchGroup; q: string; isAlone: boolean }) {
  const { title } = KINDS[kind];
  const more = (
    <Link className="link" to={searchPath(q, kind)}>
      More {title.toLowerCase()}
    </Link>
  );
  return (
    <Panel title={title} action={has_more && !isAlone && more}>
      <ul className="divide-y">
        {items.map((hit) => (
          <li key={hit.id}>
            <Link to={hit.path} className="block px-4 py-3 -outline-offset-2 hover:bg-paper sm:px-5">
              <Hit kind={kind} hit={hit} q={q} />
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
