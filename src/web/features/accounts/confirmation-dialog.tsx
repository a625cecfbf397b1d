import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "react-router";
import { CONFIRMED_FOR_MINUTES } from "../../../model/account.ts";
import { SIGN_IN_PATH } from "../../../model/sign-in.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { credentialsQuery, postToAuth } from "./auth-api.ts";
import { AuthForm, PasswordField } from "./auth-form.tsx";
import { answerConfirmation } from "./confirmation.ts";

const refuse = () => answerConfirmation(false);

export function ConfirmationDialog() {
  const { pathname, search } = useLocation();
  const [password, setPassword] = useState("");
  const checking = useMutation({
    mutationFn: () => postToAuth("verify-password", { password }),
    onSuccess: () => answerConfirmation(true),
  });

  return (
    <Dialog
      title="Confirm That It Is You"
      description={`This change affects who can get in. You will not be asked again for ${CONFIRMED_FOR_MINUTES} minutes.`}
      onClose={refuse}
    >
      <Loaded query={useQuery(credentialsQuery)}>
        {({ has_password, email }) =>
          has_password ? (
            <AuthForm action={checking} submit="Confirm" submitting="Confirming...">
              <PasswordField autoFocus value={password} onChange={setPassword} error={checking.error?.message} />
            </AuthForm>
          ) : (
            <DialogActions onCancel={refuse}>
              <ButtonLink
                variant="primary"
                to={SIGN_IN_PATH}
                state={{ from: pathname + search, again: true, email }}
                onClick={refuse}
              >
                Sign In Again
              </ButtonLink>
            </DialogActions>
          )
        }
      </Loaded>
    </Dialog>
  );
}
