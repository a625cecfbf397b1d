import { CircleCheck, Globe, Laptop, Wifi } from "lucide-react";
import { useState } from "react";
import { JOIN_PATH, ROOM_PATH } from "../../../../model/paths.ts";
import { spacedCode } from "../../../../model/run/terms.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Disclosure } from "../../../ui/disclosure.tsx";
import { SelectField, TextField } from "../../../ui/field.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { QrCode } from "../../../ui/qr-code.tsx";
import { Switch } from "./switch.tsx";
import { useConsole } from "./use-console.ts";

export const MODES = {
  public: { icon: Globe, name: "Phones join from anywhere" },
  lan: { icon: Wifi, name: "Phones join on this network" },
  local: { icon: Laptop, name: "This laptop only: no phones" },
};

export function JoinButton() {
  const { view } = useConsole();
  const [isOpen, setOpen] = useState(false);
  const { icon, name } = MODES[view.reach.mode];
  return (
    <>
      <Button small variant="onInk" icon={icon} onClick={() => setOpen(true)}>
        {name}
        {view.locked && " (locked)"}
      </Button>
      {isOpen && (
        <Dialog size="wide" title="How people join" description={`${name}.`} onClose={() => setOpen(false)}>
          <Joining />
        </Dialog>
      )}
    </>
  );
}

export function Joining() {
  const { run, view, send } = useConsole();
  const { reach, address, checks } = view;
  if (reach.mode === "local") {
    return (
      <div className="grid gap-2 leading-relaxed">
        <p>
          Put the room’s screen on the projector, or share its window on your call. Mark who is present under People,
          and enter the show of hands at each decision.
        </p>
        <p className="text-muted">
          For phones in the room, start Muster with <code>npm start -- --lan</code>. For people elsewhere, it needs a
          server with <code>PUBLIC_URL</code>. This run survives a restart.
        </p>
      </div>
    );
  }
  if (!address || !run.join_code)
    return <Notice warning>This computer is on no network. Join the room’s Wi-Fi or a hotspot.</Notice>;
  const link = `${address}${JOIN_PATH}/${run.join_code}`;

  return (
    <div className="grid gap-4">
      <div className="flex flex-wrap gap-x-5 gap-y-3">
        <QrCode url={`${link}?check`} className="size-36 shrink-0 rounded-md border" />
        <div className="grid min-w-0 flex-1 basis-56 content-start gap-2">
          <p>
            <span className="font-medium">Test it first.</span> Scan this with a phone that is on the same network as
            your guests. It joins nothing.
          </p>
          <p role="status" className={checks > 0 ? "flex gap-1.5 font-medium text-accent" : "text-muted"}>
            {checks > 0 && <CircleCheck className="mt-0.5 size-4 shrink-0" />}
            {checks > 0
              ? `A phone got through${checks > 1 ? ` (${checks} tests)` : ""}.`
              : "No phone has been tested yet."}
          </p>
          {reach.addresses.length > 1 && (
            <SelectField
              label="Address"
              options={reach.addresses.map((value) => ({ value, label: value }))}
              value={address}
              onChange={({ target }) => send({ type: "set", address: target.value })}
            />
          )}
          <Disclosure summary="If the phone cannot open it">
            <ol className="grid list-decimal gap-1 pl-9 text-muted">
              {reach.mode === "lan" ? (
                <>
                  <li>
                    Guest Wi-Fi often keeps devices apart. Put this laptop and the phones on a phone’s hotspot or a
                    travel router. It needs no internet.
                  </li>
                  <li>Let Node.js through this laptop’s firewall, and turn off any VPN on the laptop or the phone.</li>
                </>
              ) : (
                <li>The client’s network may block this address. Ask people to use their mobile data.</li>
              )}
              <li>Or go on without phones: mark who is present, and enter the show of hands.</li>
            </ol>
          </Disclosure>
        </div>
      </div>
      <div className="grid gap-3 sm:grid-cols-2">
        <TextField
          readOnly
          label={`Link to Join (code ${spacedCode(run.join_code)})`}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <TextField
          readOnly
          label="Room’s Screen on Another Computer"
          value={`${address}${ROOM_PATH}#${run.screen_token}`}
          onFocus={({ target }) => target.select()}
        />
      </div>
      <div className="flex flex-wrap gap-x-6 gap-y-2">
        <Switch setting="locked">Lock the room</Switch>
        {view.status !== "waiting" && !view.locked && (
          <Switch setting="code_shown">Show the QR code on the room’s screen</Switch>
        )}
      </div>
    </div>
  );
}
