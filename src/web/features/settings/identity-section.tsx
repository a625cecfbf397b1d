import { type Identity, identityChanges } from "../../../model/identity.ts";
import { isPrintable } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { ACCOUNT_KEY, queryClient } from "../../query-client.ts";
import { TextField } from "../../ui/field.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SectionForm } from "../../ui/section-form.tsx";
import { PictureField } from "./picture-field.tsx";

export function IdentitySection({ identity: { name, logo } }: { identity: Identity }) {
  return (
    <SectionForm
      title="Name and logo"
      description="They head every page and document that goes out in the firm’s name."
      initial={{ name }}
      schema={identityChanges}
      save={async (json) => {
        await bodyOf(api.workspace.$patch({ json }));
        await queryClient.invalidateQueries({ queryKey: ACCOUNT_KEY });
      }}
    >
      {(field) => (
        <>
          <TextField label="Firm Name" autoComplete="organization" {...field("name")} />
          {!isPrintable(name) && (
            <Notice warning>
              PDFs can show Latin, Greek and Cyrillic letters, and will leave a box in place of any other.
            </Notice>
          )}
          <PictureField kind="logo" path="/workspace/logo" picture={logo} />
        </>
      )}
    </SectionForm>
  );
}
