import { type ClaimId, HEADLINE_CLAIMS, OTHER_CLAIMS, type Site, siteSettings } from "../../../model/site.ts";
import { capitalize } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { TextField } from "../../ui/field.tsx";
import { SectionForm } from "../../ui/section-form.tsx";

const schema = siteSettings.pick({ claims: true });

export function ClaimsSection({ site: { claims } }: { site: Site }) {
  return (
    <SectionForm
      title="Claims"
      description="The first four are on the home page. Without a source, each is marked as the firm’s own. Keep those that you can stand behind, and empty a figure to remove it."
      initial={{
        claims: Object.fromEntries(
          Object.entries(claims).map(([id, { figure, text, source = "" }]) => [id, { figure, text, source }]),
        ),
      }}
      schema={schema}
      save={(json) => bodyOf(api.site.$patch({ json }))}
    >
      {(field) => {
        const rowOf = (id: ClaimId) => (
          <fieldset
            key={id}
            aria-label={capitalize(id.replaceAll("_", " "))}
            className="grid min-w-0 gap-x-4 gap-y-2 xl:grid-cols-[10rem_1fr_10rem]"
          >
            <TextField label="Figure" {...field(`claims.${id}.figure`)} />
            <TextField label="Followed By" {...field(`claims.${id}.text`)} />
            <TextField label="Source" placeholder="Our own" {...field(`claims.${id}.source`)} />
          </fieldset>
        );
        return (
          <>
            {HEADLINE_CLAIMS.map(rowOf)}
            <details className="border-t pt-4">
              <summary className="font-medium">
                {OTHER_CLAIMS.length} more, on the Financial Impact and Tabletop Exercises pages
              </summary>
              <div className="mt-4 grid gap-5">{OTHER_CLAIMS.map(rowOf)}</div>
            </details>
          </>
        );
      }}
    </SectionForm>
  );
}
