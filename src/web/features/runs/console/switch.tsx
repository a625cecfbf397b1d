import type { ReactNode } from "react";
import { Input } from "../../../ui/read-only.tsx";
import { useConsole } from "./use-console.ts";

export function Switch({
  setting,
  children,
}: {
  setting: "locked" | "cost_shown" | "code_shown";
  children: ReactNode;
}) {
  const { view, pending, send } = useConsole();
  const wanted = pending.flatMap((action) => (action.type === "set" ? (action[setting] ?? []) : [])).at(-1);
  return (
    <label className="flex cursor-pointer items-center gap-2">
      <Input
        type="checkbox"
        checked={wanted ?? view[setting]}
        onChange={({ target }) => send({ type: "set", [setting]: target.checked })}
      />
      {children}
    </label>
  );
}
