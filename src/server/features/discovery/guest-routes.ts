import { createRoute } from "@hono/zod-openapi";
import { answerChanges, guestQuestionnaire } from "../../../model/discovery.ts";
import { createApi, failures, json, jsonBody } from "../../platform/http/api.ts";
import { saveAnswers } from "./answers.ts";
import { guestViewOf, holderOf, markFinished } from "./links.ts";

const shared = {
  tags: ["Discovery"],
  security: [{ link: [] }],
  responses: { 200: json(guestQuestionnaire, "The answers so far"), ...failures },
};

/** For the client, who has a link and no account. */
export const guestRoutes = createApi()
  .openapi(
    createRoute({ ...shared, method: "get", path: "/", summary: "Open a questionnaire by its link" }),
    async (c) => {
      const { db } = c.var.platform;
      return c.json(await guestViewOf(db, await holderOf(db, c.req.header("Authorization"))), 200);
    },
  )
  .openapi(
    createRoute({
      ...shared,
      method: "patch",
      path: "/",
      summary: "Answer some of its questions",
      request: { body: jsonBody(answerChanges) },
    }),
    async (c) => {
      const { db } = c.var.platform;
      const holder = await holderOf(db, c.req.header("Authorization"));
      await saveAnswers(db, holder, c.req.valid("json").answers, "link");
      return c.json(await guestViewOf(db, holder), 200);
    },
  )
  .openapi(
    createRoute({ ...shared, method: "post", path: "/finish", summary: "Tell the consultant that it is finished" }),
    async (c) => {
      const { db } = c.var.platform;
      const holder = await holderOf(db, c.req.header("Authorization"));
      await markFinished(db, holder);
      return c.json(await guestViewOf(db, holder), 200);
    },
  );
