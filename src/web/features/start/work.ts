import { recommendThreats } from "../../../engines/scenario/recommend.ts";
import type { ClientDocument } from "../../../model/document.ts";
import { copyFinding } from "../../../model/exercise.ts";
import { counts } from "../../../model/finding-counts.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { Project } from "../../../model/project.ts";
import { api, bodyOf } from "../../api.ts";

const POLL_MS = 400;

/** Analyzes what has not been, and reports the project's documents until all are done. */
export async function analyzeAll({ id }: Project, signal: AbortSignal, onNews: (documents: ClientDocument[]) => void) {
  for (;;) {
    const query = { limit: LIMITS.listItems };
    const { items } = await bodyOf(api.projects[":id"].documents.$get({ param: { id }, query }));
    onNews(items);
    const open = items.filter(({ analysis_status }) => !["completed", "failed"].includes(analysis_status));
    if (open.length === 0) return items;
    // Nobody has been asked yet whether this client's documents may go to a language model.
    for (const { id } of open.filter(({ analysis_status }) => analysis_status === "not analyzed"))
      await bodyOf(api.documents[":id"].analyze.$post({ param: { id }, query: { language_model: "false" } }));
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    signal.throwIfAborted();
  }
}

/** On the threat to which the project's findings most expose the client. It is saved only once it is whole. */
export async function writeExercise({ id: project_id, client_id }: Project) {
  const query = { project_id, state: "open", sort: "risk_level", limit: LIMITS.exerciseFindings } as const;
  const findings = (await bodyOf(api.findings.$get({ query }))).items.filter(counts).map(copyFinding);
  const threat = recommendThreats(findings)[0]?.threat ?? "ransomware";
  const { chosen_findings, ...story } = await bodyOf(
    api.exercises.compose.$post({ json: { client_id, threat, findings } }),
  );
  const finding_ids = [...findings, ...chosen_findings].map(({ id }) => id);
  return bodyOf(api.exercises.$post({ json: { ...story, client_id, finding_ids } }));
}
