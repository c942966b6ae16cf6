import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Advisor } from "./advisor/Advisor";
import { Design } from "./design/Design";
import { Learn } from "./learn/Learn";
import { Lessons } from "./lessons/Lessons";
import { Licences } from "./parts/Licences";
import { Notes } from "./parts/Notice";
import { Recent, Undo } from "./parts/Recent";
import { Working } from "./parts/Working";
import { Play } from "./play/Play";
import { go, isShown, language, linkNotes, page, PAGES, shownLanguage, showsRecent, type Page } from "./state/view";
import { TEXTS, TextContext } from "./text/useText";

const VIEWS: Record<Page, () => VNode> = {
  learn: Learn,
  lessons: Lessons,
  play: Play,
  design: Design,
  advisor: Advisor,
};

export function App(): VNode {
  const [t, shown] = [TEXTS[shownLanguage()], page.value];
  const [other, View] = [t.language === "ja" ? "en" : "ja", VIEWS[shown]] as const;
  useEffect(() => {
    [document.documentElement.lang, document.title] = [t.language, `hilo-lab: ${t(`lab-page-${shown}`)}`];
  }, [t, shown]);
  useEffect(() => scrollTo(0, 0), [shown]);

  const tab = (each: Page): VNode => (
    <button key={each} id={`page-${each}`} aria-current={each === shown && "page"} onClick={() => go(each)}>
      {t(`lab-page-${each}`)}
    </button>
  );
  return (
    <TextContext.Provider value={t}>
      <header>
        <h1>hilo-lab</h1>
        <nav>{PAGES.filter((each) => each === shown || isShown(each)).map(tab)}</nav>
        <div class="corner">
          {isShown("recent") && (
            <button
              id="recent"
              aria-expanded={showsRecent.value}
              onClick={() => (showsRecent.value = !showsRecent.value)}
            >
              {t("lab-recent")}
            </button>
          )}
          <button class="language" lang={other} onClick={() => (language.value = other)}>
            {TEXTS[other]("lab-language")}
          </button>
        </div>
      </header>
      <main>
        <Notes notes={linkNotes.value} />
        {showsRecent.value && <Recent />}
        <View />
        <Undo />
        <Working />
      </main>
      <Licences />
    </TextContext.Provider>
  );
}
