/** @typedef {(path: string, body?: object) => Promise<any>} Call */

/** Signs up if need be, and in. `call` is a POST if there is a body. @param {string} url */
export async function signedIn(url) {
  const json = { "Content-Type": "application/json" };
  const account = JSON.stringify({ email: "bench@example.com", password: "a bench password" });
  /** @param {string} path */
  const post = (path) => fetch(`${url}/api/auth/${path}/email`, { method: "POST", headers: json, body: account });
  const first = await post("sign-in");
  const response = first.ok ? first : await post("sign-up").then(() => post("sign-in"));
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);
  const headers = { Cookie: cookies.join("; ") };

  /** @type {Call} */
  async function call(path, body) {
    const isForm = body instanceof FormData;
    const response = await fetch(`${url}/api/v1${path}`, {
      headers: isForm ? headers : { ...headers, ...json },
      method: body ? "POST" : "GET",
      body: isForm ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.arrayBuffer();
  }

  /** @type {(projectId: string, name: string, content: Blob) => Promise<any>} */
  function upload(projectId, name, content) {
    const form = new FormData();
    form.append("file", content, name);
    return call(`/projects/${projectId}/documents`, form);
  }
  return { call, upload, headers };
}
