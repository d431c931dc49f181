import type { Schemas } from "../../api";
import { localized } from "../../i18n";
import { Card, classes } from "../../kit";
import type { LiveTournament } from "../../tournaments";
import { pointsText } from "./scores";
import { texts } from "./texts";

type Entry = Schemas["CardEntry"];

/** The standings. A round robin has a column for each player, and a Swiss for each round. */
export function CrossTable({ live: { tournament } }: { live: LiveTournament }) {
  const t = localized(texts);
  const { standings, system, pairings, tie_breaks, players, you } = tournament;
  const isSwiss = system === "swiss";
  const lines = new Map(standings.map(({ id }, index) => [id, index + 1]));
  const withdrawn = players.filter((each) => each.attendance === "withdrawn").map(({ id }) => id);
  const columns = isSwiss ? pairings.length : standings.length;

  function inRound(entry: Entry | undefined) {
    if (!entry || entry.kind === "absent") return "—";
    return (
      <>
        <span class="muted">
          {entry.opponent && entry.color
            ? `${lines.get(entry.opponent)}${t.colorLetters[entry.color]}`
            : t.noOpponent}
        </span>{" "}
        <b>{scoreOf(entry)}</b>
      </>
    );
  }

  return (
    <Card>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section class="tournament-scroll" tabIndex={0} aria-label={t.tabs.table}>
        <table
          class="tournament-cross"
          style={{ "--columns": columns * (isSwiss ? 2 : 1) + tie_breaks.length }}
        >
          <thead>
            <tr>
              <th scope="col">№</th>
              <th scope="col">{t.player}</th>
              <th scope="col">{t.points}</th>
              <th scope="col">{t.place}</th>
              {Array.from({ length: columns }, (_, index) => (
                <th key={index} scope="col">
                  {isSwiss ? t.roundColumn(index + 1) : index + 1}
                </th>
              ))}
              {tie_breaks.map((each) => (
                <th key={each} scope="col" title={t.tieBreaks[each]}>
                  {t.tieBreakMarks[each]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {standings.map((row, index) => (
              <tr key={row.id} class={classes(row.id === you && "tournament-own")}>
                <td class="muted">{index + 1}</td>
                <th scope="row">
                  {row.name}
                  {withdrawn.includes(row.id) && (
                    <span class="muted small"> ({t.attendance.withdrawn})</span>
                  )}
                </th>
                <td>
                  <b>{pointsText(row.points)}</b>
                </td>
                <td>{pairings.length > 0 && row.place}</td>
                {isSwiss
                  ? pairings.map((_, at) => <td key={at}>{inRound(row.card[at])}</td>)
                  : standings.map(({ id }) => (
                      <td key={id} class={classes(id === row.id && "tournament-self")}>
                        {scoreOf(row.card.find(({ opponent }) => opponent === id))}
                      </td>
                    ))}
                {row.tie_breaks.map((value, at) => (
                  <td key={at}>{value !== null && pointsText(value)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p class="muted small">
        {isSwiss && `${t.aboutSwissCells} `}
        {t.aboutDefaults}{" "}
        {tie_breaks.map((each) => `${t.tieBreakMarks[each]}: ${t.tieBreaks[each]}.`).join(" ")}
      </p>
    </Card>
  );
}

function scoreOf(entry: Entry | undefined): string {
  if (!entry) return "";
  if (entry.kind === "pending") return entry.points ? `${pointsText(entry.points)}…` : "…";
  if (entry.kind === "forfeit") return entry.points ? "+" : "−";
  return pointsText(entry.points);
}
