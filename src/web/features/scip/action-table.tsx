import clsx from "clsx";
import { Link } from "react-router";
import { keysOf } from "../../../model/keys.ts";
import { rankOf } from "../../../model/risk-level.ts";
import type { PlanAction } from "../../../model/scip/action.ts";
import type { PlanOutcome, Scip } from "../../../model/scip/scip.ts";
import { budgetCostOf, needsFunding } from "../../../model/scip/standing.ts";
import { ACTION_STATUS_NAMES, ACTION_STATUSES, DECISION_NAMES } from "../../../model/scip/terms.ts";
import { RiskBadge } from "../../ui/badge.tsx";
import { HeaderCell } from "../../ui/data-table.tsx";
import { Options } from "../../ui/field.tsx";
import { Input, Select } from "../../ui/read-only.tsx";
import { SaveStatus } from "../../ui/save-status.tsx";
import { useUrlState } from "../../ui/use-url-state.ts";
import { useUnclosed } from "./action/close-sources.tsx";
import type { Box } from "./action-texts.ts";
import { Overdue } from "./overdue.tsx";
import { useActionLink } from "./paths.ts";
import { useEdits } from "./use-edits.ts";
import { costText, namedOptions, OWNERS_LIST, removedText } from "./wording.ts";

type Row = PlanAction & { removes: PlanOutcome["removed"][string] | undefined };

const ORDERS = {
  priority: (a, b) => rankOf(a.priority) - rankOf(b.priority),
  cost: (a, b) => budgetCostOf(a) - budgetCostOf(b),
  removes: (a, b) => (b.removes?.expected ?? 0) - (a.removes?.expected ?? 0),
  owner: (a, b) => a.owner.localeCompare(b.owner),
  due: (a, b) => (a.due ?? "9").localeCompare(b.due ?? "9"),
  status: (a, b) => ACTION_STATUSES.indexOf(a.status) - ACTION_STATUSES.indexOf(b.status),
} satisfies Record<string, (a: Row, b: Row) => number>;

const NOTE = "rounded bg-wash px-1.5 py-0.5 text-xs whitespace-nowrap text-muted";
const CELL = "xl:py-1.5 xl:pl-2.5";
const QUICK =
  "h-9 w-full truncate rounded-md border border-edge/40 bg-white px-2 text-base placeholder:text-muted focus-visible:-outline-offset-1 aria-invalid:border-critical md:text-sm xl:h-8 xl:border-transparent xl:bg-transparent xl:hover:border-edge/60 [&[list]::-webkit-calendar-picker-indicator]:hidden!";

/** Most urgent first unless it is sorted, so that a row stays put while it is edited. */
export function ActionTable({ plan: { actions, outcome } }: { plan: Scip }) {
  const sort = useUrlState().text("sort") ?? "";
  const order = ORDERS[keysOf(ORDERS).find((key) => key === sort.replace(/^-/, "")) ?? "priority"];
  const rows = actions
    .map((action) => ({ ...action, removes: outcome.removed[action.id] }))
    .sort(
      (a, b) =>
        order(a, b) * (sort.startsWith("-") ? -1 : 1) || ORDERS.priority(a, b) || a.title.localeCompare(b.title),
    );

  return (
    <table aria-label="Actions" className="w-full text-left max-xl:block">
      <thead className="border-b max-xl:hidden">
        <tr>
          <HeaderCell header="Priority and action" sort="priority" />
          <HeaderCell header="Cost" sort="cost" />
          <HeaderCell header="Removes" sort="removes" />
          <HeaderCell header="Owner" sort="owner" />
          <HeaderCell header="Due" sort="due" />
          <HeaderCell header="Status" sort="status" />
          <HeaderCell header="Decision" />
        </tr>
      </thead>
      <tbody className="divide-y max-xl:block">
        {rows.map((row) => (
          <ActionRow key={row.id} row={row} />
        ))}
      </tbody>
    </table>
  );
}

function ActionRow({ row }: { row: Row }) {
  const { action, bind, saving } = useEdits(row);
  const linkTo = useActionLink();
  const isUnclosed = useUnclosed(action).length > 0;
  const problem = bind("due").error ?? bind("owner").error;
  function quick(box: Box, label: string) {
    const { error, ...control } = bind(box);
    return { ...control, className: QUICK, "aria-label": `${label}: ${row.title}`, "aria-invalid": Boolean(error) };
  }

  return (
    <tr className="grid-cols-2 gap-2 hover:bg-paper/60 max-xl:grid max-xl:px-4 max-xl:py-3 sm:grid-cols-4">
      <th scope="row" className="col-span-full font-normal normal-nums xl:py-2 xl:pl-5">
        <div className="flex items-start gap-x-2.5 gap-y-1 xl:max-[87.5rem]:flex-col">
          <RiskBadge level={action.priority} />
          <div className="min-w-0">
            <Link
              {...linkTo(action)}
              className={clsx("font-medium hover:underline", action.status === "done" && "text-muted")}
            >
              {action.title}
            </Link>{" "}
            {action.is_overdue && <Overdue />} {action.duties.length > 0 && <span className={NOTE}>Required</span>}{" "}
            {action.is_deferred && needsFunding(action) && <span className={NOTE}>Not funded</span>}
            {isUnclosed && (
              <Link {...linkTo(action)} className="link block w-fit py-1 text-xs">
                Close its sources
              </Link>
            )}
            {saving.failure && <SaveStatus {...saving} />}
            {problem && (
              <p role="alert" className="text-xs text-critical">
                {problem}
              </p>
            )}
          </div>
        </div>
      </th>
      <td className="whitespace-nowrap sm:col-span-2 xl:pl-5">
        <span className="text-muted xl:hidden">Cost </span>
        {costText(action)}
      </td>
      <td className="whitespace-nowrap sm:col-span-2 xl:pl-5">
        <span className="text-muted xl:hidden">Removes </span>
        {removedText(row.removes?.expected)}
      </td>
      <td className={clsx(CELL, "xl:w-40")}>
        <Input list={OWNERS_LIST} placeholder="No owner" autoComplete="off" {...quick("owner", "Owner")} />
      </td>
      <td className={clsx(CELL, "xl:w-36")}>
        <Input type="date" max="2099-12-31" {...quick("due", "Due")} />
      </td>
      <td className={clsx(CELL, "xl:w-33")}>
        <Select {...quick("status", "Status")}>
          <Options options={namedOptions(ACTION_STATUS_NAMES)} />
        </Select>
      </td>
      <td className={clsx(CELL, "xl:w-30 xl:pr-2")}>
        <Select {...quick("decision", "Decision")}>
          <Options options={namedOptions(DECISION_NAMES)} />
        </Select>
      </td>
    </tr>
  );
}
