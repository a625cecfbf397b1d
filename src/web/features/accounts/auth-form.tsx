import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/field.tsx";

interface AuthFormProps {
  action: { mutate(): void; isPending: boolean };
  submit: string;
  submitting?: string;
  disabled?: boolean;
  children: ReactNode;
}

/** A few fields over one wide button. */
export function AuthForm({ action, submit, submitting = submit, disabled, children }: AuthFormProps) {
  return (
    <form
      className="flex flex-col gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        // It may stand in a dialog over another form, and React carries events through portals.
        event.stopPropagation();
        action.mutate();
      }}
    >
      {children}
      <Button type="submit" variant="primary" className="mt-1 h-10" disabled={action.isPending || disabled}>
        {action.isPending ? submitting : submit}
      </Button>
    </form>
  );
}

export type ValueFieldProps = { value: string; onChange?(value: string): void } & Partial<
  Omit<ComponentProps<typeof TextField>, "value" | "onChange">
>;

export function ValueField({ onChange, ...props }: ValueFieldProps & { label: string }) {
  return <TextField required readOnly={!onChange} onChange={({ target }) => onChange?.(target.value)} {...props} />;
}

export const EmailField = (props: ValueFieldProps) => (
  <ValueField label="Email" type="email" name="email" autoComplete="username" {...props} />
);

export const PasswordField = (props: ValueFieldProps) => (
  <ValueField label="Password" type="password" name="password" autoComplete="current-password" {...props} />
);

export const CodeField = (props: ValueFieldProps) => (
  <ValueField label="Code" name="code" inputMode="numeric" autoComplete="one-time-code" spellCheck={false} {...props} />
);

export function LinkButton(props: ComponentProps<"button">) {
  return <button type="button" className="link text-left" {...props} />;
}

/** The other ways on, under a form. */
export function OtherWays({ children }: { children: ReactNode }) {
  return <div className="mt-6 flex flex-col items-start gap-3 border-t pt-5 text-muted">{children}</div>;
}
