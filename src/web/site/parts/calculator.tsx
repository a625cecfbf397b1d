import { CALCULATOR_FIGURES, PRECAUTIONS } from "../../../content/site/calculator.ts";
import { INDUSTRIES } from "../../../model/client.ts";
import { CONTROL, Field } from "./forms.tsx";
import { SectionHeading } from "./sections.tsx";

/** behavior/calculator.ts fills this in. */
export function Calculator() {
  return (
    <section id="calculator" className="bg-wash noscript:hidden">
      <div className="frame band">
        <SectionHeading kicker="Calculator" title="Three questions, and a first figure">
          It runs the model that we use for clients, here in your browser. It counts small incidents too, so it comes
          out below the headline figures on this page. Nothing you type is sent to us.
        </SectionHeading>
        <div className="mt-10 grid shadow-card md:mt-14 lg:grid-cols-[5fr_7fr]">
          <form
            data-calculator
            aria-label="Cost calculator"
            method="dialog"
            noValidate
            className="grid content-start gap-5 bg-white p-5 sm:p-10"
          >
            <Question name="industry" label="What is your industry?" choices={INDUSTRIES} first="Other" />
            <Field
              label="What is your yearly revenue, in US dollars?"
              name="revenue"
              placeholder="Such as 6 million"
              autoComplete="off"
              required
            />
            <Question
              name="precautions"
              label="Do you have two-step sign-in for everyone, and backups that you have tested?"
              choices={Object.keys(PRECAUTIONS)}
            />
            <button type="submit" className="action mt-2">
              Show My Figures
            </button>
          </form>
          <div data-results className="on-ink flex scroll-mt-4 flex-col p-5 sm:p-10">
            <div aria-live="polite">
              <dl className="grid grid-cols-2 gap-x-6 gap-y-8 sm:gap-x-10">
                {Object.entries(CALCULATOR_FIGURES).map(([key, { name, note }]) => (
                  <div key={key} className="row-span-3 grid grid-rows-subgrid gap-y-1 border-t pt-4">
                    <dt className="kicker">{name}</dt>
                    <dd data-figure={key} className="font-serif text-figure tabular-nums max-sm:text-2xl">
                      –
                    </dd>
                    <dd className="fine-print">{note}</dd>
                  </div>
                ))}
              </dl>
              <p data-sentence className="my-8 text-muted">
                Your figures will appear here, before any insurance.
              </p>
            </div>
            <a data-follow-up href="/contact" className="action mt-auto sm:self-start">
              Get a Closer Estimate
            </a>
          </div>
        </div>
      </div>
    </section>
  );
}

function Question({
  name,
  label,
  choices,
  first,
}: {
  name: string;
  label: string;
  choices: readonly string[];
  first?: string;
}) {
  return (
    <div>
      <label htmlFor={name} className="block text-sm font-semibold">
        {label}
      </label>
      <select id={name} name={name} defaultValue={first} className={CONTROL}>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    </div>
  );
}
