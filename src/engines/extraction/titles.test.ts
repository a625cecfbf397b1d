import { expect, test } from "vitest";
import { parseHeading } from "./titles.ts";

test.each([
  ["3.2 Weak door codes", undefined, undefined],
  ["iv. Weak door codes", undefined, undefined],
  ["Finding 7: Weak door codes", "Finding 7", undefined],
  ["Issue B. Weak door codes", "Issue B", undefined],
  ["ABC-01-004 Weak door codes (High)", "ABC-01-004", "high"],
  ["4.1 [Moderate] Weak door codes", undefined, "medium"],
  ["4.1 CRITICAL Weak door codes", undefined, "critical"],
  ["Weak door codes – Low", undefined, "low"],
  ["Weak door codes (CVSS 9.1)", undefined, "critical"],
  ["2. Weak door codes (High: 8.8 | Resolved)", undefined, "high"],
  ["51192 - Weak door codes", "51192", undefined],
])("%s", (text, reference, level) => {
  const heading = parseHeading(text);
  expect([heading.title, heading.reference, heading.rating?.level]).toEqual(["Weak door codes", reference, level]);
});

test.each([
  "High availability is not tested",
  "CVE-2021-44228 in the booking system",
  "2FA can be skipped",
  "SHA-1 certificates in use",
  "S3 bucket is public",
  "Information leak (login page)",
])("%s is all title", (text) => {
  expect(parseHeading(text)).toMatchObject({ title: text, reference: undefined, rating: undefined });
});
