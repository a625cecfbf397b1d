import {
  Building2,
  ClipboardList,
  FileText,
  Folder,
  ListChecks,
  type LucideIcon,
  Search,
  SearchX,
  ShieldAlert,
} from "lucide-react";
import type { SearchHit, SearchKind } from "../../../model/search.ts";
import { piecesOf, searchWords } from "../../../model/search-words.ts";
import { joinedByDots } from "../../../model/text.ts";
import { RiskBadge } from "../../ui/badge.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";

export const KINDS: Record<SearchKind, { title: string; icon: LucideIcon }> = {
  client: { title: "Clients", icon: Building2 },
  project: { title: "Projects", icon: Folder },
  document: { title: "Documents", icon: FileText },
  finding: { title: "Findings", icon: ShieldAlert },
  exercise: { title: "Exercises", icon: ClipboardList },
  action: { title: "Actions", icon: ListChecks },
};

function Marked({ text, q }: { text: string; q: string }) {
  return piecesOf(text, searchWords(q)).map((piece) =>
    piece.isMatch ? (
      <mark key={piece.start} className="rounded-xs bg-marker/60 text-ink">
        {piece.text}
      </mark>
    ) : (
      piece.text
    ),
  );
}

export function Hit({ kind, hit, q }: { kind: SearchKind; hit: SearchHit; q: string }) {
  const Icon = KINDS[kind].icon;
  const detail = joinedByDots(kind !== "client" && hit.client_name, hit.excerpt);
  return (
    <span className="flex items-center gap-3">
      <Icon className="size-4 shrink-0 text-muted" />
      <span className="min-w-0 flex-1">
        <span className="line-clamp-2 font-medium">
          <Marked text={hit.name} q={q} />
        </span>
        <span className="line-clamp-2 text-muted sm:line-clamp-1">
          <Marked text={detail} q={q} />
        </span>
      </span>
      {hit.risk_level && <RiskBadge level={hit.risk_level} />}
    </span>
  );
}

export function NoHits({ q }: { q: string }) {
  return q ? (
    <EmptyState icon={SearchX} title="Nothing matches" text="Every word must occur. Try fewer words, or part of one." />
  ) : (
    <EmptyState
      icon={Search}
      title="Search the workspace"
      text="Find clients, projects, documents, findings, exercises and actions. Add a client’s name to narrow it down."
    />
  );
}
