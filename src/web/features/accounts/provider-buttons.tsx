import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { toast } from "sonner";
import { Button } from "../../ui/button.tsx";
import { signInOptionsQuery, visitProvider } from "./auth-api.ts";

/** Going to a provider leaves the page. Where that would lose work, `inNewTab` signs in beside it. */
export function ProviderButtons({ inNewTab }: { inNewTab?: boolean }) {
  const providers = useQuery(signInOptionsQuery).data?.providers ?? [];
  const leaving = useMutation({
    mutationFn: ({ id, newTab }: { id: string; newTab?: Window }) => visitProvider("sign-in/social", id, newTab),
    onError(error, { newTab }) {
      newTab?.close();
      toast.error(error.message);
    },
  });

  function start(id: string) {
    if (!inNewTab) return leaving.mutate({ id });
    // Opened empty, since a browser allows a new tab only during the click, and the address takes a request.
    const newTab = window.open();
    if (!newTab) return toast.error("The browser blocked the new tab. Allow pop-ups for this site, and try again.");
    newTab.opener = null;
    leaving.mutate({ id, newTab });
  }

  return (
    <>
      {providers.map(({ id, name }) => (
        <Button
          key={id}
          icon={KeyRound}
          className="mt-3 h-10 w-full"
          disabled={leaving.isPending}
          onClick={() => start(id)}
        >
          <span className="truncate">Continue with {name}</span>
        </Button>
      ))}
      {inNewTab && providers.length > 0 && (
        <p className="mt-1.5 text-center text-xs text-muted">Opens a new tab. Come back here afterwards.</p>
      )}
    </>
  );
}
