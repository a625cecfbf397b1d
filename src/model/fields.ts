import { z } from "zod";
import { LIMITS } from "./limits.ts";
import { storable, unbroken } from "./text.ts";

export const id = z.uuid("Expected an id (a UUID).").toLowerCase();
export const instant = z.iso.datetime();

/** Takes any UTC offset and keeps the same instant in UTC. */
export const instantInput = z.iso
  .datetime({ offset: true, error: "Please give a date and time with its zone, such as 2027-03-01T14:00:00Z." })
  .transform((text) => new Date(text).toISOString())
  .refine((text) => /^(19|2\d)\d\d-/.test(text), "Please give a year from 1900 to 2999.");

const DAY_RULE = "Please give a date from 2000 to 2099, such as 2027-03-31.";
export const day = z.iso.date(DAY_RULE).regex(/^20/, DAY_RULE);

export function text(maxLength: number, error?: string) {
  return z
    .string({ error })
    .overwrite(storable)
    .trim()
    .max(maxLength, `Please keep this to ${maxLength.toLocaleString("en-US")} characters or fewer.`);
}

/** A short text. `message` is shown when it is missing or too short. */
export const line = (minLength = 0, message?: string) => text(LIMITS.nameLength, message).min(minLength, message);
export const prose = (minLength = 0, message?: string) => text(LIMITS.proseLength, message).min(minLength, message);

/** Text for a heading or a mail header, in which a line break becomes a space. With `missing` it is required. */
export function oneLine(maxLength: number, missing?: string) {
  const schema = text(maxLength, missing).overwrite((value) => unbroken(value).trim());
  return missing ? schema.min(1, missing) : schema;
}

// Any script, but none of the signs by which one address becomes a list, a route or a header.
const ADDRESS = /^(?!\.|.*\.[.@])[\p{L}\p{M}\d._'+&=#$*/~^-]{1,64}@([\p{L}\p{M}\d-]{1,63}\.)+[\p{L}\p{M}\d-]{2,63}$/u;
export const emailWith = (message: string) => line(1, message).regex(ADDRESS, message);
export const email = emailWith("Please enter a valid email address.");

export const csfReference = line().regex(/^[A-Z]{2}\.[A-Z]{2}-\d\d$/, "A NIST CSF reference looks like RS.MA-01.");

export const flag = z.enum(["true", "false"]).transform((value) => value === "true");

export const paging = {
  limit: z.coerce.number().int().min(1).max(LIMITS.listItems).default(100),
  offset: z.coerce.number().int().min(0).default(0),
};

/** What every list takes. A sort key may start with "-" for descending order. */
export function listQuery<const Key extends string>(sortKeys: readonly Key[], defaultSort: Key | `-${Key}`) {
  return z.object({
    ...paging,
    q: line().optional(),
    sort: z.enum(sortKeys.flatMap((key) => [key, `-${key}` as const])).default(defaultSort as never),
  });
}

export const listOf = <Item extends z.ZodType>(item: Item) => z.object({ items: z.array(item), total: z.int() });

export const errorBody = z
  .object({
    error: z.object({ code: z.string(), message: z.string(), fields: z.record(z.string(), z.string()).optional() }),
  })
  .meta({ id: "Error" });
export type ErrorBody = z.infer<typeof errorBody>;

const ZONE_RULE = "Please give a time zone such as America/Chicago.";
export const timeZone = line().refine((name) => {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}, ZONE_RULE);
