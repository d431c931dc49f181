import { KeyRound, Pencil, UserMinus } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, refusedAsRepeat, useServerStatus } from "../../api";
import { common, localized } from "../../i18n";
import { Card, confirm, Dialog, Field, Form, Menu, MenuItem, toastError } from "../../kit";
import { AddAccounts, AddProfiles } from "./AddPupils";
import { Invitation } from "./Invitation";
import {
  type Class,
  LONGEST_NAME,
  type Pupil,
  pupilAddress,
  type SignInCard,
  within,
} from "./requests";
import { texts } from "./texts";

const ROUTE = "/api/v1/classes/{class_id}/pupils/{pupil_id}";

export interface RollProps {
  own: Class;
  onChange: () => void;
  onCard: (card: SignInCard) => void;
}

/** Who is in the class, and the ways to bring more in. */
export function Pupils(props: RollProps) {
  const t = localized(texts);
  const { own } = props;
  const { isPublic } = useServerStatus(own.variant);
  return (
    <div class="class-columns">
      <div class="stack no-print">
        <Card title={t.tabs.pupils}>
          {own.pupils.length ? (
            <ul class="class-list">
              {own.pupils.map((pupil) => (
                <PupilRow key={pupil.id} pupil={pupil} {...props} />
              ))}
            </ul>
          ) : (
            <p class="muted">{t.noPupils}</p>
          )}
        </Card>
        {isPublic && <AddAccounts {...props} />}
      </div>
      {isPublic && <Invitation {...props} />}
      {isPublic === false && <AddProfiles {...props} />}
    </div>
  );
}

function PupilRow({ own, pupil, onChange, onCard }: RollProps & { pupil: Pupil }) {
  const t = localized(texts);
  const [renaming, setRenaming] = useState(false);
  const at = within(own.id, { pupil_id: pupil.id });

  async function rename(field: (name: string) => string) {
    await call(api.PUT(ROUTE, { ...at, body: { name: field("name") } }));
    setRenaming(false);
    onChange();
  }

  async function reset() {
    const question = { title: t.resetQuestion(pupil.name), text: t.aboutResetting };
    if (!(await confirm({ ...question, action: t.reset }))) return;
    onCard(await call(api.POST(`${ROUTE}/password`, at)));
  }

  async function remove() {
    const text = pupil.sign_in_name ? `${t.aboutRemoving} ${t.noMoreResets}` : t.aboutRemoving;
    const question = { title: t.removeQuestion(pupil.name), text, action: t.remove, danger: true };
    if (!(await confirm(question))) return;
    await call(api.DELETE(ROUTE, at)).catch((error) => {
      if (!refusedAsRepeat(error, "not_found")) throw error;
    });
    onChange();
  }

  return (
    <li>
      <div>
        <a href={pupilAddress(own.id, pupil.id)}>{pupil.name}</a>
        {pupil.sign_in_name && <p class="muted small">{t.signsInAs(pupil.sign_in_name)}</p>}
      </div>
      <Menu label={t.actionsFor(pupil.name)}>
        <MenuItem icon={Pencil} onClick={() => setRenaming(true)}>
          {t.rename}
        </MenuItem>
        {pupil.sign_in_name && (
          <MenuItem icon={KeyRound} onClick={() => reset().catch(toastError)}>
            {t.reset}
          </MenuItem>
        )}
        <MenuItem icon={UserMinus} onClick={() => remove().catch(toastError)}>
          {t.remove}
        </MenuItem>
      </Menu>
      {renaming && (
        <Dialog title={t.rename} onClose={() => setRenaming(false)}>
          <Form action={localized(common).save} onSubmit={rename}>
            <Field label={t.nameInClass}>
              <input name="name" required maxLength={LONGEST_NAME} defaultValue={pupil.name} />
            </Field>
          </Form>
        </Dialog>
      )}
    </li>
  );
}
