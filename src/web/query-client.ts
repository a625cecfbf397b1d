import { MutationCache, type Query, QueryCache, QueryClient, useMutation } from "@tanstack/react-query";
import { toast } from "sonner";
import { ApiError, hasStatus } from "./api.ts";
import { withConfirmation } from "./features/accounts/confirmation.ts";
import { expireSession, sessionState } from "./session-state.ts";

declare module "@tanstack/react-query" {
  interface Register {
    /** `noun` completes "Error fetching …". A screen does as well without a query that `isOptional`. */
    queryMeta: { noun?: string; isOptional?: boolean };
  }
}

export const ACCOUNT_KEY = ["account"];

/** For a request that `fetchApi` did not hold back: one to /api/auth, or one from a page that needs no account. */
function noticeSignOut(error: Error): boolean {
  if (!hasStatus(error, 401)) return false;
  if (sessionState().is === "absent") queryClient.setQueryData(ACCOUNT_KEY, null);
  else expireSession();
  return true;
}

export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    // The server is usually on this very machine, so being offline is no reason to wait.
    // `fetchApi` does the retrying.
    queries: { networkMode: "always", retry: false },
    mutations: { networkMode: "always" },
  },
  queryCache: new QueryCache({
    onError(error, { meta }) {
      if (noticeSignOut(error) || hasStatus(error, 404) || !meta?.noun) return;
      const prefix = error instanceof ApiError ? `Error fetching ${meta.noun}` : "Unexpected error";
      toast.error(`${prefix}: ${error.message}`, { id: prefix });
    },
  }),
  mutationCache: new MutationCache({ onError: noticeSignOut }),
});

export const refreshAccount = () => queryClient.invalidateQueries({ queryKey: ACCOUNT_KEY });

/** Counts and names cross features, so after any change everything on screen is read again. */
export function refreshRecords(): Promise<void> {
  return queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== ACCOUNT_KEY[0] });
}

/** Of the screen that is open. What has been deleted is not a failure: its page deals with that. */
export const failedReads = () => queryClient.getQueryCache().findAll({ type: "active", predicate: hasFailed });

const hasFailed = ({ state: { status, error }, meta }: Query) =>
  status === "error" && !hasStatus(error, 404) && !meta?.isOptional;

export function retryFailedReads(): void {
  for (const query of failedReads()) query.fetch().catch(() => {});
}

interface Action<Input, Result> {
  run(input: Input): Promise<Result>;
  success?: string;
  /** Goes before the server's message. */
  failure: string;
  onDone?(result: Result, input: Input): unknown;
  onRefused?(fields: ApiError["fields"]): void;
}

/** A change on the server, with its toast and the refresh that follows. */
export function useAction<Result, Input = void>(action: Action<Input, Result>) {
  const { run, success, failure, onDone, onRefused } = action;
  return useMutation({
    mutationFn: (input: Input) => withConfirmation(() => run(input)),
    async onSuccess(result, input) {
      if (success) toast.success(success);
      await onDone?.(result, input);
      await refreshRecords();
    },
    onError(error) {
      toast.error(`${failure}: ${error.message}`);
      if (error instanceof ApiError) onRefused?.(error.fields);
      if (hasStatus(error, 404)) void refreshRecords();
    },
  });
}
