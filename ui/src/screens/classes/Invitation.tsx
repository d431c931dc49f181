import { Copy, Lock, Printer, RefreshCw } from "lucide-preact";
import { api, call, isOnThisComputer } from "../../api";
import { localized } from "../../i18n";
import { Button, Callout, Card, confirm, copyText, toastError } from "../../kit";
import { QrCode } from "../../qr";
import { href, linkFor } from "../../router";
import { type Class, within } from "./requests";
import { texts } from "./texts";

/** The three ways in: the code, its link, and the link as a QR code. */
export function Invitation({ own, onChange }: { own: Class; onChange: () => void }) {
  const t = localized(texts);
  const setOpen = (open: boolean) =>
    call(api.PUT("/api/v1/classes/{class_id}/code", { ...within(own.id), body: { open } })).then(
      onChange,
      toastError,
    );

  async function renew() {
    const question = { title: t.newCodeQuestion, text: t.aboutNewCode, action: t.newCode };
    if (await confirm(question)) await setOpen(true);
  }

  if (!own.code) {
    return (
      <Card title={t.joining} class="no-print">
        <p class="muted">{t.closed}</p>
        <Button onClick={() => setOpen(true)}>{t.open}</Button>
      </Card>
    );
  }
  const code = own.code.replace(/(...)(?=.)/g, "$1-");
  const link = linkFor(href("/join", { code }));
  return (
    <Card title={t.joining} class="class-invitation">
      <p class="muted">{t.aboutJoining(`${location.host}/join`)}</p>
      <QrCode text={link} label={t.qrCode} />
      <p class="class-code notation">{code}</p>
      {isOnThisComputer && <Callout tone="warn">{t.localLink}</Callout>}
      <div class="row no-print">
        <Button small kind="primary" icon={Copy} onClick={() => copyText(link)}>
          {t.copyLink}
        </Button>
        <Button small icon={Printer} onClick={() => print()}>
          {t.print}
        </Button>
        <Button small icon={RefreshCw} onClick={renew}>
          {t.newCode}
        </Button>
        <Button small icon={Lock} onClick={() => setOpen(false)}>
          {t.close}
        </Button>
      </div>
    </Card>
  );
}
