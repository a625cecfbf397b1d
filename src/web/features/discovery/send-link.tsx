import { Link2 } from "lucide-react";
import { useState } from "react";
import type { Client } from "../../../model/client.ts";
import type { Questionnaire } from "../../../model/discovery.ts";
import { api, succeeded } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { formatDate } from "../../ui/format.ts";
import { LinkDialog } from "./link-dialog.tsx";

function stateOf({ link, can_link }: Questionnaire): string {
  if (!link && !can_link)
    return "A client cannot open a link to this computer. Give Muster an address (PUBLIC_URL) to send one.";
  if (!link) return "The client needs no account, and its answers are saved as it goes.";
  const tense = new Date(link.expires_at) > new Date() ? "works until" : "expired on";
  const finished = link.finished_at ? `The client finished on ${formatDate(link.finished_at)}. ` : "";
  return `${finished}The link ${tense} ${formatDate(link.expires_at)}.`;
}

export function SendLink({ client, questionnaire }: { client: Client; questionnaire: Questionnaire }) {
  const { link, can_link, can_mail } = questionnaire;
  const [isMaking, setMaking] = useState(false);
  const closing = useAction({
    run: () => succeeded(api.clients[":id"].questionnaire.link.$delete({ param: { id: client.id } })),
    success: "The link no longer works",
    failure: "Error closing the link",
  });

  return (
    <div>
      <h3 className="font-medium">By link</h3>
      <p className="mt-1 text-muted">{stateOf(questionnaire)}</p>
      <div className="flex flex-wrap gap-2 not-empty:mt-3">
        {can_link && (
          <Button writes small icon={Link2} onClick={() => setMaking(true)}>
            {link ? "New Link" : "Create Link"}
          </Button>
        )}
        {link && (
          <Button writes small variant="quiet" disabled={closing.isPending} onClick={() => closing.mutate()}>
            Close Link
          </Button>
        )}
      </div>
      {isMaking && <LinkDialog client={client} canMail={can_mail} onClose={() => setMaking(false)} />}
    </div>
  );
}
