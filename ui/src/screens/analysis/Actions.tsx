import {
  BookOpen,
  Check,
  Ellipsis,
  FilePlus,
  FolderOpen,
  FoldVertical,
  GraduationCap,
  Keyboard,
  MoveUpRight,
  NotebookPen,
  PencilRuler,
  Printer,
  Save,
  Share2,
  Swords,
  Tags,
} from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { common, localized } from "../../i18n";
import {
  Button,
  Dialog,
  Menu,
  MenuItem,
  PanelSection,
  toast,
  toastError,
  useWindowEvent,
} from "../../kit";
import { changes } from "../../library";
import { DrillItems, openingTexts } from "../../openings";
import { href, navigate } from "../../router";
import { withQuery } from "./address";
import type { Drafts } from "./drafts";
import { DetailsDialog } from "./GameDetails";
import { fenAt, textsOf } from "./game";
import { checkSaved, save } from "./library";
import { OpenGame } from "./OpenGame";
import { ShareDialog } from "./ShareDialog";
import { arrowsShown, variationsFolded } from "./settings";
import type { Study } from "./study";
import { texts } from "./texts";
import { endOfLine, lineTo } from "./tree";

/** An exercise may take this many of the half-moves that follow as its solution. */
const SEQUEL = 20;

export type OpenDialog = "open" | "details" | "share" | "keys" | null;

interface Props {
  study: Study;
  drafts: Drafts;
  dialog: OpenDialog;
  onDialog: (dialog: OpenDialog) => void;
}

/** The row of things to do with the whole game, and their dialogs. */
export function Actions({ study, drafts, dialog, onDialog }: Props) {
  const t = localized(texts);
  const c = localized(common);
  const { game, current, filing, orientation } = study;
  const { variant } = game;
  const { isSaving, isSaved, filed, saveNow, review } = useSaving(study);
  const position = { variant, fen: fenAt(game, current) };
  const color = orientation === "black" ? orientation : null;
  const sequel = textsOf(lineTo(endOfLine(current)).slice(current.ply, current.ply + SEQUEL));
  const close = () => onDialog(null);
  function printGame() {
    drafts.keep(study);
    navigate(withQuery({ draft: study.id, print: 1 }));
  }
  return (
    <PanelSection tools class="analysis-actions">
      <Button kind="quiet" icon={FolderOpen} onClick={() => onDialog("open")}>
        {t.open}
      </Button>
      <Button kind="quiet" icon={PencilRuler} href={href("/editor", { ...position, color })}>
        {t.editor}
      </Button>
      <Button kind="quiet" icon={isSaved ? Check : Save} busy={isSaving} onClick={() => saveNow()}>
        {isSaved ? t.saved : c.save}
      </Button>
      <Button kind="quiet" icon={Share2} onClick={() => onDialog("share")}>
        {t.share}
      </Button>
      <Menu label={c.more} icon={Ellipsis} text={c.more}>
        <MenuItem icon={GraduationCap} disabled={!game.root.children.length} onClick={review}>
          {c.review}
        </MenuItem>
        <MenuItem icon={Swords} href={href("/", position)}>
          {t.playFromHere}
        </MenuItem>
        <MenuItem
          icon={NotebookPen}
          href={href("/exercise", { ...position, moves: sequel.join(" ") || null })}
        >
          {c.makeExercise}
        </MenuItem>
        <MenuItem icon={Printer} onClick={printGame}>
          {t.printGame}
        </MenuItem>
        {game.root.children.length > 0 && <DrillItems saved={filed} />}
        <MenuItem icon={BookOpen} href={href("/openings", { variant })}>
          {localized(openingTexts).openings}
        </MenuItem>
        <MenuItem icon={Tags} onClick={() => onDialog("details")}>
          {t.details}
        </MenuItem>
        {filing.gameId && filing.unsaved && (
          <MenuItem icon={Save} onClick={() => saveNow({ asCopy: true })}>
            {t.saveCopy}
          </MenuItem>
        )}
        <MenuItem icon={FilePlus} href={href("/analysis", { variant })}>
          {t.newAnalysis}
        </MenuItem>
        <MenuItem icon={MoveUpRight} onClick={() => (arrowsShown.value = !arrowsShown.value)}>
          {arrowsShown.value ? t.hideArrows : t.showArrows}
        </MenuItem>
        <MenuItem
          icon={FoldVertical}
          onClick={() => (variationsFolded.value = !variationsFolded.value)}
        >
          {variationsFolded.value ? t.unfold : t.fold}
        </MenuItem>
        <MenuItem icon={Keyboard} onClick={() => onDialog("keys")}>
          {t.keys}
        </MenuItem>
      </Menu>
      <OpenGame
        study={study}
        drafts={drafts}
        isAsked={dialog === "open"}
        onAsk={() => onDialog("open")}
        onClose={close}
      />
      {dialog === "details" && <DetailsDialog study={study} onClose={close} />}
      {dialog === "share" && <ShareDialog study={study} onClose={close} />}
      {dialog === "keys" && <KeysDialog onClose={close} />}
    </PanelSection>
  );
}

function useSaving(study: Study) {
  const t = localized(texts);
  const [isSaving, setSaving] = useState(false);
  const { gameId, unsaved } = study.filing;
  const isSaved = gameId !== null && !unsaved;
  // The game may be deleted or changed on another screen, in another tab or on another device.
  const check = () => void checkSaved(study).catch(() => study.unfiled());
  useEffect(check, [study, changes.value]);
  useWindowEvent("focus", check);

  /** The game's id in the library, once it is there as it stands. */
  async function filed(options = {}): Promise<string | undefined> {
    setSaving(true);
    try {
      return await save(study, options);
    } catch (error) {
      toastError(error);
    } finally {
      setSaving(false);
    }
  }

  async function saveNow(options?: { asCopy: boolean }) {
    const id = await filed(options);
    const action = { label: t.myGames, run: () => navigate("/games") };
    if (id) toast(gameId && id !== gameId ? t.savedCopy : t.savedToLibrary, { action });
  }

  async function review() {
    const id = await filed();
    if (id) navigate(`/analysis/review/${id}`);
  }

  return { isSaving, isSaved, filed, saveNow, review };
}

function KeysDialog({ onClose }: { onClose: () => void }) {
  const t = localized(texts);
  return (
    <Dialog title={t.keys} onClose={onClose}>
      <dl class="analysis-keys">
        {t.keyList.map(([keys, meaning]) => (
          <div key={meaning}>
            <dt>
              {keys?.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
