import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import type { ClientKind } from "../../../model/client.ts";
import type { ClientDocument } from "../../../model/document.ts";
import type { Project } from "../../../model/project.ts";
import { plural } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { refreshRecords } from "../../query-client.ts";
import { useUploads } from "../documents/use-uploads.ts";
import { analyzeAll, writeExercise } from "./work.ts";

const PROJECT_NAME = "Risk review";

/** From files to a saved exercise. It stops once on the way if a file gave nothing, and goes on from there when asked. */
export function useStart(initialFiles: File[]) {
  const navigate = useNavigate();
  const batch = useUploads(initialFiles);
  const [project, setProject] = useState<Project>();
  const [documents, setDocuments] = useState<ClientDocument[]>([]);
  const [doing, setDoing] = useState("");
  const untried = batch.uploads.filter(({ documentId, error }) => !documentId && !error);
  const leaving = useRef<AbortController>(null);
  // Someone who has gone to another page must not be pulled from it when the work ends.
  useEffect(() => () => leaving.current?.abort(), []);

  async function run({ name, ...new_client }: ClientKind & { name: string }): Promise<void> {
    leaving.current = new AbortController();
    const { signal } = leaving.current;
    setDoing("Uploading…");
    const json = { name: PROJECT_NAME, client_name: name, new_client };
    const target = project ?? (await bodyOf(api.projects.$post({ json })));
    setProject(target);
    const { stored, failed } = await batch.start(target.id, untried);
    signal.throwIfAborted();

    setDoing("Analyzing…");
    const read = await analyzeAll(target, signal, setDocuments);
    if (failed > 0 || read.some(({ id, finding_count }) => stored.includes(id) && finding_count === 0)) return;

    setDoing("Writing…");
    const exercise = await writeExercise(target);
    signal.throwIfAborted();
    const { length } = exercise.findings;
    toast.success(`The exercise is ready to run${length > 0 ? `, written from ${plural(length, "finding")}` : ""}`);
    await navigate(`/dashboard/exercises/${exercise.id}?tab=scenario`);
  }

  const work = useMutation({ mutationFn: run, onSettled: () => void refreshRecords() });
  return { batch, hasNewFiles: untried.length > 0, project, documents, work, doing };
}
