import { LIMITS, tooLargeFor } from "../model/limits.ts";
import { fetchApi, succeeded, workspaceHeaders } from "./api.ts";

/** The body of an upload. Throws for a file that the server would refuse as too large, so that it is never sent. */
export function uploadBody(file: File, limit: number = LIMITS.uploadBytes): FormData {
  if (file.size > limit) throw new Error(tooLargeFor("The file", limit));
  const form = new FormData();
  form.append("file", file);
  return form;
}

/** Uploads to a path of the API, and gives its answer. */
export async function sendFile<Answer>(path: string, file: File, method = "POST", limit?: number): Promise<Answer> {
  const request = fetchApi(`/api/v1${path}`, { method, body: uploadBody(file, limit), headers: workspaceHeaders });
  return (await succeeded(request)).json();
}
