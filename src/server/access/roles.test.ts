import { expect, test, vi } from "vitest";
import { createApp } from "../app.ts";
import { caller, guestOf, signUp } from "../testing/account.ts";
import { attempt } from "./attempt.ts";
import { engagement, memberOf } from "./engagement.ts";

// Each test calls every route, and some of those write documents.
vi.setConfig({ testTimeout: 180_000 });

const RANKS = ["user", "member", "consultant", "owner", "firm's owner"];
const isMembers = ({ who }) => RANKS.indexOf(who) > 0;
const SUCCESS = [200, 201, 202, 204];

test("every route is listed, and refuses all but those whom it is for", async () => {
  const { server, owner, link, records, routes, everything, workspace } = await engagement();
  const served = createApp(server.platform)
    .routes.filter(({ method, path }) => method !== "ALL" && path.startsWith("/api/v1/"))
    .map(({ method, path }) => `${method} ${path.replace("/api/v1", "")}`);
  expect(new Set(routes.map(({ route }) => route))).toEqual(new Set(served));

  const bearing = (token) => caller(server, { Authorization: `Bearer ${token}` });
  const guests = {
    anyone: caller(server),
    "questionnaire link": guestOf(server, link),
    "share link": guestOf(server, records.share),
    phone: bearing((await caller(server).create(`/join/${records.run.join_code}`, { name: "Guest" })).token),
    "room screen": bearing(records.run.screen_token),
  };
  const outsider = await signUp(server);
  const before = await everything();
  for (const each of routes.filter(({ who }) => who !== "anyone" && who !== "join code")) {
    for (const [name, guest] of Object.entries(guests))
      if (name !== each.who) expect((await attempt(guest, each)).status, `${name}: ${each.route}`).toBe(401);
  }
  for (const each of routes.filter(isMembers)) {
    expect((await attempt(outsider, each, { "X-Workspace": workspace.id })).status, each.route).toBe(404);
    if (each.once) continue;
    const answer = await attempt(outsider, each);
    expect(each.own ? SUCCESS : [each.who === "firm's owner" ? 403 : 404], each.route).toContain(answer.status);
    for (const { id } of Object.values(records)) expect(answer.bytes.toString(), each.route).not.toContain(id);
  }
  expect(await everything()).toEqual(before);

  // The refusals above mean something only if the same requests work for those entitled.
  for (const each of routes.filter(({ once }) => !once)) {
    const entitled = RANKS.includes(each.who) ? owner : (guests[each.who] ?? guests.anyone);
    expect(SUCCESS, each.route).toContain((await attempt(entitled, each)).status);
  }
});

test.each([
  ["read-only", "member"],
  ["consultant", "consultant"],
])("a %s member can call the routes of that role, and no higher", async (role, rank) => {
  const { server, routes, workspace } = await engagement();
  const member = await memberOf(server, workspace, role);

  for (const each of routes.filter(isMembers)) {
    const isEntitled = RANKS.indexOf(each.who) <= RANKS.indexOf(rank);
    if (isEntitled && each.once) continue;
    const { status } = await attempt(member, each, { "X-Workspace": workspace.id });
    expect(isEntitled ? SUCCESS : [403], each.route).toContain(status);
  }
});
