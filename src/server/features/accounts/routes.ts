import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { account, signUpRule } from "../../../model/account.ts";
import { signInOptions } from "../../../model/sign-in.ts";
import { createApi, failures, json } from "../../platform/http/api.ts";

const tags = ["Accounts"];

export const signUpRoutes = createApi()
  .openapi(
    createRoute({
      method: "get",
      path: "/sign-up",
      tags,
      summary: "Who may create an account",
      security: [],
      responses: { 200: json(z.object({ rule: signUpRule }), "The rule that applies to this caller") },
    }),
    async (c) => c.json({ rule: await c.var.platform.signUpGate.ruleFor(c.req.raw.headers) }, 200),
  )
  .openapi(
    createRoute({
      method: "get",
      path: "/sign-in",
      tags,
      summary: "The ways of signing in that this server has",
      security: [],
      responses: { 200: json(signInOptions, "The options") },
    }),
    (c) => {
      const { config, mailer } = c.var.platform;
      const providers = config.providers.map(({ id, name }) => ({ id, name }));
      return c.json({ has_mail: mailer.hasServer, password_min_length: config.passwordMinLength, providers }, 200);
    },
  );

export const accountRoutes = createApi().openapi(
  createRoute({
    method: "get",
    path: "/me",
    tags,
    summary: "The signed-in user and their workspace",
    responses: { 200: json(account, "The account"), ...failures },
  }),
  (c) => c.json(c.var.account, 200),
);
