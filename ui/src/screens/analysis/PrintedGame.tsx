import { ArrowLeft, Printer } from "lucide-preact";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { drawn, PaperDiagram } from "../../board";
import { common, localized } from "../../i18n";
import { Button, Page, Select, Sentence } from "../../kit";
import { fenAt, type Game, knownTag, numberText, playersOf, turnAt, usualFen } from "./game";
import { markOf, proseOf, signsOf } from "./glyphs";
import { type Block, blocksOf, DIAGRAMS, type Diagrams } from "./printout";
import { shapesIn } from "./shapes";
import { texts } from "./texts";
import type { TreeNode } from "./tree";
import "./printout.css";

const DEEPEST_INDENT = 4;

/** The game with its notes and diagrams, as it prints. `back` leads to the board. */
export function PrintedGame({ game, back }: { game: Game; back: string }) {
  const t = localized(texts);
  const c = localized(common);
  const [diagrams, setDiagrams] = useState<Diagrams>("marked");
  const round = knownTag(game, "Round");
  const facts = [
    ...["Event", "Site", "Date"].map((name) => knownTag(game, name).replace(/(\.\?+)+$/, "")),
    round && `${t.tags.Round} ${round}`,
    c.variants[game.variant],
  ];
  const actions = (
    <>
      <Button icon={ArrowLeft} href={back}>
        {t.toBoard}
      </Button>
      <Button kind="primary" icon={Printer} onClick={() => print()}>
        {t.print}
      </Button>
    </>
  );
  return (
    <Page
      title={playersOf(game) || t.aGame}
      lead={facts.filter(Boolean).join(" · ")}
      actions={actions}
      class="printout"
    >
      <Select
        class="no-print printout-choice"
        label={t.diagrams}
        value={diagrams}
        options={DIAGRAMS.map((value) => ({ value, label: t.diagramsAt[value] }))}
        onChange={setDiagrams}
      />
      <article class="card printout-game">
        {blocksOf(game, diagrams, game.fen !== usualFen(game.variant)).map((block, index) => (
          <BlockView key={index} {...{ game, block }} />
        ))}
        {game.result && (
          <p class="printout-main">{game.result === "draw" ? c.draw : c.wins[game.result]}</p>
        )}
      </article>
    </Page>
  );
}

function BlockView({ game, block }: { game: Game; block: Block }) {
  if (block.kind === "diagram") return <Figure game={game} node={block.node} />;
  if (block.kind === "comment") {
    return (
      <p class="printout-comment">
        <Sentence>{block.text}</Sentence>
      </p>
    );
  }
  const { depth, nodes } = block;
  // In a variation the notes stand among the moves.
  const note = (comment?: string) => depth > 0 && proseOf(comment);
  return (
    <p
      class={depth ? "printout-variation" : "printout-main"}
      style={{ "--depth": Math.min(depth, DEEPEST_INDENT) }}
    >
      {nodes.map((node, index) => {
        const [before, after] = [note(node.notes.comment_before), note(node.notes.comment)];
        const isFirst = !index || Boolean(before || note(node.parent?.notes.comment));
        return (
          <Fragment key={node.id}>
            {before && <i>{before} </i>}
            <span class="notation unbroken">{moveText(game, node, isFirst)}</span>{" "}
            {after && <i>{after} </i>}
          </Fragment>
        );
      })}
    </p>
  );
}

function Figure({ game, node }: { game: Game; node: TreeNode }) {
  const { after } = localized(texts);
  const { variant } = game;
  return (
    <figure>
      <PaperDiagram
        variant={variant}
        fen={fenAt(game, node)}
        {...drawn(shapesIn(variant, node.notes.comment))}
      />
      <figcaption>
        {node.move
          ? after(moveText(game, node, true))
          : localized(common).toMove[turnAt(game, node)]}
      </figcaption>
    </figure>
  );
}

function moveText(game: Game, { ply, move, notes }: TreeNode, isFirst: boolean): string {
  return `${numberText(game, ply, isFirst)} ${move?.text}${markOf(notes)} ${signsOf(notes)}`.trim();
}
