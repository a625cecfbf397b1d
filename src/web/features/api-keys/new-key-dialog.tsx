import { zodResolver } from "@hookform/resolvers/zod";
import { useForm } from "react-hook-form";
import { type ApiKeyRequest, apiKeyRequest, type NewApiKey } from "../../../model/api-key.ts";
import { api, bodyOf } from "../../api.ts";
import { fieldsOf, showAt } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/field.tsx";
import { useAccount } from "../accounts/account.ts";

const READS = { value: "read-only", label: "Read-only: reads and downloads" };
const WRITES = { value: "consultant", label: "Consultant: also changes and deletes" };
const EXPIRIES = [
  { value: "7", label: "In 7 days" },
  { value: "30", label: "In 30 days" },
  { value: "90", label: "In 90 days" },
  { value: "365", label: "In a year" },
  { value: "", label: "Never" },
];

export function NewKeyDialog({ onClose }: { onClose(): void }) {
  const { workspace } = useAccount();
  const form = useForm({
    resolver: zodResolver(apiKeyRequest),
    defaultValues: { name: "", role: "read-only", expires_in_days: 90 },
  });
  const field = fieldsOf(form);
  const making = useAction({
    run: (json: ApiKeyRequest) => bodyOf(api["api-keys"].$post({ json })),
    failure: "Error creating the key",
    onRefused: showAt(form),
  });
  // The same dialog stays open, or its closing would send the focus back to the page.
  if (making.data)
    return (
      <Dialog
        title="Copy Your Key"
        description="It cannot be shown again. Keep it as you would a password."
        onClose={onClose}
      >
        <MadeKey made={making.data} onClose={onClose} />
      </Dialog>
    );

  return (
    <Dialog
      title="Create an API Key"
      description={`It works only in this workspace, “${workspace.name}”.`}
      onClose={onClose}
    >
      <form noValidate className="grid gap-4" onSubmit={form.handleSubmit((values) => making.mutate(values))}>
        <TextField
          label="Name"
          hint="What will use it. The audit log shows this."
          autoComplete="off"
          {...field("name")}
        />
        <SelectField
          label="Role"
          options={workspace.role === "read-only" ? [READS] : [READS, WRITES]}
          {...field("role")}
        />
        <SelectField
          label="Expires"
          options={EXPIRIES}
          {...form.register("expires_in_days", { setValueAs: (days) => Number(days) || null })}
        />
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={making.isPending}>
            Create Key
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function MadeKey({ made: { key }, onClose }: { made: NewApiKey; onClose(): void }) {
  return (
    <div className="grid gap-4">
      <TextField label="Key" readOnly autoFocus value={key} onFocus={({ target }) => target.select()} />
      <div className="min-w-0">
        <p className="mb-1.5 font-medium">Try it</p>
        <code className="block rounded-md bg-wash px-3 py-2.5 text-xs wrap-anywhere">
          curl -H "Authorization: Bearer {key}" {location.origin}/api/v1/clients
        </code>
      </div>
      <DialogActions cancelLabel="Done" onCancel={onClose}>
        <CopyButton noun="Key" text={key} />
      </DialogActions>
    </div>
  );
}
