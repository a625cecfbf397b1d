import { expect, test } from "vitest";
import { signUp } from "../testing/account.ts";
import { testServer } from "../testing/server.ts";

test("a job exists only if its transaction commits", async () => {
  const { jobs, db } = (await testServer()).platform;

  const failing = jobs.transaction(async (_, queue) => {
    await queue.add("remove-files", { keys: [] }, 60_000);
    throw new Error("undone");
  });

  await expect(failing).rejects.toThrow("undone");
  expect(await db.selectFrom("jobs").selectAll().execute()).toEqual([]);
});

test("a document whose analysis keeps being interrupted ends as failed, and can be analyzed again", async () => {
  const server = await testServer({ LOG_LEVEL: "silent" });
  const owner = await signUp(server);
  const document = await owner.addDocument(await owner.addProject());

  // The state that three crashes leave behind.
  await server.platform.jobs.transaction(async (db, queue) => {
    await db.updateTable("documents").set({ analysis_status: "processing" }).execute();
    await queue.add("analyze-document", { document_id: document.id });
    await db.updateTable("jobs").set({ attempts: 3, leased_until: "2020-01-01T00:00:00.000Z" }).execute();
  });

  expect(await owner.untilAnalyzed(document)).toMatchObject({
    analysis_status: "failed",
    analysis_error: expect.stringContaining("interrupted"),
  });
  expect(await owner.analyze(document)).toMatchObject({ analysis_status: "completed", analysis_error: null });
});
