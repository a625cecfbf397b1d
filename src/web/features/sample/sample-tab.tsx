import { Loaded } from "../../ui/loading.tsx";
import { Section } from "../../ui/section.tsx";
import { ABOUT_SAMPLE, LoadSample } from "./load-sample.tsx";
import { SampleNotice } from "./sample-notice.tsx";
import { useSample } from "./use-sample.ts";

export function SampleTab() {
  return (
    <div className="pt-3">
      <Section
        title="Sample engagement"
        description="For learning Muster, or for showing it without a client’s secrets."
      >
        <div className="card grid content-start gap-4 p-4 sm:p-5">
          <p className="max-w-2xl leading-relaxed">{ABOUT_SAMPLE}</p>
          <Loaded query={useSample()}>
            {(sample) =>
              sample.status === "loaded" ? <SampleNotice sample={sample} /> : <LoadSample sample={sample} />
            }
          </Loaded>
        </div>
      </Section>
    </div>
  );
}
