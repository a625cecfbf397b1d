import clsx from "clsx";
import {
  ArrowLeft,
  Building2,
  FileChartColumn,
  FolderOpen,
  Inbox,
  LayoutDashboard,
  ListChecks,
  LogOut,
  Presentation,
  Settings,
  UserRound,
} from "lucide-react";
import { Link, useLocation } from "react-router";
import { ACCOUNT_PATH } from "../../model/sign-in.ts";
import { useAccount } from "../features/accounts/account.ts";
import { SignOut } from "../features/accounts/sign-out.tsx";
import { WorkspaceMenu } from "../features/accounts/workspace-menu.tsx";
import { UnreadCount } from "../features/inbox/unread-count.tsx";
import { Logo } from "../ui/logo.tsx";

const ENTRIES = [
  { label: "Dashboard", to: "/dashboard", icon: LayoutDashboard, covers: /^\/dashboard(\/|\/actions)?$/ },
  { label: "TTX Clients", to: "/ttx/clients", icon: Building2, covers: /^\/(ttx|dashboard)\/client/ },
  { label: "Projects", to: "/ttx/projects", icon: FolderOpen, covers: /^\/ttx\/project/ },
  { label: "Exercises", to: "/dashboard/exercises", icon: Presentation, covers: /^\/dashboard\/(exercises|runs)/ },
  { label: "Reports", to: "/dashboard/reports", icon: FileChartColumn, covers: /^\/dashboard\/reports/ },
  { label: "Controls", to: "/dashboard/controls", icon: ListChecks, covers: /^\/dashboard\/controls/ },
];
const INBOX = { label: "Inbox", to: "/dashboard/inbox", icon: Inbox, covers: /^\/dashboard\/inbox/ };
const SETTINGS = { label: "Settings", to: "/dashboard/settings", icon: Settings, covers: /^\/dashboard\/settings/ };

const ROW = "flex h-10 w-full items-center gap-3 rounded-md px-3 font-medium outline-accent-on-ink hover:text-white";

export function Sidebar({ onNavigate }: { onNavigate?(): void }) {
  const { pathname } = useLocation();
  const { runs_site } = useAccount();
  const entries = [...ENTRIES, ...(runs_site ? [INBOX] : []), SETTINGS];

  return (
    <div className="flex h-full flex-col overflow-y-auto bg-ink px-3 pb-3 text-on-ink">
      <div className="flex h-14 shrink-0 items-center px-3 text-white">
        <Logo />
      </div>
      <nav aria-label="Workspace" className="mt-4 flex flex-col gap-0.5">
        {entries.map(({ label, to, icon: Icon, covers }) => {
          const isCurrent = covers.test(pathname);
          return (
            <Link
              key={to}
              to={to}
              onClick={onNavigate}
              aria-current={isCurrent ? "page" : undefined}
              className={clsx(ROW, isCurrent && "bg-ink-raised text-white")}
            >
              <Icon className={clsx("size-4", isCurrent && "text-accent-on-ink")} />
              {label}
              {to === INBOX.to && <UnreadCount />}
            </Link>
          );
        })}
      </nav>
      <div className="mt-auto pt-6">
        <Link to="/" reloadDocument className={ROW}>
          <ArrowLeft className="size-4" />
          Back to Website
        </Link>
        <Link
          to={ACCOUNT_PATH}
          onClick={onNavigate}
          aria-current={pathname === ACCOUNT_PATH ? "page" : undefined}
          className={clsx(ROW, pathname === ACCOUNT_PATH && "bg-ink-raised text-white")}
        >
          <UserRound className="size-4" />
          Your Account
        </Link>
        <SignOut>
          {(onClick) => (
            <button type="button" className={ROW} onClick={onClick}>
              <LogOut className="size-4" />
              Sign Out
            </button>
          )}
        </SignOut>
        <div className="mt-2 border-t border-ink-raised pt-2">
          <WorkspaceMenu onNavigate={onNavigate} />
        </div>
      </div>
    </div>
  );
}
