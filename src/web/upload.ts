import { LIMITS, UPLOAD_TOO_LARGE } from "../model/limits.ts";

/** The body of an upload. Throws for a file that the server would refuse as too large, so that it is never sent. */
export function uploadBody(file: File): FormData {
  if (file.size > LIMITS.uploadBytes) throw new Error(UPLOAD_TOO_LARGE);
  const form = new FormData();
  form.append("file", file);
  return form;
}
