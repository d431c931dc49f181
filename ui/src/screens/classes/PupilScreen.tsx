import { api, call, type Schemas, useLoad } from "../../api";
import { Diagram } from "../../board";
import { homeworkTexts } from "../../homework";
import { common, currentLang, formatDate, localized } from "../../i18n";
import { Badge, Button, Card, ErrorState, Loading, Page, Progress, VariantSelect } from "../../kit";
import { isLevel } from "../../opponents";
import { piecesOf } from "../../position";
import { currentQuery, href, navigate, type ScreenProps } from "../../router";
import { PUZZLE_VARIANTS, puzzleVariantFor } from "../../training";
import { Causes, Mistakes } from "./Mistakes";
import { classAddress, pupilAddress } from "./requests";
import { texts } from "./texts";
import "./classes.css";

type Report = Schemas["PupilReport"];

/** One pupil as their coach sees them: progress, games to review, and mistakes. */
export default function PupilScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const [classId, pupilId] = [Number(params.class), Number(params.pupil)];
  const asked = PUZZLE_VARIANTS.find((each) => each === currentQuery().get("variant"));
  const request = { path: { class_id: classId, pupil_id: pupilId }, query: { variant: asked } };
  const {
    data: report,
    error,
    reload,
  } = useLoad(
    (signal) =>
      call(api.GET("/api/v1/classes/{class_id}/pupils/{pupil_id}", { params: request, signal })),
    [asked],
  );
  if (error) {
    return (
      <ErrorState error={error} onRetry={reload}>
        <Button href={classAddress(classId)}>{t.toClass}</Button>
      </ErrorState>
    );
  }
  if (!report) return <Loading />;
  const lead = (
    <>
      <a href={classAddress(classId)}>{t.toClass}</a> ·{" "}
      {t.joinedOn(formatDate(report.pupil.joined_at, currentLang()))}
    </>
  );
  const choice = (
    <VariantSelect
      hideLabel
      value={puzzleVariantFor(report.variant)}
      variants={PUZZLE_VARIANTS}
      onChange={(variant) =>
        navigate(href(pupilAddress(classId, pupilId), { variant }), { replace: true })
      }
    />
  );
  return (
    <Page title={report.pupil.name} lead={lead} actions={choice}>
      <div class="class-columns">
        <Standing report={report} />
        <Card title={t.games}>
          {report.games.length ? (
            <ul class="class-list">
              {report.games.map((game) => (
                <Game key={game.id} game={game} />
              ))}
            </ul>
          ) : (
            <p class="muted">{t.noGames}</p>
          )}
        </Card>
      </div>
      <Causes {...{ classId, pupilId }} variant={report.variant} />
      <h2>{t.tabs.mistakes}</h2>
      <Mistakes {...{ classId, pupilId }} />
    </Page>
  );
}

function Standing({ report }: { report: Report }) {
  const t = localized(texts);
  const { outOf } = localized(homeworkTexts);
  const { levels } = localized(common);
  const lang = currentLang();
  const { puzzle_rating: rating, puzzles_tried: tried, highest_beaten: beaten } = report;
  const figures = [
    [t.stepsDone, outOf(report.steps_done, report.steps)],
    [t.puzzlesSolved, tried > 0 && outOf(report.puzzles_solved, tried)],
    [t.puzzleRating, tried > 0 && `${rating.value}${rating.provisional ? "?" : ""}`],
    [t.gameRating, report.game_rating],
    [t.highestBeaten, isLevel(beaten) && levels[beaten]],
  ];
  return (
    <Card title={t.progress}>
      <dl class="class-figures">
        {figures.map(([name, value]) => (
          <div key={name} class="spread one-line">
            <dt>{name}</dt>
            <dd class="notation unbroken">{value || "—"}</dd>
          </div>
        ))}
      </dl>
      {report.themes.length > 0 && <h3>{t.byTheme}</h3>}
      {report.themes.map(({ id, name, tried, solved }) => (
        <div key={id}>
          <div class="spread small">
            {name[lang]} <span class="muted notation">{outOf(solved, tried)}</span>
          </div>
          <Progress value={solved} max={tried} label={name[lang]} />
        </div>
      ))}
    </Card>
  );
}

function Game({ game }: { game: Schemas["LibraryGame"] }) {
  const t = localized(texts);
  const c = localized(common);
  const { id, variant, color, level, result, day } = game;
  const other = color && game[color === "white" ? "black" : "white"];
  const opponent = isLevel(level)
    ? c.levels[level]
    : other || c.opponents[color ? "friend" : "local"];
  const facts = [
    day && formatDate(day, currentLang()),
    t.moveCount(Math.ceil(game.half_moves / 2)),
  ];
  return (
    <li>
      <div class="class-game">
        <Diagram
          variant={variant}
          pieces={piecesOf(game.fen)}
          orientation={color ?? "white"}
          label=""
        />
      </div>
      <div>
        <a href={`/analysis/review/${id}`}>{opponent}</a>
        <p class="muted small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {result === "draw" || !color ? (
        <Badge>{result === "white" || result === "black" ? c.wins[result] : c.draw}</Badge>
      ) : (
        <Badge tone={result === color ? "good" : "bad"}>{result === color ? t.won : t.lost}</Badge>
      )}
    </li>
  );
}
