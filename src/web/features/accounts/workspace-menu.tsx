import { Check, ChevronsUpDown } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { Link } from "react-router";
import { ROLE_LABELS } from "../../../model/account.ts";
import { useAccount } from "./account.ts";
import { switchWorkspace } from "./chosen-workspace.ts";

const ITEM = "flex cursor-pointer items-center gap-2 rounded px-2.5 py-2 -outline-offset-2 data-highlighted:bg-wash";

export function WorkspaceMenu({ onNavigate }: { onNavigate?(): void }) {
  const { user, workspace, workspaces } = useAccount();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="flex w-full items-center gap-2 rounded-md px-3 py-2 text-left text-xs leading-5 outline-accent-on-ink hover:bg-ink-raised">
        <span className="sr-only">Workspace and account: </span>
        <span className="min-w-0 flex-1">
          <span className="block truncate font-medium text-white">{workspace.name}</span>
          <span className="block truncate">{user.email}</span>
        </span>
        <ChevronsUpDown className="size-4 shrink-0" />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          side="top"
          sideOffset={4}
          className="card z-50 max-h-(--radix-dropdown-menu-content-available-height) w-58 overflow-y-auto p-1 shadow-raised"
        >
          <DropdownMenu.Label className="px-2.5 py-1.5 text-xs text-muted">Workspaces</DropdownMenu.Label>
          <DropdownMenu.RadioGroup
            value={workspace.id}
            onValueChange={(id) => id === workspace.id || switchWorkspace(id)}
          >
            {workspaces.map(({ id, name, role }) => (
              <DropdownMenu.RadioItem key={id} value={id} className={ITEM}>
                <span className="min-w-0 flex-1">
                  <span className="block truncate font-medium">{name}</span>
                  <span className="block text-xs">{ROLE_LABELS[role]}</span>
                </span>
                <DropdownMenu.ItemIndicator>
                  <Check className="size-4 text-accent" />
                </DropdownMenu.ItemIndicator>
              </DropdownMenu.RadioItem>
            ))}
          </DropdownMenu.RadioGroup>
          <DropdownMenu.Separator className="my-1 border-t" />
          <DropdownMenu.Item asChild className={ITEM}>
            <Link to="/dashboard/account" onClick={onNavigate}>
              Your Account
            </Link>
          </DropdownMenu.Item>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
