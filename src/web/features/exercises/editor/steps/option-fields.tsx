import { Plus, X } from "lucide-react";
import { BLANK_OPTION, type Step } from "../../../../../model/exercise-step.ts";
import { LIMITS } from "../../../../../model/limits.ts";
import { letterOf, plural } from "../../../../../model/text.ts";
import { newId } from "../../../../new-id.ts";
import { Button, IconButton } from "../../../../ui/button.tsx";
import { SelectField, TextArea, TextField } from "../../../../ui/field.tsx";
import { StepSection } from "./step-section.tsx";
import type { OptionValues, StepFields } from "./step-values.ts";

type Onward = Pick<Step, "next_step_id" | "leads_nowhere">;

const NOWHERE = "nowhere";

export function OptionFields({ values, change, errorAt, steps }: StepFields & { steps: Step[] }) {
  const { options } = values;
  const targets = steps.flatMap(({ id, order, title }) =>
    id === values.id ? [] : { value: id, label: `${order}. ${title}` },
  );
  const onward = (from: Onward, byDefault: string, set: (changes: Onward) => void) => ({
    options: [
      ...(from.leads_nowhere ? [{ value: NOWHERE, label: "A deleted step" }] : []),
      { value: "", label: byDefault },
      ...targets,
    ],
    error: from.leads_nowhere ? "Please choose where this leads." : undefined,
    value: from.leads_nowhere ? NOWHERE : (from.next_step_id ?? ""),
    onChange: ({ target }: { target: { value: string } }) =>
      set({ next_step_id: target.value || null, leads_nowhere: false }),
  });
  const add = () =>
    change({
      type: "decision",
      options: [...options, { ...BLANK_OPTION, id: newId(), downtime_days: "0", cost_percent: "0" }],
    });

  return (
    <StepSection
      title="Options and what comes next"
      gist={options.length > 0 && plural(options.length, "option")}
      isNeeded={Boolean(errorAt("options")) || [values, ...options].some(({ leads_nowhere }) => leads_nowhere)}
    >
      {options.map((option, index) => {
        const set = (changes: Partial<OptionValues>) =>
          change({ options: options.with(index, { ...option, ...changes }) });
        const text = (key: "label" | "consequence" | "downtime_days" | "cost_percent") => ({
          value: option[key],
          error: errorAt(`options.${index}.${key}`),
          onChange: ({ target }: { target: { value: string } }) => set({ [key]: target.value }),
        });
        return (
          <fieldset
            key={option.id}
            aria-label={`Option ${letterOf(index)}`}
            className="relative grid min-w-0 grid-cols-2 gap-3 rounded-md bg-paper p-3 sm:grid-cols-4"
          >
            <TextField label={`Option ${letterOf(index)}`} className="col-span-full" {...text("label")} />
            <TextArea label="Consequence" className="col-span-full" rows={1} {...text("consequence")} />
            <TextField label="Downtime (± days)" type="number" step="any" {...text("downtime_days")} />
            <TextField label="Cost (± %)" type="number" step="any" {...text("cost_percent")} />
            <SelectField label="Leads To" className="col-span-2" {...onward(option, "No branch: carry on", set)} />
            <label className="col-span-full flex cursor-pointer items-center gap-2">
              <input
                type="checkbox"
                checked={option.pays_ransom}
                onChange={({ target }) => set({ pays_ransom: target.checked })}
              />
              A ransom is paid
            </label>
            <IconButton
              icon={X}
              label="Remove option"
              className="absolute top-1 right-1"
              onClick={() => change({ options: options.toSpliced(index, 1) })}
            />
          </fieldset>
        );
      })}
      <Button
        small
        icon={Plus}
        className="justify-self-start"
        disabled={options.length >= LIMITS.stepEntries}
        onClick={add}
      >
        Add Option
      </Button>
      <SelectField label="Next Step" {...onward(values, "The next in the list", change)} />
    </StepSection>
  );
}
