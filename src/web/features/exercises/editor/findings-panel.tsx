import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { copyFinding, type Exercise } from "../../../../model/exercise.ts";
import type { Finding } from "../../../../model/finding.ts";
import { sourceOf } from "../../../../model/place.ts";
import { findingPath } from "../../../../model/record-paths.ts";
import { rankOf } from "../../../../model/risk-level.ts";
import { CAUSE_NAMES } from "../../../../model/story.ts";
import { listWords } from "../../../../model/text.ts";
import { RiskBadge, Tag } from "../../../ui/badge.tsx";
import { SearchBox } from "../../../ui/list-controls.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Input, Writes } from "../../../ui/read-only.tsx";
import { findingsQuery } from "../../findings/queries.ts";
import type { Content, Editor } from "./draft.ts";

type Copy = Exercise["findings"][number];

const OFFERED = 40;

export const copyOf = (finding: Finding): Copy => ({ ...copyFinding(finding), sourceDeleted: false });

/** The findings that the exercise is built on, those that its story tells first, and below them the client's others. */
export function FindingsPanel({ editor: { content, edit } }: { editor: Editor }) {
  const { client_id, findings: held } = content;
  const [q, setQ] = useState("");
  const { data } = useQuery({
    ...findingsQuery({ client_id: client_id ?? undefined, q, limit: OFFERED }),
    enabled: client_id !== null,
  });
  const isHeld = (id: string) => held.some((copy) => copy.id === id);
  const others = (client_id && data ? data.items : []).filter(({ id }) => !isHeld(id)).map(copyOf);
  const isTold = ({ id }: Copy) => Number(id in (content.composition?.parts ?? {}));
  const toggle = (copy: Copy) =>
    edit({
      findings: isHeld(copy.id)
        ? held.filter(({ id }) => id !== copy.id)
        : [...held, copy].sort((a, b) => rankOf(a.riskLevel) - rankOf(b.riskLevel)),
    });

  return (
    <Panel title="Findings" action={<span className="text-muted">{held.length} in this exercise</span>}>
      {held.length === 0 && (
        <p className="px-4 py-4 text-muted sm:px-5">
          None yet.{" "}
          <Writes>
            {client_id
              ? "Tick some below, or generate a scenario and Muster will choose from them."
              : "Choose a client to build on its findings."}
          </Writes>
        </p>
      )}
      <ul aria-label="Findings in this exercise" className="relative max-h-[36rem] divide-y overflow-y-auto">
        {held
          .toSorted((a, b) => isTold(b) - isTold(a))
          .map((copy) => (
            <FindingChoice
              key={copy.id}
              clientId={client_id}
              copy={copy}
              use={<UseOf finding={copy} content={content} />}
              onToggle={toggle}
            />
          ))}
      </ul>
      {(others.length > 0 || q) && (
        <div className="rounded-b-lg border-t bg-paper">
          <SearchBox
            label="The client’s other findings"
            className="m-4 sm:mx-5"
            value={q}
            onChange={({ target }) => setQ(target.value)}
          />
          <ul aria-label="Findings to add" className="max-h-96 divide-y overflow-y-auto border-t">
            {others.map((copy) => (
              <FindingChoice key={copy.id} clientId={client_id} copy={copy} onToggle={toggle} />
            ))}
          </ul>
          {data && others.length === 0 && <p className="px-5 py-3 text-muted">No other finding matches.</p>}
          {(data?.total ?? 0) > OFFERED && (
            <p className="border-t px-5 py-3 text-xs text-muted">These are the most severe. Search to find the rest.</p>
          )}
        </div>
      )}
    </Panel>
  );
}

function UseOf({ finding: { id }, content: { steps, composition } }: { finding: Copy; content: Content }) {
  if (steps.length === 0) return null;
  const orders = steps.flatMap(({ finding_ids, order }) => (finding_ids.includes(id) ? String(order) : []));
  const part = composition?.parts[id];
  if (orders.length === 0) {
    const why = composition?.left_out.includes(id) ? "Left out for lack of time" : "No step uses it";
    return <p className="mt-1 text-xs font-medium text-medium">{why}</p>;
  }
  return (
    <p className="mt-1 text-xs font-medium text-accent">
      {orders.length > 1 ? "Steps" : "Step"} {listWords(orders)}
      {part && `: ${CAUSE_NAMES[part]}`}
    </p>
  );
}

function FindingChoice({
  clientId,
  copy,
  use,
  onToggle,
}: {
  clientId: string | null;
  copy: Copy;
  /** What the exercise does with it. Absent for one that the exercise does not hold. */
  use?: ReactNode;
  onToggle(copy: Copy): void;
}) {
  const isHeld = use !== undefined;
  const source = sourceOf(copy.sourceDocumentName, copy.evidence);
  return (
    <li className="flex gap-3 px-4 py-3 sm:px-5">
      <Input id={copy.id} type="checkbox" className="mt-0.5" checked={isHeld} onChange={() => onToggle(copy)} />
      <div className="min-w-0 flex-1">
        <div className="flex items-start justify-between gap-2">
          <label htmlFor={copy.id} className="cursor-pointer font-medium">
            {copy.title}
          </label>
          <RiskBadge level={copy.riskLevel} />
        </div>
        {copy.fixed && <Tag>Marked fixed</Tag>}
        {use}
        {isHeld && (
          <p className="mt-1 line-clamp-2 text-xs leading-relaxed">
            {copy.mitigationOrigin === "suggested" && copy.control && "Suggested: "}
            {copy.mitigation}
          </p>
        )}
        <p className="mt-1 text-xs text-muted">
          {copy.sourceDeleted && `${source} (source deleted)`}
          {!copy.sourceDeleted &&
            (clientId ? (
              <Link
                className="underline decoration-edge/60 underline-offset-2 hover:text-ink"
                to={findingPath({ id: copy.id, client_id: clientId, project_id: copy.sourceProjectId })}
              >
                {source}
              </Link>
            ) : (
              source
            ))}
        </p>
      </div>
    </li>
  );
}
