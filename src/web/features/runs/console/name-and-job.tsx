import { LIMITS } from "../../../../model/limits.ts";
import { TextField } from "../../../ui/field.tsx";

type Person = { name: string; role: string };

export function NameAndJob({ person, onChange }: { person: Person; onChange(person: Person): void }) {
  return (
    <>
      <TextField
        label="Name"
        maxLength={LIMITS.personName}
        value={person.name}
        onChange={({ target }) => onChange({ ...person, name: target.value })}
      />
      <TextField
        label="Job"
        maxLength={LIMITS.personName}
        value={person.role}
        onChange={({ target }) => onChange({ ...person, role: target.value })}
      />
    </>
  );
}
