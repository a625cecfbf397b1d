import { createHash, createHmac, randomBytes, randomInt, timingSafeEqual } from "node:crypto";
import { id } from "../../../model/fields.ts";
import { mayRead } from "../../platform/auth/workspaces.ts";
import { AppError } from "../../platform/errors.ts";
import type { Platform } from "../../platform/platform.ts";
import { roomsOf } from "./rooms.ts";
import type { RunRow } from "./store.ts";

// A token is the run's id, a dot and a secret key. A participant's id is made from the key, which is never stored.

/** Without vowels, so that it spells nothing, and without letters and digits that look alike. */
const CODE_LETTERS = "BCDFGHJKMNPQRTVWXZ234679";
const CODE_LENGTH = 8;

const digestOf = (text: string) => createHash("sha256").update(text).digest();

export const newJoinCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join("");
export const newKey = () => randomBytes(24).toString("base64url");
export const tokenOf = (runId: string, key: string) => `${runId}.${key}`;

/** Each member has their own, so that removing one closes the screens that they opened, and no other. */
export const screenTokenOf = ({ id, screen_key }: RunRow, userId: string) =>
  tokenOf(id, `${userId}.${createHmac("sha256", screen_key).update(userId).digest("base64url")}`);

/** A UUID that gives nothing of `secret` away. */
export const idFrom = (secret: string) =>
  digestOf(secret)
    .toString("hex")
    .replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

export const notInARun = () => new AppError("unauthenticated", "This exercise is over, or you are no longer in it.");

async function bearerOf(platform: Platform, authorization = "") {
  const [, runId = "", key = ""] = /^Bearer ([^.]+)\.(\S+)$/.exec(authorization) ?? [];
  const room = id.safeParse(runId).data === runId ? await roomsOf(platform).find(runId) : undefined;
  if (!room) throw notInARun();
  return { room, key };
}

export async function participantOf(platform: Platform, authorization: string | undefined) {
  const { room, key } = await bearerOf(platform, authorization);
  const personId = idFrom(tokenOf(room.run.row.id, key));
  const isKnown = () => room.run.state.people.some((person) => person.id === personId);
  if (!isKnown()) await room.run.catchUp();
  if (!isKnown()) throw notInARun();
  return { room, personId };
}

export async function screenOf(platform: Platform, authorization: string | undefined) {
  const { room, key } = await bearerOf(platform, authorization);
  const { row } = room.run;
  const opener = { db: platform.db, workspaceId: row.workspace_id, userId: key.replace(/\..*/, "") };
  const isGenuine = timingSafeEqual(digestOf(tokenOf(row.id, key)), digestOf(screenTokenOf(row, opener.userId)));
  if (!isGenuine || !(await mayRead(opener))) throw notInARun();
  return { room, opener };
}
