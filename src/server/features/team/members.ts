import { ROLE_LABELS, type Role } from "../../../model/account.ts";
import type { Member } from "../../../model/team.ts";
import { plural } from "../../../model/text.ts";
import { AppError, notFound } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { listKeys } from "../api-keys/queries.ts";
import type { TeamChange } from "./change-team.ts";
import { makersOfOpenLinks, withdrawLinksOf } from "./made-links.ts";
import { withdrawInvitationsFrom, withdrawInvitationsTo } from "./withdraw-invitations.ts";

/** In the order in which they joined. */
export async function listMembers(scope: Scope): Promise<Member[]> {
  const makers = await makersOfOpenLinks(scope);
  const members = await scope.db
    .selectFrom("member")
    .innerJoin("user", "user.id", "member.userId")
    .select(["user.id", "name", "email", "role", "twoFactorEnabled", "member.createdAt as joined_at"])
    .where("organizationId", "=", scope.workspaceId)
    .orderBy("member.createdAt")
    .execute();
  return members.map(({ twoFactorEnabled, ...member }) => ({
    ...member,
    has_two_factor: twoFactorEnabled,
    open_links: makers.filter((id) => id === member.id).length,
  }));
}

const subjectOf = ({ id, name, email }: Member) => ({ id, name: `${name} (${email})` });

/** Finds the member who is about to get `role`, or to go, and settles what they leave behind as an owner. */
async function stepAside(change: TeamChange, userId: string, role?: Role): Promise<Member> {
  const members = await listMembers(change);
  const member = members.find(({ id }) => id === userId);
  if (!member) throw notFound("Member");
  change.affects([userId]);
  if (role === "owner") return member;
  if (!members.some((other) => other.role === "owner" && other !== member))
    throw new AppError("conflict", "A workspace always keeps an owner. Make someone else an owner first.");
  await withdrawInvitationsFrom(change, userId);
  return member;
}

export async function changeRole(change: TeamChange, userId: string, role: Role): Promise<Member> {
  const member = await stepAside(change, userId, role);
  if (member.role === role) return member;
  await change.db
    .updateTable("member")
    .set({ role })
    .where((eb) => eb.and({ organizationId: change.workspaceId, userId }))
    .execute();
  const detail = `From ${ROLE_LABELS[member.role]} to ${ROLE_LABELS[role]}`;
  await change.record("member.role-changed", { ...subjectOf(member), detail });
  return { ...member, role };
}

export async function removeMember(change: TeamChange, userId: string, { keep_links = false }): Promise<void> {
  const member = await stepAside(change, userId);
  await change.db
    .deleteFrom("member")
    .where((eb) => eb.and({ organizationId: change.workspaceId, userId }))
    .execute();
  await withdrawInvitationsTo(change, member.email);
  if (!keep_links) await withdrawLinksOf({ ...change, userId });
  const links = `${plural(member.open_links, "link")} ${keep_links ? "left open" : "withdrawn"}`;
  const detail = member.open_links > 0 ? links : null;
  if (userId === change.userId) await change.record("member.left", { detail });
  else await change.record("member.removed", { ...subjectOf(member), detail });
}

export async function setTwoFactorRule(change: TeamChange, required: boolean): Promise<void> {
  const lacking = (await listMembers(change)).filter((member) => !member.has_two_factor).map(({ id }) => id);
  if (required && lacking.includes(change.userId))
    throw new AppError("conflict", "Set up your own second factor first, under Your Account.");
  const { numUpdatedRows } = await change.db
    .updateTable("organization")
    .set({ requires_two_factor: required })
    .where((eb) => eb.and({ id: change.workspaceId, requires_two_factor: !required }))
    .executeTakeFirst();
  if (numUpdatedRows > 0) await change.record(required ? "workspace.two-factor-on" : "workspace.two-factor-off");
  const refusedKeys = (await listKeys(change)).filter((key) => key.lacks_two_factor);
  change.affects([...lacking, ...refusedKeys.map((key) => key.created_by)]);
}
