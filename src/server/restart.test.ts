import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { example, signIn, signUp } from "./testing/account.ts";
import { freshSettings } from "./testing/server.ts";
import { MUSTER, NO_SETTINGS, serverProcess } from "./testing/server-process.ts";

async function running() {
  const settings = await freshSettings();
  const server = await serverProcess(settings);
  onTestFinished(() => server.stop());
  return { server, settings, owner: await signUp(server) };
}

test.each(["SIGKILL", "SIGTERM"])("an analysis that %s interrupts is finished after the restart", async (signal) => {
  const { server, owner } = await running();
  const project = await owner.addProject();
  const document = await owner.addDocument(project, "test.pdf", example("penetration-test.pdf"));

  const started = await owner.send("POST", `/documents/${document.id}/analyze`);
  await server.stop(signal);
  await server.start();

  expect(started.body.analysis_status).toBe("processing");
  expect(await owner.untilAnalyzed(document)).toMatchObject({ analysis_status: "completed", finding_count: 7 });
});

test("reset-password gives a working password and ends the account's sessions", async () => {
  const { server, settings, owner } = await running();

  const output = execFileSync(process.execPath, [MUSTER, "reset-password", owner.email], {
    env: { ...process.env, ...NO_SETTINGS, ...settings },
  });
  const again = await signIn(server, owner.email, output.toString().trim().split(" ").at(-1));

  expect((await owner.send("GET", "/me")).status).toBe(401);
  expect((await again.get("/me")).user.email).toBe(owner.email);
  await expect(signIn(server, owner.email)).rejects.toThrow("Invalid email or password");
});
