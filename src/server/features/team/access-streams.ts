import { HEARTBEAT_MS } from "../../../model/run/terms.ts";
import type { OwnAccess } from "../../../model/team.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { EventStream } from "../../platform/http/event-stream.ts";
import { endWithAccess } from "../../platform/http/stream-access.ts";
import type { Platform } from "../../platform/platform.ts";

const platformOf = new Map<EventStream, Platform>();

/** Every open page holds one, so that it learns at once of a removal or a new role. */
export function followAccess(platform: Platform, scope: Scope, ownAccess: OwnAccess, stream: EventStream): void {
  const heartbeat = setInterval(stream.ping, HEARTBEAT_MS);
  platformOf.set(stream, platform);
  stream.onEnd(() => {
    clearInterval(heartbeat);
    platformOf.delete(stream);
  });
  endWithAccess(platform, scope, stream);
  stream.send(JSON.stringify(ownAccess));
}

/** Or a server that is stopping would wait for them. */
export function endAccessStreams(platform: Platform): void {
  for (const [stream, its] of platformOf) if (its === platform) stream.end();
}
