import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useLocation } from "react-router";
import { AREAS } from "../../../content/controls/catalogue.ts";
import type { Client } from "../../../model/client.ts";
import { api, bodyOf } from "../../api.ts";
import { refreshRecords } from "../../query-client.ts";
import { Loaded } from "../../ui/loading.tsx";
import { Panel } from "../../ui/panel.tsx";
import { questionnaireQuery } from "./queries.ts";
import { AnswerProgress, Questions } from "./questions.tsx";
import { SendLink } from "./send-link.tsx";
import { SendWorkbook } from "./send-workbook.tsx";
import { useAnswers } from "./use-answers.ts";

export function QuestionnaireTab({ client }: { client: Client }) {
  const query = useQuery(questionnaireQuery(client.id));
  const answering = useAnswers(query.data?.answers, async (answers) => {
    await bodyOf(api.clients[":id"].questionnaire.$patch({ param: { id: client.id }, json: { answers } }));
    await refreshRecords();
  });
  const { hash } = useLocation();
  useEffect(() => {
    if (query.isSuccess && hash) document.getElementById(hash.slice(1))?.scrollIntoView();
  }, [query.isSuccess, hash]);

  return (
    <Loaded query={query}>
      {(questionnaire) => (
        <div className="grid items-start gap-5 xl:grid-cols-[1fr_19rem]">
          <div className="grid gap-5 xl:sticky xl:top-20 xl:order-last">
            <div className="card p-4 sm:p-5">
              <AnswerProgress answering={answering} />
              <p className="mt-3 text-muted">
                Each No and each Partly becomes a finding. The client sees these notes too.
              </p>
            </div>
            <Panel title="Ask the Client">
              <div className="divide-y *:p-4 sm:*:p-5">
                <SendLink client={client} questionnaire={questionnaire} />
                <SendWorkbook client={client} beforeUse={answering.saving.flush} />
              </div>
            </Panel>
          </div>
          <div className="grid gap-5">
            {AREAS.map(({ name, ids }) => (
              <Panel
                key={name}
                title={name}
                action={
                  <span className="whitespace-nowrap text-muted tabular-nums">
                    {answering.countIn(ids)} of {ids.length}
                  </span>
                }
              >
                <Questions ids={ids} answering={answering} />
              </Panel>
            ))}
          </div>
        </div>
      )}
    </Loaded>
  );
}
