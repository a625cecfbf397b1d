import { WORKSPACE_HEADER } from "../../../model/account.ts";
import { lowerOf } from "../../../model/api-key.ts";
import { workspacesOf } from "../auth/workspaces.ts";
import type { Db } from "../database/tables.ts";
import { AppError, notFound } from "../errors.ts";
import { type Caller, type Guard, isRead } from "./api.ts";

/** Whatever their role, and with or without the second factor that the workspace requires. */
const FOR_EVERY_MEMBER = ["/api/v1/me", "/api/v1/workspace/leave"];
/** These change no record, and give nobody more than their role. */
const FOR_EVERY_ROLE = /^\/api\/v1\/(api-keys|tokens)(\/|$)/;

/** A script has one workspace, and there no higher a role than its user has now. */
async function membershipsOf(db: Db, { user, script }: Caller) {
  const all = await workspacesOf(db, user.id);
  if (!script) return all;
  return all
    .filter(({ id }) => id === script.workspaceId)
    .map((each) => ({ ...each, role: lowerOf(script.role, each.role) }));
}

export const requireMember: Guard = async (c, next) => {
  const { db, config } = c.var.platform;
  const { user, script } = c.var.caller;
  const wanted = c.req.header(WORKSPACE_HEADER);
  const memberships = await membershipsOf(db, c.var.caller);
  const workspaces = memberships.map(({ firmId, ...workspace }) => workspace);
  const workspace = workspaces.find(({ id }) => !wanted || id === wanted);
  if (!workspace) throw notFound("Workspace");
  if (!FOR_EVERY_MEMBER.includes(c.req.path)) {
    if (workspace.requires_two_factor && !user.has_two_factor)
      throw new AppError(
        "two_factor_required",
        `This workspace requires a second factor. Set one up under Your Account${script?.key ? ", then make a new key" : ""}.`,
      );
    if (workspace.role === "read-only" && !isRead(c.req.method) && !FOR_EVERY_ROLE.test(c.req.path))
      throw new AppError("forbidden", `${script ? "This key or token" : "Your role in this workspace"} is read-only.`);
  }

  const model = config.languageModel;
  const language_model = model ? { model: model.model, host: model.host, leaves_machine: model.leavesMachine } : null;
  const runs_site = memberships.some(({ firmId }) => firmId === workspace.id) && workspace.role === "owner";
  c.set("account", { user, workspace, workspaces, runs_site, language_model });
  c.set("scope", { db, workspaceId: workspace.id, userId: user.id });
  await next();
};

export const requireOwner: Guard = (c, next) => {
  if (c.var.account.workspace.role === "owner") return next();
  throw new AppError("forbidden", "Only an owner of this workspace can do this.");
};

export const requireSiteOwner: Guard = (c, next) => {
  if (c.var.account.runs_site) return next();
  throw new AppError("forbidden", "The site and its Inbox belong to the owners of the firm's workspace.");
};
