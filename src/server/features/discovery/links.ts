import { randomUUID } from "node:crypto";
import { QUESTIONNAIRE_INTRO } from "../../../content/questions.ts";
import type { GuestQuestionnaire, IssuedLink, LinkRequest, Questionnaire } from "../../../model/discovery.ts";
import { QUESTIONNAIRE_PATH } from "../../../model/paths.ts";
import { plural, shorten } from "../../../model/text.ts";
import type { Db } from "../../platform/database/tables.ts";
import { daysFromNow, now } from "../../platform/database/values.ts";
import { AppError, invalidField, messageOf } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { digestIn, secretLink } from "../../platform/link-secrets.ts";
import type { Platform } from "../../platform/platform.ts";
import type { RateLimit } from "../../platform/rate-limits.ts";
import { getClient } from "../clients/queries.ts";
import { getIdentity } from "../identity/queries.ts";
import { answersOf, type ClientKey, clientKey, findClientKey } from "./answers.ts";

const MAILS: RateLimit = { name: "questionnaire mail", most: 50, per: "day", of: "questionnaire links mailed" };

export async function getQuestionnaire(
  { config, mailer }: Platform,
  scope: Scope,
  clientId: string,
): Promise<Questionnaire> {
  const key = await findClientKey(scope, clientId);
  const link = await scope.db
    .selectFrom("questionnaire_links")
    .select(["expires_at", "finished_at"])
    .where((eb) => eb.and(key))
    .executeTakeFirst();
  const answers = await answersOf(scope.db, key);
  return { answers, link: link ?? null, can_link: config.publicUrl !== undefined, can_mail: mailer.hasServer };
}

/** A client has one link at a time, so a new one closes the last. */
export async function issueLink(
  { config, mailer, rateLimits }: Platform,
  scope: Scope,
  { clientId, replyTo }: { clientId: string; replyTo: string },
  { days, email }: LinkRequest,
): Promise<IssuedLink> {
  const client = await getClient(scope, clientId);
  if (!config.publicUrl) {
    const message = "A client could not open a link to this computer. Send the Excel file, or set PUBLIC_URL.";
    throw new AppError("conflict", message);
  }
  if (email && !mailer.hasServer)
    throw invalidField("email", "No mail server is set (SMTP_URL). Send the link yourself.");
  if (email) await rateLimits.spend(MAILS, scope.workspaceId);

  const { url, token_digest } = secretLink(config.publicUrl, QUESTIONNAIRE_PATH);
  const link = { token_digest, expires_at: daysFromNow(days), finished_at: null, created_by: scope.userId };
  await scope.db
    .insertInto("questionnaire_links")
    .values({ ...clientKey(scope, clientId), ...link })
    .onConflict((conflict) => conflict.column("client_id").doUpdateSet(link))
    .execute();
  const issued = { url, expires_at: link.expires_at };
  if (!email) return { ...issued, mailed: false, mail_error: null };

  // Sent now and not by a job, which would have to store the link's secret.
  const firm = (await getIdentity(scope)).name;
  const text = [
    "Hello,",
    `${firm} has some questions about how ${client.name} protects itself. ${QUESTIONNAIRE_INTRO}`,
    issued.url,
    `You need no account, and your answers are saved as you go. The link works for ${plural(days, "day")}. Anyone who has it can read and change the answers, so pass it only to people who should.`,
    `${firm}\n`,
  ].join("\n\n");
  const subject = shorten(`Security questions for ${client.name}`, 150);
  return mailer
    .send({ id: randomUUID(), senderName: firm, to: [email], replyTo: { name: firm, address: replyTo }, subject, text })
    .then(
      () => ({ ...issued, mailed: true, mail_error: null }),
      (error) => ({ ...issued, mailed: false, mail_error: shorten(messageOf(error), 300) }),
    );
}

export async function closeLink(scope: Scope, clientId: string): Promise<void> {
  const key = await findClientKey(scope, clientId);
  await scope.db
    .deleteFrom("questionnaire_links")
    .where((eb) => eb.and(key))
    .execute();
}

/** The client that a link's `Authorization` header speaks for. */
export function holderOf(db: Db, authorization = ""): Promise<ClientKey> {
  return db
    .selectFrom("questionnaire_links")
    .select(["workspace_id", "client_id"])
    .where("token_digest", "=", digestIn(authorization))
    .where("expires_at", ">", now())
    .executeTakeFirstOrThrow(
      () =>
        new AppError(
          "unauthenticated",
          "This link has expired or was replaced. Please ask your consultant for a new one.",
        ),
    );
}

export async function guestViewOf(db: Db, key: ClientKey): Promise<GuestQuestionnaire> {
  const link = await db
    .selectFrom("questionnaire_links as links")
    .innerJoin("clients", "clients.id", "links.client_id")
    .innerJoin("organization", "organization.id", "links.workspace_id")
    .select(["organization.name as firm", "clients.name as client_name", "expires_at", "finished_at"])
    .where("links.client_id", "=", key.client_id)
    .executeTakeFirstOrThrow();
  return { ...link, answers: await answersOf(db, key) };
}

export async function markFinished(db: Db, key: ClientKey): Promise<void> {
  await db
    .updateTable("questionnaire_links")
    .set({ finished_at: now() })
    .where((eb) => eb.and(key))
    .execute();
}
