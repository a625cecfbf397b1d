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
  ["TRUST_PROXY", "true"],
  ["SMTP_URL", "mail.example.com:587"],
  ["MAIL_FROM", "The Firm"],
  ["LLM_PROVIDER", "ollama"],
  ["LLM_TIMEOUT", "soon"],
])("a wrong %s (%s) is named in one line", (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must [^\\n]+$`));
});

test.each([
  [{ LLM_MODEL: "small" }, "LLM_BASE_URL"],
  [{ LLM_BASE_URL: "http://localhost:11434/v1" }, "LLM_MODEL"],
  [{ LLM_PROVIDER: "anthropic", LLM_MODEL: "large" }, "LLM_API_KEY"],
])("half a language model's settings (%o) name the other half", (env, missing) => {
  expect(() => readConfig(env)).toThrow(`${missing} must be set`);
});

test("there is no language model by default, and only one on loopback keeps text on the machine", () => {
  const modelAt = (LLM_BASE_URL) => readConfig({ LLM_MODEL: "small", LLM_BASE_URL }).languageModel;
  expect(readConfig({}).languageModel).toBeUndefined();
  expect(modelAt("http://[::1]:11434/v1").leavesMachine).toBe(false);
  expect(modelAt("https://models.example/v1")).toMatchObject({ leavesMachine: true, host: "models.example" });
});

test("a busy port is named", async () => {
  const { port } = await testServer();
  await expect(testServer({ PORT: String(port) })).rejects.toThrow(`Port ${port} is in use`);
});
