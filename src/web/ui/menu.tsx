import { DropdownMenu } from "radix-ui";
import type { ReactElement } from "react";

export function Menu({ trigger, items }: { trigger: ReactElement; items: { label: string; onSelect(): void }[] }) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content align="end" sideOffset={4} className="card z-50 min-w-40 p-1 shadow-raised">
          {items.map(({ label, onSelect }) => (
            <DropdownMenu.Item
              key={label}
              onSelect={onSelect}
              className="cursor-pointer rounded px-2.5 py-1.5 -outline-offset-2 data-highlighted:bg-wash"
            >
              {label}
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
