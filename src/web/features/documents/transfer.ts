import { toast } from "sonner";
import type { ClientDocument } from "../../../model/document.ts";
import { api, errorFrom, succeeded, unreachable, workspaceHeaders } from "../../api.ts";
import { saveAs } from "../../download.ts";
import { inSession } from "../../session-state.ts";
import { uploadBody } from "../../upload.ts";

/** Through XMLHttpRequest, because `fetch` does not report an upload's progress. */
function post(path: string, form: FormData, signal: AbortSignal, onProgress: (share: number) => void) {
  return new Promise<XMLHttpRequest>((resolve, reject) => {
    signal.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open("POST", path);
    request.responseType = "json";
    for (const [name, value] of Object.entries(workspaceHeaders)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => resolve(request);
    request.onerror = () => reject(unreachable());
    request.onabort = () => reject(signal.reason);
    signal.addEventListener("abort", () => request.abort());
    request.send(form);
  });
}

export async function uploadFile(
  projectId: string,
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<ClientDocument> {
  const [path, form] = [`/api/v1/projects/${projectId}/documents`, uploadBody(file)];
  const { status, response } = await inSession("POST", path, () => post(path, form, signal, onProgress));
  if (status !== 201) throw errorFrom(status, response);
  return response;
}

export function downloadFile({ id, filename }: ClientDocument): void {
  succeeded(api.documents[":id"].file.$get({ param: { id } }))
    .then((response) => saveAs(filename, response))
    .catch((error) => toast.error(`Download failed: ${error.message}`));
}
