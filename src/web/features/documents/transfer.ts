import { toast } from "sonner";
import type { ClientDocument } from "../../../model/document.ts";
import { api, errorFrom, succeeded, unreachable, workspaceHeaders } from "../../api.ts";
import { saveAs } from "../../download.ts";
import { uploadBody } from "../../upload.ts";

/** Through XMLHttpRequest, because `fetch` does not report an upload's progress. */
export function uploadFile(
  projectId: string,
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  return new Promise((resolve, reject) => {
    const form = uploadBody(file);
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1/projects/${projectId}/documents`);
    request.responseType = "json";
    for (const [name, value] of Object.entries(workspaceHeaders)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => (request.status === 201 ? resolve() : reject(errorFrom(request.status, request.response)));
    request.onerror = () => reject(unreachable());
    request.onabort = () => reject(signal.reason);
    signal.addEventListener("abort", () => request.abort());
    request.send(form);
  });
}

export function downloadFile({ id, filename }: ClientDocument): void {
  succeeded(api.documents[":id"].file.$get({ param: { id } }))
    .then((response) => saveAs(filename, response))
    .catch((error) => toast.error(`Download failed: ${error.message}`));
}
