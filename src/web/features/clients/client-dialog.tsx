import { zodResolver } from "@hookform/resolvers/zod";
import type { Resolver } from "react-hook-form";
import { z } from "zod";
import { CLIENT_STATUSES, type Client, type NewClient, newClient } from "../../../model/client.ts";
import { api, bodyOf } from "../../api.ts";
import { useDraftForm } from "../../drafts.ts";
import { fieldsOf, showAt } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { SelectField, TextField } from "../../ui/field.tsx";
import { optionsOf } from "../../ui/format.ts";
import { BLANK_KIND, KindFields } from "./kind-fields.tsx";

const CONTACT_FIELDS = ["contact_name", "contact_email", "contact_phone"] as const;
const BLANK = {
  name: "",
  ...BLANK_KIND,
  status: "new",
  contact_name: "",
  contact_email: "",
  contact_phone: "",
};

type Values = typeof BLANK;

/** A client that a project made from a name alone can be edited before its contact is known. */
function schemaFor(client: Client | undefined) {
  const unknown = CONTACT_FIELDS.filter((field) => client?.[field] === null);
  return newClient.extend(
    Object.fromEntries(
      unknown.map((field) => [field, z.preprocess((value) => value || undefined, newClient.shape[field].optional())]),
    ),
  );
}

/** Adds a client, or edits the one given. */
export function ClientDialog({ client, onClose }: { client?: Client; onClose(): void }) {
  const initial = Object.fromEntries(
    Object.entries(BLANK).map(([field, blank]) => [field, client?.[field as keyof Values] ?? blank]),
  ) as Values;
  const resolver = zodResolver(schemaFor(client)) as unknown as Resolver<Values, unknown, NewClient>;
  const { form, forget } = useDraftForm(`client:${client?.id ?? "new"}`, initial, resolver);
  const close = () => {
    forget();
    onClose();
  };
  const save = useAction({
    run: (json: NewClient) =>
      client
        ? bodyOf(api.clients[":id"].$patch({ param: { id: client.id }, json }))
        : bodyOf(api.clients.$post({ json })),
    success: client ? "Client updated successfully!" : "Client created successfully!",
    failure: client ? "Error updating client" : "Error creating client",
    onDone: close,
    onRefused: showAt(form),
  });
  const field = fieldsOf(form);

  return (
    <Dialog
      title={client ? "Edit Client" : "Add Client"}
      description="The organization you advise, and who to talk to there."
      onClose={onClose}
    >
      <form
        noValidate
        className="grid gap-4 sm:grid-cols-2"
        onSubmit={form.handleSubmit((values) => save.mutate(values))}
      >
        <TextField label="Client Name" className="col-span-full" autoComplete="off" {...field("name")} />
        <KindFields field={field} />
        <TextField label="Contact Name" className="col-span-full" autoComplete="off" {...field("contact_name")} />
        <TextField label="Contact Email" type="email" autoComplete="off" {...field("contact_email")} />
        <TextField label="Contact Phone" type="tel" autoComplete="off" {...field("contact_phone")} />
        {client && <SelectField label="Status" options={optionsOf(CLIENT_STATUSES)} {...field("status")} />}
        <DialogActions onCancel={close}>
          <Button type="submit" variant="primary" disabled={save.isPending}>
            {client ? "Save Changes" : "Create Client"}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
