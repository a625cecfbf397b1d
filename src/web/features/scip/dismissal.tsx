import { Archive, ArchiveRestore } from "lucide-react";
import { Link } from "react-router";
import type { ActionSummary } from "../../../model/scip/action.ts";
import { api, succeeded } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { RiskBadge } from "../../ui/badge.tsx";
import { Button } from "../../ui/button.tsx";
import { Disclosure } from "../../ui/disclosure.tsx";
import { useActionLink } from "./paths.ts";

export function DismissButton({ action: { id, is_dismissed }, onDone }: { action: ActionSummary; onDone?(): void }) {
  const change = useAction({
    run: () => succeeded(api.actions[":id"].$patch({ param: { id }, json: { is_dismissed: !is_dismissed } })),
    success: is_dismissed ? "Action restored" : "Action dismissed",
    failure: "Error changing the action",
    onDone,
  });
  return (
    <Button
      writes
      small
      variant="quiet"
      icon={is_dismissed ? ArchiveRestore : Archive}
      disabled={change.isPending}
      onClick={() => change.mutate()}
    >
      {is_dismissed ? "Restore" : "Dismiss"}
    </Button>
  );
}

export function DismissedActions({ actions }: { actions: ActionSummary[] }) {
  const linkTo = useActionLink();
  if (actions.length === 0) return null;
  return (
    <Disclosure className="card px-4 py-1.5 sm:px-5" summary={`Dismissed (${actions.length})`}>
      <ul aria-label="Dismissed actions" className="divide-y">
        {actions.map((action) => (
          <li key={action.id} className="flex items-center gap-2.5 py-1.5">
            <RiskBadge level={action.priority} />
            <Link {...linkTo(action)} className="mr-auto hover:underline">
              {action.title}
            </Link>
            <DismissButton action={action} />
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
