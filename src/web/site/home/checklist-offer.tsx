import { ChecklistForm } from "../parts/forms.tsx";
import { SectionHeading } from "../parts/sections.tsx";
import { ChecklistSheet } from "../pictures/checklist-sheet.tsx";

export function ChecklistOffer() {
  return (
    <section id="checklist" className="overflow-hidden bg-accent-wash">
      <div className="frame grid gap-x-16 gap-y-12 pt-16 md:pt-24 lg:grid-cols-[7fr_5fr]">
        <div className="max-w-xl lg:pb-24">
          <SectionHeading kicker="Free checklist" title="How ready are you today?">
            Two pages: twenty checks to go through with whoever runs your computers, and what to do in the first hours
            of an attack.
          </SectionHeading>
          <div className="mt-7">
            <ChecklistForm />
          </div>
        </div>
        <ChecklistSheet />
      </div>
    </section>
  );
}
