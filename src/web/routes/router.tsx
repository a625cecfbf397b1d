import type { ComponentType } from "react";
import { createBrowserRouter, Navigate, Outlet, type RouteObject, ScrollRestoration } from "react-router";
import type { WorkspacePath } from "../../model/paths.ts";
import { ConfirmationPrompt } from "../features/accounts/confirmation-prompt.tsx";
import { RequireAccount } from "../features/accounts/require-account.tsx";
import { Spinner } from "../ui/loading.tsx";
import { Arrival } from "./arrival.tsx";
import { CrashPage } from "./crash-page.tsx";

// As a function, since the router's `{ Component }` form hides a failed download and leaves the screen blank.
const lazily = (load: () => Promise<ComponentType>) => async () => ({ Component: await load() });

/** Each page's code loads when it is first visited. `title` goes in the top bar. */
function page(path: WorkspacePath, title: string, load: () => Promise<ComponentType>): RouteObject {
  return { path, handle: title, lazy: lazily(load) };
}

const redirect = (path: WorkspacePath, to: string): RouteObject => ({ path, element: <Navigate to={to} replace /> });

const signIn = async () => (await import("../features/accounts/sign-in-page.tsx")).SignInPage;
const clientList = async () => (await import("../features/clients/client-list-page.tsx")).ClientListPage;
const clientDetail = async () => (await import("../features/clients/client-page.tsx")).ClientPage;
const newExercise = async () => (await import("../features/exercises/new-exercise-page.tsx")).NewExercisePage;

const workspace = [
  page(
    "/dashboard/account",
    "Your Account",
    async () => (await import("../features/accounts/own/account-page.tsx")).AccountPage,
  ),
  page("/dashboard", "Dashboard", async () => (await import("../features/dashboard/dashboard-page.tsx")).DashboardPage),
  page(
    "/dashboard/actions",
    "SCIP Items",
    async () => (await import("../features/scip/action-list-page.tsx")).ActionListPage,
  ),
  page("/dashboard/clients", "Clients", clientList),
  page("/dashboard/clients/new", "Clients", clientList),
  page("/dashboard/clients/:clientId", "Clients", clientDetail),
  page(
    "/dashboard/exercises",
    "Exercises",
    async () => (await import("../features/exercises/exercise-list-page.tsx")).ExerciseListPage,
  ),
  page("/dashboard/exercises/new", "New Exercise", newExercise),
  page(
    "/dashboard/exercises/:exerciseId",
    "Exercises",
    async () => (await import("../features/exercises/exercise-page.tsx")).ExercisePage,
  ),
  page(
    "/dashboard/controls",
    "Controls",
    async () => (await import("../features/controls/controls-page.tsx")).ControlsPage,
  ),
  page(
    "/dashboard/reports",
    "Reports",
    async () => (await import("../features/reports/report-list-page.tsx")).ReportListPage,
  ),
  page(
    "/dashboard/reports/:reportId",
    "Reports",
    async () => (await import("../features/reports/report-page.tsx")).ReportPage,
  ),
  page(
    "/dashboard/reports/issued/:issuedId",
    "Reports",
    async () => (await import("../features/issued/issued-page.tsx")).IssuedPage,
  ),
  page(
    "/dashboard/runs/:runId/report",
    "Exercises",
    async () => (await import("../features/after-action/after-action-page.tsx")).AfterActionPage,
  ),
  page("/dashboard/inbox", "Inbox", async () => (await import("../features/inbox/inbox-page.tsx")).InboxPage),
  page(
    "/dashboard/settings",
    "Settings",
    async () => (await import("../features/settings/settings-page.tsx")).SettingsPage,
  ),
  page("/dashboard/search", "Search", async () => (await import("../features/search/search-page.tsx")).SearchPage),
  page("/ttx/clients", "TTX Clients", clientList),
  page("/ttx/clients/:clientId", "TTX Clients", clientDetail),
  page("/ttx/client/:clientId/design", "Design Exercise", newExercise),
  page(
    "/ttx/projects",
    "TTX Projects",
    async () => (await import("../features/projects/project-list-page.tsx")).ProjectListPage,
  ),
  page(
    "/ttx/project/:projectId",
    "TTX Projects",
    async () => (await import("../features/projects/project-page.tsx")).ProjectPage,
  ),
];

export const router = createBrowserRouter([
  {
    element: (
      <>
        <Outlet />
        <Arrival />
        <ConfirmationPrompt />
        <ScrollRestoration />
      </>
    ),
    ErrorBoundary: CrashPage,
    HydrateFallback: Spinner,
    children: [
      redirect("/admin", "/dashboard"),
      redirect("/ttx", "/ttx/clients"),
      page("/auth/login", "Sign In", signIn),
      page("/auth/confirm", "Confirm Your Address", signIn),
      page(
        "/auth/reset-password",
        "Choose a New Password",
        async () => (await import("../features/accounts/reset-password-page.tsx")).ResetPasswordPage,
      ),
      page(
        "/auth/forgot-password",
        "Forgot Password",
        async () => (await import("../features/accounts/forgot-password-page.tsx")).ForgotPasswordPage,
      ),
      page(
        "/questionnaire",
        "Questionnaire",
        async () => (await import("../features/discovery/guest-page.tsx")).GuestPage,
      ),
      page(
        "/auth/invitation",
        "Invitation",
        async () => (await import("../features/team/invitation-page.tsx")).InvitationPage,
      ),
      page("/shared", "Shared", async () => (await import("../features/sharing/shared-page.tsx")).SharedPage),
      {
        Component: RequireAccount,
        children: [
          { lazy: lazily(async () => (await import("../shell/shell.tsx")).Shell), children: workspace },
          page(
            "/ttx/clients/:clientId/budget",
            "Budget",
            async () => (await import("../features/scip/budget/budget-page.tsx")).BudgetPage,
          ),
          page(
            "/dashboard/runs/:runId",
            "Run",
            async () => (await import("../features/runs/console/console-page.tsx")).ConsolePage,
          ),
        ],
      },
    ],
  },
]);
