import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowRight, Check, Repeat } from "lucide-react";
import { Link, useNavigate } from "react-router";
import { longDay } from "../../../model/calendar.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { Panel } from "../../ui/panel.tsx";
import { standingQuery } from "./queries.ts";

export function StandingPanel({ clientId: id }: { clientId: string }) {
  const navigate = useNavigate();
  const query = useQuery(standingQuery(id));
  const followUp = useAction({
    run: () => bodyOf(api.clients[":id"]["follow-up"].$post({ param: { id }, json: {} })),
    success: "The follow-up is written from what is still open",
    failure: "Error starting the follow-up",
    onDone: (exercise) => navigate(`/dashboard/exercises/${exercise.id}?tab=scenario`),
  });
  return (
    <Panel title="Engagement">
      <Loaded query={query}>
        {({ steps, current, next, next_test_on, can_follow_up }) => (
          <>
            <ol className="grid sm:grid-cols-2 xl:grid-cols-4">
              {steps.map(({ name, is_done, detail, path }, index) => (
                <li key={name} aria-current={index === current ? "step" : undefined} className="grid">
                  <Link to={path} className="flex gap-3 px-4 py-3.5 -outline-offset-2 hover:bg-paper sm:px-5">
                    <span
                      aria-hidden
                      className={clsx(
                        "grid size-6 shrink-0 place-items-center rounded-full text-xs font-semibold",
                        is_done
                          ? "bg-accent text-white"
                          : index === current
                            ? "bg-ink text-white"
                            : "border border-edge text-muted",
                      )}
                    >
                      {is_done ? <Check className="size-3.5" /> : index + 1}
                    </span>
                    <span className="min-w-0">
                      <span className="block font-medium">
                        {name}
                        {is_done && <span className="sr-only">, done</span>}
                      </span>
                      <span className="block text-muted">{detail}</span>
                    </span>
                  </Link>
                </li>
              ))}
            </ol>
            <div className="flex flex-wrap items-center gap-x-3 gap-y-2 border-t px-4 py-3 empty:hidden sm:px-5">
              {next.path && (
                <ButtonLink writes to={next.path} icon={ArrowRight}>
                  Next: {next.label}
                </ButtonLink>
              )}
              {can_follow_up && (
                <Button
                  writes
                  icon={Repeat}
                  variant={next.path ? "quiet" : "secondary"}
                  disabled={followUp.isPending}
                  onClick={() => followUp.mutate()}
                >
                  {followUp.isPending ? "Writing…" : "Start the Follow-up Exercise"}
                </Button>
              )}
              {next_test_on && (
                <p className="text-muted sm:ml-auto">The next test is due by {longDay(next_test_on)}.</p>
              )}
            </div>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
