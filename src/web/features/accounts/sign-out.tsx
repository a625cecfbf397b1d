import { type ReactNode, useState } from "react";
import { listWords } from "../../../model/text.ts";
import { draftedKinds } from "../../draft-keys.ts";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { signedInId, signOut } from "./session.ts";

/** Around a button that signs out. It asks first if that would discard unsaved edits. */
export function SignOut({ run = signOut, children }: { run?(): void; children(onClick: () => void): ReactNode }) {
  const [unsaved, setUnsaved] = useState<string[]>([]);

  function start(): void {
    const kinds = draftedKinds(signedInId());
    if (kinds.length > 0) setUnsaved(kinds);
    else run();
  }

  return (
    <>
      {children(start)}
      {unsaved.length > 0 && (
        <ConfirmDialog
          title="Sign out, and lose your unsaved edits?"
          description={`This browser holds edits that were never saved: ${listWords(unsaved)}. Signing out removes them, so that its next user cannot read them.`}
          action="Discard and Sign Out"
          onConfirm={run}
          onClose={() => setUnsaved([])}
        />
      )}
    </>
  );
}
