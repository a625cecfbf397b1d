import { expect, onTestFinished, test } from "vitest";
import { signUp } from "./testing/account.ts";
import { freshSettings, testServer } from "./testing/server.ts";
import { serverProcess } from "./testing/server-process.ts";

// Most tests run the source. A bundler may drop what a library sets up on import, such as Zod's messages.
test("the built server describes its API and refuses bad input just as the source does", async () => {
  const built = await serverProcess(await freshSettings());
  onTestFinished(() => built.stop());
  async function answersOf(server) {
    const owner = await signUp(server);
    return {
      described: await owner.get("/openapi.json"),
      refused: (await owner.send("POST", "/findings", { title: 7, risk_level: "dire", client_id: "x" })).body,
      refusedSignIn: (await owner.send("POST", "/api/auth/sign-in/email", { email: 7 })).body,
    };
  }

  const expected = await answersOf(await testServer());

  expect(await answersOf(built)).toEqual(expected);
  expect(Object.keys(expected.refused.error.fields).sort()).toEqual(["client_id", "risk_level", "title"]);
});
