import { Play, Swords, Trophy } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../../board";
import { localized } from "../../i18n";
import { Button, Callout, confirm } from "../../kit";
import { href, navigate } from "../../router";
import { Countdown, type LiveTournament, ownBoard, tournamentTexts } from "../../tournaments";
import { requestsFor } from "./requests";
import { unfinished } from "./scores";
import { texts } from "./texts";

/** What is happening, and what the visitor should do next. */
export function Now({ live }: { live: LiveTournament }) {
  const t = localized(texts);
  const { status, standings, organiser, you, next_round_ms, receivedAt } = live.tournament;
  const winners = standings.filter(({ place }) => place === 1).map(({ name }) => name);
  if (status === "finished") {
    return (
      <Callout class="no-print" tone="good" icon={Trophy}>
        {winners.length > 3 ? t.finished : t.won(winners)}
      </Callout>
    );
  }
  return (
    <div class="tournament-now stack no-print">
      {you !== null && <ForPlayer live={live} you={you} />}
      {next_round_ms !== null && (
        <p>
          {localized(tournamentTexts).nextRoundIn}{" "}
          <Countdown ms={next_round_ms} since={receivedAt} />
        </p>
      )}
      {organiser && <NextRound live={live} />}
    </div>
  );
}

function ForPlayer({ live: { tournament, act }, you }: { live: LiveTournament; you: number }) {
  const t = localized(texts);
  const shared = localized(tournamentTexts);
  const { id, players, pairings, online } = tournament;
  const player = players.find((each) => each.id === you);
  const board = ownBoard(tournament);
  const gameId = board?.gameId;

  // A game that was on when the page opened has a button, so that Back still works.
  const seen = useRef(gameId);
  useEffect(() => {
    if (!gameId || gameId === seen.current) return;
    playSound("notice", 0);
    navigate(`/game/${gameId}`);
  }, [gameId]);

  if (!player) return null;
  if (gameId) {
    return (
      <Callout tone="warn" icon={Swords}>
        <div class="spread">
          <strong>{shared.gameIsOn}</strong>
          <Button kind="primary" href={`/game/${gameId}`}>
            {shared.toTheBoard}
          </Button>
        </div>
      </Callout>
    );
  }

  const isOut = player.attendance === "withdrawn";
  async function toggle() {
    const question = { title: t.leaveQuestion, text: t.aboutLeaving, action: t.leave };
    if (!isOut && !(await confirm(question))) return;
    await act(requestsFor(id).changePlayer(you, { attendance: isOut ? "playing" : "withdrawn" }));
  }
  const { name } = player;
  function state() {
    if (isOut) return t.youAreOut;
    if (board && !board.isOver) return t.yourBoard(board.place, board.color, board.opponent);
    const isFree = pairings.at(-1)?.free.includes(name) && unfinished(tournament) > 0;
    return [isFree && t.youAreFree, online && t.stayHere(t.span(online.wait))]
      .filter(Boolean)
      .join(" ");
  }
  return (
    <Callout title={t.youAre(name)}>
      <div class="spread">
        <span>{state()}</span>
        <Button small onClick={toggle}>
          {isOut ? t.comeBack : t.leave}
        </Button>
      </div>
    </Callout>
  );
}

function NextRound({ live: { tournament, act, load } }: { live: LiveTournament }) {
  const t = localized(texts);
  const [busy, setBusy] = useState(false);
  const { id, pairings, rounds, online, system, players } = tournament;
  const number = pairings.length + 1;
  const open = unfinished(tournament);
  // Over the board, a round robin may go on while a game is put off.
  const canPair = number <= rounds && (!open || (system === "round-robin" && !online));
  const awaited = players.filter((each) => !each.has_profile && each.attendance === "playing");

  async function pair() {
    if (online && awaited.length) {
      const text = t.aboutAwaited(awaited.length, t.span(online.wait));
      if (!(await confirm({ title: t.startQuestion, text, action: t.start(number) }))) return;
    }
    setBusy(true);
    const paired = requestsFor(id).pair(number);
    const shown = paired.then(() => {
      navigate(href(`/tournament/${id}`, { tab: "rounds" }), { replace: true });
      return load();
    });
    await act(shown);
    setBusy(false);
  }

  return (
    <div class="row">
      {canPair && (
        <Button kind={open ? "plain" : "primary"} icon={Play} busy={busy} onClick={pair}>
          {online ? t.start(number) : t.pair(number)}
        </Button>
      )}
      {open > 0 && <span class="muted">{t.withoutResult(open)}</span>}
      {!open && number > rounds && <span class="muted">{t.putOff}</span>}
    </div>
  );
}
