import type { Session } from "better-auth";
import type { SessionSummary } from "../../../model/sign-in.ts";
import type { Platform } from "../../platform/platform.ts";

async function sessionsOf({ auth }: Platform, userId: string): Promise<Session[]> {
  const sessions = await (await auth.$context).internalAdapter.listSessions(userId, { onlyActiveSessions: true });
  return sessions.sort((a, b) => Number(b.updatedAt) - Number(a.updatedAt));
}

/** By id, where the library's own list gives each session's token. */
export async function listSessions(platform: Platform, userId: string, currentId?: string): Promise<SessionSummary[]> {
  return (await sessionsOf(platform, userId))
    .map((session) => ({
      id: session.id,
      is_current: session.id === currentId,
      user_agent: session.userAgent ?? "",
      ip_address: session.ipAddress ?? "",
      created_at: session.createdAt.toISOString(),
      renewed_at: session.updatedAt.toISOString(),
    }))
    .sort((a, b) => Number(b.is_current) - Number(a.is_current));
}

/** Returns how many were ended. */
export async function endSessions(platform: Platform, userId: string, which: (session: Session) => boolean) {
  const { internalAdapter } = await platform.auth.$context;
  const chosen = (await sessionsOf(platform, userId)).filter(which);
  for (const { token } of chosen) await internalAdapter.deleteSession(token);
  return chosen.length;
}
