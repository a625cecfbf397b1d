import { request } from "node:http";
import { parse } from "content-disposition";
import { expect, test } from "vitest";
import { makePdf } from "../../../../examples/source/make-files.js";
import { example, REGISTER, signUp } from "../../testing/account.ts";
import { testServer } from "../../testing/server.ts";

const FIFTY_MB = 50 * 2 ** 20;
const patiently = { timeout: 15_000 };

async function emptyProject() {
  const server = await testServer();
  const owner = await signUp(server);
  return { server, owner, project: await owner.addProject() };
}

test("Analyze All finds each document's findings, with their place", async () => {
  const { owner, project } = await emptyProject();
  expect((await owner.send("POST", `/projects/${project.id}/analyze`)).body.error.message).toBe(
    "No documents available to analyze",
  );
  const report = await owner.addDocument(project, "report.pdf", example("penetration-test.pdf"));
  const register = await owner.addDocument(project, "register.xlsx", example("risk-register.xlsx"));
  expect(report).toMatchObject({
    analysis_status: "not analyzed",
    file_type: "application/pdf",
    security_findings: null,
  });

  expect((await owner.send("POST", `/projects/${project.id}/analyze`)).status).toBe(202);

  expect((await owner.untilAnalyzed(report)).security_findings).toMatchObject({
    title: "Penetration Test Report",
    summary: "7 findings: 2 critical, 2 high, 2 medium, 1 low.",
  });
  await owner.untilAnalyzed(register);
  expect((await owner.get(`/findings?document_id=${register.id}&risk_level=critical`)).items).toMatchObject([
    {
      title: "No written incident response plan",
      client_id: project.client_id,
      document_name: "register.xlsx",
      evidence: { sheet: "Register", row: 4 },
      selected: false,
      fixed: false,
    },
  ]);
});

test("a file that cannot be used is refused by its cause, and leaves nothing behind", async () => {
  const { server, owner, project } = await emptyProject();
  const half = (bytes) => bytes.subarray(0, bytes.length / 2);

  for (const [name, content, status, cause] of [
    [
      "page.html",
      "<html></html>",
      415,
      "Unsupported file type: .html. Please upload PDF, Word, Excel, CSV, text files, or images (JPG, PNG, GIF, WEBP).",
    ],
    ["empty.pdf", "", 400, "empty"],
    ["cut.pdf", half(example("penetration-test.pdf")), 400, "truncated"],
    ["cut.xlsx", half(example("risk-register.xlsx")), 400, "truncated"],
    ["locked.pdf", await makePdf(["Secret"], { userPassword: "secret" }), 400, "password-protected"],
    ["just-over.txt", Buffer.alloc(FIFTY_MB + 1, "a"), 413, "50 MB"],
    ["far-over.txt", Buffer.alloc(FIFTY_MB + 2 ** 20, "a"), 413, "50 MB"],
  ]) {
    const answer = await owner.upload(project, name, content);
    expect([answer.status, answer.body.error.message], name).toEqual([status, expect.stringContaining(cause)]);
  }
  const noFile = await owner.send("POST", `/projects/${project.id}/documents`, new FormData());

  expect(noFile.body.error.message).toBe("Please select at least one file to upload");
  expect((await owner.get(`/projects/${project.id}/documents`)).total).toBe(0);
  expect(server.storedFiles()).toEqual([]);
});

test("a file of exactly 50 MB is taken", async () => {
  const { owner, project } = await emptyProject();
  const padding = Buffer.alloc(FIFTY_MB - example("penetration-test.pdf").length, "\n");
  const document = await owner.addDocument(
    project,
    "big.pdf",
    Buffer.concat([example("penetration-test.pdf"), padding]),
  );
  expect(document.file_size).toBe(FIFTY_MB);
});

test("an upload that is cut off leaves nothing behind", async () => {
  const { server, owner, project } = await emptyProject();
  const headers = { ...owner.headers, "Content-Type": "multipart/form-data; boundary=edge", "Content-Length": 100_000 };
  const upload = request(`${server.url}/api/v1/projects/${project.id}/documents`, { method: "POST", headers }).on(
    "error",
    () => {},
  );

  upload.write(`--edge\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n${REGISTER}`);
  await expect.poll(server.storedFiles, patiently).toHaveLength(1);
  upload.destroy();

  await expect.poll(server.storedFiles, patiently).toEqual([]);
  expect((await owner.get(`/projects/${project.id}/documents`)).total).toBe(0);
});

test("a CSV saved as .xls is read by its content", async () => {
  const { owner, project } = await emptyProject();
  expect(await owner.analyze(await owner.addDocument(project, "export.xls"))).toMatchObject({
    file_type: "text/csv",
    finding_count: 2,
  });
});

test("any file name is stored safely and downloads as itself", async () => {
  const { server, owner, project } = await emptyProject();

  for (const [name, downloadsAs = name] of [
    ["Évaluation des risques – 2027.csv"],
    ['Риски "v2"; 100%.csv'],
    ["../../Q1/Q2.csv", ".._.._Q1_Q2.csv"],
    [".."],
  ]) {
    const document = await owner.addDocument(project, name);
    const { headers, bytes } = await owner.send("GET", `/documents/${document.id}/file`);
    expect(document.filename).toBe(name);
    expect(parse(headers.get("Content-Disposition"))).toMatchObject({
      type: "attachment",
      parameters: { filename: downloadsAs },
    });
    expect(bytes.toString()).toBe(REGISTER);
  }
  expect(server.storedFiles()).toEqual(Array(4).fill(expect.stringMatching(new RegExp(`${project.id}.[a-z0-9-]+$`))));
});

test("a document that fails says why, and the others of the batch finish", async () => {
  const { owner, project } = await emptyProject();
  const [bad, good] = [
    await owner.addDocument(project, "bad.csv", `${REGISTER}"Never closed,High`),
    await owner.addDocument(project),
  ];

  await owner.send("POST", `/projects/${project.id}/analyze`);

  expect(await owner.untilAnalyzed(bad)).toMatchObject({
    analysis_status: "failed",
    analysis_error: expect.stringContaining("row 4 is never closed"),
    finding_count: 0,
  });
  expect(await owner.untilAnalyzed(good)).toMatchObject({ analysis_status: "completed", finding_count: 2 });
});

test("deleting a document takes its file and its findings", async () => {
  const { server, owner, project } = await emptyProject();
  const document = await owner.analyze(await owner.addDocument(project));

  await owner.remove(`/documents/${document.id}`);

  expect(await owner.findingsIn(project)).toEqual([]);
  await expect.poll(server.storedFiles, patiently).toEqual([]);
});
