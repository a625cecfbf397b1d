import {
  type FieldError,
  type FieldValues,
  get,
  type Path,
  type RegisterOptions,
  type UseFormReturn,
} from "react-hook-form";

/** Shows the server's refusals at their fields. */
export const showAt =
  <Values extends FieldValues>({ setError }: Pick<UseFormReturn<Values>, "setError">) =>
  (fields: Record<string, string>) => {
    for (const [name, message] of Object.entries(fields)) setError(name as Path<Values>, { message });
  };

/** Gives the props that tie a control to one of the form's values, and to its error. */
export const fieldsOf =
  <Values extends FieldValues>(form: Pick<UseFormReturn<Values>, "register" | "formState">) =>
  (name: Path<Values>, options?: RegisterOptions<Values>) => ({
    ...form.register(name, options),
    error: (get(form.formState.errors, name) as FieldError | undefined)?.message,
  });
