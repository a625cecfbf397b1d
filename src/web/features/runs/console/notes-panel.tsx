import clsx from "clsx";
import { X } from "lucide-react";
import { useState } from "react";
import { LIMITS } from "../../../../model/limits.ts";
import type { ActionOf } from "../../../../model/run/events.ts";
import { OBSERVATION_KINDS, OBSERVATION_NAMES, type ObservationKind } from "../../../../model/run/terms.ts";
import type { Observation } from "../../../../model/run/views.ts";
import { newId } from "../../../new-id.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { ConfirmDialog } from "../../../ui/confirm-dialog.tsx";
import { CONTROL } from "../../../ui/field.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Input, Select, Writes } from "../../../ui/read-only.tsx";
import { OBSERVATION_PROMPTS } from "../wording.ts";
import { LiveText } from "./live-text.tsx";
import { useConsole } from "./use-console.ts";
import { useKeys } from "./use-keys.ts";

const COLOURS: Record<ObservationKind, string> = { strength: "text-accent", gap: "text-high", action: "text-low" };

export function NotesPanel() {
  const { view, step, send, observations } = useConsole();
  const [newest, setNewest] = useState<string>();
  const isSummingUp = view.status === "finished" || step?.phase === "hotwash";
  function record(kind: ObservationKind): void {
    const id = newId();
    setNewest(id);
    send({ type: "observe", id, kind, step_id: view.status === "finished" ? null : view.step_id });
  }
  useKeys({ s: () => record("strength"), g: () => record("gap"), a: () => record("action") });

  return (
    <Panel title="Notes">
      {/* On a narrow screen the panel is far below the step, so its buttons stay within reach. */}
      <Writes>
        <div className="grid grid-cols-3 gap-2 bg-white p-3 max-lg:fixed max-lg:inset-x-0 max-lg:bottom-0 max-lg:z-10 max-lg:border-t">
          {OBSERVATION_KINDS.map((kind) => (
            <Button key={kind} small aria-keyshortcuts={kind.charAt(0)} onClick={() => record(kind)}>
              {OBSERVATION_NAMES[kind]}
              <kbd aria-hidden className="rounded border px-1 font-sans text-xs text-muted uppercase">
                {kind.charAt(0)}
              </kbd>
            </Button>
          ))}
        </div>
      </Writes>
      {isSummingUp && observations.length > 0 && (
        <Writes>
          <p className="px-3 pb-2 text-muted">Read each out. What the room agrees to goes on its screen.</p>
        </Writes>
      )}
      <ul
        aria-label="Notes"
        className={clsx("divide-y border-t empty:hidden", !isSummingUp && "max-h-80 overflow-y-auto")}
      >
        {observations.toReversed().map((observation) => (
          <Note
            key={observation.id}
            observation={observation}
            isNew={observation.id === newest}
            isSummingUp={isSummingUp}
          />
        ))}
      </ul>
    </Panel>
  );
}

function Note({ observation, isNew, isSummingUp }: { observation: Observation; isNew: boolean; isSummingUp: boolean }) {
  const { send, stepWith } = useConsole();
  const [isAsking, setAsking] = useState(false);
  const { id, kind, text, step_id, owner, due, confirmed } = observation;
  const change = (changes: Partial<ActionOf<"observe">>) => send({ ...changes, type: "observe", id });
  const remove = () => change({ removed: true });

  return (
    <li className="grid gap-1.5 px-3 pt-1 pb-3">
      <div className="flex items-center gap-1">
        <Select
          aria-label="Kind of note"
          className={clsx("h-7 shrink-0 field-sizing-content text-xs font-semibold", COLOURS[kind])}
          value={kind}
          onChange={({ target }) => change({ kind: target.value as ObservationKind })}
        >
          {OBSERVATION_KINDS.map((each) => (
            <option key={each} value={each}>
              {OBSERVATION_NAMES[each]}
            </option>
          ))}
        </Select>
        <span className="min-w-0 flex-1 truncate text-xs text-muted">{stepWith(step_id)?.title}</span>
        <IconButton
          writes
          icon={X}
          label="Remove note"
          className="-mr-1.5"
          onClick={() => (text ? setAsking(true) : remove())}
        />
      </div>
      <LiveText
        label={`${OBSERVATION_NAMES[kind]} noted`}
        placeholder={OBSERVATION_PROMPTS[kind]}
        autoFocus={isNew}
        value={text}
        onSave={(text) => change({ text })}
      />
      {isSummingUp && kind === "action" && (
        <div className="grid grid-cols-2 items-start gap-1.5">
          <LiveText
            label="Owner"
            placeholder="Owner"
            maxLength={LIMITS.nameLength}
            value={owner}
            onSave={(owner) => change({ owner })}
          />
          <Input
            key={due}
            type="date"
            aria-label="Due"
            max="2999-12-31"
            className={clsx(CONTROL, "h-9 min-w-0 px-2!")}
            defaultValue={due ?? ""}
            onBlur={({ target }) => target.value !== (due ?? "") && change({ due: target.value || null })}
          />
        </div>
      )}
      {isSummingUp && (
        <label className="flex w-fit cursor-pointer items-center gap-2">
          <Input type="checkbox" checked={confirmed} onChange={({ target }) => change({ confirmed: target.checked })} />
          The room agrees
        </label>
      )}
      {isAsking && (
        <ConfirmDialog
          title="Remove this note?"
          description={text}
          action="Remove"
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}
