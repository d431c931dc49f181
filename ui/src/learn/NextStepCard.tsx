import { GraduationCap } from "lucide-preact";
import { useLang, useTexts } from "../i18n";
import { LinkCard, usePreferredVariant } from "../kit";
import { courseFor, isBegun, nextStep, stepAddress, useCourses } from "./course";
import { texts } from "./texts";

/** The home page's way into the course: straight to the step that comes next. */
export default function NextStepCard() {
  const t = useTexts(texts);
  const lang = useLang();
  const [variant] = usePreferredVariant();
  const courses = useCourses().data ?? [];
  const preferred = courseFor(courses, variant);
  const course = preferred && isBegun(preferred) ? preferred : (courses.find(isBegun) ?? preferred);
  const next = course && nextStep(course);
  if (!course || !next) {
    return (
      <LinkCard href="/learn" icon={GraduationCap} title={t.title}>
        {course ? t.courseFinished : t.about}
      </LinkCard>
    );
  }
  return (
    <LinkCard href={stepAddress(course.variant, next.step.id)} icon={GraduationCap} title={t.title}>
      {t.stepOf(next.number, course.steps.length)}: {next.step.title[lang]}
    </LinkCard>
  );
}
