import { useQuery } from "@tanstack/react-query";
import { Unlink } from "lucide-react";
import type { GuestQuestionnaire } from "../../../model/discovery.ts";
import { api, bodyOf, hasStatus } from "../../api.ts";
import { queryClient } from "../../query-client.ts";
import { EmptyState } from "../../ui/empty-state.tsx";
import { Loaded } from "../../ui/loading.tsx";
import { useLinkSecret } from "../../use-link-secret.ts";
import { GuestSteps } from "./guest-steps.tsx";
import { useAnswers } from "./use-answers.ts";

/** For the client, who has a link and no account. */
export function GuestPage() {
  const token = useLinkSecret();
  return <Guest key={token} token={token} />;
}

function Guest({ token }: { token: string }) {
  const options = { headers: { Authorization: `Bearer ${token}` } };
  const queryKey = ["guest", token];
  const query = useQuery({ queryKey, queryFn: () => bodyOf(api.questionnaire.$get({}, options)) });
  async function keep(request: Promise<GuestQuestionnaire>): Promise<void> {
    const view = await request;
    await queryClient.cancelQueries({ queryKey });
    queryClient.setQueryData(queryKey, view);
  }
  const answering = useAnswers(query.data?.answers, (answers) =>
    keep(bodyOf(api.questionnaire.$patch({ json: { answers } }, options))),
  );
  const finish = () => answering.saving.flush().then(() => keep(bodyOf(api.questionnaire.finish.$post({}, options))));
  const refusal = [query.error, answering.saving.failure].find((error) => hasStatus(error, 401));

  return (
    <>
      <title>Security questions</title>
      <header className="bg-ink text-white">
        <p className="mx-auto max-w-3xl truncate px-4 py-3.5 font-serif text-lg font-semibold">
          {query.data?.firm ?? "Security questions"}
        </p>
      </header>
      <main className="mx-auto max-w-3xl px-4 pt-6 pb-16">
        {refusal ? (
          <EmptyState isPage icon={Unlink} title="This link no longer works" text={refusal.message} />
        ) : (
          <Loaded fills="page" query={query}>
            {(view) => <GuestSteps view={view} answering={answering} finish={finish} />}
          </Loaded>
        )}
      </main>
    </>
  );
}
