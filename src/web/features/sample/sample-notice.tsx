import { Link } from "react-router";
import type { Sample } from "../../../model/sample.ts";
import { withoutSampleMark } from "../../../model/sample-terms.ts";
import { Notice } from "../../ui/notice.tsx";
import { RemoveSampleButton } from "./remove-sample-button.tsx";

export function SampleNotice({ sample, className }: { sample: Sample; className?: string }) {
  const [first] = sample.clients;
  if (!first) return null;
  return (
    <Notice className={className}>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <p className="flex-1 basis-72 self-start">
          <b className="font-semibold">The sample engagement is loaded.</b> Clients marked “(sample)” are fictional, and
          the dashboard’s figures include them. Begin with{" "}
          <Link className="link" to={`/ttx/clients/${first.id}`}>
            {withoutSampleMark(first.name)}
          </Link>
          .
        </p>
        <RemoveSampleButton sample={sample} />
      </div>
    </Notice>
  );
}
