import { z } from "zod";
import { email, oneLine, text } from "./fields.ts";
import { picture } from "./identity.ts";

export const HEADLINE_CLAIMS = ["exercise_length", "faster_response", "less_damage", "experience"] as const;
export const OTHER_CLAIMS = [
  "response_rate",
  "legal_rate",
  "notification_cost",
  "fines",
  "downtime",
  "churn",
  "stock_drop",
  "small_business_breach",
  "premium_rise",
  "mature_programs",
  "case_delay",
  "case_recovery",
  "case_budget",
] as const;
const claimId = z.enum([...HEADLINE_CLAIMS, ...OTHER_CLAIMS]);

const claim = z.object({
  figure: oneLine(30).describe("Empty takes the claim off the site"),
  text: oneLine(200),
  source: oneLine(120).optional().describe("Without one it is marked as the firm's own figure"),
});
const founder = z.object({
  name: oneLine(80),
  role: oneLine(80, "Please give the co-founder’s role."),
  biography: text(1_500),
});

const VIDEO_RULE = "Please give the full address of a video file, such as https://example.com/loop.mp4.";

const VIDEO_PAGE = /^https?:\/\/(www\.|m\.)?(youtube\.com|youtu\.be|vimeo\.com)\//i;

export const siteSettings = z.object({
  tagline: oneLine(140, "Please give a tagline."),
  contact_email: email.nullable(),
  contact_phone: oneLine(40),
  video_url: z
    .url({ protocol: /^https?$/, error: VIDEO_RULE })
    .max(2_000, VIDEO_RULE)
    .refine(
      (url) => !VIDEO_PAGE.test(url),
      "That is a page with a player on it. Please give the address of a video file.",
    )
    .nullable()
    .describe("Null plays the built-in loop"),
  badge: oneLine(100).describe("The line above the home page’s headline"),
  mission: text(600).min(1, "Please give the firm’s mission."),
  founders: z.tuple([founder, founder]),
  claims: z.record(claimId, claim),
});

export const siteChanges = siteSettings.extend({ claims: z.partialRecord(claimId, claim) }).partial();

const shownFounder = founder.extend({ photo: picture.nullable() });
export const site = siteSettings
  .extend({ name: z.string(), logo: picture.nullable(), founders: z.tuple([shownFounder, shownFounder]) })
  .meta({ id: "Site" });

export type ClaimId = z.infer<typeof claimId>;
export type SiteSettings = z.infer<typeof siteSettings>;
export type SiteChanges = z.infer<typeof siteChanges>;
export type Site = z.infer<typeof site>;

/** What a public page is rendered from. */
export interface SiteContext extends Site {
  origin: string;
  year: number;
}

/** The public pages, as the server loads them from the web build. */
export interface SiteRenderer {
  /** `template` is the built page with its scripts and styles. A path that is no page gives the not-found page. */
  renderPage(path: string, site: SiteContext, template: string): string;
}
