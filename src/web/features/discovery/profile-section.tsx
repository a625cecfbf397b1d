import type { FieldValues } from "react-hook-form";
import type { ClientChanges } from "../../../model/client.ts";
import { api, bodyOf } from "../../api.ts";
import { SectionForm, type SectionFormProps } from "../../ui/section-form.tsx";

type Props<Values extends FieldValues> = Omit<SectionFormProps<Values, ClientChanges>, "save"> & { recordId: string };

export function ProfileSection<Values extends FieldValues>(props: Props<Values>) {
  const save = (json: ClientChanges) => bodyOf(api.clients[":id"].$patch({ param: { id: props.recordId }, json }));
  return <SectionForm {...props} savesOnLeave noun="profile" save={save} />;
}
