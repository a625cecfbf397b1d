import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Pencil } from "lucide-react";
import { useState } from "react";
import { AREAS, CONTROLS } from "../../../content/controls/catalogue.ts";
import { CLIENT_SIZES } from "../../../model/client-size.ts";
import type { Control } from "../../../model/control.ts";
import { formatDollars, joinedByDots } from "../../../model/text.ts";
import { THREAT_NAMES, THREATS } from "../../../model/threat.ts";
import { api, bodyOf } from "../../api.ts";
import { IconButton } from "../../ui/button.tsx";
import { Detail } from "../../ui/detail.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { PageHeader } from "../../ui/page-header.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { CostDialog } from "./cost-dialog.tsx";

export function ControlsPage() {
  const controls = useQuery({
    queryKey: ["controls"],
    queryFn: () => bodyOf(api.controls.$get()),
    meta: { noun: "controls" },
  });
  return (
    <>
      <PageHeader
        title="Controls"
        description={
          <>
            The safeguards that findings are tagged with. Costs are assumptions for the first year’s licenses and
            outside help. <Writes>Replace them with what you see in your market.</Writes>
          </>
        }
      />
      <Loaded query={controls}>
        {({ items }) => (
          <div className="grid gap-6">
            {AREAS.map(({ name: area }) => (
              <Panel key={area} title={area}>
                <ul className="divide-y">
                  {items
                    .filter((control) => control.area === area)
                    .map((control) => (
                      <ControlRow key={control.id} control={control} />
                    ))}
                </ul>
              </Panel>
            ))}
          </div>
        )}
      </Loaded>
    </>
  );
}

// After the router has put the new page at its top.
const scrollTo = (row: HTMLElement | null) =>
  void requestAnimationFrame(() => row?.scrollIntoView({ block: "center" }));

function ControlRow({ control }: { control: Control }) {
  const isLinked = useUrlState().text("control") === control.id;
  const [isEditing, setEditing] = useState(false);
  const { name, threats, prerequisites } = control;
  const facts = [
    `Bears on: ${threats.length === THREATS.length ? "every threat" : threats.map((threat) => THREAT_NAMES[threat]).join(", ")}`,
    prerequisites.length > 0 && `Needs first: ${prerequisites.map((id) => CONTROLS[id].name).join("; ")}`,
    `NIST CSF 2.0: ${control.csf.join(", ")}`,
  ];

  return (
    <li
      ref={isLinked ? scrollTo : undefined}
      aria-current={isLinked}
      className={clsx(
        "grid gap-x-10 gap-y-3 px-4 py-4 sm:px-5 lg:grid-cols-[1fr_17rem]",
        isLinked && "bg-accent-wash/45",
      )}
    >
      <div className="min-w-0">
        <h3 className="font-semibold">{name}</h3>
        <p className="mt-0.5 leading-relaxed">{control.explanation}</p>
        <dl className="mt-2">
          <Detail name="Suggested fix">{control.fix}</Detail>
        </dl>
        <p className="mt-2 text-xs leading-relaxed text-muted">{joinedByDots(...facts)}</p>
      </div>
      <div>
        <div className="-mt-1.5 flex items-center justify-between">
          <p className="eyebrow">First-year cost, {control.cost_edited ? "your" : "Muster’s"} assumption</p>
          <IconButton
            writes
            icon={Pencil}
            label={`Edit the cost of ${name}`}
            className="-mr-2"
            onClick={() => setEditing(true)}
          />
        </div>
        <dl className="grid gap-1 tabular-nums">
          {CLIENT_SIZES.map((size) => (
            <div key={size} className="flex justify-between gap-3">
              <dt className="text-muted">{size}</dt>
              <dd>
                {formatDollars(control.cost[size].low)} – {formatDollars(control.cost[size].high)}
              </dd>
            </div>
          ))}
        </dl>
      </div>
      {isEditing && <CostDialog control={control} onClose={() => setEditing(false)} />}
    </li>
  );
}
