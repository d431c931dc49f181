import { GraduationCap } from "lucide-preact";
import { common, currentLang, localized } from "../../i18n";
import { LinkCard, preferredVariant } from "../../kit";
import { courseFor, isBegun, nextStep, stepAddress, useCourses } from "../../training";
import { texts } from "./texts";

/** The home page's way into the course: straight to the step that comes next. */
export function NextStepCard() {
  const t = localized(texts);
  const c = localized(common);
  const lang = currentLang();
  const variant = preferredVariant();
  const courses = useCourses().data ?? [];
  const preferred = courseFor(courses, variant);
  const course = preferred && isBegun(preferred) ? preferred : (courses.find(isBegun) ?? preferred);
  const next = course && nextStep(course);
  if (!course || !next) {
    return (
      <LinkCard href="/learn" icon={GraduationCap} title={c.sections.learn}>
        {course ? c.courseFinished : c.aboutCourse}
      </LinkCard>
    );
  }
  return (
    <LinkCard
      href={stepAddress(course.variant, next.step.id)}
      icon={GraduationCap}
      title={c.sections.learn}
    >
      {t.stepOf(next.number, course.steps.length)}: {next.step.title[lang]}
    </LinkCard>
  );
}
