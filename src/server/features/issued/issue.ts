import { createHash } from "node:crypto";
import type { Engagement } from "../../../engines/reports/engagement.ts";
import {
  type DeliverableKind,
  deliverableOf,
  type Marking,
  markingOn,
  REPORT_FORMATS,
} from "../../../model/deliverable.ts";
import type { IssueRequest } from "../../../model/issued.ts";
import { NO_CLIENT_TO_ISSUE_TO, type Subject } from "../../../model/pack.ts";
import { AppError } from "../../platform/errors.ts";
import type { Scope } from "../../platform/http/api.ts";
import { withUpload } from "../../platform/http/receive-file.ts";
import type { Platform } from "../../platform/platform.ts";
import { engagementOf } from "../deliverables/engagement.ts";
import { checkOf, writeAll } from "../deliverables/files.ts";
import { markingOf } from "../deliverables/house-style.ts";
import { aboutOf } from "./series.ts";
import { type NewVersion, sha256Of, storeVersions } from "./store.ts";

function withClient({ client_id, ...subject }: Subject) {
  if (!client_id) throw new AppError("conflict", NO_CLIENT_TO_ISSUE_TO);
  return { ...subject, client_id };
}

/** Checks and writes the documents from one reading of the records, so that all their files agree. */
export async function issueWritten(
  platform: Platform,
  scope: Scope,
  about: Subject,
  request: IssueRequest,
  instead: Partial<Engagement> = {},
) {
  const [subject, { kinds, accept_missing }] = [withClient(about), request];
  const records = { ...(await engagementOf(platform, scope, subject, kinds)), ...instead };
  const engagement = { ...records, marking: request.marking ?? records.marking };
  const checks = await checkOf(platform, engagement, subject, kinds);
  for (const { name, unavailable } of checks)
    if (unavailable) throw new AppError("conflict", `“${name}” cannot be written. ${unavailable}`);
  const lacks = new Set(checks.flatMap(({ missing }) => missing.map(({ message }) => message)));
  if (lacks.size > 0 && !accept_missing)
    throw new AppError("incomplete", `${[...lacks].join(" ")} To issue it as it is, send accept_missing.`);

  const wanted = checks.flatMap(({ kind, formats }) => formats.map((format) => ({ kind, format })));
  const written = await writeAll(platform, engagement, wanted);
  const versions = checks.map(
    ({ kind, missing }): NewVersion => ({
      kind,
      origin: "written",
      marking: markingOn(kind, engagement.marking),
      missing: missing.map(({ message }) => message),
      files: written
        .filter((file) => file.kind === kind)
        .map(({ format, bytes }) => ({
          format,
          size: bytes.length,
          sha256: createHash("sha256").update(bytes).digest("hex"),
          put: (key) => platform.storage.write(key, bytes),
        })),
    }),
  );
  return storeVersions(platform, scope, subject, versions);
}

/** The consultant's own file is stored byte for byte. The check is of the records, so it does not apply. */
export function issueUpload(
  platform: Platform,
  scope: Scope,
  about: Subject,
  chosen: { kind: DeliverableKind; marking?: Marking },
  request: Request,
) {
  const [subject, { storage, readers }, { kind }] = [withClient(about), platform, chosen];
  if (!aboutOf(kind, subject))
    throw new AppError("conflict", `“${deliverableOf(kind).name}” needs an exercise or a finished run to belong to.`);
  return withUpload(storage, request, async (upload, size) => {
    const format = await readers.inspectFinal(upload);
    const { name, formats } = deliverableOf(kind);
    if (format !== "pdf" && !formats.includes(format))
      throw new AppError(
        "unsupported_type",
        `“${name}” is not issued as ${REPORT_FORMATS[format].name}. Is this the right file? If it is, save it as a PDF.`,
      );
    const file = {
      format,
      size,
      sha256: await sha256Of(upload.path),
      put: (key: string) => storage.put(key, upload.path),
    };
    const marking = markingOn(kind, chosen.marking ?? (await markingOf(scope, subject.client_id)));
    return storeVersions(platform, scope, subject, [{ kind, marking, origin: "uploaded", missing: [], files: [file] }]);
  });
}
