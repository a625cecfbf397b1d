import type { Credentials, SignInOptions } from "../../../../model/sign-in.ts";
import { useAction } from "../../../query-client.ts";
import { Tag } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { formatDate } from "../../../ui/format.ts";
import { Row } from "../../../ui/row.tsx";
import { postToAuth, visitProvider } from "../auth-api.ts";

export function ProviderRows({ links, providers }: Pick<Credentials, "links"> & Pick<SignInOptions, "providers">) {
  const linking = useAction({ run: (id: string) => visitProvider("link-social", id), failure: "Error linking" });
  const unlinking = useAction({
    run: (accountId: string) => postToAuth("unlink-account", { accountId }),
    success: "Unlinked",
    failure: "Error unlinking",
  });
  const nameOf = (provider: string) => providers.find(({ id }) => id === provider)?.name ?? "A former provider";

  return (
    <>
      {links.map(({ id, provider, linked_at }) => (
        <Row
          key={id}
          title={
            <>
              {nameOf(provider)} <Tag>Linked</Tag>
            </>
          }
          detail={`Since ${formatDate(linked_at)}.`}
        >
          <Button small disabled={unlinking.isPending} onClick={() => unlinking.mutate(id)}>
            Unlink {nameOf(provider)}
          </Button>
        </Row>
      ))}
      {providers
        .filter(({ id }) => !links.some(({ provider }) => provider === id))
        .map(({ id, name }) => (
          <Row key={id} title={name} detail="Link it to sign in without a password.">
            <Button small disabled={linking.isPending} onClick={() => linking.mutate(id)}>
              Link {name}
            </Button>
          </Row>
        ))}
    </>
  );
}
