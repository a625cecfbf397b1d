import type { Exercise } from "../../../../../model/exercise.ts";
import { TextArea } from "../../../../ui/field.tsx";
import { Panel } from "../../../../ui/panel.tsx";
import { Writes } from "../../../../ui/read-only.tsx";
import { type Editor, withObjective } from "../draft.ts";
import { EntryList } from "../entry-list.tsx";
import { GeneratePanel } from "./generate-panel.tsx";

export function ScenarioTab({ editor, saved }: { editor: Editor; saved?: Exercise }) {
  const { content, typing, errors, edit } = editor;
  const { objectives } = content;
  return (
    <div className="grid gap-5">
      {!saved?.is_template && (
        <Writes>
          <GeneratePanel editor={editor} saved={saved} />
        </Writes>
      )}
      <div className="card p-4 sm:p-5">
        <TextArea
          label="Scenario Narrative"
          rows={5}
          hint="The situation as the room first hears it: what day it is, what has been noticed, and by whom."
          error={errors.scenario}
          value={content.scenario}
          onChange={({ target }) => edit({ scenario: target.value })}
        />
      </div>
      <Panel title="Objectives">
        <EntryList
          noun="Objective"
          placeholder="What should this exercise put to the test?"
          entries={objectives}
          typed={typing.objective}
          error={errors.objectives}
          onType={(objective) => edit({}, { objective })}
          onAdd={() => edit(withObjective(content, typing.objective), { objective: undefined })}
          onChange={(id, text) =>
            edit({ objectives: objectives.map((each) => (each.id === id ? { id, text } : each)) })
          }
          onRemove={(id) => edit({ objectives: objectives.filter((each) => each.id !== id) })}
        />
      </Panel>
    </div>
  );
}
