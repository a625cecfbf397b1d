import { randomUUID } from "node:crypto";
import { open as openFile, readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { type AnalysisOptions, analyzeFile } from "../../../engines/extraction/analyze.ts";
import { excerptOf } from "../../../engines/extraction/excerpt.ts";
import type { Block } from "../../../engines/reading/document.ts";
import { inspectFile, readDocument } from "../../../engines/reading/read.ts";
import { ReadError } from "../../../engines/reading/read-error.ts";
import type { ReportFormat } from "../../../model/deliverable.ts";
import type { Progress } from "../../../model/document.ts";
import type { Evidence } from "../../../model/finding.ts";
import type { PictureKind } from "../../../model/identity.ts";
import { LIMITS } from "../../../model/limits.ts";
import { messageOf } from "../errors.ts";
import { assets } from "../processes/assets.ts";
import { serveTasks } from "../processes/serve-tasks.ts";

export interface StoredFile {
  path: string;
  filename: string;
}

export type AnalysisSettings = Pick<AnalysisOptions, "ocr" | "mappings" | "hasModel">;

export type EncodedPicture = { base64: string; type: string; width: number; height: number };

export type ReaderTask = StoredFile &
  (
    | { action: "inspect" | "inspect-final" | "read-answers" | "read-report" | "read-steps" }
    | { action: "analyze"; settings: AnalysisSettings }
    | { action: "picture"; page: number }
    | { action: "preview"; format: ReportFormat; offset: number }
    | { action: "excerpt"; evidence: Evidence }
    | { action: "fit-picture"; kind: PictureKind }
  );

/**
 * Most readings last a second, and V8 would spend a quarter of that optimising code that has nearly
 * finished. OCR lasts, and needs the usual eagerness. These are not launch flags, because Node
 * refuses to start with one that its V8 lacks.
 */
function optimise(when: "late" | "soon"): void {
  setFlagsFromString(`--interrupt-budget=${when === "late" ? 2_000_000 : 70_000}`);
  setFlagsFromString(`--wasm-tiering-budget=${when === "late" ? 30_000_000 : 1_800_000}`);
}
optimise("late");

/** A review goes through one document's findings in turn, and a stored file never changes. */
let lastRead: { path: string; blocks: Block[] } | undefined;

let room: Buffer | undefined;

/** Valid until the next call. With a buffer for each, many large uploads would pile up faster than they are collected. */
async function readBriefly(path: string): Promise<Buffer> {
  room ??= Buffer.allocUnsafeSlow(LIMITS.uploadBytes);
  const file = await openFile(path);
  const { bytesRead } = await file.read(room).finally(() => file.close());
  return room.subarray(0, bytesRead);
}

async function perform(task: ReaderTask, report: (progress: Progress) => void): Promise<unknown> {
  const { path, filename } = task;
  const open = async () => ({ bytes: await readFile(path), filename });
  switch (task.action) {
    case "inspect":
      return inspectFile({ bytes: await readBriefly(path), filename }, assets);
    case "inspect-final":
      return (await import("../../../engines/reading/final-file.ts")).inspectFinalFile(await open(), assets);
    case "preview": {
      const { previewOf } = await import("../../../engines/reading/preview.ts");
      return previewOf(await readFile(path), task.format, task.offset, assets);
    }
    case "analyze":
      return analyzeFile(await open(), {
        ...task.settings,
        assets,
        ocrThreads: Math.min(availableParallelism(), 3),
        onProgress(done, total) {
          if (done === 0) optimise("soon");
          report({ stage: "ocr", done, total });
        },
      });
    case "picture": {
      const { pictureOfPage } = await import("../../../engines/reading/page-picture.ts");
      return Buffer.from(await pictureOfPage(await open(), task.page, assets)).toString("base64");
    }
    case "fit-picture": {
      const { fitPicture } = await import("../../../engines/reading/fit-picture.ts");
      const { content, ...picture } = await fitPicture(await readFile(path), task.kind);
      return { ...picture, base64: content.toString("base64") } satisfies EncodedPicture;
    }
    case "read-answers": {
      const { readAnswers } = await import("../../../engines/discovery/read-answers.ts");
      return readAnswers((await readDocument(await open(), { assets, ocr: "off" })).blocks);
    }
    case "read-report": {
      const { readReport } = await import("../../../engines/threatcaptain/read-report.ts");
      return readReport(await open(), { assets, ocr: "off" });
    }
    case "read-steps": {
      const { readSteps } = await import("../../../engines/scenario/sheet/read-steps.ts");
      return readSteps((await readDocument(await open(), { assets, ocr: "off" })).blocks, randomUUID);
    }
    case "excerpt":
      if (lastRead?.path !== path) lastRead = { path, ...(await readDocument(await open(), { assets, ocr: "off" })) };
      return excerptOf(lastRead.blocks, task.evidence);
  }
}

serveTasks<ReaderTask>(async (task, report) => {
  try {
    return { result: await perform(task, report) };
  } catch (error) {
    if (error instanceof ReadError) return { refusal: { code: error.code, message: error.message } };
    return { fault: messageOf(error).slice(0, 200) };
  }
});
