import { api, call, patientApi, useLoad, useServerStatus, visitor } from "../../api";
import { ALL_HOMEWORK, homeworkTexts } from "../../homework";
import { localized } from "../../i18n";
import { Button, Callout, Card, ErrorState, Field, Form, Loading, Page, toast } from "../../kit";
import { currentQuery, href, navigate } from "../../router";
import { texts } from "./texts";
import { WhatCoachSees } from "./WhatCoachSees";

/** A class's link and its QR code lead here, with the code in the address. */
export default function JoinScreen() {
  const t = localized(texts);
  const code = currentQuery().get("code");
  const { isPublic } = useServerStatus("international");
  return (
    <Page title={localized(homeworkTexts).join} width="narrow">
      {isPublic === undefined && <Loading />}
      {isPublic === false && <Callout>{t.needsServer}</Callout>}
      {isPublic && (code ? <Invitation key={code} code={code} /> : <AskForCode />)}
    </Page>
  );
}

function AskForCode() {
  const t = localized(texts);

  async function find(field: (name: string) => string) {
    const code = field("code").trim();
    await call(api.POST("/api/v1/invitation", { body: { code } }));
    navigate(href("/join", { code }));
  }

  return (
    <Card>
      <Form action={t.find} onSubmit={find}>
        <Field label={t.code} hint={t.codeHint}>
          <input
            name="code"
            required
            maxLength={40}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
          />
        </Field>
      </Form>
    </Card>
  );
}

function Invitation({ code }: { code: string }) {
  const t = localized(texts);
  const { data, error } = useLoad(
    (signal) => call(patientApi.POST("/api/v1/invitation", { body: { code }, signal })),
    [],
  );

  async function join(field: (name: string) => string) {
    await call(patientApi.POST("/api/v1/memberships", { body: { code, name: field("name") } }));
    toast(t.joined);
    navigate(ALL_HOMEWORK, { replace: true });
  }

  if (error) {
    return (
      <ErrorState error={error}>
        <Button href="/join">{t.otherCode}</Button>
      </ErrorState>
    );
  }
  if (!data) return <Loading />;
  const name = visitor.value?.name;
  return (
    <Card title={<bdi>{data.name}</bdi>}>
      {data.coach && <p class="muted">{t.coach(data.coach)}</p>}
      {data.joined ? (
        <>
          <p>{t.already}</p>
          <Button kind="primary" href={ALL_HOMEWORK}>
            {localized(homeworkTexts).toHomework}
          </Button>
        </>
      ) : (
        <Form action={t.joinButton} onSubmit={join}>
          <WhatCoachSees />
          {!name && (
            <Callout>
              {t.guest}{" "}
              <a href={href("/account", { back: href("/join", { code }) })}>{t.toAccount}</a>
            </Callout>
          )}
          <Field label={t.name} hint={t.nameHint}>
            <input name="name" required maxLength={40} defaultValue={name ?? ""} />
          </Field>
        </Form>
      )}
    </Card>
  );
}
