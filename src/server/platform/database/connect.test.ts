import { expect, test } from "vitest";
import { signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

/** Renames every client, and keeps the transaction open until `end` is called. */
async function renaming(db) {
  let [begun, end] = [];
  const hasBegun = new Promise((resolve) => (begun = resolve));
  const done = db.transaction().execute(async (trx) => {
    await trx.updateTable("clients").set({ name: "Renamed" }).execute();
    begun(await trx.selectFrom("clients").select("name").execute());
    await new Promise((resolve, reject) => (end = (error) => (error ? reject(error) : resolve())));
  });
  return { seenInside: await hasBegun, done, end: (error) => end(error) };
}

test("a list is answered during another's transaction, from what was last committed", async () => {
  const server = await testServer();
  const owner = await signUp(server);
  const { name } = await owner.addClient();
  const names = async () => (await owner.get("/clients")).items.map((client) => client.name);

  const undone = await renaming(server.platform.db);
  expect(undone.seenInside).toEqual([{ name: "Renamed" }]);
  expect(await names()).toEqual([name]);
  undone.end(new Error("undone"));
  await expect(undone.done).rejects.toThrow("undone");

  const kept = await renaming(server.platform.db);
  const added = owner.addClient({ name: "Added" });
  expect(await names()).toContain(name);
  kept.end();
  await Promise.all([kept.done, added]);
  expect((await names()).sort()).toEqual(["Added", "Renamed"]);
});
