import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { PassThrough, type Readable } from "node:stream";
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  PutObjectCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import { codeOf, messageOf, TryLater } from "../errors.ts";
import type { S3Settings } from "./settings.ts";
import type { Store } from "./store.ts";

/** The second is how long a transfer may stand still, and not how long it may take. */
const TIMEOUTS = { connectionTimeout: 5_000, socketTimeout: 20_000 };

const SETTING_AT_FAULT: Record<string, string> = {
  NoSuchBucket: "S3_BUCKET",
  InvalidBucketName: "S3_BUCKET",
  InvalidAccessKeyId: "S3_ACCESS_KEY_ID",
  SignatureDoesNotMatch: "S3_SECRET_ACCESS_KEY",
  AccessDenied: "S3_BUCKET, and that the key may read, write and delete there",
  PermanentRedirect: "S3_REGION",
  AuthorizationHeaderMalformed: "S3_REGION",
};

const reasonOf = (error: unknown) =>
  messageOf(error).split("\n")[0]?.replace(/\.$/, "") || codeOf(error) || "no answer";

function storeDown(cause: unknown): TryLater {
  const error = new TryLater("The file store is not answering. Nothing was lost; please try again in a moment.");
  // The log shows the stack, and the user only the message.
  error.stack += `\nThe S3 store: ${reasonOf(cause)}`;
  return error;
}

function explain(error: Error): never {
  throw error.name === "NoSuchKey" ? Object.assign(new Error("No such file."), { code: "ENOENT" }) : storeDown(error);
}

export function s3Store({ bucket, endpoint, region, credentials, prefix }: S3Settings, timeouts = TIMEOUTS): Store {
  // Its notice about the Node versions of later releases would land among the log's JSON lines.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const quiet = () => {};
  const client = new S3Client({
    ...{ endpoint, region, credentials, forcePathStyle: endpoint !== undefined },
    // Left open, these two are taken from the machine's own AWS set-up, or asked of its metadata service.
    ...{ defaultsMode: "standard", ignoreConfiguredEndpointUrls: true },
    // Many compatible stores do not know the newer checksums.
    ...{ requestChecksumCalculation: "WHEN_REQUIRED", responseChecksumValidation: "WHEN_REQUIRED" },
    ...{ maxAttempts: 2, requestHandler: timeouts },
    logger: { debug: quiet, info: quiet, warn: quiet, error: quiet },
  });
  const at = (key: string) => ({ Bucket: bucket, Key: prefix + key });

  return {
    async check() {
      const probe = at(`check-${randomUUID()}`);
      try {
        await client.send(new PutObjectCommand({ ...probe, Body: "Muster can write here." }));
        await (await client.send(new GetObjectCommand(probe))).Body?.transformToString();
        await client.send(new DeleteObjectCommand(probe));
      } catch (error) {
        const setting = SETTING_AT_FAULT[(error as Error).name] ?? "S3_ENDPOINT, and that the store is running";
        throw new Error(`Cannot use the S3 store: ${reasonOf(error)}. Check ${setting}.`);
      }
    },
    async put(key, incomingPath) {
      const { size } = await stat(incomingPath);
      const Body = createReadStream(incomingPath);
      await client
        .send(new PutObjectCommand({ ...at(key), Body, ContentLength: size }))
        .catch(explain)
        .finally(() => Body.destroy());
    },
    async open(key) {
      const { Body, ContentLength = 0 } = await client.send(new GetObjectCommand(at(key))).catch(explain);
      const [body, content] = [Body as Readable, new PassThrough()];
      body.on("error", (error) => content.destroy(storeDown(error)));
      // A fault before the reader has come is thrown to it then, and must not end the process now.
      content.on("error", quiet).on("close", () => body.destroy());
      return { content: body.pipe(content), size: ContentLength };
    },
    has: (key) =>
      client.send(new HeadObjectCommand(at(key))).then(
        () => true,
        (error) => error.name !== "NotFound" && explain(error),
      ),
    async remove(key) {
      await client.send(new DeleteObjectCommand(at(key))).catch(explain);
    },
  };
}
