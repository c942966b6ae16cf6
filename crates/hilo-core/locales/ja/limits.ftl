## Work that is too large

shorten-the-streak = ストリークか配る枚数を短くするか、ランクを減らすか、デッキを無限にしてください。
raise-memory = {$front ->
        [lab] ブラウザでは、これ以上のメモリは使えません。
        [file] メモリの上限を上げることもできます。
       *[other] {SET("memory")} で上限を上げることもできます。
    }
streak-needs-memory = このストリークを解くには {$needed} MB が必要ですが、メモリの上限は {$limit} MB です。{shorten-the-streak}{raise-memory}
streak-too-many-states = このストリークは、状態が多すぎて解けません。{shorten-the-streak}
ladder-too-long = この配当表は {$rungs} 段で、ストリークは最長 {$hands} 回続きます。デッキが無限の場合、監査できるのは両者の積が {$most} までです。段数を減らすか、{SET("deal")} を小さくしてください。
pot-needs-memory = このストリークはポットの取りうる値が多すぎて、メモリの上限 {$limit} MB では解けません。{shorten-the-streak}{raise-memory}
price-bounds-too-wide = このストリークは大きすぎて解けず、証明できる還元率の範囲も、オッズを決めるには広すぎます（試した表の 1 つでは {$rtp}）。{shorten-the-streak}{raise-memory}
price-without-counting = {$cause}{SET("against", "card")} を指定すると、カードを数えないプレイヤーを基準にオッズを決められます。
too-many-cards-to-sample = 払い戻しを推定できるのは、カードが {$most} 種類までの場合です。ランクを減らしてください。
counting-too-large = このゲームでカードを数えると状態は {$count} 通りになりますが、解けるのは {$most} 通りまでです。デッキか配る枚数を減らしてください。
table-too-large = {SET("observe", $observe)} では、このゲームの Q の表は {$cells} マスになりますが、上限は {$most} マスです。観測を減らすか、カードや元手を減らすか、{SET("algorithm", "least-squares")} やニューラルネットワークを使ってください。
least-squares-too-large = 割引率が 0 より大きいとき、最小二乗法が扱えるカードと行動の組は {$most} までですが、このゲームには {$pairs} 組あります。{SET("algorithm", "linear-sarsa")} を使うか、カード、賭け金、スキップを減らしてください。
traces-too-long = このゲームでは適格度トレースが長く残り、1 エピソードに何秒もかかるおそれがあります。{SET("trace_decay")}、{SET("gamma")}、{SET("max_hands")} のいずれかを下げてください。
replay-too-large = このネットワークが保持する経験は {$numbers} 個の数になりますが、上限は {$most} 個です。{SET("replay_size")} か {SET("max_hands")} を下げるか、ランクを減らしてください。
too-many-true-values = このゲームの行動価値は {$cells} 個ありますが、上限は {$most} 個です。ゲームを小さくしてください。
too-many-runs = {SET("vary")} と {SET("seeds")} から実験は {$runs} 回になりますが、上限は {$most} 回です。値か乱数の種を減らしてください。
too-many-combinations = {SET("vary")} の組み合わせは {$combinations} 通りですが、上限は {$most} 通りです。値を減らしてください。
out-of-memory = さらに {$megabytes} MB のメモリが必要ですが、このコンピューターでは確保できません。ゲームを小さくするか、同時に実行する数を減らしてください。
no-thread = スレッドを起動できませんでした。同時に実行する数を減らしてください。
