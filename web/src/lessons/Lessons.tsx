import type { VNode } from "preact";
import { LESSONS } from "../state/lessonList";
import { isDone, shown } from "../state/lessons";
import { lesson } from "../state/view";
import { useText } from "../text/useText";
import { LessonCard } from "./LessonCard";

export function Lessons(): VNode {
  const t = useText();
  const turn = (): void => {
    lesson.value += 1;
    document.getElementById(`lesson-${lesson.value}`)?.focus();
  };
  return (
    <>
      <p class="intro">{t("lab-lessons-intro")}</p>
      <div class="lesson-list">
        {LESSONS.map((each, number) => (
          <button
            key={number}
            id={`lesson-${number}`}
            aria-pressed={each === shown.value}
            onClick={() => (lesson.value = number)}
          >
            {number + 1}. {t(`lesson-${each.name}-title`)}{" "}
            {isDone(each) && <small class="done">✓ {t("lab-done")}</small>}
          </button>
        ))}
      </div>
      <LessonCard key={lesson.value} lesson={shown.value} turn={lesson.value + 1 < LESSONS.length ? turn : undefined} />
    </>
  );
}
