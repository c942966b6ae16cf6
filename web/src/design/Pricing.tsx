import type { VNode } from "preact";
import { FieldRow } from "../parts/Field";
import { Refusal } from "../parts/Notice";
import { rules } from "../state/form";
import { isPricing, price, priced, stopPricing, targets } from "../state/pricing";
import { changed } from "../state/settings";
import { useText } from "../text/useText";

export function Pricing({ canUse }: { canUse: () => boolean }): VNode {
  const [t, { game }] = [useText(), rules.value];
  const names = ["rtp", ...(game.is_streak ? [] : ["against"]), ...(game.ladder ? ["ladder_step", "min_pot"] : [])];
  const defaults = { against: "counts", ladder_step: "0.01" };
  return (
    <section class="panel" id="pricing" aria-busy={isPricing.value}>
      <h2>{t("lab-price-heading")}</h2>
      <FieldRow
        names={names}
        fields={{
          settings: targets.value,
          defaults,
          choices: { against: ["card", "counts"] },
          change: (to) => void (targets.value = changed(targets.value, to)),
        }}
      />
      <div class="buttons">
        <button id="price" disabled={!canUse()} onClick={() => (isPricing.value ? stopPricing() : canUse() && price())}>
          {t(isPricing.value ? "lab-stop" : "lab-price")}
        </button>
        {isPricing.value && <span class="slow">{t("lab-working")}</span>}
      </div>
      <Refusal problem={priced.value?.problem} />
      <p id="priced" aria-live="polite">
        {priced.value?.verdict && t(priced.value.verdict)}
      </p>
    </section>
  );
}
