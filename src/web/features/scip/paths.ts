import { useSearchParams } from "react-router";
import type { PlanAction } from "../../../model/scip/action.ts";

export const scipPath = (clientId: string) => `/ttx/clients/${clientId}?tab=scip`;
export const budgetPath = (clientId: string) => `/ttx/clients/${clientId}/budget`;

/** The props of a link that opens an action over the plan, which keeps its sorting and its place on the page. */
export function useActionLink() {
  const [params] = useSearchParams();
  return ({ id }: Pick<PlanAction, "id">) => ({
    to: `?${new URLSearchParams({ ...Object.fromEntries(params), action: id })}`,
    preventScrollReset: true,
  });
}
