import { LIMITS, UPLOAD_TOO_LARGE } from "../model/limits.ts";
import { fetchApi, succeeded, workspaceHeaders } from "./api.ts";

/** The body of an upload. Throws for a file that the server would refuse as too large, so that it is never sent. */
export function uploadBody(file: File): FormData {
  if (file.size > LIMITS.uploadBytes) throw new Error(UPLOAD_TOO_LARGE);
  const form = new FormData();
  form.append("file", file);
  return form;
}

/** Uploads to a path of the API, and gives its answer. */
export async function sendFile<Answer>(path: string, file: File, method = "POST"): Promise<Answer> {
  const request = fetchApi(`/api/v1${path}`, { method, body: uploadBody(file), headers: workspaceHeaders });
  return (await succeeded(request)).json();
}
