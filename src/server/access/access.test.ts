import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { createApp } from "../app.ts";
import { caller, signIn, signUp } from "../testing/account.ts";
import { attempt } from "./attempt.ts";
import { bearing, engagement, firmServer, memberOf } from "./engagement.ts";
import { idFields } from "./id-fields.ts";
import { changesBetween, everythingStored } from "./stored.ts";

// Each test calls every route, and some of those write documents.
vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const RANKS = ["user", "member", "consultant", "owner", "firm's owner"];
const rankOf = ({ who }) => RANKS.indexOf(who);
const isMembers = (entry) => rankOf(entry) > 0;
const isSites = ({ who }) => who === "firm's owner";
const isRead = ({ route }) => route.startsWith("GET ");
const SUCCESS = [200, 201, 202, 204];

// The tests share two workspaces. They leave the firm's as it is, up to the last, which uses it up.
const cleanUps = [];
let [server, firm, rival, readOnly, consultant] = [];

beforeAll(async () => {
  const started = await firmServer((cleanUp) => cleanUps.unshift(cleanUp));
  server = started.server;
  firm = await engagement(started, "Quillon");
  rival = await engagement({ ...started, owner: await signUp(server) }, "Rival");
  readOnly = await memberOf(server, firm.workspace, "read-only");
  consultant = await memberOf(server, firm.workspace, "consultant");
});
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

const firmIds = () => [firm.workspace, ...Object.values(firm.records)].map(({ id }) => id);

const pointsAtTheFirm = (row) =>
  Object.entries(JSON.parse(row).columns).some(([column, value]) => column !== "id" && firmIds().includes(value));

function expectNothingOfTheFirm({ bytes }, label) {
  const secrets = [firm.mark, ...firmIds()];
  expect
    .soft(
      secrets.filter((secret) => bytes.includes(secret)),
      label,
    )
    .toEqual([]);
}

async function expectRefused(who, entries, status) {
  expect(entries).not.toEqual([]);
  const before = await everythingStored(server);
  for (const entry of entries) {
    const answer = await attempt(who, entry);
    expect.soft(answer.status, entry.route).toBe(status);
    expectNothingOfTheFirm(answer, entry.route);
  }
  expect(changesBetween(before, await everythingStored(server))).toEqual({ lost: [], gained: [] });
}

async function expectServed(who, entries) {
  for (const entry of entries.filter(({ once }) => !once))
    expect.soft(SUCCESS, entry.route).toContain((await attempt(who(entry), entry)).status);
}

const closedTo = (guest) => firm.routes.filter(({ who }) => !["anyone", "join code", guest].includes(who));

test("every route of the API is in the list, and outside the API there are only pages to read", () => {
  const served = createApp(server.platform)
    .routes.filter(({ method }) => method !== "ALL")
    .map(({ method, path }) => `${method} ${path}`);

  const listed = firm.routes.map(({ route }) => route.replace(" ", " /api/v1"));
  expect(new Set(listed)).toEqual(new Set(served.filter((route) => route.includes(" /api/v1/"))));
  expect(served.filter((route) => !/^GET | \/api\//.test(route))).toEqual([]);
});

test.each([
  ["a stranger", "anyone"],
  ["a participant", "phone"],
  ["the room's screen", "room screen"],
  ["the holder of a questionnaire's link", "questionnaire link"],
  ["the holder of a share link", "share link"],
])("%s is refused by every route that is not theirs, and changes nothing", (_, guest) =>
  expectRefused(firm.guests[guest], closedTo(guest), 401),
);

test("a session that was signed out is a stranger", async () => {
  const session = await signIn(server, firm.owner.email);
  await session.send("POST", "/api/auth/sign-out", {});

  await expectRefused(session, closedTo(), 401);
});

test("a read-only member is refused every change, and all that is the owner's", () =>
  expectRefused(
    readOnly,
    firm.routes.filter((entry) => rankOf(entry) > RANKS.indexOf("member")),
    403,
  ));

test("a consultant is refused all that is the owner's", () =>
  expectRefused(
    consultant,
    firm.routes.filter((entry) => rankOf(entry) > RANKS.indexOf("consultant")),
    403,
  ));

test("where a second factor is required, a member without one can only learn so, or leave", async () => {
  const setRequired = (requires_two_factor) =>
    server.platform.db
      .updateTable("organization")
      .set({ requires_two_factor })
      .where("id", "=", firm.workspace.id)
      .execute();
  const isLeftOpen = ({ route }) => ["GET /me", "POST /workspace/leave"].includes(route);
  await setRequired(true);
  onTestFinished(() => setRequired(false));

  await expectRefused(
    firm.owner,
    firm.routes.filter((entry) => isMembers(entry) && !isLeftOpen(entry)),
    403,
  );
});

test("an owner's key and token are refused all that needs a session or an owner, and a read-only key every change", async () => {
  const isAbove = (rank) => (entry) => entry.session || rankOf(entry) > RANKS.indexOf(rank);
  const reading = await firm.owner.create("/api-keys", { name: "Reader", role: "read-only" });
  const { token } = await firm.owner.create("/tokens");

  for (const secret of [firm.records.key.key, token])
    await expectRefused(bearing(server, secret), firm.routes.filter(isAbove("consultant")), 403);
  await expectRefused(bearing(server, reading.key), firm.routes.filter(isAbove("member")), 403);

  await firm.owner.remove(`/api-keys/${reading.id}`);
  await expectRefused(bearing(server, reading.key), closedTo(), 401);
});

test("the API's description offers keys on exactly the routes that take them", async () => {
  const { paths, security: usual } = await firm.owner.get("/openapi.json");

  for (const entry of firm.routes.filter((each) => rankOf(each) >= 0)) {
    const [method, path] = entry.route.split(" ");
    const { security = usual } = paths[path.replace(/:(\w+)/g, "{$1}")][method.toLowerCase()];
    const takesKeys = !entry.session && rankOf(entry) <= RANKS.indexOf("consultant");
    expect
      .soft(security.flatMap(Object.keys), entry.route)
      .toEqual(takesKeys ? expect.arrayContaining(["key"]) : ["session"]);
  }
});

test("a removed member is refused by every route, and so are their key, their token and the room's screen that they opened", async () => {
  const member = await memberOf(server, firm.workspace, "owner");
  const screen = bearing(server, (await member.get(`/runs/${firm.records.run.id}`)).screen_token);
  expect((await screen.send("GET", "/live/screen")).status).toBe(200);
  const { key } = await member.create("/api-keys", { name: "Nightly", role: "consultant" });
  const { token } = await member.create("/tokens");

  await firm.owner.remove(`/workspace/members/${member.user.id}`);

  await expectRefused(member, firm.routes.filter(isMembers), 404);
  await expectRefused(bearing(server, token), firm.routes.filter(isMembers), 404);
  for (const pass of [screen, bearing(server, key)]) await expectRefused(pass, closedTo(), 401);
});

test("a member's key or token for another workspace reaches nothing in this one", async () => {
  const { key } = await consultant.atHome.create("/api-keys", { name: "At home", role: "consultant" });
  const { token } = await consultant.atHome.create("/tokens");
  const routes = firm.routes.filter(({ who, session }) => ["member", "consultant"].includes(who) && !session);

  for (const secret of [key, token]) {
    const script = bearing(server, secret);
    await expectRefused(
      script,
      routes.filter(({ own }) => !own),
      404,
    );
    await expectRefused(caller(server, { ...script.headers, "X-Workspace": firm.workspace.id }), routes, 404);
  }
});

test("nobody ends another's session, and only an owner revokes another's key", async () => {
  const routes = firm.routes.filter(({ once, id }) => once && id);

  for (const who of [readOnly, consultant, rival.owner]) await expectRefused(who, routes, 404);
});

test("another workspace's owner finds none of the firm's records, by its id or by theirs", async () => {
  const routes = firm.routes.filter(isMembers);
  const namesRecord = (entry) => !entry.own && !entry.once && !isSites(entry);

  await expectRefused(caller(server, { ...rival.owner.headers, "X-Workspace": firm.workspace.id }), routes, 404);
  await expectRefused(rival.owner, routes.filter(namesRecord), 404);
  await expectRefused(rival.owner, routes.filter(isSites), 403);
  for (const entry of routes.filter((each) => each.own && isRead(each)))
    expectNothingOfTheFirm(await attempt(rival.owner, entry), entry.route);
});

/** Which record a field names, where its own name does not say. Any other field is tried with every record. */
const NAMED = { ids: "finding", merged_into: "finding", include: "action", exclude: "action", link: "share" };

function recordsFor(field) {
  const key = field.replace(/^(\w+\.)*(\w+?)s?\.id$/, "$2").replace(/.*\./, "");
  const kind = NAMED[key] ?? key.replace(/^next_|_ids?$/g, "");
  return kind in firm.records ? [kind] : Object.keys(firm.records);
}

test("a foreign id in a body, a query or a path is answered like one that does not exist", async () => {
  const described = await rival.owner.get("/openapi.json");
  const before = await everythingStored(server);
  const send = (entry) => attempt(rival.guests[entry.who] ?? rival.owner, entry);
  const tried = [];

  for (const entry of rival.routes.filter((each) => !isSites(each))) {
    let accepted = entry;
    for (const { name, plant } of idFields(described, entry)) {
      const label = `${entry.route} ${name}`;
      const statuses = new Set();
      for (const { id } of recordsFor(name).map((kind) => firm.records[kind])) {
        const answer = await send(plant(entry, id));
        expect.soft(answer.bytes.toString(), label).not.toContain(firm.mark);
        // Whoever chooses a new exercise's id learns that it is taken, and no more.
        if (label !== "POST /exercises id" || answer.status !== 409) statuses.add(answer.status);
        if (answer.status < 300) accepted = plant(accepted, id);
      }
      const unknown = await send(plant(entry, randomUUID()));
      expect.soft([...statuses], label).toEqual([unknown.status]);
      expect.soft(unknown.status, label).toBeLessThan(500);
      // The id in a malformed request is never looked at. Give such a route an entry with a fuller body.
      expect.soft(unknown.body?.error?.message ?? "", label).not.toMatch(/Invalid|Please/);
      tried.push(label);
    }
    if (accepted !== entry) await send(accepted);
  }
  expect(tried).toEqual(expect.arrayContaining(["POST /findings project_id", "GET /runs exercise_id"]));
  expect(tried).toContain("PATCH /exercises/:id steps.plan_quotes.document_id");

  // An id that was stored as given must not be followed when it is read.
  for (const entry of rival.routes.filter(isRead))
    expect.soft((await send(entry)).bytes.toString(), entry.route).not.toContain(firm.mark);
  const { lost, gained } = changesBetween(before, await everythingStored(server));
  expect([...lost, ...gained].filter((row) => row.includes(firm.mark) || pointsAtTheFirm(row))).toEqual([]);
});

// The refusals mean something only if the same requests work for those entitled.
test("every route serves an owner, and acts on their own workspace alone", async () => {
  const { owner, routes } = await engagement({ server, owner: await signUp(server), enquiry: {} }, "Third");
  const before = await everythingStored(server);

  await expectServed(
    () => owner,
    routes.filter((entry) => isMembers(entry) && !isSites(entry)),
  );
  // These name the firm's records in a body or a filter, and one is the firm's exported client.
  await expectServed(
    () => owner,
    firm.routes.filter(({ own }) => own),
  );

  const { lost, gained } = changesBetween(before, await everythingStored(server));
  expect(lost.filter((row) => row.includes(firm.mark) || firmIds().some((id) => row.includes(id)))).toEqual([]);
  // An import keeps, as plain notes, the ids that its records and their runs' actors had before.
  expect(
    gained.filter((row) => pointsAtTheFirm(row) && !["origins", "run_events"].includes(JSON.parse(row).name)),
  ).toEqual([]);
});

test("a consultant and a key can read all that a read-only member can", async () => {
  const routes = firm.routes.filter(({ who }) => who === "member");

  await expectServed(() => consultant, routes);
  await expectServed(
    () => bearing(server, firm.records.key.key),
    routes.filter(({ session }) => !session),
  );
});

test("every route serves the least of those whom it is for", async () => {
  const members = { user: readOnly, member: readOnly, consultant, owner: firm.owner, "firm's owner": firm.owner };

  await expectServed(({ who }) => members[who] ?? firm.guests[who] ?? firm.guests.anyone, firm.routes);
});
