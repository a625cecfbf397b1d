import { ownZone } from "../../../model/time-zone.ts";
import type { Option } from "../../ui/field.tsx";

/** Browsers still list these under names that their cities have given up. */
const RENAMED: Record<string, string> = {
  Calcutta: "Kolkata",
  Godthab: "Nuuk",
  Katmandu: "Kathmandu",
  Kiev: "Kyiv",
  Rangoon: "Yangon",
  Saigon: "Ho Chi Minh City",
};

function optionOf(zone: string): Option {
  const [city = "", ...areas] = zone.replaceAll("_", " ").split("/").reverse();
  const group = areas.pop();
  // The city comes first, since typing in a list jumps to a label's start.
  return { value: zone, label: [RENAMED[city] ?? city, ...areas].join(", "), group };
}

/** Every zone by continent and city, with `chosen` even if it is an alias that the browser does not list. */
export function zoneOptions(chosen: string): Option[] {
  return [...new Set(["UTC", chosen, ownZone(), ...Intl.supportedValuesOf("timeZone")])]
    .map(optionOf)
    .sort((one, other) => (one.group ?? "").localeCompare(other.group ?? "") || one.label.localeCompare(other.label));
}
