import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { CHECKLIST_PATH } from "../../../model/paths.ts";
import { checklistReceipt, checklistRequest, contactRequest } from "../../../model/site-forms.ts";
import { createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { callerAddress } from "../../platform/http/caller-address.ts";
import { receiveEnquiry } from "./receive.ts";

const shared = { tags: ["Site"], method: "post" as const, security: [] };

// A robot that fills in `website` gets the usual answer, so that it has nothing to learn from.
export const formRoutes = createApi()
  .openapi(
    createRoute({
      ...shared,
      path: "/contact",
      summary: "Send the firm a contact request",
      request: { body: jsonBody(contactRequest) },
      responses: { 201: json(z.object({ received: z.literal(true) }), "It is in the firm's Inbox"), ...failures },
    }),
    async (c) => {
      const { website, ...request } = c.req.valid("json");
      if (!website) await receiveEnquiry(c.var.platform, callerAddress(c), { ...request, kind: "contact" });
      return c.json({ received: true as const }, 201);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      path: "/checklist",
      summary: "Ask for the readiness checklist",
      request: { body: jsonBody(checklistRequest) },
      responses: { 201: json(checklistReceipt, "Where the checklist is"), ...failures },
    }),
    async (c) => {
      const { website, email } = c.req.valid("json");
      if (!website) await receiveEnquiry(c.var.platform, callerAddress(c), { email, kind: "checklist" });
      return c.json({ mailed: c.var.platform.mailer.hasServer, url: CHECKLIST_PATH }, 201);
    },
  );
