/** A file that cannot be read. The message names the cause and is written for the user. */
export class ReadError extends Error {
  constructor(
    readonly code: "unreadable_file" | "unsupported_type" | "too_large",
    message: string,
  ) {
    super(message);
  }
}

export const damaged = (kind: string) =>
  new ReadError(
    "unreadable_file",
    `This ${kind} is truncated or damaged. Ask for a fresh copy, or open it and save it again.`,
  );

export const passwordProtected = () =>
  new ReadError("unreadable_file", "This file is password-protected. Save a copy without the password and use that.");

export const overLimit = (limit: number, unit: string) =>
  new ReadError(
    "too_large",
    `This file is over the limit of ${limit.toLocaleString("en-US")} ${unit}. Split it into smaller files.`,
  );
