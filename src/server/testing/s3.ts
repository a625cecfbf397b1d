import { randomUUID } from "node:crypto";
import { DeleteObjectCommand, ListObjectsV2Command, S3Client } from "@aws-sdk/client-s3";
import { onTestFinished } from "vitest";

const { TEST_S3_ENDPOINT, TEST_S3_BUCKET, TEST_S3_ACCESS_KEY_ID, TEST_S3_SECRET_ACCESS_KEY } = process.env;

export const HAS_S3 = Boolean(TEST_S3_ENDPOINT);

/** The settings for an empty folder in the test bucket, which is emptied again when the test ends. */
export function freshBucket(atEnd = onTestFinished) {
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const [Bucket, Prefix] = [TEST_S3_BUCKET, `${randomUUID()}/`];
  const client = new S3Client({
    ...{ endpoint: TEST_S3_ENDPOINT, region: "us-east-1", forcePathStyle: true, defaultsMode: "standard" },
    credentials: { accessKeyId: TEST_S3_ACCESS_KEY_ID, secretAccessKey: TEST_S3_SECRET_ACCESS_KEY },
  });
  const keys = async () =>
    ((await client.send(new ListObjectsV2Command({ Bucket, Prefix }))).Contents ?? []).map(({ Key }) => Key);
  const empty = async () => {
    for (const Key of await keys()) await client.send(new DeleteObjectCommand({ Bucket, Key }));
  };
  atEnd(empty);
  const settings = {
    S3_ENDPOINT: TEST_S3_ENDPOINT,
    S3_BUCKET: Bucket,
    S3_PREFIX: Prefix,
    S3_ACCESS_KEY_ID: TEST_S3_ACCESS_KEY_ID,
    S3_SECRET_ACCESS_KEY: TEST_S3_SECRET_ACCESS_KEY,
  };
  return { settings, keys, empty };
}
