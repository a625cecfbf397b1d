type OfClient = { id: string; client_id: string };

/** Opens the project's findings, or else the client's, with this one beside its source. */
export const findingPath = ({ id, client_id, project_id }: OfClient & { project_id?: string | null }) =>
  `${project_id ? `/ttx/project/${project_id}` : `/ttx/clients/${client_id}`}?tab=findings&finding=${id}`;

export const actionPath = ({ id, client_id }: OfClient) => `/ttx/clients/${client_id}?tab=scip&action=${id}`;

export const documentPath = ({ id, project_id }: { id: string; project_id: string }) =>
  `/ttx/project/${project_id}?file=${id}`;
