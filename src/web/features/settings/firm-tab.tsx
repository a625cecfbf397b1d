import { useQuery } from "@tanstack/react-query";
import { api, bodyOf } from "../../api.ts";
import { Loaded } from "../../ui/loading.tsx";
import { useAccount } from "../accounts/account.ts";
import { houseStyleQuery } from "../deliverables/queries.ts";
import { ClaimsSection } from "./claims-section.tsx";
import { FoundersSection } from "./founders-section.tsx";
import { HouseStyleSection } from "./house-style-section.tsx";
import { IdentitySection } from "./identity-section.tsx";
import { SiteSection } from "./site-section.tsx";

export function FirmTab() {
  return (
    <div className="grid gap-10 pt-3">
      <Identity />
      <HouseStyle />
      {useAccount().runs_site && <PublicSite />}
    </div>
  );
}

function Identity() {
  const query = useQuery({ queryKey: ["identity"], queryFn: () => bodyOf(api.workspace.$get()) });
  return <Loaded query={query}>{(identity) => <IdentitySection identity={identity} />}</Loaded>;
}

function HouseStyle() {
  const query = useQuery(houseStyleQuery);
  return <Loaded query={query}>{(style) => <HouseStyleSection style={style} />}</Loaded>;
}

function PublicSite() {
  const query = useQuery({ queryKey: ["site"], queryFn: () => bodyOf(api.site.$get()) });
  return (
    <Loaded query={query}>
      {(site) => (
        <>
          <SiteSection site={site} />
          <FoundersSection site={site} />
          <ClaimsSection site={site} />
        </>
      )}
    </Loaded>
  );
}
