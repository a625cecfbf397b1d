import { useQuery } from "@tanstack/react-query";
import { Loaded } from "../../ui/loading.tsx";
import { useAccount } from "../accounts/account.ts";
import { InvitationsSection } from "./invitations-section.tsx";
import { LeavingSection } from "./leaving-section.tsx";
import { MembersSection } from "./members-section.tsx";
import { membersQuery } from "./queries.ts";
import { TwoFactorSection } from "./two-factor-section.tsx";

export function TeamTab() {
  const isOwner = useAccount().workspace.role === "owner";
  return (
    <Loaded query={useQuery(membersQuery)}>
      {({ items }) => {
        const isOnlyOwner = isOwner && items.filter(({ role }) => role === "owner").length === 1;
        return (
          <div className="grid gap-10 pt-3">
            <MembersSection members={items} isOnlyOwner={isOnlyOwner} />
            {isOwner && <InvitationsSection />}
            {isOwner && <TwoFactorSection members={items} />}
            <LeavingSection members={items} isOnlyOwner={isOnlyOwner} />
          </div>
        );
      }}
    </Loaded>
  );
}
