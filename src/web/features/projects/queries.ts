import { queryOptions } from "@tanstack/react-query";
import type { ProjectQuery } from "../../../model/project.ts";
import { api, bodyOf } from "../../api.ts";

export const projectsQuery = (query: Partial<ProjectQuery>) =>
  queryOptions({
    queryKey: ["projects", query],
    queryFn: () => bodyOf(api.projects.$get({ query })),
    meta: { noun: "projects" },
  });

export const projectQuery = (id: string) =>
  queryOptions({
    queryKey: ["project", id],
    queryFn: () => bodyOf(api.projects[":id"].$get({ param: { id } })),
    meta: { noun: "projects" },
  });
