import { signal } from "@preact/signals";
import { Download, Pencil, Plus, Trash2 } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { api, call, type Load, refusedAsRepeat } from "../../api";
import { common, currentLang, localized } from "../../i18n";
import {
  Button,
  classes,
  confirm,
  ErrorState,
  Loading,
  Menu,
  MenuItem,
  Page,
  Tabs,
  toast,
  toastError,
  useWindowEvent,
} from "../../kit";
import { currentQuery, href, navigate, type ScreenProps } from "../../router";
import { ClassDialog } from "./ClassDialog";
import { Grid } from "./Grid";
import { Causes, Mistakes } from "./Mistakes";
import { NewTaskDialog } from "./NewTaskDialog";
import { Pupils } from "./Pupils";
import { CLASSES, type Class, classAddress, type SignInCard, useClass, within } from "./requests";
import { SignInCards } from "./SignInCards";
import { texts } from "./texts";
import "./classes.css";

const TABS = ["grid", "mistakes", "pupils"] as const;

/** By class. They outlast the screen, since their passwords cannot be asked for again. */
const cardsInHand = signal<Record<number, SignInCard[]>>({});

export default function ClassScreen({ params }: ScreenProps) {
  const load = useClass(Number(params.class));
  if (load.error) {
    return (
      <ErrorState error={load.error} onRetry={load.reload}>
        <Button href={CLASSES}>{localized(texts).allClasses}</Button>
      </ErrorState>
    );
  }
  return load.data ? <OwnClass own={load.data} load={load} /> : <Loading />;
}

function OwnClass({ own, load }: { own: Class; load: Load<Class> }) {
  const t = localized(texts);
  const c = localized(common);
  const [dialog, setDialog] = useState<"task" | "settings" | null>(null);
  const cards = cardsInHand.value[own.id] ?? [];
  // A class with nobody in it opens at its pupils, and stays there while they are added.
  const opening = useRef<(typeof TABS)[number]>(own.pupils.length ? "grid" : "pupils");
  const tab = TABS.find((each) => each === currentQuery().get("tab")) ?? opening.current;
  const show = (tab: string) => navigate(href(classAddress(own.id), { tab }), { replace: true });
  const close = () => setDialog(null);
  // Pupils join and work while the coach is in another window. The grid follows `own`.
  useWindowEvent("focus", load.reload);

  function setCards(cards: SignInCard[]) {
    cardsInHand.value = { ...cardsInHand.value, [own.id]: cards };
  }

  function addCard(card: SignInCard) {
    const old = cardsInHand.value[own.id] ?? [];
    setCards([...old.filter(({ pupil_id }) => pupil_id !== card.pupil_id), card]);
  }

  async function remove() {
    const question = { title: t.deleteQuestion(own.name), text: t.aboutDeleting };
    if (!(await confirm({ ...question, action: t.deleteClass, danger: true }))) return;
    await call(api.DELETE("/api/v1/classes/{class_id}", within(own.id))).catch((error) => {
      if (!refusedAsRepeat(error, "not_found")) throw error;
    });
    navigate(CLASSES, { replace: true });
  }

  const csv = href(`/api/v1/classes/${own.id}/grid.csv`, { lang: currentLang() });
  const actions = (
    <>
      <Button kind="primary" icon={Plus} onClick={() => setDialog("task")}>
        {t.setHomework}
      </Button>
      <Menu label={c.more}>
        <MenuItem icon={Download} href={csv} download>
          {t.csv}
        </MenuItem>
        <MenuItem icon={Pencil} onClick={() => setDialog("settings")}>
          {t.settings}
        </MenuItem>
        <MenuItem icon={Trash2} onClick={() => remove().catch(toastError)}>
          {t.deleteClass}
        </MenuItem>
      </Menu>
    </>
  );
  const lead = (
    <span class="no-print">
      <a href={CLASSES}>{t.allClasses}</a> · {t.pupilCount(own.pupils.length)} ·{" "}
      {c.variants[own.variant]}
    </span>
  );
  return (
    <Page title={own.name} {...{ lead, actions }} width="wide" class="class-page">
      {cards.length > 0 && <SignInCards {...{ own, cards }} onDone={() => setCards([])} />}
      <div class={classes("stack", cards.length > 0 && "no-print")}>
        <div class="no-print">
          <Tabs
            label={own.name}
            value={tab}
            options={TABS.map((value) => ({ value, label: t.tabs[value] }))}
            onChange={show}
          />
        </div>
        {tab === "grid" && (
          <Grid own={own} onSet={() => setDialog("task")} onRefresh={load.reload} />
        )}
        {tab === "mistakes" && (
          <>
            <Causes classId={own.id} variant={own.variant} />
            <Mistakes classId={own.id} />
          </>
        )}
        {tab === "pupils" && <Pupils own={own} onChange={load.reload} onCard={addCard} />}
      </div>
      {dialog === "task" && (
        <NewTaskDialog
          own={own}
          onClose={close}
          onSet={() => {
            close();
            toast(t.taskSet);
            load.reload();
            show("grid");
          }}
        />
      )}
      {dialog === "settings" && (
        <ClassDialog
          title={t.settings}
          old={own}
          onClose={close}
          onSave={async (body) => {
            load.set(
              await call(api.PUT("/api/v1/classes/{class_id}", { ...within(own.id), body })),
            );
            close();
          }}
        />
      )}
    </Page>
  );
}
