import { ChevronLeft, ChevronRight, Flag, Pause, Play, Plus, SkipForward } from "lucide-react";
import { useState } from "react";
import { useNavigate } from "react-router";
import { toast } from "sonner";
import { isUndecided } from "../../../../engines/run/course.ts";
import { api, succeeded } from "../../../api.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmDialog } from "../../../ui/confirm-dialog.tsx";
import { DeleteButton } from "../../../ui/delete-button.tsx";
import { listCounts } from "../../../ui/format.ts";
import { AddInjectDialog } from "./add-inject-dialog.tsx";
import { isUnderWay, useConsole } from "./use-console.ts";
import { useKeys } from "./use-keys.ts";

export function DeleteRunButton() {
  const { run } = useConsole();
  const navigate = useNavigate();
  return (
    <DeleteButton
      name={`this run of ${run.title}`}
      alongWith="attendance, votes, decisions and notes. The exercise itself stays"
      run={() => succeeded(api.runs[":id"].$delete({ param: { id: run.id } }))}
      success="Run deleted"
      failure="Error deleting run"
      onDeleted={() => navigate("/dashboard/exercises?show=runs")}
    />
  );
}

export function Controls() {
  const { run, view, step, send, move } = useConsole();
  const [dialog, setDialog] = useState<"inject" | "finish">();
  const isPaused = view.status === "paused";
  const isLast = view.ahead.every((id) => view.dropped.includes(id));
  const togglePause = () => send({ type: isPaused ? "resume" : "pause" });
  const back = () => move({ type: "back" });
  function next(): void {
    if (step && isUndecided(view, step)) toast("Record what the room decided, or skip this step.", { id: "undecided" });
    else if (!isLast) move({ type: "next" });
  }
  useKeys(isUnderWay(view) ? { arrowright: next, arrowleft: back, p: togglePause, i: () => setDialog("inject") } : {});

  if (view.status === "waiting") {
    return (
      <div className="flex items-center gap-2">
        <DeleteRunButton />
        <Button variant="primary" icon={Play} onClick={() => send({ type: "start" })}>
          Start the Exercise
        </Button>
      </div>
    );
  }

  const open = listCounts({
    "unrated objective": run.exercise.objectives.filter(({ id }) => !view.ratings[id]?.rating).length,
    "unconfirmed note": view.observations.filter(({ kind, confirmed }) => kind !== "strength" && !confirmed).length,
    "empty sign-off field": [view.sign_off.plan_version, view.sign_off.signed_by].filter((text) => !text).length,
  });
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Button icon={Plus} title="Key: I" onClick={() => setDialog("inject")}>
        Add Inject
      </Button>
      <Button icon={isPaused ? Play : Pause} title="Key: P" className="w-26" onClick={togglePause}>
        {isPaused ? "Resume" : "Pause"}
      </Button>
      <Button icon={ChevronLeft} title="Key: ←" disabled={view.trail.length < 2} onClick={back}>
        Back
      </Button>
      <Button icon={SkipForward} disabled={isLast} onClick={() => move({ type: "skip" })}>
        Skip
      </Button>
      {/* Finish has a place of its own, so that a click meant for Next can never land on it. */}
      <Button
        variant={isLast ? "secondary" : "primary"}
        title="Key: →"
        className="w-24"
        disabled={isLast}
        // On a busy laptop, the second half of a double click can come after the move has settled.
        onClick={({ detail }) => detail < 2 && next()}
      >
        Next <ChevronRight className="size-4" />
      </Button>
      <Button variant={isLast ? "primary" : "quiet"} icon={Flag} onClick={() => setDialog("finish")}>
        Finish
      </Button>
      {dialog === "inject" && <AddInjectDialog onClose={() => setDialog(undefined)} />}
      {dialog === "finish" && (
        <ConfirmDialog
          title={run.is_rehearsal ? "End the rehearsal?" : "Finish the exercise?"}
          description={
            run.is_rehearsal
              ? "It will be deleted, with all that was recorded."
              : `The phones and the survey close, and the exercise is marked completed.${open && ` It still has ${open}, which you can see to afterwards.`}`
          }
          action={run.is_rehearsal ? "End Rehearsal" : "Finish Exercise"}
          variant="primary"
          onConfirm={() => send({ type: "finish" })}
          onClose={() => setDialog(undefined)}
        />
      )}
    </div>
  );
}
