import { useQuery } from "@tanstack/react-query";
import { useSearchParams } from "react-router";
import type { Credentials, SignInOptions } from "../../../../model/sign-in.ts";
import { Tag } from "../../../ui/badge.tsx";
import { Loaded } from "../../../ui/loading.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Opener } from "../../../ui/opener.tsx";
import { PageHeader } from "../../../ui/page-header.tsx";
import { Unlocked } from "../../../ui/read-only.tsx";
import { Row } from "../../../ui/row.tsx";
import { Section } from "../../../ui/section.tsx";
import { credentialsQuery, providerFault, signInOptionsQuery } from "../auth-api.ts";
import { UnconfirmedNotice } from "../unconfirmed-notice.tsx";
import { DeleteAccountDialog } from "./delete-account-dialog.tsx";
import { EmailDialog } from "./email-dialog.tsx";
import { NameDialog } from "./name-dialog.tsx";
import { PasswordDialog } from "./password-dialog.tsx";
import { ProviderRows } from "./provider-rows.tsx";
import { SecondFactorRows } from "./second-factor-rows.tsx";
import { SessionList } from "./session-list.tsx";

const LIST = "card min-w-0 divide-y self-start";

/** Uses no workspace, so that it also serves someone who has none. */
export function AccountPage() {
  const options = useQuery(signInOptionsQuery);
  const fault = useSearchParams()[0].get("error");
  return (
    <Unlocked>
      <PageHeader title="Your Account" description="How you sign in, in every workspace that you belong to." />
      {fault && (
        <Notice warning className="mb-6">
          {providerFault(fault)}
        </Notice>
      )}
      <Loaded query={useQuery(credentialsQuery)}>
        {(own) => <Loaded query={options}>{(loaded) => <Sections own={own} options={loaded} />}</Loaded>}
      </Loaded>
    </Unlocked>
  );
}

function Sections({ own, options }: { own: Credentials; options: SignInOptions }) {
  const { name, email, has_password } = own;
  return (
    <div className="grid gap-10">
      {options.has_mail && !own.is_email_confirmed && (
        <UnconfirmedNotice email={email}>You need to confirm your address before you next sign in.</UnconfirmedNotice>
      )}
      <Section title="Profile" description="Your colleagues see both. Reports name you as facilitator and issuer.">
        <ul className={LIST}>
          <Row title="Name" detail={name}>
            <Opener label="Change Name">{(onClose) => <NameDialog {...{ name, onClose }} />}</Opener>
          </Row>
          <Row title={<>Email {own.is_email_confirmed && <Tag>Confirmed</Tag>}</>} detail={email}>
            <Opener label="Change Email">
              {(onClose) => <EmailDialog hasMail={options.has_mail} onClose={onClose} />}
            </Opener>
          </Row>
        </ul>
      </Section>
      <Section
        title="Signing In"
        description="With an authenticator app set up, each of these ways also asks for its code."
      >
        <ul className={LIST}>
          <Row title="Password" detail={has_password ? "Changing it signs out your other sessions." : "You have none."}>
            <Opener label={has_password ? "Change Password" : "Set a Password"}>
              {(onClose) => <PasswordDialog {...{ own, onClose }} />}
            </Opener>
          </Row>
          <ProviderRows links={own.links} providers={options.providers} />
          <SecondFactorRows own={own} />
        </ul>
      </Section>
      <Section title="Sessions" description="Where you are signed in. End any that you do not recognize.">
        <SessionList />
      </Section>
      <Section title="Leaving" description="This cannot be undone.">
        <ul className={LIST}>
          <Row title="Delete your account" detail="Workspaces that only you are in go with it.">
            <Opener label="Delete Account">{(onClose) => <DeleteAccountDialog {...{ email, onClose }} />}</Opener>
          </Row>
        </ul>
      </Section>
    </div>
  );
}
