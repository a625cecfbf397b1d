import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLINIC, caller, signUp } from "./testing/account.ts";
import { testServer } from "./testing/server.ts";

function getAs(host, { port }, path) {
  return new Promise((resolve) => {
    get({ host: "127.0.0.1", port, path, headers: { Host: host } }, async (response) =>
      resolve({ status: response.statusCode, text: await text(response) }),
    );
  });
}

test("the server answers only to its own names, and health checks to any", async () => {
  const server = await testServer({ PUBLIC_URL: "https://muster.example.com" });

  for (const host of ["localhost:3000", "192.168.1.20:3000", "[::1]:3000", "muster.example.com"]) {
    expect(await getAs(host, server, "/auth/login"), host).toMatchObject({ status: 200 });
  }
  expect(await getAs("rebound.example.net", server, "/api/v1/sign-up")).toEqual({
    status: 403,
    text: expect.stringContaining("PUBLIC_URL"),
  });
  expect(await getAs("rebound.example.net", server, "/healthz")).toMatchObject({ status: 200 });
});

test("a page on another site cannot write with the user's cookie", async () => {
  const server = await testServer();
  const owner = await signUp(server);

  for (const Origin of ["https://elsewhere.example", "http://127.0.0.1:1", "null"]) {
    expect((await owner.send("POST", "/clients", CLINIC, { Origin })).status).toBe(403);
    expect((await owner.send("POST", "/api/auth/sign-out", {}, { Origin })).status).toBe(403);
  }
  expect((await owner.send("POST", "/clients", CLINIC, { Origin: server.url })).status).toBe(201);
});

test("a request that cannot be understood gets an error that says why", async () => {
  const owner = await signUp(await testServer());
  const refusal = async (...request) => {
    const { status, body } = await owner.send(...request);
    return [status, body.error.message];
  };

  expect(await refusal("POST", "/clients", "{ not json")).toEqual([400, expect.stringContaining("JSON")]);
  expect(await refusal("POST", "/clients", "name=x", { "Content-Type": "text/plain" })).toEqual([
    415,
    expect.stringContaining("JSON"),
  ]);
  expect(await refusal("POST", "/clients", { name: "x".repeat(2 ** 21) })).toEqual([
    413,
    expect.stringContaining("2 MB"),
  ]);
  expect(await refusal("GET", "/clients?limit=0")).toEqual([400, expect.stringContaining("limit")]);
  expect(await refusal("GET", "/clients/not-an-id")).toEqual([404, "Not found"]);
  expect(await refusal("GET", "/nothing")).toEqual([404, "Route not found"]);
});

test("the API describes itself", async () => {
  const { openapi, paths, components } = await caller(await testServer()).get("/openapi.json");

  expect(openapi).toBe("3.1.0");
  expect(Object.keys(paths["/clients/{id}"])).toEqual(["get", "patch", "delete"]);
  expect(paths["/projects/{id}/documents"].post.requestBody.content).toHaveProperty("multipart/form-data");
  expect(components.schemas.Finding.properties.risk_level.enum).toEqual(["critical", "high", "medium", "low", "info"]);
});

test("a refusal and a fault are logged with who asked, under the id that the caller is given", async () => {
  const lines = [];
  const written = vi.spyOn(process.stderr, "write").mockImplementation((line) => lines.push(JSON.parse(line)) > 0);
  onTestFinished(() => written.mockRestore());
  const server = await testServer({ LOG_LEVEL: "info" });
  const owner = await signUp(server);
  const { id: user_id } = (await owner.get("/me")).user;
  const loggedFor = ({ headers }) => lines.filter(({ request_id }) => request_id === headers.get("X-Request-Id"));

  const refused = await owner.send("GET", "/clients", undefined, { "X-Workspace": user_id, "X-Request-Id": "proxy-7" });
  await server.platform.db.schema.alterTable("reports").renameTo("gone").execute();
  const failed = await owner.send("GET", "/reports");

  expect(loggedFor(refused)).toMatchObject([{ request_id: "proxy-7", user_id, status: 404 }]);
  expect(loggedFor(failed)).toMatchObject([{ level: "error", user_id }, { status: 500 }]);
  expect(failed.body.error.message).toBe(
    `Something went wrong on the server. Its log has the details, under ${failed.headers.get("X-Request-Id")}.`,
  );
});
