import { useMutation, useQuery } from "@tanstack/react-query";
import { KeyRound } from "lucide-react";
import { toast } from "sonner";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { signInOptionsQuery, visitProvider } from "./auth-api.ts";

/** Going to a provider leaves the page. Where that would lose work, `inNewTab` signs in beside it. */
export function ProviderButtons({ inNewTab }: { inNewTab?: boolean }) {
  const providers = useQuery(signInOptionsQuery).data?.providers ?? [];
  const leaving = useMutation({
    mutationFn: (id: string) => visitProvider("sign-in/social", id),
    onError: (error) => toast.error(error.message),
  });
  const look = { icon: KeyRound, className: "mt-3 h-10 w-full" };

  return providers.map(({ id, name }) =>
    inNewTab ? (
      <ButtonLink key={id} {...look} to={SIGN_IN_PATH} target="_blank">
        Continue with {name} in a New Tab
      </ButtonLink>
    ) : (
      <Button key={id} {...look} disabled={leaving.isPending} onClick={() => leaving.mutate(id)}>
        Continue with {name}
      </Button>
    ),
  );
}
