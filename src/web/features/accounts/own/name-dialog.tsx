import { useState } from "react";
import { api, bodyOf } from "../../../api.ts";
import { refreshAccount, useAction } from "../../../query-client.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { DialogForm } from "../../../ui/dialog-form.tsx";
import { ValueField } from "../auth-form.tsx";

export function NameDialog({ name: initial, onClose }: { name: string; onClose(): void }) {
  const [name, setName] = useState(initial);
  const saving = useAction({
    run: () => bodyOf(api.account.$patch({ json: { name } })).then(refreshAccount),
    success: "Name changed",
    failure: "Error changing your name",
    onDone: onClose,
  });
  return (
    <Dialog title="Change Name" description="Reports that were already issued keep the old one." onClose={onClose}>
      <DialogForm action={saving} submit="Save" onClose={onClose}>
        <ValueField label="Name" autoComplete="name" value={name} onChange={setName} />
      </DialogForm>
    </Dialog>
  );
}
