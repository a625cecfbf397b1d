import { TextField } from "../../../ui/field.tsx";

const pad = (number: number, width = 2) => String(number).padStart(width, "0");

function asLocalTime(instant: string): string {
  const at = new Date(instant);
  return `${pad(at.getFullYear(), 4)}-${pad(at.getMonth() + 1)}-${pad(at.getDate())}T${pad(at.getHours())}:${pad(at.getMinutes())}`;
}

interface InstantFieldProps {
  label: string;
  error?: string;
  value: string | null;
  onChange(instant: string | null): void;
}

/** Shows and takes the time in this browser's zone, and holds it as an instant. */
export function InstantField({ value, onChange, ...labelling }: InstantFieldProps) {
  return (
    <TextField
      {...labelling}
      type="datetime-local"
      max="2999-12-31T23:59"
      hint={`In your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ")}.`}
      value={value ? asLocalTime(value) : ""}
      onChange={({ target }) => onChange(new Date(target.value).toJSON())}
    />
  );
}
