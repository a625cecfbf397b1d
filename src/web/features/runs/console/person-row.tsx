import { MoreHorizontal } from "lucide-react";
import { useState } from "react";
import { ROLE_NAMES, rolesIn } from "../../../../model/exercise-role.ts";
import { namedAmong } from "../../../../model/person-name.ts";
import type { LiveConsoleView } from "../../../../model/run/views.ts";
import { joinedByDots, listWords } from "../../../../model/text.ts";
import { Button, IconButton } from "../../../ui/button.tsx";
import { CheckList } from "../../../ui/check-list.tsx";
import { ConfirmDialog } from "../../../ui/confirm-dialog.tsx";
import { Dialog, DialogActions } from "../../../ui/dialog.tsx";
import { Menu } from "../../../ui/menu.tsx";
import { Writes } from "../../../ui/read-only.tsx";
import { ROLE_OPTIONS } from "../../exercises/select-options.ts";
import { NameAndJob } from "./name-and-job.tsx";
import { useConsole } from "./use-console.ts";

type Present = LiveConsoleView["people"][number];

export function PersonRow({ person }: { person: Present }) {
  const { run, view, step, send } = useConsole();
  const [dialog, setDialog] = useState<"edit" | "remove">();
  const { id, name, role, roles, has_phone, has_voted, has_answered, has_surveyed } = person;
  const isOver = view.status === "finished";
  const cast = run.exercise.participants;
  const seat = namedAmong(name, cast) ?? cast.find(({ roles: [main] }) => main && rolesIn(role).includes(main));
  const claimed = seat?.roles.length ? seat.roles : rolesIn(role);
  const namesOf = (ids: typeof roles) => listWords(ids.map((each) => ROLE_NAMES[each]));
  const done = [has_voted && "Voted", has_answered && "Wrote", has_surveyed && step?.phase === "hotwash" && "Surveyed"];
  const standing = !has_phone
    ? "No phone"
    : joinedByDots(...done) || (view.connected.includes(id) ? "" : "Phone asleep");

  return (
    <li className="py-1.5 pr-2 pl-4">
      <div className="flex items-center gap-2">
        <div className="min-w-0 flex-1">
          <p className="font-medium">{name}</p>
          <p className="text-xs text-muted">{namesOf(roles) || role}</p>
        </div>
        {!isOver && (
          <span className={done.some(Boolean) ? "text-xs font-medium text-accent" : "text-xs text-muted"}>
            {standing}
          </span>
        )}
        <Writes>
          <Menu
            trigger={<IconButton icon={MoreHorizontal} label={`Options for ${name}`} />}
            items={[
              { label: "Name and Roles", onSelect: () => setDialog("edit") },
              { label: "Remove", onSelect: () => setDialog("remove") },
            ]}
          />
        </Writes>
      </div>
      {!isOver && roles.length === 0 && claimed.length > 0 && (
        <Writes>
          <button
            type="button"
            className="link py-1 text-left text-xs"
            onClick={() => send({ type: "confirm_roles", person_id: id, roles: claimed })}
          >
            Confirm {name} as {namesOf(claimed)}
          </button>
        </Writes>
      )}
      {dialog === "edit" && <PersonDialog person={person} onClose={() => setDialog(undefined)} />}
      {dialog === "remove" && (
        <ConfirmDialog
          title={`Remove ${name}?`}
          description={`They leave the attendance, and what they wrote, their survey and any hidden vote go too.${isOver ? "" : " Lock the room to keep them from joining anew."}`}
          action="Remove"
          onConfirm={() => send({ type: "remove", person_id: id })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </li>
  );
}

function PersonDialog({ person: { id, name, role, roles }, onClose }: { person: Present; onClose(): void }) {
  const { send } = useConsole();
  const [values, setValues] = useState({ name, role, roles });
  return (
    <Dialog
      title={name}
      description="An inject for one role alone goes to the phones of those who hold it."
      onClose={onClose}
    >
      <form
        className="grid gap-4 sm:grid-cols-2"
        onSubmit={(event) => {
          event.preventDefault();
          send({ type: "attend", person_id: id, ...values });
          onClose();
        }}
      >
        <NameAndJob person={values} onChange={(person) => setValues({ ...values, ...person })} />
        <div className="col-span-full">
          <CheckList
            legend="Answers For"
            className="grid-cols-[auto_auto] sm:grid-cols-3"
            options={ROLE_OPTIONS}
            value={values.roles}
            onChange={(roles) => setValues({ ...values, roles })}
          />
        </div>
        <DialogActions onCancel={onClose}>
          <Button type="submit" variant="primary" disabled={!values.name.trim()}>
            Confirm
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
