import { expect, test } from "vitest";
import { testServer } from "../testing/server.ts";
import { readConfig } from "./config.ts";

test("with no settings the server is local, on port 3000", () => {
  expect(readConfig({ PORT: "" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    isLocal: true,
    databaseUrl: undefined,
  });
});

test.each([{ HOST: "0.0.0.0" }, { HOST: "127.example.com" }, { PUBLIC_URL: "https://muster.example.com" }])(
  "%o is not local",
  (env) => {
    expect(readConfig(env).isLocal).toBe(false);
  },
);

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["DATABASE_URL", "mysql://localhost/muster"],
  ["PUBLIC_URL", "muster.example.com"],
  ["PUBLIC_URL", "https://example.com/muster"],
  ["SIGNUP", "yes"],
])("a wrong %s (%s) is named in one line", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+$`));
});

test("a busy port is named", async () => {
  const { port } = await testServer();
  await expect(testServer({ PORT: String(port) })).rejects.toThrow(`Port ${port} is in use`);
});
