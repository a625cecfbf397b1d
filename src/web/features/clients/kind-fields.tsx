import type { ComponentProps } from "react";
import { INDUSTRIES } from "../../../model/client.ts";
import { CLIENT_SIZE_LABELS, CLIENT_SIZES } from "../../../model/client-size.ts";
import { SelectField } from "../../ui/field.tsx";
import { optionsOf } from "../../ui/format.ts";

export const BLANK_KIND = { industry: "", size: "Small" };

type Field = (name: keyof typeof BLANK_KIND) => ComponentProps<"select"> & { error?: string };

/** A client's industry and size, on which its story and its losses depend. */
export function KindFields({ field }: { field: Field }) {
  return (
    <>
      <SelectField
        label="Industry"
        options={[{ value: "", label: "Select an industry" }, ...optionsOf(INDUSTRIES)]}
        {...field("industry")}
      />
      <SelectField
        label="Size"
        options={CLIENT_SIZES.map((value) => ({ value, label: CLIENT_SIZE_LABELS[value] }))}
        {...field("size")}
      />
    </>
  );
}
