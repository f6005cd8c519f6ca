import { api, call, type Schemas } from "../../api/client";
import { notify } from "../../api/queries";
import { DialogItem } from "../../components/controls";
import { Confirm, ShownOnce, useDialog } from "../../components/dialogs";
import { useMe } from "../../shell/me";

type User = Schemas["User"];

/** Shows the link to pass on, if there is one. */
export function useInvitation() {
  const show = useDialog();
  return ({ email, sign_in_link }: Schemas["Invitation"], otherwise: string) => {
    if (!sign_in_link) return notify(otherwise);
    show(
      <ShownOnce title={`Sign-in link for ${email}`} value={sign_in_link}>
        Send it to them yourself. It works once, within seven days, and is not shown again.
      </ShownOnce>,
    );
  };
}

/** For a user's menu: the ways to help them back in. */
export function SignInHelp({ user }: { user: User }) {
  const { can } = useMe();
  const invited = useInvitation();
  const params = { path: { user: user.id } };
  if (user.disabled || user.is_service) return null;
  const invite = (
    <Confirm
      title={`Invite ${user.email} again?`}
      action="Invite again"
      danger={false}
      onSubmit={async () =>
        invited(
          await call(api.POST("/users/{user}/invitation", { params })),
          `${user.email} is invited by mail.`,
        )
      }
    >
      For someone who has never signed in. Their earlier link stops working.
    </Confirm>
  );
  const reset = (
    <Confirm
      title={`Turn off two-factor sign-in for ${user.email}?`}
      action="Turn off"
      onSubmit={() => api.DELETE("/users/{user}/two-factor", { params })}
    >
      For someone who has lost their app and their recovery codes. Be sure that it is they who ask.
    </Confirm>
  );
  const disconnect = (
    <Confirm
      title={`Disconnect ${user.email} from providers?`}
      action="Disconnect"
      onSubmit={() => api.DELETE("/users/{user}/identities", { params })}
    >
      For someone whose account at the provider was replaced. The next person to sign in there with
      this address, verified, gets this account.
    </Confirm>
  );
  return (
    <>
      {!user.has_password && (
        <DialogItem needs="manage_group" opens={invite}>
          Invite again
        </DialogItem>
      )}
      {can("manage_organization") && (
        <>
          <DialogItem opens={reset}>Reset two-factor sign-in</DialogItem>
          <DialogItem opens={disconnect}>Disconnect from providers</DialogItem>
        </>
      )}
    </>
  );
}
