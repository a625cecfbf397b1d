import { AREAS, CONTROLS } from "../../../content/controls/catalogue.ts";
import type { Option } from "../../ui/field.tsx";

export const CONTROL_OPTIONS: Option[] = AREAS.flatMap(({ name, ids }) =>
  ids.map((value) => ({ value, label: CONTROLS[value].name, group: name })),
);
