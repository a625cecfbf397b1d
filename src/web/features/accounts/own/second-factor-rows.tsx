import type { Credentials } from "../../../../model/sign-in.ts";
import { plural } from "../../../../model/text.ts";
import { Tag } from "../../../ui/badge.tsx";
import { Opener } from "../../../ui/opener.tsx";
import { Row } from "../../../ui/row.tsx";
import { NewCodesDialog, SetUpDialog, TurnOffDialog } from "./second-factor-dialogs.tsx";

export function SecondFactorRows({ own: { two_factor, has_password: hasPassword } }: { own: Credentials }) {
  return (
    <>
      <Row
        title={
          <>
            Second factor <Tag>{two_factor ? "On" : "Off"}</Tag>
          </>
        }
        detail="A code from an authenticator app, so that a stolen password or mailbox is not enough."
      >
        <Opener
          key={String(!two_factor)}
          label={two_factor ? "Turn Off" : "Set Up"}
          variant={two_factor ? undefined : "primary"}
        >
          {(onClose) =>
            two_factor ? <TurnOffDialog {...{ hasPassword, onClose }} /> : <SetUpDialog {...{ hasPassword, onClose }} />
          }
        </Opener>
      </Row>
      {two_factor && (
        <Row
          title="Backup codes"
          detail={`${plural(two_factor.backup_codes_left, "code")} left, for when you cannot use the app.`}
        >
          <Opener label="Make New Codes">{(onClose) => <NewCodesDialog {...{ hasPassword, onClose }} />}</Opener>
        </Row>
      )}
    </>
  );
}
