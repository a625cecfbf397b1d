import { useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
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
  const leaving = useRef(new AbortController());

  async function run({ name, ...new_client }: ClientKind & { name: string }): Promise<void> {
    const { signal } = leaving.current;
    const hasNewFiles = batch.uploads.some(({ documentId, error }) => !documentId && !error);
    setDoing("Uploading…");
    const json = { name: PROJECT_NAME, client_name: name, new_client };
    const target = project ?? (await bodyOf(api.projects.$post({ json })));
    setProject(target);
    const refused = hasNewFiles ? (await batch.start(target.id)).failed : 0;
    signal.throwIfAborted();

    setDoing("Analyzing…");
    const read = await analyzeAll(target, signal, setDocuments);
    if (hasNewFiles && (refused > 0 || read.some(({ finding_count }) => finding_count === 0))) return;

    setDoing("Writing…");
    const exercise = await writeExercise(target);
    signal.throwIfAborted();
    const { length } = exercise.findings;
    toast.success(`The exercise is ready to run${length > 0 ? `, written from ${plural(length, "finding")}` : ""}`);
    await navigate(`/dashboard/exercises/${exercise.id}`);
  }

  const work = useMutation({ mutationFn: run, onSettled: () => void refreshRecords() });
  return {
    ...{ batch, project, documents, work, doing },
    cancel() {
      batch.cancel();
      leaving.current.abort();
    },
  };
}
