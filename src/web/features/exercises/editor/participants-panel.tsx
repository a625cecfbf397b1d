import type { Participant } from "../../../../model/exercise.ts";
import { answeringFor, EXERCISE_ROLES, ROLE_NAMES } from "../../../../model/exercise-role.ts";
import { joinedByDots, listWords } from "../../../../model/text.ts";
import { CheckList } from "../../../ui/check-list.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { TextField } from "../../../ui/field.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { ROLE_OPTIONS } from "../select-options.ts";
import { type Editor, withParticipant } from "./draft.ts";
import { EntryList } from "./entry-list.tsx";

export function ParticipantsPanel({ editor: { content, typing, errors, edit } }: { editor: Editor }) {
  const { participants, steps } = content;
  const change = (id: string, changes: Partial<Participant>) =>
    edit({ participants: participants.map((each) => (each.id === id ? { ...each, ...changes } : each)) });
  const asked = steps.flatMap(({ inject, questions }) => [inject?.to, ...questions.map(({ role }) => role)]);
  const absent = EXERCISE_ROLES.filter(
    (role) => asked.includes(role) && !participants.some(({ roles }) => roles.includes(role)),
  );
  const standIns = participants.flatMap((person) => {
    const roles = absent.filter((role) => answeringFor(role, participants).includes(person));
    return roles.length > 0 ? `${person.name} for ${listWords(roles.map((role) => ROLE_NAMES[role]))}` : [];
  });

  function detailsOf(index: number) {
    const { id, name, role, roles, email } = participants[index] as Participant;
    const held = listWords(roles.map((each) => ROLE_NAMES[each])) || "No role yet";
    const error = errors[`participants.${index}.email`];
    return (
      <Disclosure
        className="-mt-1.5 mb-1.5 w-full pl-7"
        isNeeded={Boolean(error)}
        summary={<span className="text-muted">{joinedByDots(held, email)}</span>}
      >
        <fieldset aria-label={name} className="mb-3 grid min-w-0 gap-4 rounded-md bg-paper p-3 sm:grid-cols-2">
          <TextField label="Job Title" value={role} onChange={({ target }) => change(id, { role: target.value })} />
          <TextField
            label="E-mail"
            type="email"
            hint="Optional, for the calendar invitation."
            error={error}
            value={email ?? ""}
            onChange={({ target }) => change(id, { email: target.value || null })}
          />
          <div className="col-span-full">
            <CheckList
              legend="Answers For"
              className="grid-cols-[auto_auto] sm:grid-cols-3"
              options={ROLE_OPTIONS}
              value={roles}
              onChange={(roles) => change(id, { roles })}
            />
          </div>
        </fieldset>
      </Disclosure>
    );
  }

  return (
    <Panel title="Participants">
      {participants.length === 0 && content.client_id && (
        <p className="px-4 pt-4 text-muted sm:px-5">
          Leave this empty, and Generate Scenario seats the people in the client’s profile.
        </p>
      )}
      <EntryList
        noun="Participant"
        placeholder="A name, or a role such as Finance lead"
        entries={participants.map(({ id, name }) => ({ id, text: name }))}
        typed={typing.participant}
        error={errors.participants}
        onType={(participant) => edit({}, { participant })}
        onAdd={() => edit(withParticipant(content, typing.participant), { participant: undefined })}
        onChange={(id, name) => change(id, { name })}
        onRemove={(id) => edit({ participants: participants.filter((each) => each.id !== id) })}
        detailsOf={detailsOf}
      />
      {standIns.length > 0 && (
        <p className="rounded-b-lg border-t bg-paper px-4 py-3 text-muted sm:px-5">
          <span className="font-medium text-ink">Standing in: </span>
          {standIns.join("; ")}.
        </p>
      )}
    </Panel>
  );
}
