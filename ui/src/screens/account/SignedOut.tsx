import { visitor } from "../../api";
import { localized } from "../../i18n";
import { Button, Card, Form, Page, toast, toastError } from "../../kit";
import { signIn, signOut } from "./account";
import { NameField, PasswordField } from "./Fields";
import { texts } from "./texts";

/** Takes any screen's place once the session has ended. The address stays, and so leads back. */
export function SignedOut() {
  const t = localized(texts);
  const wasGuest = visitor.value?.name === null;

  async function submit(field: (name: string) => string) {
    await signIn(field("name").trim(), field("password"));
    toast(t.signedIn);
  }

  return (
    <Page title={t.signedOut} width="narrow">
      <Card>
        <p role="alert">{wasGuest ? t.guestEnded : t.aboutSignedOut}</p>
        <Form action={t.signIn} onSubmit={submit}>
          <NameField initial={visitor.value?.name} />
          <PasswordField name="password" label={t.password} />
        </Form>
        <Button kind="quiet" onClick={() => signOut().catch(toastError)}>
          {t.asGuest}
        </Button>
      </Card>
    </Page>
  );
}
