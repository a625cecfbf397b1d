import { Copy } from "lucide-react";
import { toast } from "sonner";
import { Button } from "./button.tsx";

/** For a text that is also on the screen. `noun` is capitalised, such as "Link". */
export function CopyButton({ noun, text }: { noun: string; text: string }) {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast.success(`${noun} copied`);
    } catch {
      toast.error(`This browser does not allow that here. Select the ${noun.toLowerCase()} and copy it.`);
    }
  }
  return (
    <Button variant="primary" icon={Copy} onClick={copy}>
      Copy {noun}
    </Button>
  );
}
