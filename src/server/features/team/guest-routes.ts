import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { INVITATION_HEADER, INVITATION_REFUSAL } from "../../../model/account.ts";
import { id } from "../../../model/fields.ts";
import { INVITATION_DAYS, invitationOffer } from "../../../model/team.ts";
import { actorOf } from "../../platform/audit.ts";
import { join } from "../../platform/auth/joining.ts";
import { AppError } from "../../platform/errors.ts";
import { type ApiEnv, createApi, failures, json, sessionOnly } from "../../platform/http/api.ts";
import { requireCaller } from "../../platform/http/caller.ts";
import { callerAddress } from "../../platform/http/caller-address.ts";
import { digestIn } from "../../platform/link-secrets.ts";
import type { RateLimit } from "../../platform/rate-limits.ts";
import { offers } from "./offer.ts";

const WRONG_LINKS: RateLimit = { name: "invitation", most: 50, per: "hour", of: "wrong links from your network" };

const WHY_CLOSED = {
  pending: `This invitation has expired. It was good for ${INVITATION_DAYS} days. Ask for a new one.`,
  accepted: "This invitation has been used. If that was you, sign in.",
  canceled: "This invitation was withdrawn. Ask whoever sent it if you think that is a mistake.",
};
const UNKNOWN = "No invitation has this link. It may be incomplete, or a newer invitation may have replaced it.";

const secret = z.string().optional().describe('What follows the "#" in the link.');
const shared = { tags: ["Team"], request: { headers: z.object({ [INVITATION_HEADER]: secret }) } };

async function offerIn(c: Context<ApiEnv>) {
  const { db, rateLimits } = c.var.platform;
  await rateLimits.check(WRONG_LINKS, callerAddress(c));
  const digest = digestIn(c.req.header(INVITATION_HEADER));
  const offer = await offers(db).where("token_digest", "=", digest).executeTakeFirst();
  if (offer) return offer;
  const closed = await db
    .selectFrom("invitation")
    .select("status")
    .where("token_digest", "=", digest)
    .executeTakeFirst();
  if (closed) throw new AppError("not_found", WHY_CLOSED[closed.status]);
  await rateLimits.spend(WRONG_LINKS, callerAddress(c));
  throw new AppError("not_found", UNKNOWN);
}

/** For someone who holds an invitation's link, and is not in the workspace yet. */
export const invitedRoutes = createApi()
  .openapi(
    createRoute({
      ...shared,
      method: "get",
      path: "/",
      summary: "Read an invitation by its link",
      security: [],
      responses: { 200: json(invitationOffer, "What is offered"), ...failures },
    }),
    async (c) => c.json(invitationOffer.parse(await offerIn(c)), 200),
  )
  .openapi(
    createRoute({
      ...shared,
      method: "post",
      path: "/accept",
      summary: "Accept it, signed in with the address that it is for",
      ...sessionOnly,
      middleware: requireCaller,
      responses: { 200: json(z.object({ workspace_id: id }), "The workspace that was joined"), ...failures },
    }),
    async (c) => {
      const { user, session } = c.var.caller;
      if (!session) throw new AppError("forbidden", "A script cannot accept an invitation.");
      const offer = await offerIn(c);
      if (offer.email !== user.email) throw new AppError("forbidden", `This invitation is for ${offer.email}.`);
      if (!(await join(c.var.platform.db, offer, { ...actorOf(c), user })))
        throw new AppError("not_found", INVITATION_REFUSAL);
      return c.json({ workspace_id: offer.organizationId }, 200);
    },
  );
