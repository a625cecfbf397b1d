import { createRoute } from "@hono/zod-openapi";
import { client } from "../../../model/client.ts";
import { CLIENT_EXPORT_EXTENSION } from "../../../model/file-formats.ts";
import { importQuery } from "../../../model/transfer.ts";
import { now } from "../../platform/database/values.ts";
import { byId, createApi, download, failures, fileBody, json } from "../../platform/http/api.ts";
import { sendDownload } from "../../platform/http/send-file.ts";
import { getClient } from "../clients/queries.ts";
import { exportClient } from "./export.ts";
import { importClient } from "./import.ts";

const tags = ["Clients"];

export const transferRoutes = createApi()
  .openapi(
    createRoute({
      tags,
      method: "get",
      path: "/{id}/export",
      summary: "Download all of a client's records and files as one archive",
      request: { params: byId },
      responses: download,
    }),
    async (c) => {
      const { name, size, content } = await exportClient(c.var.platform, c.var.scope, c.req.valid("param").id);
      const filename = `${name} ${now().slice(0, 10)}${CLIENT_EXPORT_EXTENSION}`;
      return sendDownload(c, content, { filename, size, mime: "application/gzip" });
    },
  )
  .openapi(
    createRoute({
      tags,
      method: "post",
      path: "/import",
      summary: "Import a client that this or another Muster exported",
      request: { query: importQuery },
      requestBody: fileBody(),
      responses: { 200: json(client, "The client, replaced"), 201: json(client, "The new client"), ...failures },
    }),
    async (c) => {
      const { id, wasReplaced } = await importClient(c.var.platform, c.var.scope, c.req.raw, c.req.valid("query"));
      return c.json(await getClient(c.var.scope, id), wasReplaced ? 200 : 201);
    },
  );
