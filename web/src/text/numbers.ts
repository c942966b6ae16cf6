import type { Value } from "../core/types";

/** Writes a number with three significant digits and at least two decimals, as the core's sentences do. */
export function figure(amount: number): string {
  const size = Math.abs(amount);
  if (size < 1e-11) return "0.00";
  if (size < 1e-5 || size >= 1e9) return amount.toExponential(2);
  const isCents = Math.abs(size * 100 - Math.round(size * 100)) < 1e-9;
  return amount.toFixed(isCents ? 2 : Math.max(2, 2 - Math.floor(Math.log10(size))));
}

export function signed(amount: number): string {
  return (amount >= 1e-11 ? "+" : "") + figure(amount);
}

export function about(isExact: boolean): string {
  return isExact ? "" : "≈ ";
}

export function profit({ per_episode, exact, std_error }: Value): string {
  return about(exact) + signed(per_episode) + (std_error === null ? "" : ` ± ${figure(std_error)}`);
}

export function percent(share: number, decimals = 1): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}

/** Writes odds with two decimals, or with more if rounding would change them. */
export function wholeOdds(odds: number): string {
  return Number(odds.toFixed(2)) === odds ? odds.toFixed(2) : String(odds);
}

/** Writes a number with up to four decimals, so that a reader can check the arithmetic. */
export function plain(amount: number): string {
  return String(Number(amount.toFixed(4)));
}
