import { useId } from "react";
import { ROLE_LABELS, type Role } from "../../../model/account.ts";
import { keysOf } from "../../../model/keys.ts";
import { ROLE_DESCRIPTIONS } from "../../../model/team.ts";

export function RoleChoice({ value, onChange }: { value: Role; onChange(role: Role): void }) {
  const name = useId();
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="mb-1.5 font-medium">Role</legend>
      {keysOf(ROLE_LABELS).map((role) => (
        <label
          key={role}
          className="flex cursor-pointer gap-3 rounded-md border px-3 py-2.5 has-checked:border-accent has-checked:bg-accent-wash/50"
        >
          <input
            type="radio"
            name={name}
            className="mt-0.5 size-4 shrink-0 accent-accent"
            checked={role === value}
            onChange={() => onChange(role)}
          />
          <span>
            <span className="block font-medium">{ROLE_LABELS[role]}</span>
            <span className="text-muted">{ROLE_DESCRIPTIONS[role]}</span>
          </span>
        </label>
      ))}
    </fieldset>
  );
}
