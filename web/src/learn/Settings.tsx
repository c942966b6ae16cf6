import type { VNode } from "preact";
import { FieldRow } from "../parts/Field";
import { Fold } from "../parts/Fold";
import { Notes } from "../parts/Notice";
import { RuleFields } from "../parts/RuleFields";
import type { Run } from "../state/run";
import { asCommand, LEARNING, without } from "../state/settings";
import type { Form } from "../state/useSetup";
import { useText } from "../text/useText";

const COMMON = ["algorithm", "observe", "alpha", "gamma", "epsilon", "episodes"];
const IS_WIDE = matchMedia("(min-width: 50rem)").matches;

export function Settings({ form, run }: { form: Form; run?: Run }): VNode {
  const t = useText();
  const learning = (form.setup ?? run)?.learning;
  const fields = { ...form, defaults: learning?.resolved ?? {} };
  // A setting that this learner does not use is shown only if the user has set it.
  const shown = LEARNING.filter((name) => !learning || name in learning.resolved || name in form.settings);
  const rare = shown.filter((name) => !COMMON.includes(name));
  const rules = Object.keys(without(form.settings, LEARNING));
  const wrong = form.problem?.field ?? "";
  return (
    <section class="panel settings">
      <Fold title={t("lab-settings")} mustShow={IS_WIDE || !!form.problem}>
        <FieldRow names={COMMON.filter((name) => shown.includes(name))} fields={fields} />
        <div class="folds">
          <Fold
            title={rules.length ? t("lab-rules-changed", { count: rules.length }) : t("lab-rules")}
            mustShow={rules.includes(wrong)}
          >
            <RuleFields form={form} />
          </Fold>
          <Fold title={t("lab-more-settings")} mustShow={rare.includes(wrong)}>
            <FieldRow names={rare} fields={fields} />
            <p class="note">
              {t("lab-as-command")} <code>{asCommand("train", form.settings)}</code>
            </p>
          </Fold>
          {Object.keys(form.settings).length > 0 && (
            <button class="link" onClick={() => form.replace({})}>
              {t("lab-reset")}
            </button>
          )}
          <span class="note">{t("lab-live-settings")}</span>
        </div>
      </Fold>
      <Notes notes={form.setup?.learning.warnings ?? []} />
    </section>
  );
}
