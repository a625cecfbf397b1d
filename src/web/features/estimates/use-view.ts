import { keysOf } from "../../../model/keys.ts";
import { useUrlState } from "../../ui/use-url-state.ts";

export const VIEW_NAMES = { cost: "Breach Cost", insurance: "Insurance", investments: "Investments" };
export type View = keyof typeof VIEW_NAMES;

/** Which of an estimate's three views is open. It is kept in the address. */
export function useView() {
  const url = useUrlState();
  const view = url.oneOf("impact", keysOf(VIEW_NAMES)) ?? "cost";
  return [view, (next: View) => url.set({ impact: next === "cost" ? undefined : next })] as const;
}
