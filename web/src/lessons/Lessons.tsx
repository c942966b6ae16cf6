import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Run } from "../state/run";
import { useText } from "../text/useText";
import { LessonCard } from "./LessonCard";
import { LESSONS } from "./list";

export function Lessons({ open }: { open: (run: Run) => void }): VNode {
  const t = useText();
  const [shown, setShown] = useState(0);
  const turn = (): void => {
    setShown(shown + 1);
    document.getElementById(`lesson-${shown + 1}`)?.focus();
  };
  return (
    <>
      <p class="intro">{t("lab-lessons-intro")}</p>
      <div class="lesson-list">
        {LESSONS.map(({ name }, number) => (
          <button key={number} id={`lesson-${number}`} aria-pressed={number === shown} onClick={() => setShown(number)}>
            {number + 1}. {t(`lesson-${name}-title`)}
          </button>
        ))}
      </div>
      <LessonCard
        key={shown}
        lesson={LESSONS[shown] ?? LESSONS[0]}
        open={open}
        turn={shown + 1 < LESSONS.length ? turn : undefined}
      />
    </>
  );
}
