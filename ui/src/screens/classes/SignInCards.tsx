import { Printer } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { localized } from "../../i18n";
import { Button, Callout, confirm, useWindowEvent } from "../../kit";
import { QrCode } from "../../qr";
import { href, linkFor } from "../../router";
import type { Class, SignInCard } from "./requests";
import { texts } from "./texts";

interface Props {
  own: Class;
  cards: SignInCard[];
  onDone: () => void;
}

/** Cards to print and cut out. The passwords are nowhere but on this screen. */
export function SignInCards({ own, cards, onDone }: Props) {
  const t = localized(texts);
  const top = useRef<HTMLElement>(null);
  useLayoutEffect(() => void top.current?.scrollIntoView(), [cards]);
  useWindowEvent("beforeunload", (event) => event.preventDefault());

  async function done() {
    if (await confirm({ title: t.hideCardsQuestion, text: t.aboutCards, action: t.hideCards })) {
      onDone();
    }
  }

  return (
    <section class="stack" aria-label={t.cards} ref={top}>
      <div class="stack no-print">
        <Callout tone="warn" title={t.cards}>
          {t.aboutCards}
        </Callout>
        <div class="row">
          <Button kind="primary" icon={Printer} onClick={() => print()}>
            {t.printCards}
          </Button>
          <Button onClick={done}>{t.hideCards}</Button>
        </div>
      </div>
      <ul class="class-cards">
        {cards.map(({ pupil_id, name, sign_in_name, password }) => (
          <li key={pupil_id} class="class-card">
            <div>
              <strong>{name}</strong>
              <p class="small">Damka · {own.name}</p>
              <dl>
                <dt>{t.address}</dt>
                <dd>{location.host}/account</dd>
                <dt>{t.signInName}</dt>
                <dd class="class-secret">{sign_in_name}</dd>
                <dt>{t.password}</dt>
                <dd class="class-secret">{password}</dd>
              </dl>
            </div>
            <QrCode
              text={linkFor(href("/account", { name: sign_in_name, back: "/" }))}
              label={t.qrCode}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
