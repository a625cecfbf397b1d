import { zodResolver } from "@hookform/resolvers/zod";
import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import { useEffect, useState } from "react";
import { useNavigate } from "react-router";
import { z } from "zod";
import { type Client, clientName } from "../../../model/client.ts";
import { prose } from "../../../model/fields.ts";
import { PROJECT_STATUSES, type Project, projectName } from "../../../model/project.ts";
import { api, bodyOf } from "../../api.ts";
import { useDraftForm } from "../../drafts.ts";
import { fieldsOf } from "../../form-errors.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { SelectField, TextArea, TextField } from "../../ui/field.tsx";
import { optionsOf } from "../../ui/format.ts";
import { clientOptionsQuery } from "../clients/queries.ts";

const schema = z.object({
  name: projectName,
  client_id: z.string(),
  client_name: clientName,
  description: prose(),
  status: z.enum(PROJECT_STATUSES),
});
type Values = z.infer<typeof schema>;

export function CreateProjectButton({
  client,
  variant,
  label = "Create Project",
}: {
  client?: Client;
  variant?: "primary";
  label?: string;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button writes variant={variant} icon={Plus} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && <ProjectDialog client={client} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Creates a project and opens it, or edits the one given. */
export function ProjectDialog({ project, client, onClose }: { project?: Project; client?: Client; onClose(): void }) {
  const navigate = useNavigate();
  const initial: Values = {
    name: project?.name ?? "",
    client_id: project?.client_id ?? client?.id ?? "",
    client_name: project?.client_name ?? client?.name ?? "",
    description: project?.description ?? "",
    status: project?.status ?? "active",
  };
  const { form, forget } = useDraftForm(`project:${project?.id ?? client?.id ?? "new"}`, initial, zodResolver(schema));
  const close = () => {
    forget();
    onClose();
  };
  const save = useAction({
    run: ({ client_id, client_name, ...json }: Values) =>
      project
        ? bodyOf(api.projects[":id"].$patch({ param: { id: project.id }, json }))
        : bodyOf(api.projects.$post({ json: { ...json, client_name, client_id: client_id || null } })),
    success: project ? "Project updated successfully!" : "Project created successfully!",
    failure: project ? "Error updating project" : "Error creating project",
    onDone(saved) {
      close();
      if (!project) return navigate(`/ttx/project/${saved.id}`);
    },
  });
  const field = fieldsOf(form);

  const { data: clients, error } = useQuery({ ...clientOptionsQuery, enabled: !project, meta: { isOptional: true } });
  useEffect(() => {
    if (error) console.error(`Error fetching clients: ${error.message}`);
  }, [error]);
  const clientId = form.watch("client_id");
  const chooseClient = (id: string) => {
    form.setValue("client_id", id);
    form.setValue("client_name", clients?.find(({ value }) => value === id)?.label ?? "", {
      shouldValidate: form.formState.isSubmitted,
    });
  };

  return (
    <Dialog
      title={project ? "Edit Project" : "Create New TTX Project"}
      description={project ? `A project of ${project.client_name}.` : "Start managing risk documents and scenarios."}
      onClose={onClose}
    >
      <form noValidate className="grid gap-4" onSubmit={form.handleSubmit((values) => save.mutate(values))}>
        <TextField label="Project Name" autoComplete="off" {...field("name")} />
        {!project && clients && clients.length > 0 && (
          <SelectField
            label="Client"
            options={[...clients, { value: "", label: "A new client…" }]}
            value={clientId}
            onChange={({ target }) => chooseClient(target.value)}
          />
        )}
        {!project && (!clientId || (error && !clients)) && (
          <TextField
            label="Client Name"
            hint="Muster uses the client of this name, or creates it."
            autoComplete="off"
            {...field("client_name", { onChange: () => form.setValue("client_id", "") })}
          />
        )}
        <TextArea label="Description" hint="Optional." {...field("description")} />
        {project && <SelectField label="Status" options={optionsOf(PROJECT_STATUSES)} {...field("status")} />}
        <DialogActions onCancel={close}>
          <Button type="submit" variant="primary" disabled={save.isPending}>
            {project ? "Save Changes" : "Create Project"}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
