import { expect, test } from "vitest";
import { DELIVERABLE_KINDS, DELIVERABLES } from "../../model/deliverable.ts";
import { sampleEngagement } from "./testing/engagement.ts";
import { writeReport } from "./writers.ts";

const { discovery, estimate, exercise, afterAction, scip, ...common } = await sampleEngagement();
const parts = { discovery, estimate, exercise, afterAction, scip };
const FORMS = {
  pdf: ["report", "sheet", "cards"],
  docx: ["report", "sheet", "cards"],
  pptx: ["deck"],
  xlsx: ["workbook"],
};

test.each(DELIVERABLE_KINDS)(
  "%s is written from what its entry says it needs, in a form that suits its formats",
  (kind) => {
    const { needs, formats } = DELIVERABLES[kind];

    const { form, front } = writeReport(kind, {
      ...common,
      ...Object.fromEntries(needs.map((part) => [part, parts[part]])),
    });

    expect(front.client).toBe(common.clientName);
    for (const format of formats) expect(FORMS[format]).toContain(form);
  },
);
