import { zodResolver } from "@hookform/resolvers/zod";
import { type Resolver, useForm } from "react-hook-form";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { type ClientKind, clientKind } from "../../../model/client.ts";
import type { Enquiry } from "../../../model/inbox.ts";
import { api, bodyOf } from "../../api.ts";
import { fieldsOf } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { BLANK_KIND, KindFields } from "../clients/kind-fields.tsx";

const resolver = zodResolver(clientKind) as unknown as Resolver<typeof BLANK_KIND, unknown, ClientKind>;

export function MakeClientDialog({ enquiry, onClose }: { enquiry: Enquiry; onClose(): void }) {
  const { id, company, name, email, message, created_at } = enquiry;
  const navigate = useNavigate();
  const form = useForm({ resolver, defaultValues: BLANK_KIND });
  const make = useAction({
    run: (json: ClientKind) => bodyOf(api.inbox[":id"].client.$post({ param: { id }, json })),
    failure: "Error creating client",
    onDone(client) {
      toast.success(
        client.created_at < created_at ? "Linked to the client of that name, which is unchanged" : "Client added",
      );
      return navigate(`/ttx/clients/${client.id}`);
    },
  });
  return (
    <Dialog
      title="Make Client"
      description={`What kind of organization ${company ? `is ${company}` : `is ${name ?? email} from`}? Its contact is taken from the request.`}
      onClose={onClose}
    >
      <form noValidate className="grid gap-4 sm:grid-cols-2" onSubmit={form.handleSubmit((kind) => make.mutate(kind))}>
        {message && <q className="col-span-full line-clamp-6 border-l-2 pl-3 leading-relaxed">{message}</q>}
        <KindFields field={fieldsOf(form)} />
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={make.isPending}>
            Create Client
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
