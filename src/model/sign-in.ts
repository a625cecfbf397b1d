import { z } from "zod";
import { id, instant } from "./fields.ts";

export const LONGEST_PASSWORD = 128;
export const MAILED_CODE_DIGITS = 8;
export const MAILED_CODE_MINUTES = 10;
export const MAILED_LINK_MINUTES = 60;

/** The secrets of these links follow a "#", which keeps them out of every log. */
export const SIGN_IN_PATH = "/auth/login";
export const CONFIRM_PATH = "/auth/confirm";
export const RESET_PATH = "/auth/reset-password";
export const ACCOUNT_PATH = "/dashboard/account";

export const signInOptions = z
  .object({
    has_mail: z.boolean().describe("Addresses must be confirmed, and links and codes can be mailed"),
    password_min_length: z.int(),
    providers: z.array(z.object({ id: z.string(), name: z.string() })).describe("For single sign-on"),
  })
  .meta({ id: "SignInOptions" });

export const credentials = z
  .object({
    name: z.string(),
    email: z.string(),
    is_email_confirmed: z.boolean(),
    has_password: z.boolean(),
    two_factor: z.object({ backup_codes_left: z.int() }).nullable(),
    links: z.array(z.object({ id, provider: z.string(), linked_at: instant })).describe("To single sign-on providers"),
  })
  .meta({ id: "Credentials" });

export const sessionSummary = z
  .object({
    id,
    is_current: z.boolean(),
    user_agent: z.string(),
    ip_address: z.string(),
    created_at: instant,
    renewed_at: instant,
  })
  .meta({ id: "Session" });

export const accountDeletion = z.object({
  deleted: z.array(z.string()).describe("The names of the workspaces that have no other member"),
  left_without_owner: z.array(z.string()).describe("While there are any, the account cannot be deleted"),
});

export type AccountDeletion = z.infer<typeof accountDeletion>;
export type SignInOptions = z.infer<typeof signInOptions>;
export type Credentials = z.infer<typeof credentials>;
export type SessionSummary = z.infer<typeof sessionSummary>;
