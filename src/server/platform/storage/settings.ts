import { z } from "zod";
import { parseSettings } from "../settings.ts";

const NEEDED = "must be set to use an S3 store";

const settings = z.object({
  S3_BUCKET: z.string(NEEDED).regex(/^[\w.-]+$/, "must be a bucket's bare name, such as muster-files"),
  S3_ENDPOINT: z.url({ protocol: /^https?$/, error: "must be an address such as https://s3.example.com" }).optional(),
  S3_REGION: z
    .string()
    .regex(/^[\w-]+$/, "must be a region such as eu-central-1")
    .default("us-east-1"),
  S3_ACCESS_KEY_ID: z.string(NEEDED).trim(),
  S3_SECRET_ACCESS_KEY: z.string(NEEDED).trim(),
  S3_PREFIX: z
    .string()
    .regex(/^\/?(\w[\w.-]*(\/|$))*$/, "must be a folder such as muster/production")
    .default(""),
});

export type S3Settings = NonNullable<ReturnType<typeof readS3Settings>>;

/** Any one of them asks for S3, so that a forgotten bucket cannot quietly put the files on the disk. */
export function readS3Settings(env: NodeJS.ProcessEnv) {
  if (!settings.keyof().options.some((name) => env[name])) return undefined;
  const given = parseSettings(settings, env);
  const folder = given.S3_PREFIX.replace(/^\/|\/$/g, "");
  return {
    bucket: given.S3_BUCKET,
    endpoint: given.S3_ENDPOINT,
    region: given.S3_REGION,
    credentials: { accessKeyId: given.S3_ACCESS_KEY_ID, secretAccessKey: given.S3_SECRET_ACCESS_KEY },
    prefix: folder && `${folder}/`,
  };
}
