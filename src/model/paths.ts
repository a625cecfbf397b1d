// The server answers 404 to any address that is not here, so both sides' routes are typed by these lists.

export const SITE_PATHS = [
  "/",
  "/financial-impact",
  "/tabletop-exercises",
  "/risk-discovery",
  "/scip-development",
  "/services/threatcaptain",
  "/contact",
  "/privacy",
] as const;

export const CHECKLIST_PATH = "/checklist.pdf";
/** Needs no account. The link's secret follows a "#", which keeps it out of every log. */
export const QUESTIONNAIRE_PATH = "/questionnaire";
/** One issued report, opened by such a secret. */
export const SHARED_PATH = "/shared";
/** An invitation to a workspace, opened by such a secret. */
export const INVITATION_PATH = "/auth/invitation";
export const SOCIAL_CARD_PATH = "/social-card.png";

export const JOIN_PATH = "/join";
/** Its token follows a "#", like the questionnaire's. */
export const ROOM_PATH = "/room";
export const LIVE_PATHS = [JOIN_PATH, `${JOIN_PATH}/:code`, ROOM_PATH] as const;

export const WORKSPACE_PATHS = [
  "/admin",
  "/auth/login",
  "/auth/confirm",
  "/auth/forgot-password",
  "/auth/reset-password",
  "/dashboard",
  "/dashboard/account",
  "/dashboard/actions",
  "/dashboard/clients",
  "/dashboard/clients/new",
  "/dashboard/clients/:clientId",
  "/dashboard/controls",
  "/dashboard/exercises",
  "/dashboard/exercises/new",
  "/dashboard/exercises/:exerciseId",
  "/dashboard/inbox",
  "/dashboard/reports",
  "/dashboard/reports/:reportId",
  "/dashboard/reports/issued/:issuedId",
  "/dashboard/runs/:runId",
  "/dashboard/runs/:runId/report",
  "/dashboard/search",
  "/dashboard/settings",
  QUESTIONNAIRE_PATH,
  SHARED_PATH,
  INVITATION_PATH,
  "/ttx",
  "/ttx/clients",
  "/ttx/clients/:clientId",
  "/ttx/clients/:clientId/budget",
  "/ttx/client/:clientId/design",
  "/ttx/projects",
  "/ttx/project/:projectId",
] as const;

export type SitePath = (typeof SITE_PATHS)[number];
export type WorkspacePath = (typeof WORKSPACE_PATHS)[number];
