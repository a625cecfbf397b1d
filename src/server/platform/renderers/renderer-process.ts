import type { Letterhead } from "../../../engines/reports/letterhead.ts";
import type { LossProfile } from "../../../model/loss-profile.ts";
import { messageOf } from "../errors.ts";
import { assets, fontFiles } from "../processes/assets.ts";
import { serveTasks } from "../processes/serve-tasks.ts";

export type DocumentKind = "checklist" | "social-card";
export type RenderTask = { kind: DocumentKind; letterhead: Letterhead } | { kind: "estimate"; profile: LossProfile };

async function perform(task: RenderTask): Promise<unknown> {
  switch (task.kind) {
    case "checklist": {
      const { checklistDocument } = await import("../../../engines/reports/checklist.ts");
      const { pdfOf } = await import("../../../engines/reports/pdf.ts");
      return (await pdfOf(checklistDocument(task.letterhead), fontFiles())).toString("base64");
    }
    case "social-card": {
      const { socialCardOf } = await import("../../../engines/reports/social-card.ts");
      return (await socialCardOf(task.letterhead, fontFiles(), assets)).toString("base64");
    }
    case "estimate":
      return (await import("../../../engines/loss/estimate.ts")).estimateLoss(task.profile);
  }
}

serveTasks<RenderTask>((task) =>
  perform(task).then(
    (result) => ({ result }),
    (error) => ({ fault: messageOf(error) }),
  ),
);
