import type { Client } from "../../../model/client.ts";
import { BusinessSection, RulesSection } from "./business-sections.tsx";
import { InsuranceSection } from "./insurance-section.tsx";
import { PeopleSection, SystemsSection } from "./list-sections.tsx";

export function ProfileTab({ client }: { client: Client }) {
  return (
    <div className="grid gap-10 pt-2">
      <BusinessSection client={client} />
      <InsuranceSection client={client} />
      <RulesSection client={client} />
      <SystemsSection client={client} />
      <PeopleSection client={client} />
    </div>
  );
}
