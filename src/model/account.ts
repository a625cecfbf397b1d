import { z } from "zod";
import { id } from "./fields.ts";

export const MIN_PASSWORD_LENGTH = 6;
/** For how long after a sign-in a sensitive change needs no new proof. */
export const CONFIRMED_FOR_MINUTES = 10;
export const WORKSPACE_HEADER = "X-Workspace";
export const SETUP_TOKEN_HEADER = "X-Setup-Token";
/** On a sign-up, what follows the "#" in an invitation's link. */
export const INVITATION_HEADER = "X-Invitation";

export const role = z.enum(["owner", "consultant", "read-only"], "The role must be owner, consultant or read-only.");
export const ROLE_LABELS: Record<Role, string> = { owner: "Owner", consultant: "Consultant", "read-only": "Read-only" };

const workspace = z.object({ id, name: z.string(), role, requires_two_factor: z.boolean() });

export const account = z
  .object({
    user: z.object({ id, name: z.string(), email: z.string(), has_two_factor: z.boolean() }),
    workspace,
    workspaces: z.array(workspace).describe("Each one that the caller may act in"),
    runs_site: z.boolean().describe("An owner of the firm's workspace, who has the site's settings and Inbox"),
    language_model: z
      .object({ model: z.string(), host: z.string(), leaves_machine: z.boolean() })
      .nullable()
      .describe("Where the server may send a document's text. Null when it sends none."),
  })
  .meta({ id: "Account" });

export const signUpRule = z.enum(["open", "setup-link", "invitation"]);

export const SIGN_UP_REFUSALS = {
  "setup-link": "The first account on this server needs the one-time link that is printed on the server's console.",
  invitation: "New accounts on this server need an invitation. Its operator can allow anyone with SIGNUP=open.",
} as const;

export const INVITATION_REFUSAL =
  "This invitation has expired, has been used or withdrawn, or is for another address. Ask for a new one.";

export type Role = z.infer<typeof role>;
export type Account = z.infer<typeof account>;
export type SignUpRule = z.infer<typeof signUpRule>;
