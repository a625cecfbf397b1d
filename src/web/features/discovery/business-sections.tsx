import type { UseFormRegisterReturn } from "react-hook-form";
import { z } from "zod";
import type { Client } from "../../../model/client.ts";
import { profile } from "../../../model/profile.ts";
import { RECORD_KINDS, REGULATIONS } from "../../../model/profile-terms.ts";
import { REGIONS } from "../../../model/region.ts";
import { asTyped, readTyped } from "../../typed-numbers.ts";
import { TextField } from "../../ui/field.tsx";
import { Input } from "../../ui/read-only.tsx";
import { ProfileSection } from "./profile-section.tsx";

const NUMBERS = ["revenue", "employees", "records"] as const;
type Typed = Record<(typeof NUMBERS)[number], string>;

const business = z.preprocess(
  (typed: Typed) => ({
    ...typed,
    ...Object.fromEntries(NUMBERS.map((name) => [name, readTyped(typed[name], "count")])),
  }),
  profile.pick({ revenue: true, employees: true, records: true, record_kinds: true }),
);

export function BusinessSection({ client }: { client: Client }) {
  const numbers = Object.fromEntries(NUMBERS.map((name) => [name, asTyped(client[name], "count")])) as Typed;
  return (
    <ProfileSection
      recordId={client.id}
      title="The business"
      description="None of it is required. The estimate works from industry and size alone, and revenue sharpens it most."
      initial={{ ...numbers, record_kinds: client.record_kinds }}
      schema={business}
    >
      {(field, { register }) => (
        <>
          <div className="grid gap-4 sm:grid-cols-3">
            <TextField
              label="Yearly Revenue"
              hint="US dollars, such as 6.5M."
              autoComplete="off"
              {...field("revenue")}
            />
            <TextField
              label="Employees"
              hint="This also sets its size."
              inputMode="numeric"
              autoComplete="off"
              {...field("employees")}
            />
            <TextField label="Records Held" hint="Of how many people." autoComplete="off" {...field("records")} />
          </div>
          <Ticks legend="Kinds of Record" choices={Object.entries(RECORD_KINDS)} box={register("record_kinds")} />
        </>
      )}
    </ProfileSection>
  );
}

const isState = (region: string) => region.startsWith("US-");
const COUNTRIES = Object.entries(REGIONS).filter(([region]) => !isState(region));
const STATES = Object.entries(REGIONS).filter(([region]) => isState(region));

export function RulesSection({ client: { id, regions, regulations } }: { client: Client }) {
  return (
    <ProfileSection
      recordId={id}
      title="Places and rules"
      description="Where it has staff or customers, and the rules that it falls under. Each set of rules raises the legal cost of an incident."
      initial={{ regions, regulations }}
      schema={profile.pick({ regions: true, regulations: true })}
    >
      {(_, { register, watch }) => (
        <>
          <Ticks legend="Where It Operates" choices={COUNTRIES} box={register("regions")} />
          <details>
            <summary className="link">
              Particular US states
              <span className="ml-2 font-normal text-ink">
                {watch("regions")
                  .flatMap((region) => (isState(region) ? REGIONS[region] : []))
                  .join(", ")}
              </span>
            </summary>
            <div className="mt-3">
              <Ticks legend="States" choices={STATES} box={register("regions")} />
            </div>
          </details>
          <Ticks legend="Rules That Apply" choices={Object.entries(REGULATIONS)} box={register("regulations")} />
        </>
      )}
    </ProfileSection>
  );
}

function Ticks({ legend, choices, box }: { legend: string; choices: [string, string][]; box: UseFormRegisterReturn }) {
  return (
    <fieldset>
      <legend className="mb-1 font-medium">{legend}</legend>
      <div className="grid gap-x-4 sm:grid-cols-2 xl:grid-cols-3">
        {choices.map(([value, label]) => (
          <label key={value} className="flex cursor-pointer gap-2.5 py-1.5">
            <Input type="checkbox" className="mt-0.5" value={value} {...box} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
