import { UserPlus } from "lucide-react";
import { z } from "zod";
import type { Client } from "../../../model/client.ts";
import { LIMITS } from "../../../model/limits.ts";
import { profile } from "../../../model/profile.ts";
import { fold } from "../../../model/text.ts";
import { Button } from "../../ui/button.tsx";
import { EntryRows } from "../../ui/entry-rows.tsx";
import { TextField } from "../../ui/field.tsx";
import { ProfileSection } from "./profile-section.tsx";

const most = LIMITS.profileEntries;
const named = (label: string, example = label) => ({ label, placeholder: example, autoComplete: "off" });

export function SystemsSection({ client: { id, systems, vendors } }: { client: Client }) {
  return (
    <ProfileSection
      recordId={id}
      title="Systems and vendors"
      description="What the business cannot work without, the most important first."
      initial={{ systems, vendors }}
      schema={profile.pick({ systems: true, vendors: true })}
    >
      {(field, { control }) => (
        <>
          <EntryRows
            {...{ control, most }}
            name="systems"
            legend="Key Systems"
            noun="System"
            blank={{ name: "", purpose: "" }}
          >
            {(index) => (
              <>
                <TextField {...named("Name")} {...field(`systems.${index}.name`)} />
                <TextField
                  {...named("Purpose", "What it is for, such as patient records")}
                  {...field(`systems.${index}.purpose`)}
                />
              </>
            )}
          </EntryRows>
          <EntryRows
            {...{ control, most }}
            name="vendors"
            legend="Key Vendors"
            noun="Vendor"
            blank={{ name: "", service: "" }}
          >
            {(index) => (
              <>
                <TextField {...named("Name")} {...field(`vendors.${index}.name`)} />
                <TextField
                  {...named("Service", "What it provides, such as IT support")}
                  {...field(`vendors.${index}.service`)}
                />
              </>
            )}
          </EntryRows>
        </>
      )}
    </ProfileSection>
  );
}

const peopleSchema = z.preprocess(
  ({ people }: { people: { email: string }[] }) => ({
    people: people.map((person) => ({ ...person, email: person.email.trim() || null })),
  }),
  profile.pick({ people: true }),
);

const isMissingFrom = (people: { name: string }[], name: string) =>
  people.length < most && people.every((person) => fold(person.name.trim()) !== fold(name));

export function PeopleSection({ client: { id, people, contact_name, contact_email } }: { client: Client }) {
  return (
    <ProfileSection
      recordId={id}
      title="People"
      description="Those who would have to decide something in an incident."
      initial={{ people: people.map((person) => ({ ...person, email: person.email ?? "" })) }}
      schema={peopleSchema}
    >
      {(field, { control, watch, setValue }) => (
        <>
          <EntryRows
            {...{ control, most }}
            name="people"
            legend="People and Their Roles"
            noun="Person"
            blank={{ name: "", role: "", email: "" }}
          >
            {(index) => (
              <>
                <TextField {...named("Name")} {...field(`people.${index}.name`)} />
                <TextField {...named("Role")} {...field(`people.${index}.role`)} />
                <TextField {...named("Email", "Email (optional)")} type="email" {...field(`people.${index}.email`)} />
              </>
            )}
          </EntryRows>
          {contact_name && isMissingFrom(watch("people"), contact_name) && (
            <Button
              writes
              small
              icon={UserPlus}
              className="-mt-3 justify-self-start"
              onClick={() =>
                setValue("people", [...watch("people"), { name: contact_name, role: "", email: contact_email ?? "" }])
              }
            >
              Add the Contact, {contact_name}
            </Button>
          )}
        </>
      )}
    </ProfileSection>
  );
}
