import { HANDLING_NOTES, SAMPLE_NOTE } from "../../content/reports/standard-text.ts";
import type { AfterAction } from "../../model/after-action.ts";
import { longDay } from "../../model/calendar.ts";
import type { Client } from "../../model/client.ts";
import {
  DELIVERABLES,
  type DeliverableKind,
  MARKING_NAMES,
  type Marking,
  markingOn,
  type StandardTexts,
} from "../../model/deliverable.ts";
import type { ClientControl } from "../../model/discovery.ts";
import type { Estimate } from "../../model/estimate.ts";
import type { Finding } from "../../model/finding.ts";
import type { ReportSummary } from "../../model/report.ts";
import type { Script } from "../../model/run/run.ts";
import type { Scip } from "../../model/scip/scip.ts";
import type { Letterhead } from "./letterhead.ts";
import type { Front } from "./model.ts";

export interface Parts {
  discovery: {
    client: Client;
    /** The open ones, the most severe first. */
    findings: Finding[];
    controls: ClientControl[];
    documents: { filename: string; is_analyzed: boolean }[];
  };
  /** `imported` are other firms' reports on the client, as a second opinion. */
  estimate: Estimate & { imported: ReportSummary[] };
  exercise: Script & { scheduled_for: string | null; description?: string };
  afterAction: AfterAction;
  scip: Scip;
}

/** All that documents are written from. */
export interface Engagement extends Partial<Parts> {
  today: string;
  clientName: string;
  isSample?: boolean;
  letterhead: Letterhead;
  marking: Marking;
  texts: StandardTexts;
}

/** An engagement that has what this document needs. */
export type ReadyFor<Kind extends DeliverableKind> = Engagement &
  Pick<Parts, (typeof DELIVERABLES)[Kind]["needs"][number]>;

export function frontOf(kind: DeliverableKind, engagement: Engagement, subtitle: string, day?: string): Front {
  const { clientName, isSample, today, letterhead } = engagement;
  const marking = markingOn(kind, engagement.marking);
  const [name, note] = [MARKING_NAMES[marking], HANDLING_NOTES[marking]];
  return {
    title: DELIVERABLES[kind].name,
    subtitle,
    client: clientName,
    date: longDay(day ?? today),
    // The marking is the one thing that stands on every page, slide, sheet and card.
    marking: { kind: marking, ...(isSample ? { name: `SAMPLE · ${name}`, note: SAMPLE_NOTE } : { name, note }) },
    letterhead,
  };
}
