import type { DeliverableKind } from "../../model/deliverable.ts";
import type { Engagement } from "./engagement.ts";
import type { Report } from "./model.ts";

/** A kind's writer is the default export of the file of its name, so that no second list has to be kept. */
const WRITERS = import.meta.glob<(engagement: Engagement) => Report>("./kinds/*.ts", {
  eager: true,
  import: "default",
});

/** The engagement must have the parts that the document needs: see `whyUnavailable`. */
export function writeReport(kind: DeliverableKind, engagement: Engagement): Report {
  const write = WRITERS[`./kinds/${kind}.ts`];
  if (!write) throw new Error(`There is no kinds/${kind}.ts to write this report.`);
  return write(engagement);
}
