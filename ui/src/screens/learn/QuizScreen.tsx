import { ArrowRight, Check, List, RotateCcw, Trophy, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, type Schemas, useLoad } from "../../api";
import { Diagram } from "../../board";
import { common, currentLang, localized } from "../../i18n";
import {
  Button,
  Callout,
  Card,
  classes,
  Empty,
  ErrorState,
  Icon,
  LinkCard,
  Loading,
  Page,
  toastError,
} from "../../kit";
import type { Variant } from "../../position";
import { currentPath, currentQuery, navigate, type ScreenProps } from "../../router";
import { courseTexts, stepAddress } from "../../training";
import { exerciseAddress, overview, type QuizName } from "./addresses";
import { toAllSteps } from "./frame";
import { MoveExercise } from "./MoveExercise";
import { texts } from "./texts";
import "./learn.css";

const ROUTE = "/api/v1/course/{variant}/quizzes/{quiz}";

type Quiz = Schemas["QuizView"];

interface Props {
  variant: Variant;
  title: string;
  quiz: Quiz;
}

/** A chapter's test, the placement test or a revision. The server keeps it, so a reload goes on. */
export default function QuizScreen({ params }: ScreenProps) {
  const t = localized(texts);
  const [variant, name] = [params.variant as Variant, params.quiz as QuizName];
  const request = { params: { path: { variant, quiz: name } } };
  const start = () => call(api.POST(ROUTE, request));
  const latest = () => call(api.GET(ROUTE, request));
  const load = useLoad(async () => {
    const found = currentQuery().has("start") ? null : await latest();
    const quiz = found?.questions.length ? found : await start();
    // Without `start`, a reload of the result shows the result.
    if (!found) navigate(currentPath(), { replace: true });
    return quiz;
  }, []);
  const quiz = load.data;
  if (load.error) {
    return (
      <ErrorState error={load.error} onRetry={load.reload}>
        <Button href="/learn">{t.allSteps}</Button>
      </ErrorState>
    );
  }
  if (!quiz) return <Loading />;

  const isTest = name !== "placement" && name !== "revision";
  const title = isTest ? t.testOf(localized(courseTexts).chapters[name]) : t[name];
  const props = { variant, title, quiz };
  const index = quiz.questions.findIndex((question) => question.right === null);
  const show = (pending: Promise<Quiz>) => pending.then(load.set, toastError);
  if (index < 0) return <Result {...props} onAgain={() => show(start())} />;
  return <Question key={index} {...props} index={index} onDone={() => show(latest())} />;
}

function Question(props: Props & { index: number; onDone: () => void }) {
  const { variant, title, quiz, index } = props;
  const t = localized(texts);
  const [outcome, setOutcome] = useState<boolean | null>(null);
  const question = quiz.questions[index];
  if (!question) return null;
  const outcomes = quiz.questions.map((each, n) => (n === index ? outcome : each.right));
  const discs = (
    <ol class="discs learn-questions" aria-label={t.questions}>
      {outcomes.map((right, n) => (
        <li
          key={n}
          class={classes("disc", right && "disc-done", right === false && "learn-missed")}
          aria-label={t.question(n + 1, right)}
          aria-current={n === index ? "step" : undefined}
        >
          {right === null ? n + 1 : <Icon of={right ? Check : X} />}
        </li>
      ))}
    </ol>
  );
  const isLast = index === outcomes.length - 1 || (quiz.name === "placement" && !outcome);

  function onward(solved: boolean) {
    if (outcome === null) return null;
    if (!solved) return <Button onClick={props.onDone}>{t.skip}</Button>;
    return (
      <Button kind="primary" icon={ArrowRight} onClick={props.onDone}>
        {isLast ? t.toResult : localized(common).next}
      </Button>
    );
  }

  return (
    <MoveExercise
      frame={{ variant, title, back: toAllSteps(variant), discs, text: t.firstTry }}
      exercise={question.exercise}
      path={{ variant, step_id: question.step, number: question.number }}
      quiz={quiz.name}
      onNoted={(solved) => setOutcome((first) => first ?? solved)}
      onward={onward}
    />
  );
}

function Result({ variant, title, quiz, onAgain }: Props & { onAgain: () => void }) {
  const t = localized(texts);
  const k = localized(courseTexts);
  const lang = currentLang();
  const { name, score, next } = quiz;
  const allSteps = (
    <Button icon={List} href={overview(variant)}>
      {t.allSteps}
    </Button>
  );
  if (!score) {
    return (
      <Page title={title} width="narrow">
        <Empty title={name === "revision" ? t.nothingDue : t.nothingToAsk} action={allSteps} />
      </Page>
    );
  }
  const rightOf = t.rightOf(score.right, score.asked);
  const missed = quiz.questions.filter((question) => !question.right);

  function verdict() {
    if (name === "placement") return <Callout>{rightOf}</Callout>;
    if (name === "revision") return <Callout title={t.revised}>{rightOf}</Callout>;
    if (!score?.passed) {
      return <Callout tone="warn" title={t.notPassed}>{`${rightOf}. ${t.passMark}`}</Callout>;
    }
    return (
      <Callout tone="good" icon={Trophy} title={k.testPassed}>
        {rightOf}
      </Callout>
    );
  }

  return (
    <Page title={title} width="narrow">
      {verdict()}
      {next && (
        <LinkCard
          href={stepAddress(variant, next.id)}
          title={name === "placement" ? t.startFrom : t.nextStep}
          picture={
            <span class="learn-picture">
              <Diagram variant={variant} pieces={next.picture.pieces} label="" />
            </span>
          }
        >
          {k.chapters[next.chapter]}: {next.title[lang]}
        </LinkCard>
      )}
      {missed.length > 0 && (
        <Card title={t.lookAgain}>
          <ul class="stack">
            {[...new Map(missed.map((each) => [each.step, each.title]))].map(([step, words]) => (
              <li key={step}>
                <a href={exerciseAddress(variant, step, 0)}>{words[lang]}</a>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <div class="row">
        {name !== "revision" && (
          <Button icon={RotateCcw} onClick={onAgain}>
            {t.again}
          </Button>
        )}
        {allSteps}
      </div>
    </Page>
  );
}
