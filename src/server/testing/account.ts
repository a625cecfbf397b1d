import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { takeMail } from "./mail-server.ts";

export const PASSWORD = "a test password";
export const CLINIC = {
  name: "Larkfield Family Clinic",
  industry: "Healthcare",
  contact_name: "Practice Manager",
  contact_email: "office@larkfield.example",
  contact_phone: "555 0100",
};
export const REQUEST = {
  name: "Practice Manager",
  email: "office@larkfield.example",
  company: "Larkfield Family Clinic",
  phone: "555 0100",
  message: "Our insurer wants a tabletop exercise before the renewal.",
};
export const REGISTER =
  "Risk,Severity,Mitigation\nNo offline backups,High,Keep one copy offline\nShared admin password,Low,Use a vault\n";

export const PUBLIC = { PUBLIC_URL: "http://muster.example", SIGNUP: "open" };
export const guestOf = (server, { url }) => caller(server, { Authorization: `Bearer ${url.split("#")[1]}` });

export const example = (name) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url));

export function fileForm(content, filename = "file") {
  const form = new FormData();
  form.append("file", new Blob([content]), filename);
  return form;
}

/** Calls the server as one person. `server.url` is read each time, so a restart on another port is fine. */
export function caller(server, headers = {}) {
  async function request(method, path, body?, extraHeaders = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(server.url + path, {
      method,
      redirect: "manual",
      headers: { ...(isJson && { "Content-Type": "application/json" }), ...headers, ...extraHeaders },
      body: isJson && typeof body !== "string" ? JSON.stringify(body) : body,
    });
    const isEndless = response.headers.get("Content-Type") === "text/event-stream";
    if (isEndless) await response.body.cancel();
    const bytes = Buffer.from(isEndless ? [] : await response.arrayBuffer());
    const answersJson = response.headers.get("Content-Type")?.includes("application/json");
    return {
      status: response.status,
      headers: response.headers,
      bytes,
      body: answersJson && bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined,
    };
  }

  const send = (method, path, body?, extraHeaders = {}) =>
    request(method, path.startsWith("/api/") ? path : `/api/v1${path}`, body, extraHeaders);

  async function must(status, pending) {
    const response = await pending;
    if (response.status !== status) throw new Error(`Expected ${status}, got ${response.status}: ${response.bytes}`);
    return response.body;
  }

  const upload = (project, filename, content) =>
    send("POST", `/projects/${project.id}/documents`, fileForm(content, filename));

  const get = (path) => must(200, send("GET", path));
  const create = (path, body) => must(201, send("POST", path, body));

  async function untilAnalyzed({ id }) {
    for (;;) {
      const document = await get(`/documents/${id}`);
      if (document.analysis_status !== "processing") return document;
      await setTimeout(25);
    }
  }

  return {
    headers,
    send,
    /** A page or a file outside the API. */
    open: (path, extraHeaders = {}) => request("GET", path, undefined, extraHeaders),
    get,
    create,
    upload,
    untilAnalyzed,
    patch: (path, body) => must(200, send("PATCH", path, body)),
    remove: (path) => must(204, send("DELETE", path)),
    addClient: (fields = {}) => create("/clients", { ...CLINIC, ...fields }),
    addProject: (fields = {}) => create("/projects", { name: "Annual review", client_name: CLINIC.name, ...fields }),
    addDocument: (project, filename = "register.csv", content: string | Buffer = REGISTER) =>
      must(201, upload(project, filename, content)),
    async analyze(document) {
      await must(202, send("POST", `/documents/${document.id}/analyze`));
      return untilAnalyzed(document);
    },
    findingsIn: async (project) => (await get(`/findings?project_id=${project.id}&sort=risk_level`)).items,
  };
}

export async function signIn(server, email, password = PASSWORD) {
  const response = await caller(server).send("POST", "/api/auth/sign-in/email", { email, password });
  if (response.status !== 200) throw new Error(`Sign-in answered ${response.status}: ${response.bytes}`);
  const cookie = response.headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
  return { email, ...caller(server, { Cookie: cookie }) };
}

/** Follows the link that a server with mail sends to a new account. */
export async function confirmAddress(server, email) {
  if (!(await caller(server).get("/sign-in")).has_mail) return;
  const { token } = await takeMail(email, /^Confirm your address/);
  await caller(server).send("GET", `/api/auth/verify-email?token=${token}`);
}

/** A new account, in a workspace of its own. */
export async function signUp(server, email = `${randomUUID()}@example.com`) {
  const printed = /setup=(\S+)/.exec(server.said?.join("\n") ?? "")?.[1];
  await caller(server, printed ? { "X-Setup-Token": printed } : {}).send("POST", "/api/auth/sign-up/email", {
    email,
    password: PASSWORD,
  });
  await confirmAddress(server, email);
  return signIn(server, email);
}
