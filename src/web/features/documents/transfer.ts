import type { ClientDocument } from "../../../model/document.ts";
import { LIMITS, UPLOAD_TOO_LARGE } from "../../../model/limits.ts";
import { api, errorFrom, succeeded, unreachable, workspaceHeaders } from "../../api.ts";

/** Through XMLHttpRequest, because `fetch` does not report an upload's progress. */
export function uploadFile(
  projectId: string,
  file: File,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<void> {
  if (file.size > LIMITS.uploadBytes) return Promise.reject(new Error(UPLOAD_TOO_LARGE));
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", `/api/v1/projects/${projectId}/documents`);
    request.responseType = "json";
    for (const [name, value] of Object.entries(workspaceHeaders)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => (request.status === 201 ? resolve() : reject(errorFrom(request.status, request.response)));
    request.onerror = () => reject(unreachable());
    request.onabort = () => reject(signal.reason);
    signal.addEventListener("abort", () => request.abort());
    const form = new FormData();
    form.append("file", file);
    request.send(form);
  });
}

export async function downloadFile({ id, filename }: ClientDocument): Promise<void> {
  const response = await succeeded(api.documents[":id"].file.$get({ param: { id } }));
  const link = document.createElement("a");
  // As plain bytes, or the browser would add the extension that suits the content.
  link.href = URL.createObjectURL(new Blob([await response.blob()], { type: "application/octet-stream" }));
  link.download = filename;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
