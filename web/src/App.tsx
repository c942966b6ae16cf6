import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Design } from "./design/Design";
import { Learn } from "./learn/Learn";
import { Lessons } from "./lessons/Lessons";
import { useDrop, useFiles } from "./parts/useFiles";
import { Play } from "./play/Play";
import { asLink, browserLanguage, PAGES, readAddress, type Address, type Page } from "./state/address";
import { areSame } from "./state/settings";
import type { Shelf } from "./state/shelf";
import { useSetup, type Heir } from "./state/useSetup";
import { useTraining } from "./state/useTraining";
import { TEXTS, TextContext } from "./text/useText";

/** What the lab opens with. A link to other settings starts a new agent, so that everyone gets the same result. */
function opening({ run }: Shelf): Address & { heir?: Heir } {
  const address = readAddress();
  const settings = location.hash === "" && run ? run.settings : address.settings;
  const isReload = (performance.getEntriesByType("navigation") as PerformanceNavigationTiming[])[0]?.type === "reload";
  return { ...address, settings, heir: run && (isReload || areSame(settings, run.settings)) ? run : undefined };
}

export function App({ shelf }: { shelf: Shelf }): VNode {
  const first = useMemo(() => opening(shelf), [shelf]);
  const [page, setPage] = useState(first.page);
  const [language, setLanguage] = useState(first.language);
  const form = useSetup(first);
  const training = useTraining(form, shelf);
  const files = useFiles(form, setPage);
  const t = TEXTS[language ?? browserLanguage()];
  const link = asLink({ page, language, settings: form.settings });
  const [{ replace }, { stop, restart }] = [form, training];

  useDrop(files.open);
  useLayoutEffect(() => history.replaceState(null, "", link), [link]);
  useLayoutEffect(() => {
    const follow = (): void => {
      if (location.hash === link) return;
      const address = readAddress();
      setPage(address.page);
      setLanguage(address.language);
      if (areSame(address.settings, form.settings)) return;
      replace(address.settings);
      restart();
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [link, form.settings, replace, restart]);
  useEffect(() => {
    [document.documentElement.lang, document.title] = [t.language, `hilo-lab: ${t(`lab-page-${page}`)}`];
  }, [t, page]);
  useEffect(() => {
    if (page !== "learn") stop();
    scrollTo(0, 0);
  }, [page, stop]);

  const other = t.language === "ja" ? "en" : "ja";
  const train = (): void => {
    setPage("learn");
    training.start();
  };
  const tab = (each: Page): VNode => (
    <button key={each} aria-current={each === page && "page"} onClick={() => setPage(each)}>
      {t(`lab-page-${each}`)}
    </button>
  );
  return (
    <TextContext.Provider value={t}>
      <header>
        <h1>hilo-lab</h1>
        <nav>{PAGES.map(tab)}</nav>
        <button class="language" lang={other} onClick={() => setLanguage(other)}>
          {TEXTS[other]("lab-language")}
        </button>
      </header>
      <main>
        {page === "learn" && <Learn form={form} training={training} files={files} go={setPage} />}
        {page === "design" && <Design form={form} files={files} train={train} />}
        {/* Lessons and Play stay mounted, so that they keep their state while another page is shown. */}
        <div hidden={page !== "lessons"}>
          <Lessons
            open={(run) => {
              replace(run.settings, run);
              setPage("learn");
            }}
          />
        </div>
        <div hidden={page !== "play"}>
          <Play form={form} run={training.run} isShown={page === "play"} go={setPage} />
        </div>
      </main>
    </TextContext.Provider>
  );
}
