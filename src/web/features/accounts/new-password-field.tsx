import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { useDeferredValue, useState } from "react";
import { MIN_PASSWORD_LENGTH } from "../../../model/account.ts";
import { LONGEST_PASSWORD } from "../../../model/sign-in.ts";
import { signInOptionsQuery } from "./auth-api.ts";
import { LinkButton, PasswordField, type ValueFieldProps } from "./auth-form.tsx";

const ADVICE = "Four unrelated words make a strong one.";
const STRENGTHS = [
  { words: `Very weak: among the first that are guessed. ${ADVICE}`, colour: "bg-critical" },
  { words: `Weak. ${ADVICE}`, colour: "bg-critical" },
  { words: `Fair. ${ADVICE}`, colour: "bg-medium" },
  { words: "Good.", colour: "bg-accent" },
  { words: "Strong.", colour: "bg-accent" },
];

/** The strength is advice only. The server asks for nothing but the length. */
export function NewPasswordField({ email = "", ...props }: ValueFieldProps & { email?: string }) {
  const minLength = useQuery(signInOptionsQuery).data?.password_min_length ?? MIN_PASSWORD_LENGTH;
  const [isShown, setShown] = useState(false);
  const password = useDeferredValue(props.value);
  // Its list of common passwords is larger than the rest of the page.
  const estimator = useQuery({
    queryKey: ["password-strength"],
    queryFn: () => import("./password-strength.ts"),
    enabled: password !== "",
    staleTime: "static",
  }).data;
  const score = password.length >= minLength ? estimator?.strengthOf(password, email) : undefined;
  const strength = score === undefined ? undefined : STRENGTHS[score];

  return (
    <div className="relative">
      <PasswordField
        type={isShown ? "text" : "password"}
        autoComplete="new-password"
        minLength={minLength}
        maxLength={LONGEST_PASSWORD}
        hint={
          <>
            <span className="mb-1.5 flex gap-1">
              {[1, 2, 3, 4].map((bar) => (
                <span
                  key={bar}
                  className={clsx(
                    "h-1 flex-1 rounded",
                    strength && bar <= (score || 1) ? strength.colour : "bg-edge/25",
                  )}
                />
              ))}
            </span>
            <span aria-live="polite">{strength?.words ?? `At least ${minLength} characters.`}</span>
          </>
        }
        {...props}
      />
      <div className="absolute top-0 right-0">
        <LinkButton onClick={() => setShown(!isShown)}>{isShown ? "Hide" : "Show"}</LinkButton>
      </div>
    </div>
  );
}
