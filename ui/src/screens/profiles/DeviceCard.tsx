import { useLoad, worksOffline } from "../../api";
import { localized } from "../../i18n";
import { Card } from "../../kit";
import { texts } from "./texts";

/** In the browser edition: where the data is, how safe it is there, and how to install the app. */
export function DeviceCard() {
  const t = localized(texts).device;
  const isPersistent = useLoad(async () => navigator.storage?.persisted(), []).data;
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return (
    <Card title={t.title}>
      <p>{worksOffline.value ? t.offline : t.notOffline}</p>
      <p>{isPersistent ? t.kept : t.mayBeErased}</p>
      {!isInstalled && <p class="muted">{t.install}</p>}
    </Card>
  );
}
