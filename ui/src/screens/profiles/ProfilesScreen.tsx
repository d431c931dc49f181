import { Pencil, Plus, Trash2, UsersRound } from "lucide-preact";
import { useState } from "preact/hooks";
import { inBrowser } from "../../api";
import { BackupCard } from "../../backup";
import { errorText, localized } from "../../i18n";
import { Badge, Button, confirm, Empty, IconButton, Loaded, Page, toastError } from "../../kit";
import { DeviceCard } from "./DeviceCard";
import { NameDialog } from "./NameDialog";
import { create, type Profile, remove, rename, switchTo, useProfiles } from "./profiles";
import { texts } from "./texts";
import "./profiles.css";

export default function ProfilesScreen() {
  const t = localized(texts);
  const profiles = useProfiles();
  const [adding, setAdding] = useState(false);
  const add = profiles.data && (
    <Button kind="primary" icon={Plus} onClick={() => setAdding(true)}>
      {t.add}
    </Button>
  );
  return (
    <Page title={t.title} lead={t.about} actions={add} width="narrow">
      <Loaded from={profiles}>
        {(found) =>
          found ? (
            <ul class="card profiles-list">
              {found.all.map((profile) => (
                <Row
                  key={profile.id}
                  profile={profile}
                  inUse={profile.id === found.current.id}
                  isLast={found.all.length === 1}
                />
              ))}
            </ul>
          ) : (
            <Empty icon={UsersRound} title={errorText({ code: "local_only" })} />
          )
        }
      </Loaded>
      {profiles.data && <BackupCard profile={profiles.data.current} />}
      {inBrowser && <DeviceCard />}
      {adding && <NameDialog title={t.add} onSave={create} onClose={() => setAdding(false)} />}
    </Page>
  );
}

function Row({ profile, inUse, isLast }: { profile: Profile; inUse: boolean; isLast: boolean }) {
  const t = localized(texts);
  const [renaming, setRenaming] = useState(false);
  const name = profile.name ?? t.unnamed;

  async function askAndRemove() {
    const question = { title: t.removeTitle(name), text: t.removeText, action: t.remove };
    if (await confirm({ ...question, danger: true })) await remove(profile).catch(toastError);
  }

  return (
    <li>
      <strong>{name}</strong>
      {inUse ? (
        <Badge tone="good">{t.inUse}</Badge>
      ) : (
        <Button
          small
          aria-label={`${t.choose}: ${name}`}
          onClick={() => switchTo(profile).catch(toastError)}
        >
          {t.choose}
        </Button>
      )}
      <IconButton icon={Pencil} label={`${t.rename}: ${name}`} onClick={() => setRenaming(true)} />
      {!isLast && (
        <IconButton icon={Trash2} label={`${t.remove}: ${name}`} onClick={askAndRemove} />
      )}
      {renaming && (
        <NameDialog
          title={t.rename}
          name={profile.name}
          onSave={(text) => rename(profile, text)}
          onClose={() => setRenaming(false)}
        />
      )}
    </li>
  );
}
