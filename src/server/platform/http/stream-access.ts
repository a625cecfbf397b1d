import { mayRead } from "../auth/workspaces.ts";
import type { Platform } from "../platform.ts";
import type { Scope } from "./api.ts";
import type { EventStream } from "./event-stream.ts";

/** Ends the stream when its user's access changes. Whoever still has some comes back, and is checked anew. */
export function endWithAccess({ events }: Platform, scope: Scope, stream: EventStream): void {
  stream.onEnd(events.subscribe("access-changed", ({ user_id }) => user_id === scope.userId && stream.end()));
  stream.onEnd(events.subscribe("reconnected", stream.end));
  // It may have changed between the request's own check and now.
  mayRead(scope).then((may) => may || stream.end(), stream.end);
}
