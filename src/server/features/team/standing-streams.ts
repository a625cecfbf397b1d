import { HEARTBEAT_MS } from "../../../model/run/terms.ts";
import type { Standing } from "../../../model/team.ts";
import type { Scope } from "../../platform/http/api.ts";
import type { EventStream } from "../../platform/http/event-stream.ts";
import { endWithAccess } from "../../platform/http/stream-access.ts";
import type { Platform } from "../../platform/platform.ts";

const platformOf = new Map<EventStream, Platform>();

/** Every open page holds one, so that it learns at once of a removal or a new role. */
export function followStanding(platform: Platform, scope: Scope, standing: Standing, stream: EventStream): void {
  const heartbeat = setInterval(stream.ping, HEARTBEAT_MS);
  platformOf.set(stream, platform);
  stream.onEnd(() => {
    clearInterval(heartbeat);
    platformOf.delete(stream);
  });
  endWithAccess(platform, scope, stream);
  stream.send(JSON.stringify(standing));
}

/** Or a server that is stopping would wait for them. */
export function endStandingStreams(platform: Platform): void {
  for (const [stream, its] of platformOf) if (its === platform) stream.end();
}
