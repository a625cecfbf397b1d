import { useQuery } from "@tanstack/react-query";
import Bowser from "bowser";
import { api, bodyOf, succeeded } from "../../../api.ts";
import { useAction } from "../../../query-client.ts";
import { Tag } from "../../../ui/badge.tsx";
import { Button } from "../../../ui/button.tsx";
import { formatDate, formatDateAndTime } from "../../../ui/format.ts";
import { Loaded } from "../../../ui/loading.tsx";
import { Row } from "../../../ui/row.tsx";
import { postToAuth } from "../auth-api.ts";
import { signOutEverywhere } from "../session.ts";
import { SignOut } from "../sign-out.tsx";

function deviceOf(userAgent: string): string {
  const { browser, os } = Bowser.parse(userAgent || "unknown");
  return browser.name && os.name ? `${browser.name} on ${os.name}` : "A script or an unknown browser";
}

export function SessionList() {
  const query = useQuery({ queryKey: ["sessions"], queryFn: () => bodyOf(api.account.sessions.$get()) });
  const ending = useAction({
    run: (id: string | undefined): Promise<unknown> =>
      id ? succeeded(api.account.sessions[":id"].$delete({ param: { id } })) : postToAuth("revoke-other-sessions"),
    success: "Signed out there",
    failure: "Error signing out",
  });

  return (
    <Loaded query={query}>
      {({ items }) => (
        <div className="card min-w-0">
          <ul aria-label="Sessions" className="divide-y">
            {items.map(({ id, is_current, user_agent, ip_address, created_at, renewed_at }) => (
              <Row
                key={id}
                title={
                  <>
                    {deviceOf(user_agent)} {is_current && <Tag>This browser</Tag>}
                  </>
                }
                detail={`From ${ip_address || "an unknown address"}, since ${formatDateAndTime(created_at)}. Last used ${formatDate(renewed_at)}.`}
              >
                <SignOut>
                  {(signOut) => (
                    <Button small onClick={is_current ? signOut : () => ending.mutate(id)}>
                      Sign Out
                    </Button>
                  )}
                </SignOut>
              </Row>
            ))}
          </ul>
          {items.length > 1 && (
            <div className="flex flex-wrap gap-2 border-t px-4 py-3 sm:px-5">
              <Button small onClick={() => ending.mutate(undefined)}>
                Sign Out the Others
              </Button>
              <SignOut run={signOutEverywhere}>
                {(onClick) => (
                  <Button small onClick={onClick}>
                    Sign Out Everywhere
                  </Button>
                )}
              </SignOut>
            </div>
          )}
        </div>
      )}
    </Loaded>
  );
}
