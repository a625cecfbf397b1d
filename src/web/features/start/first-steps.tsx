import { useState } from "react";
import { useReadOnly } from "../../ui/read-only.tsx";
import { DropZone } from "../documents/drop-zone.tsx";
import { useFileDrop } from "../documents/use-file-drop.ts";
import { ABOUT_SAMPLE, LoadSample } from "../sample/load-sample.tsx";
import { SampleNotice } from "../sample/sample-notice.tsx";
import { useSample } from "../sample/use-sample.ts";
import { LazyStartDialog } from "./start-button.tsx";

/** What a workspace is offered until it has a client of its own, and the sample's notice for as long as that is loaded. */
export function FirstSteps() {
  const sample = useSample().data;
  const isReadOnly = useReadOnly();
  const [files, setFiles] = useState<File[]>();
  const { isOver, dropProps } = useFileDrop(setFiles);
  if (!sample) return null;
  const isLoaded = sample.status === "loaded";
  const isOffered = !sample.has_own_clients && !isReadOnly;

  return (
    <>
      <SampleNotice sample={sample} className="mb-5" />
      {isOffered && isLoaded && (
        <section
          aria-label="Get started"
          className="card mb-5 grid items-center gap-4 p-4 sm:px-5 lg:grid-cols-2"
          {...dropProps}
        >
          <div>
            <StartHeading />
          </div>
          <DropZone small isOver={isOver} onFiles={setFiles} />
        </section>
      )}
      {isOffered && !isLoaded && (
        <section
          aria-label="Get started"
          className="card mb-5 grid max-lg:divide-y lg:grid-cols-[3fr_2fr] lg:divide-x"
          {...dropProps}
        >
          <div className="grid gap-4 p-4 sm:p-6">
            <div>
              <StartHeading />
            </div>
            <DropZone isOver={isOver} onFiles={setFiles} />
          </div>
          <div className="flex flex-col p-4 sm:p-6">
            <h2 className="text-xl">Or look around a sample</h2>
            <p className="mt-1 leading-relaxed text-muted">{ABOUT_SAMPLE}</p>
            <p className="mt-2 mb-4 leading-relaxed text-muted">It is marked as a sample, and one button removes it.</p>
            <div className="mt-auto">
              <LoadSample sample={sample} />
            </div>
          </div>
        </section>
      )}
      {files && <LazyStartDialog initialFiles={files} onClose={() => setFiles(undefined)} />}
    </>
  );
}

function StartHeading() {
  return (
    <>
      <h2 className="text-xl">Start with a client’s documents</h2>
      <p className="mt-1 leading-relaxed text-muted">
        A penetration test, a risk register, an audit or a response plan. Muster finds the weaknesses in them, and
        writes an exercise that you can run.
      </p>
    </>
  );
}
