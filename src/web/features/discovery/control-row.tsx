import clsx from "clsx";
import { Link } from "react-router";
import { CONTROLS } from "../../../content/controls/catalogue.ts";
import { ANSWER_NAMES, type ClientControl, CONTROL_STATE_NAMES, type ControlState } from "../../../model/discovery.ts";
import { findingPath } from "../../../model/record-paths.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { CONTROL, Options } from "../../ui/field.tsx";
import { labelOf } from "../../ui/format.ts";
import { Select, Writes } from "../../ui/read-only.tsx";

const DOTS: Record<ControlState, string> = {
  "in-place": "bg-accent",
  partial: "border-2 border-medium bg-linear-to-r from-medium from-50% to-white to-50%",
  missing: "border-2 border-critical",
  unknown: "border border-dashed border-edge",
};
const QUIET_LINK = "underline decoration-edge/60 underline-offset-2 hover:text-ink";

export function StateDot({ state }: { state: ControlState }) {
  return <span className={clsx("size-3 shrink-0 rounded-full", DOTS[state])} />;
}

interface RowProps {
  clientId: string;
  control: ClientControl;
}

export function ControlRow({ clientId, control }: RowProps) {
  const { id, proposed, settled, conflict } = control;
  const { name } = CONTROLS[id];
  const settling = useAction({
    run: (state: ControlState | null) =>
      bodyOf(api.clients[":id"].controls[":control"].$patch({ param: { id: clientId, control: id }, json: { state } })),
    failure: "Error updating control",
  });
  const chosen = settling.isPending ? settling.variables : settled ? control.state : null;
  const choices = Object.entries(CONTROL_STATE_NAMES).map(([value, label]) => ({
    value,
    label: `${label} (set by you)`,
  }));

  return (
    <li
      aria-label={name}
      tabIndex={-1}
      className="grid items-baseline gap-x-6 gap-y-2 px-4 py-3 sm:px-5 lg:grid-cols-[16rem_1fr_13rem]"
    >
      <p className="flex items-baseline gap-2.5 font-medium">
        <StateDot state={control.state} />
        {name}
      </p>
      <div className={clsx("min-w-0", conflict && "lg:col-span-2")}>
        {conflict && <p className="mb-1.5 font-medium text-high">{conflict}</p>}
        <Evidence clientId={clientId} control={control} />
        {conflict && (
          <Writes>
            <div className="mt-3 flex flex-wrap items-center gap-2">
              Settle it as
              {(["in-place", "partial", "missing"] as const).map((state) => (
                <Button
                  key={state}
                  small
                  disabled={settling.isPending}
                  onClick={({ currentTarget }) => {
                    moveFocusOn(currentTarget);
                    settling.mutate(state);
                  }}
                >
                  {CONTROL_STATE_NAMES[state]}
                </Button>
              ))}
            </div>
          </Writes>
        )}
      </div>
      {!conflict && (
        <Select
          aria-label={`State of ${name}`}
          className={clsx(CONTROL, "h-9")}
          value={chosen ?? ""}
          onChange={({ target }) => settling.mutate((target.value as ControlState) || null)}
        >
          <Options options={[{ value: "", label: `${CONTROL_STATE_NAMES[proposed]} (proposed)` }, ...choices]} />
        </Select>
      )}
    </li>
  );
}

/** A settled row moves to its area, and would take the focus out of the list with it. */
function moveFocusOn(button: HTMLElement): void {
  const next = button.closest("li")?.nextElementSibling ?? button.closest("[role=tabpanel]");
  (next as HTMLElement | null)?.focus({ preventScroll: true });
}

function Evidence({ clientId: client_id, control }: RowProps) {
  const { id, answer, answer_counts, statements, worst_finding: worst, finding_count } = control;
  return (
    <ul className="grid gap-1 text-muted">
      {answer && (
        <li>
          <Link className={QUIET_LINK} to={`?tab=questionnaire#${id}`}>
            Answered {ANSWER_NAMES[answer]}
          </Link>
          {!answer_counts && ", but that finding no longer counts"}
        </li>
      )}
      {statements.map(({ finding_id, quote, source }) => (
        <li key={quote}>
          <q className="text-ink">{quote}</q>{" "}
          <Link className={QUIET_LINK} to={findingPath({ id: finding_id, client_id })}>
            {source}
          </Link>
        </li>
      ))}
      {worst && (
        <li>
          {labelOf(worst.risk_level)} finding:{" "}
          <Link className={QUIET_LINK} to={findingPath({ id: worst.id, client_id })}>
            {worst.title}
          </Link>
          {finding_count > 1 && (
            <>
              , and{" "}
              <Link className={QUIET_LINK} to={`?tab=findings&control=${id}`}>
                {finding_count - 1} more
              </Link>
            </>
          )}
        </li>
      )}
      {!answer && !worst && statements.length === 0 && <li>No answer and no findings.</li>}
    </ul>
  );
}
