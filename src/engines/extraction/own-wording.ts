import type { ExtractedFinding } from "../../model/finding.ts";

type Wording = Pick<
  ExtractedFinding,
  "title" | "description" | "risk_level" | "mitigation" | "origin" | "evidence" | "control"
>;

/** A finding that Muster words itself, and so has none of the details that a document would give. */
export const inOwnWords = (wording: Wording): ExtractedFinding => ({
  ...wording,
  rating: null,
  mitigation_origin: "suggested",
  found_by_model: false,
  reference: null,
  hosts: [],
  fixed: false,
  existing_controls: null,
  residual_rating: null,
});
