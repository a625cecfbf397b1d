import { ExternalLink } from "lucide-react";
import type { Role } from "../../../model/account.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { type Tab, Tabs } from "../../ui/tabs.tsx";
import { useAccount } from "../accounts/account.ts";
import { KeysTab } from "../api-keys/keys-tab.tsx";
import { AuditTab } from "../audit/audit-tab.tsx";
import { SampleTab } from "../sample/sample-tab.tsx";
import { TeamTab } from "../team/team-tab.tsx";
import { FirmTab } from "./firm-tab.tsx";

/** `roles` are those who see the tab. */
const TABS: (Tab & { roles: Role[] })[] = [
  { value: "firm", label: "Firm", roles: ["owner"], content: <FirmTab /> },
  { value: "team", label: "Team", roles: ["owner", "consultant", "read-only"], content: <TeamTab /> },
  { value: "keys", label: "API Keys", roles: ["owner", "consultant", "read-only"], content: <KeysTab /> },
  { value: "audit", label: "Audit Log", roles: ["owner"], content: <AuditTab /> },
  { value: "sample", label: "Sample", roles: ["owner", "consultant"], content: <SampleTab /> },
];

export function SettingsPage() {
  const { runs_site, workspace } = useAccount();
  const [first, ...others] = TABS.filter(({ roles }) => roles.includes(workspace.role));
  return (
    <>
      <PageHeader title="Settings" description={`For everyone in ${workspace.name}.`}>
        {runs_site && (
          <ButtonLink to="/" target="_blank" icon={ExternalLink}>
            View Site
          </ButtonLink>
        )}
      </PageHeader>
      {first && <Tabs tabs={[first, ...others]} />}
    </>
  );
}
