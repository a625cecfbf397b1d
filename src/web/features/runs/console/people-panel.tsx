import { Plus } from "lucide-react";
import { type FormEvent, useState } from "react";
import { rolesHeldBy, rolesIn } from "../../../../model/exercise-role.ts";
import { LIMITS } from "../../../../model/limits.ts";
import { namedAmong } from "../../../../model/person-name.ts";
import { fold, shorten } from "../../../../model/text.ts";
import { newId } from "../../../new-id.ts";
import { Button } from "../../../ui/button.tsx";
import { SearchBox } from "../../../ui/list-controls.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { Writes } from "../../../ui/read-only.tsx";
import { NameAndJob } from "./name-and-job.tsx";
import { PersonRow } from "./person-row.tsx";
import { useConsole } from "./use-console.ts";

const MOST_SHOWN = 20;

export function PeoplePanel() {
  const { run, view, send } = useConsole();
  const [q, setQ] = useState("");
  const [typed, setTyped] = useState({ name: "", role: "" });
  const { people } = view;
  const matching = people.filter(({ name, role }) => fold(`${name} ${role}`).includes(fold(q)));
  const held = new Set(people.flatMap(rolesHeldBy));
  const cast = run.exercise.participants;
  const arrived = new Set(people.flatMap(({ id, name }) => [id, namedAmong(name, cast)?.id]));
  const expected = cast.filter(({ id, name, role, roles }) => {
    // A seat that is known only by its role is filled by whoever holds that.
    const isFilled = !role && rolesIn(name).some((each) => roles.includes(each) && held.has(each));
    return !isFilled && !arrived.has(id);
  });

  function add(event: FormEvent): void {
    event.preventDefault();
    send({ type: "attend", person_id: newId(), ...typed, roles: rolesIn(typed.role) });
    setTyped({ name: "", role: "" });
  }

  return (
    <Panel title="People" action={<span className="text-muted">{people.length} present</span>}>
      {(people.length > MOST_SHOWN || q) && (
        <SearchBox label="Find someone" className="m-3" value={q} onChange={({ target }) => setQ(target.value)} />
      )}
      <ul aria-label="Present" className="divide-y border-b empty:hidden">
        {matching.slice(0, MOST_SHOWN).map((person) => (
          <PersonRow key={person.id} person={person} />
        ))}
      </ul>
      {matching.length > MOST_SHOWN && (
        <p className="border-b px-4 py-2 text-muted">And {matching.length - MOST_SHOWN} more.</p>
      )}
      <Writes>
        <details className="px-4 py-2.5" open={view.status === "waiting" || Boolean(view.paper) || undefined}>
          <summary className="text-muted">{view.paper ? "Add who was there" : "Present without a phone"}</summary>
          <div className="mt-2 flex flex-wrap gap-1.5 empty:hidden">
            {expected.slice(0, MOST_SHOWN).map(({ id, name, role, roles }) => (
              <Button
                key={id}
                small
                icon={Plus}
                aria-label={`Mark ${name} present`}
                onClick={() =>
                  send({
                    type: "attend",
                    person_id: id,
                    name: shorten(name, LIMITS.personName),
                    role: shorten(role, LIMITS.personName),
                    roles,
                  })
                }
              >
                {shorten(name, 30)}
              </Button>
            ))}
          </div>
          <form className="mt-3 mb-1.5 grid grid-cols-[1fr_1fr_auto] items-end gap-2" onSubmit={add}>
            <NameAndJob person={typed} onChange={setTyped} />
            <Button type="submit" disabled={!typed.name.trim()}>
              Add
            </Button>
          </form>
        </details>
      </Writes>
    </Panel>
  );
}
