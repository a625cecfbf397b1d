import { randomUUID } from "node:crypto";
import { caller, confirmAddress, PASSWORD, signIn } from "./account.ts";

export const holding = ({ url }) => ({ "X-Invitation": url.split("#")[1] });

export const invite = (owner, fields = {}) =>
  owner.create("/workspace/invitations", { email: `${randomUUID()}@example.com`, role: "consultant", ...fields });

export const signUpWith = (server, invitation, fields = {}) =>
  caller(server, holding(invitation)).send("POST", "/api/auth/sign-up/email", {
    email: invitation.email,
    password: PASSWORD,
    ...fields,
  });

/** A new account that an invitation brought into the owner's workspace. */
export async function colleagueOf(server, owner, role = "consultant", fields = {}) {
  const invitation = await invite(owner, { role });
  await signUpWith(server, invitation, fields);
  await confirmAddress(server, invitation.email);
  const colleague = await signIn(server, invitation.email);
  return { ...colleague, id: (await colleague.get("/me")).user.id };
}
