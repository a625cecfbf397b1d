import { useMemo, useState } from "react";
import { clockAt, instantOf, ownZone, zoneName } from "../../../../model/time-zone.ts";
import { SelectField, TextField } from "../../../ui/field.tsx";
import { formatDateAndTime } from "../../../ui/format.ts";
import { zoneOptions } from "../../invitations/time-zones.ts";

interface InstantFieldProps {
  instant: string | null;
  zone: string;
  errors: { instant?: string; zone?: string };
  onChange(instant: string | null, zone: string): void;
}

function hintFor(clock: string, instant: string, zone: string): string {
  const [there, here] = [clockAt(instant, zone), clockAt(instant, ownZone())];
  return [
    there !== clock && `The clocks skip that time, so this means ${formatDateAndTime(instant, zone)}.`,
    there !== here && `That is ${formatDateAndTime(instant, ownZone())} where you are.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A time as the clocks of a zone show it, held as an instant. Choosing another zone keeps what the clock shows. */
export function InstantField({ instant, zone, errors, onChange }: InstantFieldProps) {
  // Kept as typed, or a time that the clocks skip would jump under the cursor on the way to another.
  const [typed, setTyped] = useState("");
  const clock = instant ? (instantOf(typed, zone) === instant ? typed : clockAt(instant, zone)) : "";
  const options = useMemo(() => zoneOptions(zone), [zone]);

  function change(nextClock: string, nextZone: string): void {
    setTyped(nextClock);
    onChange(instantOf(nextClock, nextZone), nextZone);
  }

  return (
    <>
      <TextField
        label="Date and Time"
        type="datetime-local"
        max="2999-12-31T23:59"
        hint={instant && hintFor(clock, instant, zone)}
        error={errors.instant}
        value={clock}
        onChange={({ target }) => change(target.value, zone)}
      />
      <SelectField
        label="Time Zone"
        options={options}
        hint={zoneName(zone, instant)}
        error={errors.zone}
        value={zone}
        onChange={({ target }) => change(clock, target.value)}
      />
    </>
  );
}
