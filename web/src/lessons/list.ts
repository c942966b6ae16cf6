// The lessons. Each one's answer and figures are read from its runs.

import type { Grade, Said, Typed } from "../core/types";
import type { Run } from "../state/run";
import { figure, profit } from "../text/numbers";

export interface Trial {
  run: Run;
  grade: Grade;
}

export interface Lesson {
  title: Said;
  question: Said;
  guesses: [Said, Said, Said];
  preset?: string;
  settings: Typed;
  runs: [{ name: Said; settings: Typed }, { name: Said; settings: Typed }];
  shows?: "formulas";
  result: (first: Trial, second: Trial) => Moral;
}

/** The index of the right guess, and the explanation. */
interface Moral {
  answer: number;
  why: Said;
}

const SIMPLEST = { alpha: "1/n", gamma: "0", epsilon: "1" };
const COUNTING_TABLE = { ...SIMPLEST, observe: "counts" };
const Q_LEARNING: Said = { en: "Q-learning", ja: "Q 学習" };
const both = (text: string): Said => ({ en: text, ja: text });
const earns = ({ grade }: Trial): number => grade.agent.per_episode;
const worth = ({ grade }: Trial): string => profit(grade.agent);
const inReach = ({ grade }: Trial): string => profit(grade.best_for_observation ?? grade.best ?? grade.agent);

/** Returns 0 if the first is ahead by more than the margin, 1 if the second is, and 2 if neither is. */
function leader(first: number, second: number, margin: number): number {
  return first > second + margin ? 0 : second > first + margin ? 1 : 2;
}

function cashOuts({ run }: Trial): number {
  return run.glance.map.cells.flat().filter((cell) => run.game.actions[cell?.action ?? -1]?.call === "cash_out").length;
}

export const LESSONS: [Lesson, ...Lesson[]] = [
  {
    title: { en: "Does α = 0.1 ever settle?", ja: "α = 0.1 で収束するか" },
    question: {
      en: "Two agents each play a million decks. One always moves a value a tenth of the way toward the latest result (α = 0.1). The other moves it less and less (α = 1/n). Which plays better in the end?",
      ja: "2 つのエージェントが 100 万デッキずつ学習します。一方は、最新の結果に向けて Q を常に 1 割だけ動かします（α = 0.1）。もう一方は、動かす幅を次第に小さくします（α = 1/n）。最後に強いのはどちらでしょうか。",
    },
    guesses: [
      { en: "α = 0.1, which keeps learning", ja: "学び続ける α = 0.1" },
      { en: "α = 1/n, which slows down", ja: "次第に動かなくなる α = 1/n" },
      { en: "After so much practice they are level", ja: "これだけ学習すれば、差はない" },
    ],
    settings: { episodes: "1000000" },
    runs: [
      { name: both("α = 0.1"), settings: {} },
      { name: both("α = 1/n"), settings: { alpha: "1/n" } },
    ],
    result: (fixed, falling) => ({
      answer: leader(earns(fixed), earns(falling), 0.1),
      why: {
        en: `α = 0.1 ends at ${worth(fixed)} a deck and 1/n at ${worth(falling)}, where the best with this view is ${inReach(fixed)}. With a fixed step, a value is mostly its last ten or twenty results, however long the run. On many cards their luck outweighs the gap between High and Low, so the calls keep flipping. With 1/n a value is the mean of all its results, and the luck cancels.`,
        ja: `1 デッキあたりの期待損益は、α = 0.1 が ${worth(fixed)}、1/n が ${worth(falling)} でした（この観測での最適は ${inReach(fixed)}）。学習率が一定だと、どれだけ学習しても、Q はほぼ直近 10〜20 回の結果で決まります。そのばらつきがハイとローの差より大きいカードでは、選択が入れ替わり続けます。1/n では Q が全結果の平均になるので、ばらつきは打ち消し合います。`,
      },
    }),
  },
  {
    title: { en: "Does counting pay?", ja: "カードを数えると勝てるか" },
    question: {
      en: "A coin flip loses money at these odds. One agent sees the card and how many are left. The other also knows how many of those are lower, equal and higher. Who learns to make a profit?",
      ja: "このオッズでは、コイン投げで賭けると損をします。一方のエージェントは、場のカードと残り枚数を見ます。もう一方は、残りのうち低い・同じ・高いカードの枚数も分かります。利益を出せるようになるのはどちらでしょうか。",
    },
    guesses: [
      { en: "Neither: the house always wins", ja: "どちらも出せない。胴元は必ず勝つ" },
      { en: "Only the one that counts", ja: "数えるほうだけ" },
      { en: "Both", ja: "どちらも出せる" },
    ],
    settings: SIMPLEST,
    runs: [
      { name: { en: "Sees the cards left", ja: "残り枚数を見る" }, settings: {} },
      { name: { en: "Counts cards", ja: "カードを数える" }, settings: { observe: "counts" } },
    ],
    result: (plain, counter) => ({
      answer: Number(earns(plain) > 0) + Number(earns(counter) > 0),
      why: {
        en: `The first makes ${worth(plain)} a deck, and could do no better than ${inReach(plain)}: the number of cards left says nothing of the next one. The counter makes ${worth(counter)}. The odds stay fixed while the chances move, so it changes its call when the deck leans one way. That is the border along each row of its chart. What an agent sees limits what any learner can reach.`,
        ja: `残り枚数を見るほうは 1 デッキあたり ${worth(plain)} で、最適でも ${inReach(plain)} です。残り枚数は、次のカードについて何も教えてくれないからです。数えるほうは ${worth(counter)} でした。オッズは一定でも確率は変わるので、山札が偏ったときに選択を変えられます。図の各行にある境目がそれです。どの学習法でも、到達できる成績の上限は観測で決まります。`,
      },
    }),
  },
  {
    title: { en: "A program with bugs", ja: "バグのあるプログラムの成績" },
    question: {
      en: "A program has two bugs. It pays each call the other call's odds, on top of the stake. And it credits each reward to the call of the hand before. How does its agent do after training?",
      ja: "あるプログラムに 2 つのバグがあります。ハイとローのオッズを取り違え、賭け金に上乗せして支払います。さらに、報酬を 1 つ前の勝負の行動に結び付けます。学習後のエージェントの成績はどうなるでしょうか。",
    },
    guesses: [
      { en: "It loses money", ja: "損をする" },
      { en: "It wins, and more than a coin flip", ja: "利益を出し、コイン投げも上回る" },
      { en: "It wins, but no more than a coin flip", ja: "利益は出るが、コイン投げを上回らない" },
    ],
    preset: "generous",
    settings: {},
    runs: [
      { name: { en: "Credits the wrong call", ja: "報酬の割り当てを誤る" }, settings: { algorithm: "lagged-sarsa" } },
      { name: { en: "SARSA, at the same odds", ja: "正しい SARSA（同じオッズ）" }, settings: {} },
    ],
    result: (bugged, sound) => ({
      answer: earns(bugged) <= 0 ? 0 : earns(bugged) > bugged.grade.random.per_episode ? 1 : 2,
      why: {
        en: `It makes ${worth(bugged)} a deck, which looks like success. But at these odds a coin flip makes ${profit(bugged.grade.random)}, and SARSA without the second bug ${worth(sound)}. The profit comes from the table, and not from learning. Always put a result beside chance.`,
        ja: `期待損益は 1 デッキあたり ${worth(bugged)} で、一見すると成功です。しかし、このオッズではコイン投げでも ${profit(bugged.grade.random)}、正しい SARSA なら ${worth(sound)} になります。利益を生んだのは学習ではなく、オッズ表です。結果は必ず、ランダムな方策と比べましょう。`,
      },
    }),
  },
  {
    title: { en: "SARSA or Q-learning: which is safer?", ja: "SARSA と Q 学習、慎重なのはどちらか" },
    question: {
      en: "In a streak the pot rides on each call, until the player cashes out or misses. Both agents act at random three times in ten while they learn. Which learns to cash out in more situations?",
      ja: "ストリークでは、当たるたびにポットを丸ごと次に賭け、はずれるかキャッシュアウトする（受け取ってやめる）まで続けます。どちらのエージェントも、学習中は 3 割の確率でランダムに行動します。より多くの状態でキャッシュアウトを選ぶのはどちらでしょうか。",
    },
    guesses: [both("SARSA"), Q_LEARNING, { en: "They cash out alike", ja: "差はない" }],
    settings: {
      mode: "streak",
      max_streak: "5",
      decks: "infinite",
      alpha: "1/n",
      epsilon: "0.3",
      episodes: "10000000",
    },
    runs: [
      { name: both("SARSA"), settings: {} },
      { name: Q_LEARNING, settings: { algorithm: "q-learning" } },
    ],
    result: (sarsa, greedy) => ({
      answer: leader(cashOuts(sarsa), cashOuts(greedy), 2),
      why: {
        en: `SARSA cashes out in ${cashOuts(sarsa)} cells of its chart, and Q-learning in ${cashOuts(greedy)}. SARSA learns the value of going on as it really plays, random calls included, so riding looks dangerous. Q-learning learns the value of going on without a slip. Where no call changes what follows, there is no such path to choose.`,
        ja: `キャッシュアウトを選ぶマスは、SARSA が ${cashOuts(sarsa)} 個、Q 学習が ${cashOuts(greedy)} 個でした。SARSA は方策オン型で、ランダムな行動も含めた実際のプレイの価値を学ぶため、続けることを危険だと見ます。Q 学習は方策オフ型で、以後は誤らないと仮定した価値を学びます。行動が先の勝負に影響しないゲームでは、このような違いは生じません。`,
      },
    }),
  },
  {
    title: { en: "What a linear learner's formula says", ja: "線形モデルの式が表すもの" },
    question: {
      en: "A linear learner values a call as a sum: a factor times each of the shares of lower, equal and higher cards left. It is never told the odds. High on a 7 pays 1.80, stake included. What factor will it learn for that call on the share of higher cards?",
      ja: "線形モデルは、山札に残る低い・同じ・高いカードの割合にそれぞれ係数を掛け、その和で行動価値を表します。オッズは教えません。7 でのハイのオッズは 1.80（賭け金を含む）です。この行動で、高いカードの割合に掛かる係数はいくつになるでしょうか。",
    },
    guesses: [
      { en: "About 0.5, the chance of winning", ja: "約 0.5（当たる確率）" },
      { en: "About 0.8, the profit of a win", ja: "約 0.8（当たったときの利益）" },
      { en: "About 1.8, the odds", ja: "約 1.8（オッズ）" },
    ],
    settings: { episodes: "10000" },
    runs: [
      { name: { en: "Least squares", ja: "最小二乗法" }, settings: { algorithm: "least-squares" } },
      { name: { en: "A table that counts", ja: "カードを数える表" }, settings: COUNTING_TABLE },
    ],
    shows: "formulas",
    result: (linear: Trial, table: Trial): Moral => {
      const formula = linear.run.glance.formulas.find(({ card, action }) => card === "7" && action === "high");
      const factor = formula?.learned.find((term) => term.share === "higher")?.factor ?? NaN;
      return {
        answer: factor < 0.65 ? 0 : factor < 1.3 ? 1 : 2,
        why: {
          en: `It learned ${figure(factor)}. An expected profit is each chance times what it pays, so the factors are the odds table, found by playing: the profit where the call wins, and −1 where it loses. With so few numbers to learn, it makes ${worth(linear)} a deck after 10,000 decks, where a table makes ${worth(table)}.`,
          ja: `学習した係数は ${figure(factor)} でした。期待損益は「確率 × 損益」の和なので、係数は、当たる場合の利益と、はずれる場合の −1 に近づきます。つまり、プレイだけからオッズ表を見つけたのです。学ぶべき数が少ないため、1 万デッキの学習で期待損益は ${worth(linear)} に達します。表では ${worth(table)} です。`,
        },
      };
    },
  },
  {
    title: { en: "What a network draws", ja: "ニューラルネットワークが描く方策" },
    question: {
      en: "A counter can meet some 20,000 situations in one deck. A table learns each apart, and a network learns them all with the same weights. Both get only 1,000 decks. Which plays better?",
      ja: "カードを数えると、1 デッキでも状態は約 2 万通りになります。表は状態ごとに別々に学び、ニューラルネットワークは全状態を共通の重みで学びます。どちらも 1,000 デッキしか学習しません。強いのはどちらでしょうか。",
    },
    guesses: [
      { en: "The network", ja: "ニューラルネットワーク" },
      { en: "The table", ja: "表" },
      { en: "They are level", ja: "差はない" },
    ],
    settings: { episodes: "1000" },
    runs: [
      { name: { en: "A network", ja: "ニューラルネットワーク" }, settings: { algorithm: "deep-sarsa" } },
      { name: { en: "A table", ja: "表" }, settings: COUNTING_TABLE },
    ],
    result: (network, table) => ({
      answer: leader(earns(network), earns(table), 0.1),
      why: {
        en: `The network makes ${worth(network)} a deck of the possible ${inReach(network)}, and the table ${worth(table)}. In 51,000 hands the table has met many situations once, or never, so it is often guessing. The network takes near situations to have near values, and draws one border along each row: Low on its left, High on its right. That is generalisation.`,
        ja: `1 デッキあたりの期待損益は、ネットワークが ${worth(network)}、表が ${worth(table)} でした（最適は ${inReach(network)}）。5 万 1,000 回の勝負では、多くの状態を 1 回経験するかどうかなので、表は当て推量になります。ネットワークは、似た状態には似た価値を与えるので、各行に 1 本の境界を描きます。左がロー、右がハイです。これを汎化といいます。`,
      },
    }),
  },
];
