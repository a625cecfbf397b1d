import { useLocation } from "react-router";

/** What follows the "#" in a mailed link. */
export function useMailedLink(): Partial<Record<"email" | "code" | "token", string>> {
  return Object.fromEntries(new URLSearchParams(useLocation().hash.slice(1)));
}
