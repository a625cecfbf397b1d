import { checklistDocument } from "../../../engines/reports/checklist.ts";
import type { Letterhead } from "../../../engines/reports/letterhead.ts";
import { pdfOf } from "../../../engines/reports/pdf.ts";
import { socialCardOf } from "../../../engines/reports/social-card.ts";
import { messageOf } from "../errors.ts";
import { assets, fontFiles } from "../processes/assets.ts";
import { serveTasks } from "../processes/serve-tasks.ts";

const RENDERERS = {
  checklist: (letterhead: Letterhead) => pdfOf(checklistDocument(letterhead), fontFiles()),
  "social-card": (letterhead: Letterhead) => socialCardOf(letterhead, fontFiles(), assets),
};

export interface RenderTask {
  kind: keyof typeof RENDERERS;
  letterhead: Letterhead;
}

serveTasks<RenderTask>(async ({ kind, letterhead }) => {
  try {
    return { result: (await RENDERERS[kind](letterhead)).toString("base64") };
  } catch (error) {
    return { fault: messageOf(error) };
  }
});
