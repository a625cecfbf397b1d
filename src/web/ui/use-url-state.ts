import { useSearchParams } from "react-router";

/** State that lives in the address, so that it survives a reload and can be sent to a colleague. */
export function useUrlState() {
  const [params, setParams] = useSearchParams();

  function set(changes: Record<string, string | undefined>): void {
    // From the address itself: two changes can come before React renders the first.
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true, preventScrollReset: true });
  }

  return {
    set,
    text: (name: string) => params.get(name) ?? undefined,
    /** A value that is not one of `allowed` counts as absent. */
    oneOf: <Value extends string>(name: string, allowed: readonly Value[]) =>
      allowed.find((value) => value === params.get(name)),
  };
}
