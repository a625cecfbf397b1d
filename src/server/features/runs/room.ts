import { consoleViewOf } from "../../../engines/run/console-view.ts";
import { phoneViewsOf, screenViewOf } from "../../../engines/run/room-views.ts";
import type { RunEvent } from "../../../model/run/events.ts";
import type { LiveConsoleView, PhoneView, Reach, ScreenView } from "../../../model/run/views.ts";
import type { EventStream } from "../../platform/http/event-stream.ts";
import type { Platform } from "../../platform/platform.ts";
import { LiveRun } from "./live-run.ts";
import { Elsewhere, type Presence, phoneOf } from "./presence.ts";
import { reachOf } from "./reach.ts";
import type { RunRow } from "./store.ts";

export type Viewer = "console" | "screen" | { personId: string };

const BATCH_MS = 200;
const MOST_STREAMS_EACH = 3;
const MOST_SCREENS = 50;
const LATEST_REMARKS = 300;
const FROM_PHONES: RunEvent["action"]["type"][] = ["join", "vote", "say", "survey"];

/** A run, and the screens that are watching it. Each is sent its whole view whenever that changes. */
export class Room {
  readonly run: LiveRun;
  private readonly watchers = new Map<EventStream, { viewer: Viewer; lastSent?: string }>();
  private readonly elsewhere = new Elsewhere();
  private checks = 0;
  private lastAnnounced?: string;
  private timer?: NodeJS.Timeout;
  private phoneViews?: { number: number; of: ReturnType<typeof phoneViewsOf> };
  private reach: Reach;

  constructor(
    private readonly platform: Platform,
    row: RunRow,
  ) {
    this.reach = reachOf(platform);
    this.run = new LiveRun(platform, row, (events) =>
      events.every(({ action }) => FROM_PHONES.includes(action.type)) ? this.sendSoon() : this.send(),
    );
  }

  get isWatched(): boolean {
    return this.watchers.size > 0;
  }

  watch(viewer: Viewer, stream: EventStream): void {
    // A phone that slept leaves its old stream hanging, so the oldest gives way.
    const most = typeof viewer === "object" ? MOST_STREAMS_EACH : MOST_SCREENS;
    const alike = [...this.watchers].filter(([, each]) => keyOf(each.viewer) === keyOf(viewer));
    if (alike.length >= most) alike[0]?.[0].end();
    this.watchers.set(stream, { viewer });
    stream.onEnd(() => {
      this.watchers.delete(stream);
      this.sendSoon();
    });
    this.send([stream]);
    this.sendSoon();
  }

  countCheck(): void {
    this.checks++;
    this.sendSoon();
  }

  hear(server: string, presence: Presence): void {
    if (this.elsewhere.hear(server, presence)) this.lastAnnounced = undefined;
    this.sendSoon();
  }

  /** The laptop may have joined another network. */
  keepAlive(): void {
    this.reach = reachOf(this.platform);
    this.send();
    this.lastAnnounced = undefined;
    this.announce();
    for (const stream of this.watchers.keys()) stream.ping();
  }

  close(): void {
    for (const stream of this.watchers.keys()) stream.end();
    clearTimeout(this.timer);
    this.announce();
  }

  consoleView(): LiveConsoleView {
    const { phones, screens, checks } = this.elsewhere.with(this.presence);
    const connected = new Set(phones);
    return {
      ...consoleViewOf(this.run.sitting),
      address: this.address,
      reach: this.reach,
      connected: this.run.state.people.map(({ id }) => id).filter((id) => connected.has(phoneOf(id))),
      screens,
      checks,
    };
  }

  screenView(): ScreenView {
    const [address, code] = [this.address, this.run.row.join_code];
    return screenViewOf(this.run.sitting, address && code ? { address, code } : null);
  }

  phoneView(personId: string): PhoneView | undefined {
    const view = this.phoneParts(personId);
    return view && { ...view.stage, me: view.me, number: this.run.state.number };
  }

  private get presence(): Presence {
    const viewers = [...this.watchers.values()].map(({ viewer }) => viewer);
    return {
      phones: [...new Set(viewers.flatMap((viewer) => (typeof viewer === "object" ? phoneOf(viewer.personId) : [])))],
      screens: viewers.filter((viewer) => viewer === "screen").length,
      checks: this.checks,
    };
  }

  private announce(): void {
    const { presence } = this;
    const text = JSON.stringify(presence);
    if (text !== this.lastAnnounced)
      this.platform.events.tellOthers("run-watched", { run_id: this.run.row.id, ...presence });
    this.lastAnnounced = text;
  }

  private get address(): string | null {
    const { addresses } = this.reach;
    return addresses.find((each) => each === this.run.state.address) ?? addresses[0] ?? null;
  }

  private phoneParts(personId: string) {
    const { number } = this.run.state;
    if (this.phoneViews?.number !== number) this.phoneViews = { number, of: phoneViewsOf(this.run.sitting) };
    return this.phoneViews.of(personId);
  }

  private sendSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.send();
      this.announce();
    }, BATCH_MS).unref();
  }

  private send(streams: Iterable<EventStream> = this.watchers.keys()): void {
    const texts = new Map<unknown, string>();
    /** The fields of a view as JSON, without the braces, written once however many are sent it. */
    function fieldsOf(key: unknown, view: () => object): string {
      if (!texts.has(key)) texts.set(key, JSON.stringify(view()).slice(1, -1));
      return texts.get(key) as string;
    }
    const forConsole = () => {
      const view = this.consoleView();
      return view.status === "finished" ? view : { ...view, remarks: view.remarks.slice(-LATEST_REMARKS) };
    };

    for (const stream of streams) {
      const watcher = this.watchers.get(stream);
      if (!watcher) continue;
      const { viewer } = watcher;
      if (typeof viewer === "string") {
        const fields = fieldsOf(viewer, viewer === "console" ? forConsole : () => this.screenView());
        if (fields !== watcher.lastSent) stream.send(`{${fields}}`);
        watcher.lastSent = fields;
        continue;
      }
      const view = this.phoneParts(viewer.personId);
      if (!view) {
        stream.end();
        continue;
      }
      // Without the number, so that one person's vote is no news to the other phones.
      const fields = `${fieldsOf(view.stage, () => view.stage)},"me":${JSON.stringify(view.me)}`;
      if (fields !== watcher.lastSent) stream.send(`{${fields},"number":${this.run.state.number}}`);
      watcher.lastSent = fields;
    }
  }
}

const keyOf = (viewer: Viewer) => (typeof viewer === "object" ? viewer.personId : viewer);
