import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { Notice } from "../../ui/notice.tsx";
import { postToAuth } from "./auth-api.ts";
import { LinkButton } from "./auth-form.tsx";

export function UnconfirmedNotice({ email, children }: { email: string; children: ReactNode }) {
  const mailing = useMutation({
    mutationFn: () => postToAuth("send-verification-email", { email }),
    onSuccess: () => toast.success(`A new link is on its way to ${email}.`),
    onError: (error) => toast.error(error.message),
  });
  return (
    <Notice>
      {children}{" "}
      <LinkButton disabled={mailing.isPending} onClick={() => mailing.mutate()}>
        Send a new link
      </LinkButton>
    </Notice>
  );
}
