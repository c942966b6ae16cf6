import type { VNode } from "preact";

const SUITS: Partial<Record<string, string>> = { c: "♣", d: "♦", h: "♥", s: "♠" };

export function withSuit(name: string): string {
  return name.replace(/[cdhs]$/, (suit) => SUITS[suit] ?? suit);
}

/** A card without a name lies face down. A suit is shown only in games that rank the suits. */
export function PlayingCard({ name, caption }: { name?: string | null; caption?: string }): VNode {
  return (
    <figure class="playing-card">
      <div class={name ? "face" : "face back"}>{name ? withSuit(name) : "?"}</div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
