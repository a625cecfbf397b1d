import { LIMITS, tooLargeFor } from "../../../model/limits.ts";
import { ENTRY_OVERHEAD } from "../../platform/archive/format.ts";
import { AppError } from "../../platform/errors.ts";

// An export is held to these too, so that nobody finds out on the road that theirs cannot be read.

const tooLarge = (message: string) => new AppError("too_large", message);

function counter(most: number, error: Error) {
  let total = 0;
  return (amount = 1) => {
    total += amount;
    if (total > most) throw error;
  };
}

const atMost = (most: number, things: string) =>
  counter(most, tooLarge(`One client's export can hold at most ${most.toLocaleString("en-US")} ${things}.`));

export const rowCounter = () => atMost(LIMITS.clientRecords, "records");

/** Give it each entry's name and size. */
export function entryCounter() {
  const countBytes = counter(LIMITS.unpackedBytes, tooLarge(tooLargeFor("One client's export", LIMITS.unpackedBytes)));
  const countText = counter(
    LIMITS.uploadBytes,
    tooLarge(tooLargeFor("The text of one client's records", LIMITS.uploadBytes)),
  );
  const countEntry = atMost(LIMITS.clientFiles, "files");
  return (name: string, size: number) => {
    if (name.startsWith("records/")) countText(size);
    if (size > LIMITS.uploadBytes) throw tooLarge(tooLargeFor("A file in the export", LIMITS.uploadBytes));
    countBytes(size + ENTRY_OVERHEAD);
    countEntry();
  };
}
