import { ArrowLeft, MonitorPlay } from "lucide-react";
import { Link } from "react-router";
import { ROOM_PATH } from "../../../../model/paths.ts";
import type { Run } from "../../../../model/run/run.ts";
import { Button } from "../../../ui/button.tsx";
import { useReadOnly, Writes } from "../../../ui/read-only.tsx";
import { Controls } from "./controls.tsx";
import { JoinButton } from "./joining.tsx";
import { Timers } from "./timers.tsx";
import { useConsole } from "./use-console.ts";

export const sourcePathOf = ({ exercise_id }: Run) =>
  `/dashboard/exercises${exercise_id ? `/${exercise_id}` : "?show=runs"}`;

export function ConsoleBar() {
  const { run, view } = useConsole();
  const isReadOnly = useReadOnly();
  return (
    <header className="z-20 lg:sticky lg:top-0">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 bg-ink px-4 py-2 text-white">
        <Link
          to={sourcePathOf(run)}
          aria-label="Leave the console"
          title="Leave the console"
          className="-ml-1.5 grid size-8 place-items-center rounded-md text-on-ink outline-accent-on-ink hover:text-white"
        >
          <ArrowLeft className="size-4" />
        </Link>
        <div className="mr-auto flex min-w-0 flex-1 basis-48 flex-wrap items-baseline gap-x-3">
          <h1 className="line-clamp-1 text-lg">{run.title}</h1>
          <p className="line-clamp-1 text-on-ink">{run.client_name}</p>
          {isReadOnly && (
            <p className="rounded bg-marker px-1.5 text-xs font-semibold text-ink">Read-only: you are watching</p>
          )}
          {run.is_rehearsal && (
            <p className="rounded bg-marker px-1.5 text-xs font-semibold text-ink">Rehearsal: nothing is kept</p>
          )}
        </div>
        {view.status !== "finished" && <JoinButton />}
        <Button
          small
          variant="onInk"
          icon={MonitorPlay}
          onClick={() =>
            window.open(`${ROOM_PATH}#${run.screen_token}`, `room-${run.id}`, "popup,width=1280,height=720")
          }
        >
          {view.screens > 0 ? "Room’s Screen Is On" : "Open Room’s Screen"}
        </Button>
      </div>
      {view.status !== "finished" && (
        <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 border-b bg-white px-4 py-2">
          <Timers />
          <Writes>
            <Controls />
          </Writes>
        </div>
      )}
    </header>
  );
}
