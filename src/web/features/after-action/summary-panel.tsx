import { WandSparkles } from "lucide-react";
import { useState } from "react";
import type { AfterAction } from "../../../model/after-action.ts";
import { LIMITS } from "../../../model/limits.ts";
import { api, bodyOf } from "../../api.ts";
import { useAction } from "../../query-client.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmDialog } from "../../ui/confirm-dialog.tsx";
import { Dialog, DialogActions } from "../../ui/dialog.tsx";
import { Disclosure } from "../../ui/disclosure.tsx";
import { Notice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Writes } from "../../ui/read-only.tsx";
import { useAccount } from "../accounts/account.ts";
import { LiveText } from "../runs/console/live-text.tsx";
import { useConsole } from "../runs/console/use-console.ts";

const PROSE = "font-serif text-base! leading-relaxed";

export function SummaryPanel({ report: { drafted_summary, is_summary_stale } }: { report: AfterAction }) {
  const { view, send } = useConsole();
  const { language_model: model } = useAccount();
  const [dialog, setDialog] = useState<"polish" | "revert">();
  const summary = view.summary?.text ?? drafted_summary;
  const replaceWith = (text: string | null) => send({ type: "summarize", text, replaces: drafted_summary });

  const actions = (
    <div className="flex gap-1">
      {view.summary && (
        <Button writes small variant="quiet" onClick={() => setDialog("revert")}>
          Use the Draft
        </Button>
      )}
      {model && (
        <Button writes small variant="quiet" icon={WandSparkles} onClick={() => setDialog("polish")}>
          Polish
        </Button>
      )}
    </div>
  );
  return (
    <Panel title="Summary" action={actions}>
      <div className="grid gap-2 p-4 sm:p-5">
        {is_summary_stale && view.summary && (
          <Notice warning>
            The record has changed since this was edited. Check that it is still true.{" "}
            <Writes>
              <button type="button" className="link underline" onClick={() => replaceWith(summary)}>
                It still is
              </button>
            </Writes>
            <Disclosure summary="What the record gives now">
              <p className="whitespace-pre-line">{drafted_summary}</p>
            </Disclosure>
          </Notice>
        )}
        <LiveText
          label="Summary text"
          hasParagraphs
          maxLength={LIMITS.proseLength}
          className={PROSE}
          value={summary}
          onSave={(text) => replaceWith(text === drafted_summary ? null : text)}
        />
        <p className="text-xs text-muted">
          {view.summary
            ? "In your words. It no longer follows the record."
            : "Drafted from the record below, which it follows until you edit it."}
        </p>
      </div>
      {dialog === "revert" && (
        <ConfirmDialog
          title="Go back to the drafted summary?"
          description="Your wording will be replaced."
          action="Use the Draft"
          onConfirm={() => replaceWith(null)}
          onClose={() => setDialog(undefined)}
        />
      )}
      {dialog === "polish" && <PolishDialog onUse={replaceWith} onClose={() => setDialog(undefined)} />}
    </Panel>
  );
}

function PolishDialog({ onUse, onClose }: { onUse(text: string): void; onClose(): void }) {
  const { id } = useConsole().run;
  const { language_model: model } = useAccount();
  const polish = useAction({
    run: () => bodyOf(api.runs[":id"]["after-action"].polish.$post({ param: { id } })),
    failure: "Error polishing the summary",
  });
  const offered = polish.data?.summary;
  return (
    <Dialog
      title="Polish the summary"
      description={`${model?.model} rewords it. Muster refuses a new number or name; read the rest before you use it.`}
      size="wide"
      onClose={onClose}
    >
      {model?.leaves_machine && !offered && (
        <Notice warning className="mb-4">
          The summary, which names the client and its gaps, will leave this machine and go to {model.host}.
        </Notice>
      )}
      {offered && <p className={`mb-4 rounded-md bg-paper p-4 whitespace-pre-line ${PROSE}`}>{offered}</p>}
      <DialogActions onCancel={onClose}>
        <Button variant={offered ? "secondary" : "primary"} disabled={polish.isPending} onClick={() => polish.mutate()}>
          {polish.isPending ? "Polishing…" : offered ? "Try Again" : "Polish It"}
        </Button>
        {offered && (
          <Button
            variant="primary"
            onClick={() => {
              onUse(offered);
              onClose();
            }}
          >
            Use This
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
