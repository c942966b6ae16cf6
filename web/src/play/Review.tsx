import type { VNode } from "preact";
import type { Scene } from "../core/types";
import { signedFixed, useText } from "../text/useText";

const PARTS = ["par", "skill", "luck"];

/** The result, as the sum of perfect play, mistakes and luck. */
export function Review({ scene, earlier }: { scene: Scene; earlier: number[] }): VNode {
  const t = useText();
  const { review, you, rival } = scene;
  const money = (amount: number): string => signedFixed(amount, scene.decimals);
  const row = (id: string | undefined, name: string, amount: string, remark: string): VNode => (
    <tr id={id} key={id}>
      <th scope="row">{name}</th>
      <td class="number">{amount}</td>
      <td class="note">{remark}</td>
    </tr>
  );
  const playedOn = rival?.is_done && (you.pot ?? you.balance) !== null;
  const total = earlier.reduce((sum, each) => sum + each, you.profit);
  return (
    <table class="review">
      <tbody>
        {review.map(({ name, amount, note }, number) => row(PARTS[number], t(name), amount, t(note)))}
        {row("result", t("review-result"), money(you.profit), review.length ? t("lab-review-sum") : "")}
        {rival &&
          row(
            "rival",
            t("play-agent"),
            money(rival.profit),
            playedOn ? t("lab-review-whole-deal") : t("review-same-cards"),
          )}
        {earlier.length > 0 &&
          row("total", t("review-total"), money(total), t("lab-review-games", { count: earlier.length + 1 }))}
      </tbody>
    </table>
  );
}
