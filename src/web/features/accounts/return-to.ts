import { useEffect, useState } from "react";
import { useLocation } from "react-router";

const KEY = "muster:return-to";

/**
 * Where a sign-in leads. It comes from the history's state and never from the address, so that no link can choose it.
 * The tab keeps it meanwhile, since a visit to a sign-in provider comes back without that state.
 */
export function useReturnTo(isBackFromProvider: boolean): string {
  const { state } = useLocation();
  const [path] = useState<string>(() => state?.from ?? (isBackFromProvider && sessionStorage.getItem(KEY)) ?? "");
  useEffect(() => sessionStorage.setItem(KEY, path || ""), [path]);
  return /^\/(?![/\\])/.test(path) ? path : "/ttx";
}
