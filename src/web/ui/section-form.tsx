import { zodResolver } from "@hookform/resolvers/zod";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { FieldValues, Path, Resolver, UseFormReturn } from "react-hook-form";
import type { z } from "zod";
import { capitalize } from "../../model/text.ts";
import { useDraftForm } from "../drafts.ts";
import { fieldsOf, showAt } from "../form-errors.ts";
import { useAction } from "../query-client.ts";
import { Button } from "./button.tsx";
import { Writes } from "./read-only.tsx";
import { Section } from "./section.tsx";

export interface SectionFormProps<Values extends FieldValues, Output> {
  /** What is being edited, for the messages. */
  noun?: string;
  /** Tells its draft from that of the same form for another record. */
  recordId?: string;
  /** Leaving the screen saves what was typed, if it is valid. */
  savesOnLeave?: boolean;
  title: string;
  description: string;
  initial: Values;
  schema: z.ZodType<Output>;
  save(values: Output): Promise<unknown>;
  /** `field` gives the props that tie a control to a value. */
  children(field: (name: Path<Values>) => object, form: UseFormReturn<Values, unknown, Output>): ReactNode;
}

/** One group of fields, saved by itself. */
export function SectionForm<Values extends FieldValues, Output>(props: SectionFormProps<Values, Output>) {
  const { noun = "settings", recordId = "", title, description, initial, schema, save, children } = props;
  const resolver = zodResolver(schema as z.ZodType<FieldValues, FieldValues>) as Resolver<Values, unknown, Output>;
  const { form, forget } = useDraftForm(`${noun}:${recordId}${title}`, initial, resolver);
  const [saved, setSaved] = useState(JSON.stringify(initial));
  const typed = JSON.stringify(form.watch());
  const saving = useAction({
    async run(values: Output) {
      await save(values);
      setSaved(typed);
    },
    success: `${capitalize(noun)} saved`,
    failure: `Error saving ${noun}`,
    onDone: forget,
    onRefused: showAt(form),
  });
  const submit = form.handleSubmit((values) => saving.mutate(values));
  const leave = useEffectEvent(() => {
    if (props.savesOnLeave && typed !== saved && !saving.isPending) void submit();
  });
  useEffect(() => () => leave(), []);
  const discard = () => {
    forget();
    form.reset(JSON.parse(saved));
  };
  const { errors } = form.formState;
  const hasErrors = Object.keys(errors).length > 0;

  return (
    <Section {...{ title, description }}>
      <form noValidate aria-label={title} className="card min-w-0" onSubmit={submit}>
        <div className="grid gap-5 p-4 sm:p-5">{children(fieldsOf(form), form)}</div>
        <Writes>
          <div className="flex items-center gap-2 border-t px-4 py-3 sm:px-5">
            <Button type="submit" variant={typed === saved ? "secondary" : "primary"} disabled={saving.isPending}>
              Save
            </Button>
            {typed !== saved && (
              <>
                <Button variant="quiet" onClick={discard}>
                  Discard
                </Button>
                <p className={hasErrors ? "text-critical" : "text-muted"}>
                  {hasErrors ? "Correct the marked fields first." : "Not saved yet"}
                </p>
              </>
            )}
          </div>
        </Writes>
      </form>
    </Section>
  );
}
