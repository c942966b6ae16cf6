import type { VNode } from "preact";
import { FieldRow } from "../parts/Field";
import { Fold } from "../parts/Fold";
import { Notes } from "../parts/Notice";
import { RuleFields } from "../parts/RuleFields";
import { change, problem, settings, setup } from "../state/form";
import { replace } from "../state/replace";
import { asCommand, lists, rulesOf } from "../state/settings";
import { differsFromSettings, run } from "../state/training";
import { hidden, isShown } from "../state/view";
import { useText } from "../text/useText";

const COMMON = ["algorithm", "observe", "alpha", "gamma", "epsilon", "episodes"];
const IS_WIDE = matchMedia("(min-width: 50rem)").matches;

export function Settings(): VNode | null {
  const t = useText();
  const [given, learning] = [settings.value, (setup.value ?? run.value)?.learning];
  const fields = { settings: given, defaults: learning?.resolved ?? {}, problem: problem.value, change };
  // A setting that this learner does not use is shown only if the user has set it.
  const shown = lists.value.learning.filter((name) => !learning || name in learning.resolved || name in given);
  const rare = shown.filter((name) => !COMMON.includes(name));
  const rules = Object.keys(rulesOf(given));
  const wrong = problem.value?.field ?? "";
  if (!isShown("settings") && !problem.value) return null;
  return (
    <section class="panel settings">
      <Fold title={t("lab-settings")} mustShow={IS_WIDE || !!problem.value}>
        <FieldRow names={COMMON.filter((name) => shown.includes(name))} fields={fields} />
        <div class="folds">
          {(isShown("rules") || rules.includes(wrong)) && (
            <Fold
              title={rules.length ? t("lab-rules-changed", { count: rules.length }) : t("lab-rules")}
              mustShow={rules.includes(wrong)}
            >
              <RuleFields forLearning />
            </Fold>
          )}
          <Fold title={t("lab-more-settings")} mustShow={rare.includes(wrong)}>
            <FieldRow names={rare} fields={fields} />
            <p class="note">
              {t(differsFromSettings.value ? "lab-as-other-command" : "lab-as-command")}{" "}
              <code>{asCommand("train", given)}</code>
            </p>
          </Fold>
          {/* A reset would also clear what a teacher's link has set and hidden. */}
          {Object.keys(given).length > 0 && hidden.value.length === 0 && (
            <button id="reset" class="link" onClick={() => replace({ settings: {} })}>
              {t("lab-reset")}
            </button>
          )}
          <span class="note">{t("lab-live-settings")}</span>
        </div>
      </Fold>
      <Notes notes={setup.value?.learning.warnings ?? []} />
    </section>
  );
}
