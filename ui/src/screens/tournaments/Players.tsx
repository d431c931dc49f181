import { Link, UserPlus } from "lucide-preact";
import { useState } from "preact/hooks";
import { isOnThisComputer, type Schemas, useLoad } from "../../api";
import { localized } from "../../i18n";
import {
  Badge,
  Button,
  Callout,
  Card,
  copyText,
  Dialog,
  Field,
  Form,
  Menu,
  MenuItem,
} from "../../kit";
import { QrCode } from "../../qr";
import { linkFor } from "../../router";
import type { LiveTournament } from "../../tournaments";
import { EntrantsField, entriesOf, NOBODY } from "./Entrants";
import { formTexts } from "./formTexts";
import { requestsFor } from "./requests";
import { texts } from "./texts";

type Player = Schemas["EntrantView"];

/** The starting list. For the organiser of an online tournament it prints as cards with links. */
export function Players({ live }: { live: LiveTournament }) {
  const t = localized(texts);
  const { id, players, organiser, online, status, system, pairings, rounds } = live.tournament;
  const [entering, setEntering] = useState(false);
  const [renamed, setRenamed] = useState<Player>();
  const requests = requestsFor(id);
  const links = useLoad(
    async (signal) => (organiser && online ? requests.links(signal) : []),
    [players.at(-1)?.id],
  ).data;
  const linkOf = (player: Player) => {
    const key = links?.find((link) => link.player === player.id)?.key;
    return key && linkFor(`/tournament/${id}/seat/${key}`);
  };
  const goesOn = pairings.length < rounds;
  const canEnter = organiser && (system === "swiss" ? goesOn : status !== "finished");

  async function rename(player: Player, name: string) {
    live.show(await requests.changePlayer(player.id, { name }));
    setRenamed(undefined);
  }

  function menuOf(player: Player) {
    const attend = (attendance: Player["attendance"]) => () =>
      live.act(requests.changePlayer(player.id, { attendance }));
    const isPlaying = player.attendance === "playing";
    return (
      <Menu label={t.actionsFor(player.name)}>
        <MenuItem onClick={() => setRenamed(player)}>{t.rename}</MenuItem>
        {goesOn && isPlaying && system === "swiss" && (
          <MenuItem onClick={attend("excused")}>{t.excuse}</MenuItem>
        )}
        {goesOn && !isPlaying && <MenuItem onClick={attend("playing")}>{t.bringBack}</MenuItem>}
        {goesOn && status !== "new" && player.attendance !== "withdrawn" && (
          <MenuItem onClick={attend("withdrawn")}>{t.withdraw}</MenuItem>
        )}
        {status === "new" && (
          <MenuItem onClick={() => live.act(requests.removePlayer(player.id))}>{t.strike}</MenuItem>
        )}
      </Menu>
    );
  }

  return (
    <Card>
      {Boolean(links?.length) && <p class="muted small no-print">{t.aboutLinks}</p>}
      {Boolean(links?.length) && isOnThisComputer && (
        <Callout class="no-print" tone="warn">
          {t.localLinks}
        </Callout>
      )}
      <ol class="tournament-list">
        {players.map((player, index) => {
          const link = linkOf(player);
          return (
            <li key={player.id}>
              <span class="muted">{index + 1}</span>
              <span class="tournament-name">
                {player.name}{" "}
                {player.attendance !== "playing" && (
                  <Badge tone="warn">{t.attendance[player.attendance]}</Badge>
                )}{" "}
                {link && (
                  <Badge class="no-print" tone={player.has_profile ? "good" : undefined}>
                    {player.has_profile ? t.linkOpened : t.linkNotOpened}
                  </Badge>
                )}
                {link && <span class="tournament-on-paper small">{link}</span>}
              </span>
              {link && (
                <span class="tournament-on-paper tournament-code">
                  <QrCode text={link} label={t.linkOf(player.name)} />
                </span>
              )}
              <span class="row one-line no-print">
                {link && (
                  <Button
                    small
                    icon={Link}
                    aria-label={t.linkOf(player.name)}
                    onClick={() => copyText(link)}
                  >
                    {t.link}
                  </Button>
                )}
                {organiser && menuOf(player)}
              </span>
            </li>
          );
        })}
      </ol>
      {canEnter && (
        <div class="no-print">
          <Button icon={UserPlus} onClick={() => setEntering(true)}>
            {t.addPlayers}
          </Button>
        </div>
      )}
      {entering && <Enter live={live} onClose={() => setEntering(false)} />}
      {renamed && (
        <Dialog title={t.rename} onClose={() => setRenamed(undefined)}>
          <Form action={t.save} onSubmit={(field) => rename(renamed, field("name"))}>
            <Field label={t.player}>
              <input name="name" required maxLength={80} defaultValue={renamed.name} />
            </Field>
          </Form>
        </Dialog>
      )}
    </Card>
  );
}

function Enter({ live, onClose }: { live: LiveTournament; onClose: () => void }) {
  const t = localized(texts);
  const { id, status, system } = live.tournament;
  const [entrants, setEntrants] = useState(NOBODY);

  async function enter() {
    live.show(await requestsFor(id).enter(entriesOf(entrants)));
    onClose();
  }

  return (
    <Dialog title={t.addPlayers} onClose={onClose}>
      <Form action={localized(formTexts).add} onSubmit={enter}>
        <EntrantsField value={entrants} onChange={setEntrants} />
        {status !== "new" && <p class="muted small">{t.aboutLateEntry[system]}</p>}
      </Form>
    </Dialog>
  );
}
