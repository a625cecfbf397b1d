import { useRef, useState } from "react";
import { toast } from "sonner";
import { hasStatus } from "../../api.ts";
import { newId } from "../../new-id.ts";
import { refreshRecords } from "../../query-client.ts";
import { uploadFile } from "./transfer.ts";

export interface Upload {
  id: string;
  file: File;
  /** From 0 to 1, once it has started. */
  progress?: number;
  /** Once it is stored. */
  documentId?: string;
  error?: string;
}

const uploadOf = (file: File): Upload => ({ id: newId(), file });
const isSameFile = (a: File, b: File) => a.name === b.name && a.size === b.size && a.lastModified === b.lastModified;

function toastFor(file: File, error: Error): string {
  return hasStatus(error, 415) ? error.message : `Error uploading ${file.name}: ${error.message}`;
}

/** A batch of files. One that is refused does not stop the others. */
export function useUploads(initialFiles: File[]) {
  const [uploads, setUploads] = useState(() => initialFiles.map(uploadOf));
  const [isRunning, setRunning] = useState(false);
  const cancellation = useRef(new AbortController());
  const change = (id: string, changes: Partial<Upload>) =>
    setUploads((all) => all.map((each) => (each.id === id ? { ...each, ...changes } : each)));

  async function start(projectId: string, waiting = uploads.filter(({ documentId }) => !documentId)) {
    const { signal } = cancellation.current;
    const stored: string[] = [];
    setRunning(true);
    for (const { id, file } of waiting) {
      try {
        change(id, { progress: 0, error: undefined });
        const document = await uploadFile(projectId, file, signal, (progress) => change(id, { progress }));
        change(id, { documentId: document.id });
        stored.push(document.id);
      } catch (error) {
        if (signal.aborted) break;
        change(id, { progress: undefined, error: (error as Error).message });
        toast.error(toastFor(file, error as Error));
      }
    }
    if (stored.length > 0) toast.success(`Successfully uploaded ${stored.length} file(s)`);
    await refreshRecords();
    setRunning(false);
    return { stored, failed: waiting.length - stored.length };
  }

  return {
    uploads,
    isRunning,
    start,
    cancel: () => cancellation.current.abort(),
    add: (files: File[]) =>
      setUploads((all) => [
        ...all.filter((each) => each.documentId || !files.some((file) => isSameFile(file, each.file))),
        ...files.map(uploadOf),
      ]),
    remove: (id: string) => setUploads((all) => all.filter((each) => each.id !== id)),
  };
}
