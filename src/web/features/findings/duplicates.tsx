import { useQuery } from "@tanstack/react-query";
import { Copy } from "lucide-react";
import { useState } from "react";
import { plural } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { MergeChoice } from "./merge-choice.tsx";
import { duplicatesQuery, type Owner } from "./queries.ts";

/** Shown only while different sources seem to report the same thing. */
export function DuplicatesButton({ owner }: { owner: Owner }) {
  const { data } = useQuery(duplicatesQuery(owner));
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!data?.total) return null;

  return (
    <>
      <Button writes small variant="quiet" icon={Copy} onClick={() => setOpen(true)}>
        {plural(data.total, "Possible Duplicate")}
      </Button>
      {isOpen && (
        <Dialog
          size="wide"
          title="Possible Duplicates"
          description="Different sources seem to report these. Merging keeps the wording and level that you choose, and every source."
          onClose={close}
        >
          <ul className="grid gap-5">
            {data.items.map(({ findings }) => (
              <li key={findings.map(({ id }) => id).join()}>
                <MergeChoice findings={findings} onDone={data.total === 1 ? close : undefined}>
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
