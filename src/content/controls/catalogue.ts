import type { ControlId } from "../../model/control-ids.ts";
import { keysOf } from "../../model/keys.ts";
import { THREATS, type Threat } from "../../model/threat.ts";
import { THREAT_FACTS } from "../threats.ts";
import { ACCESS } from "./access.ts";
import { DATA } from "./data.ts";
import { DEVICES } from "./devices.ts";
import type { ControlEntry } from "./entry.ts";
import { OVERSIGHT } from "./oversight.ts";
import { PEOPLE } from "./people.ts";
import { RESPONSE } from "./response.ts";
import { SYSTEMS } from "./systems.ts";

const CONTROL_AREAS = {
  "Accounts and access": ACCESS,
  Computers: DEVICES,
  "Networks and applications": SYSTEMS,
  Data: DATA,
  "People and premises": PEOPLE,
  "Suppliers and oversight": OVERSIGHT,
  "Detection and response": RESPONSE,
};

const ENTRIES: Record<ControlId, ControlEntry> = {
  ...ACCESS,
  ...DEVICES,
  ...SYSTEMS,
  ...DATA,
  ...PEOPLE,
  ...OVERSIGHT,
  ...RESPONSE,
};

const threatsTo = (control: ControlId) => THREATS.filter((threat) => THREAT_FACTS[threat].controls.includes(control));

export const CONTROLS = Object.fromEntries(
  keysOf(ENTRIES).map((id) => [id, { ...ENTRIES[id], threats: threatsTo(id) }]),
) as Record<ControlId, ControlEntry & { threats: Threat[] }>;

/** Each area's name, with the ids of its controls. */
export const AREAS = Object.entries(CONTROL_AREAS).map(([name, controls]) => ({
  name,
  ids: Object.keys(controls) as ControlId[],
}));
