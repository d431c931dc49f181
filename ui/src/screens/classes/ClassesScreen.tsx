import { Plus, Users } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, inBrowser, useLoad, useServerStatus, visitor } from "../../api";
import { common, localized } from "../../i18n";
import { Button, Empty, LinkCard, Loaded, Page, preferredVariant } from "../../kit";
import { href, navigate } from "../../router";
import { ClassDialog } from "./ClassDialog";
import { CLASSES, classAddress } from "./requests";
import { texts } from "./texts";

export default function ClassesScreen() {
  const t = localized(texts);
  const c = localized(common);
  const [creating, setCreating] = useState(false);
  const load = useLoad((signal) => call(api.GET("/api/v1/classes", { signal })), []);
  const { isPublic } = useServerStatus(preferredVariant());
  const isGuest = isPublic && visitor.value?.name === null;
  const create = isGuest ? (
    <Button kind="primary" href={href("/account", { back: CLASSES })}>
      {t.toAccount}
    </Button>
  ) : (
    <Button kind="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t.newClass}
    </Button>
  );
  return (
    <Page title={t.classes} width="narrow" actions={load.data?.length ? create : null}>
      <Loaded from={load}>
        {(classes) =>
          classes.length ? (
            <div class="stack">
              {classes.map(({ id, name, variant, pupils }) => (
                <LinkCard key={id} href={classAddress(id)} icon={Users} title={name}>
                  {t.pupilCount(pupils.length)} · {c.variants[variant]}
                </LinkCard>
              ))}
            </div>
          ) : (
            <Empty icon={Users} title={t.noClasses} action={create}>
              {t.aboutClasses} {isGuest && t.needsAccount}
            </Empty>
          )
        }
      </Loaded>
      {isPublic === false && (
        <p class="muted small">
          {t.onOneComputer} {inBrowser ? t.needsServer : t.needsPublic}
        </p>
      )}
      {creating && (
        <ClassDialog
          title={t.newClass}
          onClose={() => setCreating(false)}
          onSave={async (body) => {
            const { id } = await call(api.POST("/api/v1/classes", { body }));
            navigate(classAddress(id));
          }}
        />
      )}
    </Page>
  );
}
