import clsx from "clsx";
import type { TableSample } from "../../../model/column-mapping.ts";
import { COLUMN_ROLES, type ColumnRole } from "../../../model/column-roles.ts";
import { letterOf } from "../../../model/text.ts";
import { CONTROL, Options } from "../../ui/field.tsx";
import { numbered } from "../../ui/format.ts";

const ROWS_SHOWN = 4;
const ROLE_OPTIONS = [
  { value: "", label: "Not used" },
  ...Object.entries(COLUMN_ROLES).map(([value, label]) => ({ value, label })),
];

/** The top of a table, with a choice of role over each column. */
export function ColumnGrid({ table, onChange }: { table: TableSample; onChange(roles: TableSample["roles"]): void }) {
  const { rows, roles, header_index, header_is_data } = table;
  const header = header_is_data ? [] : (rows[header_index]?.cells ?? []);
  const body = rows.slice(header_index + Number(!header_is_data));
  const columns = numbered(roles).filter(([column]) => rows.slice(header_index).some(({ cells }) => cells[column]));
  const nameOf = (column: number) => header[column] || `Column ${letterOf(column)}`;

  /** Only the description can come from several columns. Any other role moves. */
  function assign(column: number, role: ColumnRole | null): void {
    onChange(
      roles.map((each, index) => (index === column ? role : each === role && role !== "description" ? null : each)),
    );
  }

  return (
    <div className="overflow-x-auto rounded-lg border">
      <table className="w-full text-left wrap-normal">
        <thead className="bg-paper">
          <tr className="divide-x">
            {columns.map(([column, role]) => (
              <th key={column} className="max-w-64 min-w-44 p-2 align-bottom font-medium">
                <span className="mb-1.5 block truncate px-1">{nameOf(column)}</span>
                <select
                  aria-label={`What “${nameOf(column)}” holds`}
                  className={clsx(CONTROL, "h-8", role ? "border-accent! bg-accent-wash!" : "font-normal text-muted")}
                  value={role ?? ""}
                  onChange={({ target }) => assign(column, (target.value as ColumnRole) || null)}
                >
                  <Options options={ROLE_OPTIONS} />
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered(body.slice(0, ROWS_SHOWN)).map(([key, { cells }]) => (
            <tr key={key} className="divide-x border-t">
              {columns.map(([column, role]) => (
                <td key={column} className={clsx("max-w-64 truncate px-3 py-1.5", !role && "text-muted")}>
                  {cells[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
