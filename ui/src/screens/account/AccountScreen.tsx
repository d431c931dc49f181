import { KeyRound, LogOut, Trash2, UserRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { inBrowser } from "../../api";
import { BackupCard } from "../../backup";
import { common, localized } from "../../i18n";
import {
  Button,
  Card,
  Dialog,
  Empty,
  Form,
  Loaded,
  Page,
  Tabs,
  toast,
  toastError,
} from "../../kit";
import { currentQuery, navigate } from "../../router";
import * as requests from "./account";
import { NameField, PasswordField } from "./Fields";
import { texts } from "./texts";
import "./account.css";

/** The home page, to which a sign-in card leads on, and the screens that send a guest here. */
const WAITS_FOR_AN_ACCOUNT = /^\/(teach\/classes|join\?.*)?$/;

export default function AccountScreen() {
  const t = localized(texts);
  const loaded = requests.useAccount();
  const toProfiles = <Button href="/profiles">{t.toProfiles}</Button>;
  return (
    <Page title={t.title} width="narrow">
      <Loaded from={loaded}>
        {(account) =>
          account ? (
            <>
              {account.name === null ? <Guest /> : <Member name={account.name} />}
              <BackupCard profile={account} />
              <OwnData account={account} />
            </>
          ) : (
            <Empty
              icon={UserRound}
              title={inBrowser ? t.needsServer : t.noAccounts}
              action={toProfiles}
            />
          )
        }
      </Loaded>
    </Page>
  );
}

function Guest() {
  const t = localized(texts);
  const [tab, setTab] = useState<"signIn" | "signUp">("signIn");
  const isNew = tab === "signUp";

  async function submit(field: (name: string) => string) {
    await (isNew ? requests.signUp : requests.signIn)(field("name").trim(), field("password"));
    toast(isNew ? t.created : t.signedIn);
    const back = currentQuery().get("back");
    if (back && (WAITS_FOR_AN_ACCOUNT.test(back) || (!isNew && (await requests.playsAt(back))))) {
      navigate(back, { replace: true });
    }
  }

  return (
    <Card class="account-guest">
      <Tabs
        label={t.title}
        value={tab}
        options={(["signIn", "signUp"] as const).map((value) => ({ value, label: t.tabs[value] }))}
        onChange={setTab}
      />
      <p class="muted">{isNew ? t.aboutSignUp : t.aboutSignIn}</p>
      <Form key={tab} action={t[tab]} onSubmit={submit}>
        <NameField hint={isNew ? t.nameHint : undefined} initial={currentQuery().get("name")} />
        <PasswordField name="password" label={t.password} isNew={isNew} />
      </Form>
      {!isNew && <p class="muted small">{t.forgotten}</p>}
    </Card>
  );
}

function Member({ name }: { name: string }) {
  const t = localized(texts);
  const c = localized(common);
  const [changing, setChanging] = useState(false);

  async function changePassword(field: (name: string) => string) {
    await requests.changePassword(name, field("password"), field("new"));
    setChanging(false);
    toast(t.passwordChanged);
  }

  return (
    <Card title={<bdi>{name}</bdi>}>
      <p class="muted">{t.aboutMember}</p>
      <div class="row">
        <Button icon={KeyRound} onClick={() => setChanging(true)}>
          {t.changePassword}
        </Button>
        <Button icon={LogOut} onClick={() => requests.signOut().catch(toastError)}>
          {t.signOut}
        </Button>
      </div>
      {changing && (
        <Dialog title={t.changePassword} onClose={() => setChanging(false)}>
          <Form action={c.save} onSubmit={changePassword}>
            {/* Tells a password manager whose password this is. */}
            <input hidden readOnly autocomplete="username" value={name} />
            <PasswordField name="password" label={t.oldPassword} />
            <PasswordField name="new" label={t.newPassword} isNew />
          </Form>
        </Dialog>
      )}
    </Card>
  );
}

function OwnData({ account }: { account: requests.Account }) {
  const t = localized(texts);
  const [deleting, setDeleting] = useState(false);

  async function remove(field: (name: string) => string) {
    await requests.remove(account, field("password"));
    toast(t.deleted);
  }

  return (
    <Card title={t.data}>
      <p class="muted">{t.aboutData}</p>
      <div class="row">
        <Button kind="danger" icon={Trash2} onClick={() => setDeleting(true)}>
          {t.delete}
        </Button>
      </div>
      {deleting && (
        <Dialog title={t.deleteQuestion} onClose={() => setDeleting(false)}>
          <Form danger action={t.deleteForGood} onSubmit={remove}>
            <p>{t.aboutDeleting}</p>
            {account.name !== null && <PasswordField name="password" label={t.password} />}
          </Form>
        </Dialog>
      )}
    </Card>
  );
}
