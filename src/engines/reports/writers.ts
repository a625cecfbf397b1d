import { DELIVERABLE_KINDS, type DeliverableKind } from "../../model/deliverable.ts";
import type { Engagement } from "./engagement.ts";
import type { Report } from "./model.ts";

/** A kind's writer is the default export of the file of its name, so that no second list has to be kept. */
const WRITERS: Record<DeliverableKind, (engagement: Engagement) => Report> = Object.fromEntries(
  await Promise.all(DELIVERABLE_KINDS.map(async (kind) => [kind, (await import(`./kinds/${kind}.ts`)).default])),
);

/** The engagement must have the parts that the document needs: see `whyUnavailable`. */
export const writeReport = (kind: DeliverableKind, engagement: Engagement) => WRITERS[kind](engagement);
