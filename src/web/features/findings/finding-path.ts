import type { Finding } from "../../../model/finding.ts";

/** Opens the project's findings, or else the client's, with this one beside its source. */
export const findingPath = ({ id, client_id, project_id }: Pick<Finding, "id" | "client_id"> & Partial<Finding>) =>
  `${project_id ? `/ttx/project/${project_id}` : `/ttx/clients/${client_id}`}?tab=findings&finding=${id}`;
