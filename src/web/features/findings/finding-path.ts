/** Opens the project's findings with this one shown in full. */
export const findingPath = (projectId: string, findingId: string) =>
  `/ttx/project/${projectId}?tab=findings&finding=${findingId}`;
