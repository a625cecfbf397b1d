import { Upload } from "lucide-react";
import { type ComponentProps, lazy, Suspense, useState } from "react";
import { Button } from "../../ui/button.tsx";

const StartDialog = lazy(async () => ({ default: (await import("./start-dialog.tsx")).StartDialog }));

/** Its forms and the threat catalogue would slow the first page of every visit. */
export function LazyStartDialog(props: ComponentProps<typeof StartDialog>) {
  return (
    <Suspense>
      <StartDialog {...props} />
    </Suspense>
  );
}

export function StartButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button writes icon={Upload} onClick={() => setOpen(true)}>
        Start From Documents
      </Button>
      {isOpen && <LazyStartDialog initialFiles={[]} onClose={() => setOpen(false)} />}
    </>
  );
}
