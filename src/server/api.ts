import { WORKSPACE_HEADER } from "../model/account.ts";
import { ownAccountRoutes } from "./features/accounts/own-routes.ts";
import { accountRoutes, signUpRoutes } from "./features/accounts/routes.ts";
import { afterActionRoutes } from "./features/after-action/routes.ts";
import { apiKeyRoutes } from "./features/api-keys/routes.ts";
import { auditLinkHolders, auditMembers } from "./features/audit/record-requests.ts";
import { auditRoutes } from "./features/audit/routes.ts";
import { clientRoutes } from "./features/clients/routes.ts";
import { controlRoutes } from "./features/controls/routes.ts";
import { dashboardRoutes } from "./features/dashboard/routes.ts";
import { houseStyleRoutes } from "./features/deliverables/house-style-routes.ts";
import { deliverableRoutes } from "./features/deliverables/routes.ts";
import { guestRoutes } from "./features/discovery/guest-routes.ts";
import { discoveryRoutes } from "./features/discovery/routes.ts";
import { documentReviewRoutes } from "./features/documents/review-routes.ts";
import { documentRoutes } from "./features/documents/routes.ts";
import { engagementRoutes } from "./features/engagement/routes.ts";
import { estimateRoutes } from "./features/estimates/routes.ts";
import { exerciseRoutes } from "./features/exercises/routes.ts";
import { findingReviewRoutes } from "./features/findings/review-routes.ts";
import { findingRoutes } from "./features/findings/routes.ts";
import { identityRoutes } from "./features/identity/routes.ts";
import { formRoutes } from "./features/inbox/form-routes.ts";
import { inboxRoutes } from "./features/inbox/routes.ts";
import { invitationRoutes } from "./features/invitations/routes.ts";
import { issuedRoutes, issuingRoutes } from "./features/issued/routes.ts";
import { projectRoutes } from "./features/projects/routes.ts";
import { reportRoutes } from "./features/reports/routes.ts";
import { runGuestRoutes } from "./features/runs/guest-routes.ts";
import { openRunRoutes, runRoutes } from "./features/runs/routes.ts";
import { sampleRoutes } from "./features/sample/routes.ts";
import { scenarioRoutes } from "./features/scenarios/routes.ts";
import { actionRoutes, scipRoutes } from "./features/scip/routes.ts";
import { searchRoutes } from "./features/search/routes.ts";
import { sharedRoutes } from "./features/sharing/guest-routes.ts";
import { shareLinkRoutes } from "./features/sharing/routes.ts";
import { siteRoutes } from "./features/site/routes.ts";
import { invitedRoutes } from "./features/team/guest-routes.ts";
import { teamRoutes } from "./features/team/routes.ts";
import { transferRoutes } from "./features/transfer/routes.ts";
import { createApi } from "./platform/http/api.ts";
import { requireCaller } from "./platform/http/caller.ts";
import { requireMember } from "./platform/http/membership.ts";
import { limitWrongLinks } from "./platform/http/wrong-links.ts";
import { VERSION } from "./platform/paths.ts";

const base = createApi();
base.openAPIRegistry.registerComponent("securitySchemes", "session", {
  type: "apiKey",
  in: "cookie",
  name: "muster.session_token",
  description: "Set by POST /api/auth/sign-in/email with {email, password}.",
});
base.openAPIRegistry.registerComponent("securitySchemes", "key", {
  type: "http",
  scheme: "bearer",
  description: "An API key from Settings. It cannot manage accounts, teams or keys, or do what only an owner can.",
});
base.openAPIRegistry.registerComponent("securitySchemes", "token", {
  type: "http",
  scheme: "bearer",
  bearerFormat: "JWT",
  description: "From POST /tokens, with the same limits as a key. Verify it with /.well-known/jwks.json.",
});
base.openAPIRegistry.registerComponent("securitySchemes", "link", {
  type: "http",
  scheme: "bearer",
  description: 'What follows the "#" in the link to a questionnaire or a shared report.',
});
base.openAPIRegistry.registerComponent("securitySchemes", "run", {
  type: "http",
  scheme: "bearer",
  description: "A participant's token from joining, or a run's screen_token.",
});
base.doc31("/openapi.json", {
  openapi: "3.1.0",
  info: {
    title: "Muster",
    version: VERSION,
    description: `A request acts in the workspace named in its ${WORKSPACE_HEADER} header, or else the account's first.`,
  },
  servers: [{ url: "/api/v1" }],
  security: [{ session: [] }, { key: [] }, { token: [] }],
});

base.use("/questionnaire/*", limitWrongLinks).use("/shared/*", limitWrongLinks);
base.use("/questionnaire", auditLinkHolders).use("/shared/*", auditLinkHolders);

const openRoutes = base
  .route("/", signUpRoutes)
  .route("/", formRoutes)
  .route("/questionnaire", guestRoutes)
  .route("/shared", sharedRoutes)
  .route("/invitation", invitedRoutes)
  .route("/", runGuestRoutes);

// Every route below this line needs someone who has signed in.
openRoutes.use(requireCaller);

const userRoutes = openRoutes.route("/account", ownAccountRoutes);

// Every route below this line needs a member of the workspace.
userRoutes.use(requireMember, auditMembers);

export const api = userRoutes
  .route("/", accountRoutes)
  .route("/clients", clientRoutes)
  .route("/clients", transferRoutes)
  .route("/clients", discoveryRoutes)
  .route("/clients", estimateRoutes)
  .route("/clients", scipRoutes)
  .route("/clients", deliverableRoutes("clients"))
  .route("/clients", issuingRoutes("clients"))
  .route("/actions", actionRoutes)
  .route("/", engagementRoutes)
  .route("/dashboard", dashboardRoutes)
  .route("/projects", projectRoutes)
  .route("/", documentRoutes)
  .route("/", documentReviewRoutes)
  .route("/", findingReviewRoutes)
  .route("/findings", findingRoutes)
  .route("/controls", controlRoutes)
  // Before the exercises' own, or "/plots" would be taken for an id.
  .route("/exercises", scenarioRoutes)
  .route("/exercises", exerciseRoutes)
  .route("/exercises", invitationRoutes)
  .route("/exercises", openRunRoutes)
  .route("/exercises", deliverableRoutes("exercises"))
  .route("/exercises", issuingRoutes("exercises"))
  .route("/runs", runRoutes)
  .route("/runs", afterActionRoutes)
  .route("/runs", deliverableRoutes("runs"))
  .route("/runs", issuingRoutes("runs"))
  .route("/reports", reportRoutes)
  .route("/issued-reports", issuedRoutes)
  .route("/issued-reports", shareLinkRoutes)
  .route("/workspace", identityRoutes)
  .route("/workspace", houseStyleRoutes)
  .route("/workspace", teamRoutes)
  .route("/workspace/audit-log", auditRoutes)
  .route("/", apiKeyRoutes)
  .route("/sample", sampleRoutes)
  .route("/search", searchRoutes)
  .route("/site", siteRoutes)
  .route("/inbox", inboxRoutes);

export type Api = typeof api;
