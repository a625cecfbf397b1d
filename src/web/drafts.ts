import { useEffect, useMemo } from "react";
import { type DefaultValues, type FieldValues, type Resolver, useForm } from "react-hook-form";
import { toast } from "sonner";
import { draftPrefix } from "./draft-keys.ts";
import { useAccount } from "./features/accounts/account.ts";

/** Unsaved work, kept in this browser for this user until it is saved or discarded. */
export function useDraftStore<Draft>(name: string) {
  const { user, workspace } = useAccount();
  const key = draftPrefix(user.id, workspace.id) + name;
  return useMemo(
    () => ({
      read(): Draft | undefined {
        try {
          return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
        } catch {
          return undefined;
        }
      },
      write(draft: Draft | undefined): void {
        try {
          if (draft === undefined) localStorage.removeItem(key);
          else localStorage.setItem(key, JSON.stringify(draft));
        } catch {
          toast.warning("This browser cannot keep your unsaved edits. Save before you leave the page.", { id: key });
        }
      },
    }),
    [key],
  );
}

/** A form that comes back as it was left, until `forget` is called. Only what was typed is kept. */
export function useDraftForm<Values extends FieldValues, Output>(
  name: string,
  initial: Values,
  resolver: Resolver<Values, unknown, Output>,
) {
  const store = useDraftStore<Partial<Values>>(name);
  const form = useForm<Values, unknown, Output>({
    resolver,
    defaultValues: { ...initial, ...store.read() } as DefaultValues<Values>,
  });
  useEffect(() => {
    const watching = form.watch((values, { name: field }) => {
      // A nested field is kept with the rest of its group.
      const group = field?.split(".")[0];
      if (group) store.write({ ...store.read(), [group]: values[group] } as Partial<Values>);
    });
    return watching.unsubscribe;
  }, [form, store]);
  return { form, forget: () => store.write(undefined) };
}
