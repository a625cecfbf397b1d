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
export const SOCIAL_CARD_PATH = "/social-card.png";

export const WORKSPACE_PATHS = [
  "/admin",
  "/auth/login",
  "/auth/forgot-password",
  "/dashboard",
  "/dashboard/clients",
  "/dashboard/clients/new",
  "/dashboard/clients/:clientId",
  "/dashboard/controls",
  "/dashboard/exercises",
  "/dashboard/exercises/new",
  "/dashboard/exercises/:exerciseId",
  "/dashboard/inbox",
  "/dashboard/search",
  "/dashboard/settings",
  "/ttx",
  "/ttx/clients",
  "/ttx/clients/:clientId",
  "/ttx/client/:clientId/design",
  "/ttx/projects",
  "/ttx/project/:projectId",
] as const;

export type SitePath = (typeof SITE_PATHS)[number];
export type WorkspacePath = (typeof WORKSPACE_PATHS)[number];
