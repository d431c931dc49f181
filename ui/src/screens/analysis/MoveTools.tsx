import {
  ArrowUp,
  ArrowUpToLine,
  BookOpen,
  Copy,
  GitBranch,
  MessageCircleQuestionMark,
  MessageSquareText,
  PenLine,
  ShieldAlert,
  Trash2,
} from "lucide-preact";
import type { Ref } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { coachWords } from "../../coach";
import { common, localized } from "../../i18n";
import { Button, copyText, IconButton, Menu, MenuItem, toast } from "../../kit";
import { engineTexts } from "./engineTexts";
import { lineText, numberText } from "./game";
import { ASSESSMENTS, MARKS, markOf, toggleAssessment, toggleMark } from "./glyphs";
import { withoutShapes, withWords } from "./shapes";
import type { Study } from "./study";
import { texts } from "./texts";
import { endOfLine, lineTo, variationStart, walk } from "./tree";
import type { Threat } from "./useAdvice";

const LONGEST_COMMENT = 100_000;

/** What is open under the moves. */
export type Drawer = "explorer" | "comment" | "pen" | null;

interface Props {
  study: Study;
  threat: Threat;
  drawer: Drawer;
  onDrawer: (drawer: Drawer) => void;
  /** Asks the coach about the current move. */
  onAsk: () => void;
  /** Holds the button of the move's menu. */
  menu: Ref<HTMLSpanElement>;
}

/** The strip of things to do with the current position and the move that led to it. */
export function MoveTools({ study, threat, drawer, onDrawer, onAsk, menu }: Props) {
  const t = localized(texts);
  const e = localized(engineTexts);
  const toggle = (which: Drawer) => onDrawer(drawer === which ? null : which);
  return (
    <div class="analysis-tools">
      <Button
        kind="quiet"
        icon={BookOpen}
        class="analysis-named"
        aria-label={e.library}
        aria-pressed={drawer === "explorer"}
        onClick={() => toggle("explorer")}
      >
        <span>{e.library}</span>
      </Button>
      <Button
        kind="quiet"
        icon={ShieldAlert}
        class="analysis-named"
        title={e.whatThreat}
        aria-label={e.whatThreat}
        aria-pressed={threat.isShown}
        onClick={threat.toggle}
      >
        <span>{e.threat}</span>
      </Button>
      <IconButton
        icon={MessageCircleQuestionMark}
        label={localized(coachWords).whyNot}
        onClick={onAsk}
      />
      <IconButton
        icon={MessageSquareText}
        label={t.comment}
        pressed={drawer === "comment"}
        onClick={() => toggle("comment")}
      />
      <IconButton
        icon={PenLine}
        label={t.draw}
        pressed={drawer === "pen"}
        onClick={() => toggle("pen")}
      />
      {study.current.move ? (
        <>
          <MarkMenu study={study} />
          <span ref={menu}>
            <LineMenu study={study} />
          </span>
        </>
      ) : (
        <>
          <Button kind="quiet" title={t.marks} disabled>
            !?
          </Button>
          <IconButton icon={GitBranch} label={t.moveMenu} disabled />
        </>
      )}
    </div>
  );
}

function MarkMenu({ study }: { study: Study }) {
  const t = localized(texts);
  const node = study.current;
  const { notes } = node;
  return (
    <Menu label={t.marks} text="!?">
      <div class="analysis-glyphs">
        <div>
          {MARKS.map((mark) => (
            <MenuItem
              key={mark}
              aria-pressed={markOf(notes) === mark}
              onClick={() => study.annotate(node, toggleMark(notes, mark))}
            >
              <b>{mark}</b> {t.markNames[mark]}
            </MenuItem>
          ))}
        </div>
        <div>
          {[...ASSESSMENTS].map(([nag, sign]) => (
            <MenuItem
              key={nag}
              aria-pressed={notes.nags?.includes(nag) ?? false}
              onClick={() => study.annotate(node, toggleAssessment(notes, nag))}
            >
              <b>{sign}</b> {t.assessments[nag]}
            </MenuItem>
          ))}
        </div>
      </div>
    </Menu>
  );
}

function LineMenu({ study }: { study: Study }) {
  const t = localized(texts);
  const { game, current: node } = study;
  const isMain = !variationStart(node);
  function copyLine() {
    const moves = lineTo(endOfLine(node)).flatMap(({ move }) => move ?? []);
    void copyText(lineText(game, game.root, moves).replaceAll("\u00a0", " ").replace("…", "..."));
  }
  return (
    <Menu label={t.moveMenu} icon={GitBranch}>
      <p class="analysis-menu-title notation">{moveName(study)}</p>
      <MenuItem icon={ArrowUp} disabled={isMain} onClick={() => study.promote(node)}>
        {t.promote}
      </MenuItem>
      <MenuItem icon={ArrowUpToLine} disabled={isMain} onClick={() => study.makeMainLine(node)}>
        {t.makeMain}
      </MenuItem>
      <MenuItem icon={Copy} onClick={copyLine}>
        {t.copyLine}
      </MenuItem>
      <MenuItem icon={Trash2} onClick={() => deleteFromHere(study)}>
        {t.deleteFromHere}
      </MenuItem>
    </Menu>
  );
}

function moveName({ game, current: { ply, move } }: Study): string {
  return `${numberText(game, ply, true)} ${move?.text}`;
}

export function deleteFromHere(study: Study): void {
  const t = localized(texts);
  const c = localized(common);
  const count = [...walk(study.current)].length;
  const run = study.remove(study.current);
  toast(t.deleted(count), { action: { label: c.undo, run } });
}

/** The current move's comment, which is kept as it is typed. */
export function CommentBox({ study, onClose }: { study: Study; onClose: () => void }) {
  const t = localized(texts);
  const node = study.current;
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  // Only a file can put a comment before a move. Its field stays while it is being emptied.
  const prefaced = useRef(node.notes.comment_before ? node : null);
  if (node.notes.comment_before) prefaced.current = node;

  const field = (note: "comment" | "comment_before", label: string) => (
    <textarea
      ref={note === "comment" ? box : undefined}
      rows={note === "comment" ? 3 : 1}
      maxLength={LONGEST_COMMENT}
      aria-label={label}
      placeholder={label}
      value={withoutShapes(node.notes[note])}
      onInput={(event) =>
        study.annotate(node, { [note]: withWords(node.notes[note], event.currentTarget.value) })
      }
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    />
  );
  return (
    <div class="analysis-comment-box">
      {prefaced.current === node && field("comment_before", t.commentBefore(moveName(study)))}
      {field("comment", node.move ? t.commentOn(moveName(study)) : t.commentOnGame)}
    </div>
  );
}
