import { useEffect } from "react";
import { toast } from "sonner";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { closeSession } from "../../session-state.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { LinkButton } from "./auth-form.tsx";
import { continueSession } from "./session.ts";
import { SignInForm } from "./sign-in-form.tsx";

const HELD_UP: [RegExp, string][] = [
  [/^POST .*\/clients$/, "create a client"],
  [/^POST .*\/projects$/, "create a project"],
  [/^POST .*\/documents$/, "upload files"],
  [/^(POST|PATCH) .*\/exercises(\/[\da-f-]{36})?$/, "save exercises"],
];

export function ExpiredDialog({ email, unsent = "" }: { email: string; unsent?: string }) {
  const [, heldUp] = HELD_UP.find(([request]) => request.test(unsent)) ?? [];
  useEffect(() => {
    if (!heldUp) return;
    const id = toast.error(`You must be logged in to ${heldUp}`);
    return () => void toast.dismiss(id);
  }, [heldUp]);

  return (
    <Dialog
      title="Sign In to Go On"
      description="Your session has ended. Your work is still here, and anything that you were saving goes through once you are back in."
      hidesPage
    >
      <SignInForm email={email} isInPlace onSignedIn={continueSession}>
        <p>
          Not you? <LinkButton onClick={() => closeSession(SIGN_IN_PATH)}>Leave this page and sign in</LinkButton>
        </p>
      </SignInForm>
    </Dialog>
  );
}
