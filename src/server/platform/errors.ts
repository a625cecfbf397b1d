const STATUS_OF_CODE = {
  invalid: 400,
  unreadable_file: 400,
  unauthenticated: 401,
  forbidden: 403,
  reauthenticate: 403,
  two_factor_required: 403,
  unknown_host: 403,
  not_found: 404,
  conflict: 409,
  incomplete: 409,
  too_large: 413,
  unsupported_type: 415,
  rate_limited: 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof STATUS_OF_CODE;

/** A failure whose message is written for the user, and is safe to show them. */
export class AppError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly fields?: Record<string, string>,
  ) {
    super(message);
  }

  get status() {
    return STATUS_OF_CODE[this.code];
  }
}

export class TooManyRequests extends AppError {
  constructor(
    message: string,
    readonly until: string,
  ) {
    super("rate_limited", message);
  }
}

/** Something that this needs is away for a while. A job waits for it, and loses no attempt. */
export class TryLater extends AppError {
  constructor(message: string) {
    super("unavailable", message);
  }
}

export const notFound = (what: string) => new AppError("not_found", `${what} not found`);
export const invalidField = (field: string, message: string) => new AppError("invalid", message, { [field]: message });

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code;
