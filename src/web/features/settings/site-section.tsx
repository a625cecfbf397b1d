import { z } from "zod";
import { type Site, siteSettings } from "../../../model/site.ts";
import { api, bodyOf } from "../../api.ts";
import { TextField } from "../../ui/field.tsx";
import { SectionForm } from "../../ui/section-form.tsx";

const orBlank = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((value) => String(value).trim() || null, schema);

const schema = siteSettings.pick({ tagline: true, badge: true, contact_phone: true }).extend({
  contact_email: orBlank(siteSettings.shape.contact_email),
  video_url: orBlank(siteSettings.shape.video_url),
});

export function SiteSection({ site: { tagline, badge, contact_email, contact_phone, video_url } }: { site: Site }) {
  return (
    <SectionForm
      title="Public site"
      description="Changes show on the site as soon as you save."
      initial={{ tagline, badge, contact_phone, contact_email: contact_email ?? "", video_url: video_url ?? "" }}
      schema={schema}
      save={(json) => bodyOf(api.site.$patch({ json }))}
    >
      {(field) => (
        <>
          <TextField
            label="Contact Email"
            type="email"
            hint="Shown on the site, and gets a copy of each request. Until you give one, copies go to this workspace’s owners and visitors see no address."
            {...field("contact_email")}
          />
          <TextField
            label="Contact Phone"
            type="tel"
            hint="Optional. Shown beside the email."
            {...field("contact_phone")}
          />
          <TextField
            label="Tagline"
            hint="In the footer, and on the picture beside a shared link."
            {...field("tagline")}
          />
          <TextField label="Hero Badge" hint="The line above the home page’s headline." {...field("badge")} />
          <TextField
            label="Video Address"
            type="url"
            placeholder="https://"
            hint="An MP4 or WebM file, not a YouTube or Vimeo page. Its host will see your visitors. Leave this empty for the built-in loop."
            {...field("video_url")}
          />
        </>
      )}
    </SectionForm>
  );
}
