import { useQuery } from "@tanstack/react-query";
import { Copy } from "lucide-react";
import { useState } from "react";
import type { Finding } from "../../../model/finding.ts";
import { plural } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { MergeChoice } from "./merge-choice.tsx";
import { duplicatesQuery, type Owner } from "./queries.ts";

/** Shown only while different sources seem to report the same thing. */
export function DuplicatesButton({ owner }: { owner: Owner }) {
  const { data } = useQuery(duplicatesQuery(owner));
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  const keepApart = useAction({
    run: (id: string) => bodyOf(api.findings[":id"].$patch({ param: { id }, json: { kept_apart: true } })),
    success: "Finding kept apart",
    failure: "Error updating finding",
  });
  if (!data?.total) {
    if (isOpen) close();
    return null;
  }

  const keepApartButton = ({ id, title }: Finding) => (
    <Button
      small
      variant="quiet"
      aria-label={`Keep Apart: ${title}`}
      disabled={keepApart.isPending}
      onClick={() => keepApart.mutate(id)}
    >
      Keep Apart
    </Button>
  );

  return (
    <>
      <Button writes small variant="quiet" icon={Copy} onClick={() => setOpen(true)}>
        {plural(data.total, "Possible Duplicate")}
      </Button>
      {isOpen && (
        <Dialog
          size="wide"
          title="Possible Duplicates"
          description="Different sources seem to report these. Merging keeps the wording and level that you choose, and every source. One that you keep apart is not offered again."
          onClose={close}
        >
          <ul className="grid gap-5">
            {data.items.map(({ findings }) => (
              <li key={findings.map(({ id }) => id).join()}>
                <MergeChoice findings={findings} besideEach={keepApartButton}>
                  {(mergeButton) => <div className="justify-self-end">{mergeButton}</div>}
                </MergeChoice>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
