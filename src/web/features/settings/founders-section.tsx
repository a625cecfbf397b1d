import { type Site, siteSettings } from "../../../model/site.ts";
import { api, bodyOf } from "../../api.ts";
import { TextArea, TextField } from "../../ui/field.tsx";
import { SectionForm } from "../../ui/section-form.tsx";
import { PictureField } from "./picture-field.tsx";

const schema = siteSettings.pick({ mission: true, founders: true });

export function FoundersSection({ site: { mission, founders } }: { site: Site }) {
  return (
    <SectionForm
      title="About"
      description="Until a co-founder has a name here, the site presents the role alone."
      initial={{ mission, founders: founders.map(({ photo: _, ...words }) => words) }}
      schema={schema}
      save={(json) => bodyOf(api.site.$patch({ json }))}
    >
      {(field) => (
        <>
          <TextArea label="Mission" rows={2} {...field("mission")} />
          <div className="grid gap-x-8 gap-y-6 xl:grid-cols-2">
            {([0, 1] as const).map((index) => (
              <fieldset key={index} className="grid min-w-0 content-start gap-4">
                <legend className="eyebrow mb-3 w-full border-b pb-2">
                  {index === 0 ? "First" : "Second"} co-founder
                </legend>
                <TextField label="Name" autoComplete="off" {...field(`founders.${index}.name`)} />
                <TextField label="Role" {...field(`founders.${index}.role`)} />
                <TextArea label="Biography" {...field(`founders.${index}.biography`)} />
                <PictureField
                  kind="portrait"
                  path={`/site/founders/${index + 1}/photo`}
                  picture={founders[index].photo}
                />
              </fieldset>
            ))}
          </div>
        </>
      )}
    </SectionForm>
  );
}
