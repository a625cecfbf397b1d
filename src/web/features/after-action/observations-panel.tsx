import clsx from "clsx";
import { Plus, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useLocation } from "react-router";
import type { ControlId } from "../../../model/control-ids.ts";
import { LIMITS } from "../../../model/limits.ts";
import type { ActionOf } from "../../../model/run/events.ts";
import { OBSERVATION_NAMES, type ObservationKind } from "../../../model/run/terms.ts";
import type { Observation } from "../../../model/run/views.ts";
import { isStory } from "../../../model/step-paths.ts";
import { newId } from "../../new-id.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { SelectField } from "../../ui/field.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Input } from "../../ui/read-only.tsx";
import { CONTROL_OPTIONS } from "../controls/control-options.ts";
import { LiveField } from "../runs/console/live-field.tsx";
import { LiveText } from "../runs/console/live-text.tsx";
import { useConsole } from "../runs/console/use-console.ts";
import { OBSERVATION_PROMPTS } from "../runs/wording.ts";
import { StepTrail } from "./step-trail.tsx";

export function ObservationsPanel({ kind }: { kind: ObservationKind }) {
  const { observations, send } = useConsole();
  const [newest, setNewest] = useState<string>();
  const name = OBSERVATION_NAMES[kind];
  const noted = observations.filter((each) => each.kind === kind);
  function add(): void {
    const id = newId();
    setNewest(id);
    send({ type: "observe", id, kind });
  }
  return (
    <Panel
      title={`${name}s`}
      action={
        <Button writes small icon={Plus} onClick={add}>
          Add {name}
        </Button>
      }
    >
      {noted.length === 0 && <p className="p-4 text-muted sm:px-5">None is recorded, and the report says so.</p>}
      <ul className="divide-y empty:hidden">
        {noted.map((observation) => (
          <Entry key={observation.id} observation={observation} isNew={observation.id === newest} />
        ))}
      </ul>
    </Panel>
  );
}

function Entry({ observation, isNew }: { observation: Observation; isNew: boolean }) {
  const { view, send, stepWith } = useConsole();
  const { id, kind, text, analysis = "", control, step_id, owner, due, confirmed, withheld = false } = observation;
  const [isAsking, setAsking] = useState(false);
  const isLinkedTo = useLocation().hash === `#${id}`;
  const item = useRef<HTMLLIElement>(null);
  // The page was still loading when the browser looked for the anchor.
  useEffect(() => {
    if (isLinkedTo) item.current?.scrollIntoView();
  }, [isLinkedTo]);
  const change = (changes: Partial<ActionOf<"observe">>) => send({ ...changes, type: "observe", id });
  const remove = () => change({ removed: true });
  const steps = [...new Set([...view.trail, step_id])].flatMap((each) => stepWith(each) ?? []).filter(isStory);

  return (
    <li
      ref={item}
      id={id}
      className={clsx("grid scroll-mt-28 gap-2 px-4 py-3 sm:px-5", isLinkedTo && "bg-accent-wash")}
    >
      <div className="flex items-start gap-1">
        <LiveText
          label={`${OBSERVATION_NAMES[kind]} noted`}
          placeholder={OBSERVATION_PROMPTS[kind]}
          autoFocus={isNew}
          className={clsx("font-medium", withheld && "text-muted line-through")}
          value={text}
          onSave={(text) => change({ text })}
        />
        <IconButton
          writes
          icon={X}
          label={`Remove ${kind}`}
          className="-mr-2"
          onClick={() => (text ? setAsking(true) : remove())}
        />
      </div>
      <LiveText
        label="Analysis"
        placeholder="Analysis: why it matters, or what lies behind it"
        hasParagraphs
        maxLength={LIMITS.proseLength}
        value={analysis}
        onSave={(analysis) => change({ analysis })}
      />
      <div className="grid gap-x-3 gap-y-2 text-xs sm:grid-cols-2">
        {kind === "action" && (
          <>
            <LiveField
              label="Owner"
              maxLength={LIMITS.nameLength}
              value={owner}
              onSave={(owner) => change({ owner })}
            />
            <LiveField
              label="Due"
              type="date"
              max="2999-12-31"
              value={due ?? ""}
              onSave={(day) => change({ due: day || null })}
            />
          </>
        )}
        <SelectField
          label="Seen At"
          options={[
            { value: "", label: "The whole exercise" },
            ...steps.map((step) => ({ value: step.id, label: step.title })),
          ]}
          value={steps.find((step) => step.id === step_id)?.id ?? ""}
          onChange={({ target }) => change({ step_id: target.value || null })}
        />
        {kind !== "strength" && (
          <SelectField
            label="In the Plan, Under"
            options={[{ value: "", label: "Whatever its words suggest" }, ...CONTROL_OPTIONS]}
            value={control ?? ""}
            onChange={({ target }) => change({ control: (target.value as ControlId) || null })}
          />
        )}
      </div>
      <div className="flex flex-wrap gap-x-6 gap-y-1">
        <label className="flex cursor-pointer items-center gap-2 py-1">
          <Input type="checkbox" checked={confirmed} onChange={({ target }) => change({ confirmed: target.checked })} />
          The room agreed
        </label>
        <label className="flex cursor-pointer items-center gap-2 py-1">
          <Input type="checkbox" checked={withheld} onChange={({ target }) => change({ withheld: target.checked })} />
          Keep out of the report and plan
        </label>
      </div>
      {kind !== "strength" && <StepTrail stepId={step_id} isOpen={isLinkedTo} />}
      {isAsking && (
        <ConfirmDialog
          title={`Remove this ${kind}?`}
          description={text}
          action="Remove"
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
