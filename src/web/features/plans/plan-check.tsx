import { useQuery } from "@tanstack/react-query";
import { BookCheck, Check, X } from "lucide-react";
import { useState } from "react";
import { Link } from "react-router";
import { ELEMENT_NAMES, GAPS } from "../../../content/plan-elements.ts";
import type { ClientDocument } from "../../../model/document.ts";
import type { ProjectPassage } from "../../../model/passage.ts";
import { sourceOf } from "../../../model/place.ts";
import { isPlan, PLAN_ELEMENTS, type PlanElement, REQUIRED_ELEMENTS } from "../../../model/plan-element.ts";
import { listWords } from "../../../model/text.ts";
import { api, bodyOf } from "../../api.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { EmptyState } from "../../ui/empty-state.tsx";
import { numbered } from "../../ui/format.ts";
import { Loaded } from "../../ui/loading.tsx";
import { SplitView } from "../../ui/split-view.tsx";
import { SourceView } from "../sources/source-view.tsx";

const PASSAGES_SHOWN = 3;

/** What the client's own plans say, element by element, and what they leave out. */
export function PlanCheck({ projectId: id, documents }: { projectId: string; documents: ClientDocument[] }) {
  const passages = useQuery({
    queryKey: ["passages", id],
    queryFn: () => bodyOf(api.projects[":id"].passages.$get({ param: { id } })),
    meta: { noun: "passages" },
  });
  const [open, setOpen] = useState<ProjectPassage>();
  const plans = documents.filter(({ kind }) => isPlan(kind));

  if (plans.length === 0) {
    return (
      <div className="card">
        <EmptyState
          icon={BookCheck}
          title="No plan to check yet"
          text="Muster shows what a plan says and what it leaves out."
          advice="Upload and analyze the client’s incident response plan, continuity plan or security policy."
        >
          <ButtonLink to="?">Go to Documents</ButtonLink>
        </EmptyState>
      </div>
    );
  }
  return (
    <Loaded query={passages}>
      {({ items }) => {
        const about = (element: PlanElement) => items.filter((passage) => passage.element === element);
        const held = REQUIRED_ELEMENTS.filter((element) => about(element).length > 0).length;
        return (
          <>
            <p className="mb-3 text-muted">
              Muster found {held} of the {REQUIRED_ELEMENTS.length} things that a plan needs, in{" "}
              {listWords([
                ...new Set([...plans.map((plan) => plan.filename), ...items.map((each) => each.document_name)]),
              ])}
              . It matches wording, so read the passages before you rely on them.
            </p>
            <ul aria-label="Elements of the plan" className="card divide-y">
              {PLAN_ELEMENTS.map((element) => (
                <ElementRow key={element} element={element} passages={about(element)} onOpen={setOpen} />
              ))}
            </ul>
            {open && (
              <SplitView
                title={ELEMENT_NAMES[open.element]}
                aside={<SourceView key={open.evidence.quote} documentId={open.document_id} evidence={open.evidence} />}
                onClose={() => setOpen(undefined)}
              >
                <div className="overflow-y-auto p-2 sm:p-4">
                  <Passages passages={about(open.element)} current={open} onOpen={setOpen} />
                </div>
              </SplitView>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

interface PassagesProps {
  passages: ProjectPassage[];
  current?: ProjectPassage;
  onOpen(passage: ProjectPassage | undefined): void;
}

function ElementRow({ element, passages, onOpen }: PassagesProps & { element: PlanElement }) {
  const required = REQUIRED_ELEMENTS.find((each) => each === element);
  const isHeld = passages.length > 0;
  if (!isHeld && !required) return null;
  return (
    <li className="grid gap-x-6 gap-y-1 px-4 py-3 sm:px-5 lg:grid-cols-[15rem_1fr]">
      <h2 className="flex gap-2.5 py-1.5 font-sans text-sm tracking-normal">
        {isHeld ? (
          <Check aria-label="Found" className="mt-0.5 size-4 shrink-0 text-accent" />
        ) : (
          <X aria-label="Missing" className="mt-0.5 size-4 shrink-0 text-critical" />
        )}
        {ELEMENT_NAMES[element]}
      </h2>
      <div className="min-w-0">
        <Passages passages={passages.slice(0, PASSAGES_SHOWN)} onOpen={onOpen} />
        {passages.length > PASSAGES_SHOWN && (
          <button type="button" className="link px-2 py-1" onClick={() => onOpen(passages[PASSAGES_SHOWN])}>
            {passages.length - PASSAGES_SHOWN} more
          </button>
        )}
        {!isHeld && required && (
          <p className="px-2 py-1.5 leading-relaxed text-muted">
            Nothing {GAPS[required].missing}.{" "}
            <Link className="link" to={`?tab=findings&view=inferred&q=${encodeURIComponent(GAPS[required].title)}`}>
              See the finding
            </Link>
          </p>
        )}
      </div>
    </li>
  );
}

function Passages({ passages, current, onOpen }: PassagesProps) {
  return numbered(passages).map(([key, passage]) => (
    <button
      key={key}
      type="button"
      aria-current={passage === current}
      className="block w-full rounded-md px-2 py-1.5 text-left hover:bg-paper aria-[current=true]:bg-accent-wash/60"
      onClick={() => onOpen(passage)}
    >
      <q className="font-serif text-base">{passage.evidence.quote}</q>
      <span className="block text-xs text-muted">{sourceOf(passage.document_name, passage.evidence)}</span>
    </button>
  ));
}
