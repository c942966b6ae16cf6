## Checking an answer

check-passed = {$name}：合格です。{$details}
check-failed = { $name ->
        [none] 不合格です。
       *[other] {$name}：不合格です。
    }{$cause}
check-unsure = { $name ->
        [none] 判定できません。
       *[other] {$name}：判定できません。
    }{$cause}
check-unknown = {$name} という課題やアルゴリズムはありません。使える名前は {$known} です。
check-not-a-function = check() には関数かファイルのパスが必要ですが、{$type} が渡されました。関数は呼び出さずに、名前だけを渡してください。
check-no-program = {$name} というスクリプトやノートブックはありません。.py か .ipynb のファイルのパスを指定してください。
check-too-large = {$name} は {$most} MB を超えています。ノートブックの出力を消去して、保存し直してください。
check-also = 誤りはもう 1 つあります。{$fault}
check-expected = {"  "}正しい値：{$sum}
check-got = {"  "}あなたの値：{$sum}
check-untried = 行動 {$action} は、それがグリーディな行動である場合にしか選ばれていません。
check-got-as-if = {"  "}あなたの値：{$sum}（目標値が {$target} だった場合の値です）
check-share-not-greedy = 行動の {$got} が貪欲ではありませんでした。ε = {$epsilon} で行動が {$actions} 個なら、約 {$wanted} になるはずです。
check-share-explored = 行動の {$got} は貪欲な行動以外でした。
check-share-without-epsilon = epsilon = 0 を渡しても、行動の {$got} が貪欲ではありませんでした。
check-epsilon = 行動は ε-グリーディで、ε = {$epsilon} です。
check-softmax = 行動は、選好のソフトマックスから選ばれています。
check-updates = 調べた {$count} 回の更新は、α = {$alpha}{ $steps ->
        [none] {""}
       *[other] 、n = {$steps}
    }、γ = {$gamma} の更新式どおりです。
check-update-place = 更新している行は次のとおりです。
    {$place}
check-weights = 調べた {$count} 回の更新は、γ = {$gamma} の{ $kind ->
        [weighted] 重み付き
       *[ordinary] 通常の
    }重点サンプリングです。{ $is_greedy ->
        [yes] 目標方策は貪欲方策で、比はどれも、その行動の確率の逆数です。
       *[no] 比は行動ごとに一定で、その平均は正しく 1 になっています。
    }
check-averages = 値は、γ = {$gamma} での {$count} エピソードの収益の平均と一致します。
check-sampling = {$count} エピソード後の価値は、γ = {$gamma} の{ $kind ->
        [weighted] 加重
       *[other] 通常の
    }重点サンプリングの値と一致します。
check-values = 行動を選ぶ {$count} 個の状態すべてで、値は γ = {$gamma} のベルマン方程式を誤差 {$error} 以内で満たします。{ $has_policy ->
        [yes] 方策は、どの状態でも最善の行動を選んでいます。
       *[no] {""}
    }
check-remark = 補足：{$remark}
check-means = {$count} ステップの後の価値は、どの行動でも、その行動で得た報酬の平均になっています。
check-cases = ランダムに作った {$count} 例のすべてで、結果が正しいことを確かめました。
check-size = 必要な数値は {$wanted} 個ですが、{$got} 個が返されました。
check-given = 渡した引数は {$arguments} です。
check-first-learner = プログラムが複数の学習を行う場合、チェックしたのは最初の学習だけです。
check-share-likeliest = 最も確率の高い行動を選んだ割合は {$got} でした。約 {$wanted} になるはずです。
check-episodes = 指定は {$wanted} 回ですが、{$played} 回プレイしました。
check-time-limit = {$seconds} 秒で打ち切りました。
check-line = {"  "}{ $file ->
        [none] {""}
       *[other] {$file} の{ $cell ->
            [none] {" "}
           *[other] コードセル {$cell} の{" "}
        }
    }{$line} 行目{ $code ->
        [none] {""}
       *[other] ：{$code}
    }
check-step = あるエピソードの {$number} ステップ目で、状態 {$state} での行動 {$action} は報酬 {$reward} を得て、{ $ends ->
        [yes] エピソードが終わりました。
       *[no] 状態 {$following} に進みました。
    }
check-state = ほかの状態にあなたの値を使うと、状態 {$state} で方程式が成り立ちません。
check-one-action = {"  "}この状態での行動 {$action} の価値：{$sum}
check-policy = 状態 {$state} で方策は行動 {$action} を選びますが、あなたの値から求めた各行動の価値は {$values} です。
check-cells = {"  "}更新すべきセルは {$due} ですが、変わったのは {$got} です。
check-parameters = （{$names}）。引数が異なる関数をチェックするには、lambda env: f(env, …) を渡してください。
check-table = {"  "}その表は {$table} です。
check-unchanged = {"  "}{$cell} は変わりませんでした。
check-formula-used = {"  "}あなたの式：{$formula}
check-formula-wanted = {"  "}正しい式　：{$formula}
check-setting = 更新に使われているのは {$name} = {$used} ですが、使うはずの値は {$wanted} です。
check-default = この {$function} の呼び出しでは γ が既定値の {$used} のままですが、手元の γ は {$wanted} です。
check-ratio = {"  "}この行動の比は {$wanted} のはずですが、実際は {$got} でした。
check-mean-ratio = 比の平均は {$got} でした。正しい比なら、平均は 1 になります。
check-old-reset = env.reset() は 2 つの値を返します。state, info = env.reset() と書いてください。
check-own-count = チェック中は、エピソードが短くなり、状態の並びも変わります。勝負の回数を自分で数えるのではなく、terminated が真になったらループを抜け、残り枚数は観測の値を使ってください。
check-wide-space = この行に全角スペース（U+3000）があります。半角スペースに直してください。

## Why a verdict is unsure

unsure-own-game = このプログラムは、チェックが対応する環境（FrozenLake、Taxi、CliffWalking、Blackjack、hilo-lab の環境）を作りませんでした。自分でカードを配っているなら、env = gymnasium.make("hilo_lab:HiLo-v0") に置き換えてください。ゲームは (card, left), info = env.reset() で始め、1 回の勝負は (card, left), reward, over, _, info = env.step(call) で進めます。call は 0 がロー、1 がハイです。
unsure-no-episodes = 環境は作られましたが、このアルゴリズムでのプレイや計画は行われませんでした。ファイルの中で学習の関数を呼び出しているか確かめてください。
unsure-counts-hands = エピソードが終わった後も、プレイを続けています。決まった回数だけ勝負するプログラムなら、誤りとは限りません。{check-own-count}
unsure-no-function = ファイルに {$name} という名前の関数がありません。この課題でチェックできるのは、その関数だけです。
unsure-name-the-exercise = この関数には、環境のほかにも引数があります。check(f, "sarsa") のようにアルゴリズムを指定するか、lambda env: f(env, …) を渡してください。
unsure-crash = 十分に観察する前に、プログラムがエラーで止まりました。必要なパッケージを入れたうえで、引数なしで単独で動くか確かめてください。関数には、状態が 11 個、行動が 3 個の練習用のゲームが渡されます。自分のゲームを使うには、lambda _: train(my_env, …) を渡してください。
unsure-process = { $limit ->
        [time] チェックが制限時間を超えました。timeout を長くしてください。
        [memory] メモリの使用量が 2 GB を超えたため、プログラムを止めました。際限なく大きくなるリストや表がないか調べてください。
       *[none] 判定の前に、プログラムのプロセスが終了しました。単独で動くか確かめてください。
    }
unsure-failure = このプログラムでは、チェック自体が失敗しました（{$cause}）。プログラムを添えて報告してください。
unsure-unfinished = プログラムが制限時間内に終わりませんでした。ループの終了条件を確かめるか、timeout を長くしてください。
unsure-no-table = プログラムが学習や計算に使う表が見つかりませんでした。チェックには、状態ごと、または状態と行動ごとの値を入れた配列、リスト、辞書、DataFrame が必要です。ニューラルネットワークは判定できません。
unsure-few-updates = 観察できた更新が少なすぎます。100 エピソード以上を続けて学習し、各エピソードを最後までプレイしてください。
unsure-few-choices = 更新は正しいのですが、行動の選び方を確かめるには、観察できた行動が少なすぎます。エピソードを増やしてください。
unsure-other-table = 表 {$table} は、このアルゴリズムに必要な形をしていません。アルゴリズムを指定せずにチェックすると、何を実行しているかがわかります。
unsure-other-cells = {$table} では、直前のステップと関係のないセルも変わっています。適格度トレースや経験再生なら正しい動きですが、チェックでは判定できません。そうでなければ、この行の添字を確かめてください。
unsure-no-formula = 更新は、チェックが知っている正しい式にも誤った式にも一致しません。1 回の更新を手で計算して確かめてください。
unsure-other-formula = 更新は教科書どおりではありませんが、独自の報酬を使う場合など、正しい可能性もあります。2 つの式を見比べてください。
unsure-branches = 更新のどの分岐も式どおりですが、α と γ が分岐ごとに違います。エピソード終了時の更新を、ほかの更新と見比べてください。
unsure-repeats = 更新は正しいのですが、1 つのエピソードで同じ状態が 2 回現れると、既知の式に一致しなくなります。そのようなエピソードを手で計算して確かめてください。
unsure-shared-count = ステップ幅が全状態に共通の回数の逆数なので、値は収益の平均になりません。平均のつもりなら、セルごとに訪問回数を数えてください。
unsure-long-steps = 10 ステップまでのエピソードでは、目標値は常に収益全体でした。これが正しいのは n が 10 以上の場合だけです。n を小さくして、もう一度チェックしてください。
unsure-alike = 探索がとても少ないため、更新は {$other} にも一致します。ε を大きくして、もう一度チェックしてください。
unsure-no-exploration = 更新は正しいのですが、貪欲でない行動が一度もありませんでした。高い初期値で探索させるつもりでなければ、ε とその減衰を確かめてください。
unsure-too-random = 更新は正しいのですが、行動がほぼランダムのままだったため、貪欲な選択を確かめられませんでした。ε が減衰しているか確かめるか、ε を小さくしてもう一度チェックしてください。
unsure-exploration = 更新は正しいのですが、見つかったどの ε よりも探索の頻度が高くなっています。ソフトマックスで選ぶ場合や、0 を超える値がない間はランダムに行動する場合なら正しい動きです。そうでなければ、乱数の引き方を確かめてください。
unsure-unused-epsilon = 更新は正しいのですが、行動が ε-グリーディではなく、実行されたどの行でも ε が使われていません。ソフトマックスや UCB など、別の方法で探索するつもりなら正しい動きです。そうでなければ、乱数を ε と比べてください。
unsure-other-gamma = 使われているのは γ = {$used} ですが、プログラムは γ = {$wanted} も設定しています。この計算に使うつもりだったなら、途中で渡されていません。使いたい γ を引数で渡してから、もう一度確かめてください。
unsure-whole-return = どのステップにも、エピソード全体の収益が使われています。勾配の推定としては正しいものの、そのステップ以降の収益を使う教科書の方法よりばらつきが大きくなります。教科書どおりにするつもりなら、直してください。
unsure-no-weights = 更新は、通常の重点サンプリングにも、重み付き重点サンプリングにも、既知の誤りにも一致しません。エピソードの最後の 2 ステップを手で計算して確かめてください。
unsure-policies = 収益と平均は正しいのですが、比のもとになる 2 つの方策を特定できませんでした。比が「目標方策の確率 ÷ 挙動方策の確率」になっているか、手で確かめてください。
unsure-fixed-sweeps = スイープは正しいのですが、プログラムの {$count} 回では値が収束していません。値が変わらなくなるまで繰り返してください。
unsure-planner = チェックが見つけた方策と報酬では、値がベルマン方程式を満たしません。独自の報酬や、関数で書いた方策を使っているなら、正しい可能性もあります。方策を表にするか、1 つの状態を手で計算して確かめてください。
unsure-first-learner = プログラムが最初に学習させるのは {$other} で、チェックが観察するのは最初の学習だけです。別の学習をチェックするには、プログラムの中で hilo.check(lambda _: train(my_env, …)) を呼んでください。

## Remarks on a right program

remark-relies-on-zero-at-end = 目標値は、教科書と同じく、終端状態の値が 0 であることを前提にしています。最後の観測がプレイ中の状態と同じになる Blackjack では、terminated を調べる必要があります。
remark-ignores-terminated = スイープは terminated を見ておらず、終端状態が報酬なしで自分自身に戻ることを前提にしています。Taxi や CliffWalking では誤った値になります。
remark-time-limit-as-end = 時間切れをゲームの終了として扱っています。truncated だけが真のときは、目標値に次の状態の値を含めるのが正しい扱いです。
remark-ignores-truncated = 時間切れの後もプレイを続けています。終わるとは限らないゲームでは、止まらなくなることがあります。
remark-old-gym = step が 4 つの値を返す、古い Gym 向けの書き方です。Gymnasium の step は 5 つの値を、reset は 2 つの値を返します。
remark-own-rewards = プログラムは報酬を変更しており、変更後の報酬でチェックしました。その最適方策は、元のゲームのものと異なることがあります。
remark-own-step-size = 演習では一定の alpha を渡していますが、ステップ幅が変化しています。
remark-epsilon-decays = 演習では一定の ε を渡していますが、ε が減衰しています。
remark-own-table = 関数は自分で作った表で学習しており、渡された初期値を使っていません。
remark-own-parameters = 関数の引数が演習のものと違うため、名前を手がかりに値を渡しました。
remark-baseline = 収益は標準化されているか、ベースラインが引かれています。ベースライン自体はチェックしていません。
remark-random-behaviour = 行動はほぼ完全にランダムです。方策オフ型の手法なのでここでは問題ありませんが、遠くにある報酬にはめったに届きません。

## The mistakes, by their fixed names

fault-not-written = 関数がまだ書かれていません。
fault-crash = コードの実行中にエラーが起きました。
fault-timeout = コードが終了しませんでした。条件が変化しないループ、空にし忘れた記録のリスト、小数が切り捨てられる整数型の表がないか確かめてください。
fault-memory = メモリの使用量が 2 GB を超えました。際限なく大きくなるリストや表がないか確かめてください。
fault-syntax-error = Python の文法に誤りがあります。
fault-unreadable = ファイルを読み込めません。
fault-wrong-parameters = 関数は、次の引数をこの順で受け取る必要があります。
fault-no-result = 関数が None を返しました。最後に表を return してください。
fault-wrong-shape = 関数は、求めた表を、単独で、または戻り値の最初の要素として返す必要があります。
fault-wrong-values = 値が正しくありません。名前の付いた誤りではないので、下の計算を見比べてください。
fault-diverges = 値が発散しています。各結果に確率を掛けているか、状態ごとに和を 0 から始めているかを確かめてください。
fault-no-reset = env.reset() を呼ぶ前に step() を呼んでいます。
fault-steps-past-end = エピソードの終了後も step() を呼んでいます。terminated が真になったら止め、エピソードごとに env.reset() を呼んでください。
fault-leaves-episode = エピソードが終わる前に打ち切っています。terminated か truncated が真になるまで続けてください。
fault-wrong-episodes = 指定された回数のエピソードをプレイしていません。
fault-same-seed = 毎回同じ乱数の種でリセットしているため、どのエピソードも同じカードになります。シードは最初のリセットにだけ渡すか、渡さないでください。
fault-bootstraps-past-end = エピソードが終わった後も、次の状態の価値を使っています。最後の手の後には何も続かないので、目標値は報酬だけです。
fault-no-discount = 割引が抜けています。先の価値には gamma を掛けてください。
fault-no-bootstrap = 目標値が報酬だけになっています。次の状態の価値に gamma を掛けて加えてください。
fault-discounts-the-reward = 今の報酬まで割り引いています。gamma を掛けるのは、その後の分だけです。
fault-discounts-from-start = エピソードの最初から数えて割り引いています。更新する状態から数えてください。
fault-bootstraps-from-same-state = 目標値に、今いた状態の価値を使っています。必要なのは次の状態の価値です。
fault-sarsa-target = 目標値に、次に選んだ 1 つの行動の価値を使っています。これは SARSA の目標値です。
fault-q-learning-target = 目標値に、次の状態の最大の価値を使っています。これは Q 学習の目標値です。
fault-expected-sarsa-target = 目標値に、ε-グリーディ方策での平均を使っています。これは期待 SARSA の目標値です。
fault-mean-target = 目標値に、次の状態の価値の単純平均を使っています。どの行動も等確率で選ぶ場合の値です。
fault-same-action-target = 目標値で、次の状態について今と同じ行動の価値を引いています。次の行動が同じとは限りません。
fault-td-prediction-target = 目標値に、次の状態の推定値を使っています。これは TD 予測です。モンテカルロ法では、実際に得た報酬を使います。
fault-mc-prediction-target = 目標値に収益全体を使っています。これはモンテカルロ法です。TD 法では、1 回の報酬と次の状態の推定値を使います。
fault-reward-in-place-of-return = 各手に、その手の報酬しか使っていません。必要なのは収益、つまりその報酬と、割り引いた以後の報酬の合計です。
fault-return-of-whole-episode = どの手にも、エピソード全体の収益を使っています。その手より前の報酬は除いてください。
fault-return-of-earlier-rewards = 収益として、その手より後ではなく前の報酬を足しています。エピソードを後ろからたどってください。
fault-wrong-sign = 更新の向きが逆です。符号を確かめてください。
fault-no-step-size = 更新のステップ幅が 1 なので、値は最後の目標値そのものになります。alpha を掛けてください。
fault-no-old-value = 目標値に alpha を掛けて足しています。足すのは、目標値と今の値との差に alpha を掛けたものです。
fault-wrong-cell = 違うセルを更新しています。更新するのは、行動を選んだ状態の、その行動のセルです。変数を進めるのが早すぎたり遅すぎたりしないか確かめてください。
fault-state-never-advances = エピソードの最初の状態しか更新されていません。1 手ごとに、状態を次の状態に進めてください。
fault-action-never-advances = 最初の行動をエピソードの間ずっと繰り返しています。1 手ごとに、行動を次の行動に進めてください。
fault-action-drawn-again = 目標値に使った行動と、その後に実際に選んだ行動が違います。SARSA では、次の行動を 1 回だけ選び、両方に使います。
fault-skips-last-step = エピソードの最後の手が更新されていません。ループを抜ける前に更新してください。
fault-learns-nothing = 返された表が変わっていません。表を更新しているか、更新した表を返しているかを確かめてください。
fault-no-exploration = 更新は正しいのですが、探索をしていません。確率 epsilon でランダムな行動を選んでください。
fault-inverted-exploration = 更新は正しいのですが、探索の条件が逆です。epsilon は最善の行動ではなく、ランダムな行動を選ぶ確率です。
fault-never-greedy = 更新は正しいのですが、行動が表に従っていません。確率 1 − epsilon で、今の状態で価値が最大の行動を選んでください。
fault-wrong-exploration = 更新は正しいのですが、探索の頻度が epsilon と合いません。一様乱数を epsilon と比べ、探索しないときは今の状態の最新の価値から選んでください。
fault-explores-some-actions = 更新は正しいのですが、ランダムには決して選ばれない行動があります。最後の行動も含めて、すべての行動から選んでください。
fault-takes-the-lowest = 価値が最大ではなく、最小の行動を選んでいます。
fault-ignores-the-policy = policy[state] の確率に従っていません。
fault-ignores-the-behaviour = 行動が behaviour[state] に従って選ばれていません。目標方策はプレイには使わず、比の計算にだけ使います。
fault-does-not-sample-softmax = 更新は正しいのですが、行動を theta[state] のソフトマックスに従って選んでいません。
fault-no-softmax-term = 対数確率の勾配から第 2 項が抜けています。勾配は、選んだ行動で 1 となるベクトルから、各行動の確率を引いたものです。
fault-only-the-action-taken = 選んだ行動しか更新していません。ほかの行動も、それぞれの確率に比例して逆向きに動かします。
fault-gradient-of-probability = 確率の勾配を使っています。REINFORCE で使うのは、確率の対数の勾配です。
fault-drops-last-reward = エピソードが終わる結果を、丸ごと無視しています。その報酬は数える必要があります。
fault-ignores-probabilities = 行動の結果をすべて同じ重みで扱っています。それぞれに確率を掛けてください。
fault-keeps-one-outcome = 各行動の結果が 1 つしか使われていません。= ではなく += で、すべて足し合わせてください。
fault-keeps-one-action = 各状態の最後の行動しか使われていません。行動のループで結果を上書きしていないか確かめてください。
fault-mean-in-place-of-max = 行動の平均を取っています。価値反復では、最善の行動の値を使います。
fault-max-in-place-of-policy = 価値反復のように、最善の行動の値を使っています。方策評価では、各行動に方策の確率を掛けて足します。
fault-acts-on-old-values = 更新は正しいのですが、行動が学習前の表に従っています。更新している表から行動を選んでください。
fault-acts-on-another-state = 更新は正しいのですが、2 手目以降の行動が表に従っていません。行動は、それを実行する状態の価値から選んでください。
fault-wrong-first-action = 更新は正しいのですが、エピソードの最初の行動だけ選び方が違います。最初の行動も ε-グリーディで選んでください。
fault-argmax-in-place-of-max = 最善の行動の価値ではなく、その番号を使っています。argmax ではなく max を使ってください。
fault-misses-actions = 調べていない行動があります。各状態の行動の数は len(P[state]) です。
fault-max-starts-at-zero = 最大値の探索が 0 から始まるため、結果が負になりません。負の無限大から始めてください。
fault-wrong-step-size = ステップ幅が alpha になっていません。古い値に 1 − alpha、目標値に alpha が 1 回だけ掛かっているか確かめてください。
fault-wrong-discount = 割引率が gamma になっていません。後の価値に掛けている数を確かめてください。
fault-gamma-not-passed = 割引率が渡されていません。この呼び出しに gamma を加えてください。
fault-swapped-settings = ステップ幅と割引率が入れ替わっています。引数の順序を確かめてください。
fault-fixed-epsilon = 独自の ε で探索しています。渡された epsilon を使ってください。
fault-growing-exploration = 更新は正しいのですが、学習が進むにつれて ε が大きくなっています。ε は一定にするか、小さくしていきます。
fault-never-plays = 環境は何度もリセットされていますが、2 つ目以降のエピソードでステップが実行されていません。ループを終えるフラグを、エピソードごとに False に戻してください。
fault-ignores-reset = エピソードの最初の更新が、開始状態とは別の状態に対して行われています。env.reset() の戻り値を状態に代入してください。
fault-integer-table = 表が整数型なので、更新の小数部分がすべて切り捨てられます。浮動小数点数の表にしてください。
fault-forgets-the-table = どのエピソードも同じ表から始まるため、学習が積み重なりません。表は、エピソードのループの前に 1 回だけ作ってください。
fault-old-steps = 前のエピソードのステップからも、繰り返し学習しています。ステップのリストは、エピソードの最初に空にしてください。
fault-updates-whole-row = その状態のすべての行動が更新されています。表の添字に行動も加えてください。
fault-skips-first-step = エピソードの最初のステップから学習していません。ステップのループの範囲を確かめてください。
fault-skips-last-steps = エピソードの最後の数ステップから学習していません。終了後も、最後のステップの番が来るまで更新を続けてください。
fault-skips-steps = 学習に使われないステップがあります。更新の行のインデントと、その周りの条件を確かめてください。
fault-skips-episodes = 特定の結果になったエピソードからしか学習していないため、値が偏ります。すべてのエピソードから学習してください。
fault-lowest-target = 目標値に、次の状態の最小値が使われています。min ではなく max を使ってください。
fault-wrong-mask = 目標値での行動マスクの使い方が誤っています。次の状態で許される行動の中から、最大の価値を取ってください。マスクを掛けると他の行動の価値が 0 になり、負の価値より大きくなってしまいます。
fault-value-of-another-state = 目標値が、次の状態とは別の行から値を取っています。gamma を掛ける値の添字を確かめてください。
fault-expectation-weights = 期待値に使う確率の合計が 1 になりません。各行動の確率は epsilon ÷ 行動の数で、最善の行動にはさらに 1 − epsilon が加わります。
fault-expectation-ties = 最善の値が同点のとき、それぞれの行動に 1 − epsilon がまるごと加わるため、確率の合計が 1 を超えます。同点の行動で分け合ってください。
fault-mc-control-target = 目標値が、モンテカルロ法と同じく収益全体になっています。このアルゴリズムでは、後の状態の表の値を使います。
fault-n-step-sarsa-target = 目標値が先読みするステップ数が、このアルゴリズムのものと違います。
fault-bootstrap-discount = n ステップ後の価値に gamma が掛けられています。gamma の n 乗を掛けてください。
fault-one-table = 更新される表が 1 つしかありません。Double Q 学習では別々の表を 2 つ使い、どちらかをランダムに選んで更新します。
fault-one-table-target = 次の行動の選択と評価を同じ表で行っているため、最大化バイアスが残ります。更新する表で行動を選び、その価値はもう一方の表から取ってください。
fault-tables-swapped = もう一方の表が次の行動を選び、更新する表がその価値を与えています。役割が逆です。
fault-updates-both-tables = 両方の表がすべてのステップから学習するため、互いに独立になりません。ランダムに選んだ一方だけを更新してください。
fault-acts-on-one-table = 更新は正しいのですが、行動が片方の表だけに従っています。2 つの表の和から選んでください。
fault-discounts-from-end = 割引がエピソードの終わりから数えられているため、後の報酬ほど重くなります。後ろからたどり、G = reward + gamma × G としてください。
fault-returns-in-reverse = 収益または報酬の順序が逆なので、各ステップに別のステップの値が使われています。リストを元の順序に戻してください。
fault-return-of-another-step = 収益が 1 ステップずれています。収益は、そのステップ自身の報酬から始めます。
fault-last-reward-alone = 収益が、エピソードの最後の報酬だけから作られています。プレイ時の変数の残りではなく、各ステップの報酬を使っているか確かめてください。
fault-return-carried-over = 収益が、前のエピソードの値から続けて計算されています。エピソードごとに 0 に戻してください。
fault-last-visit = 同じ状態が 2 回現れると、最後の訪問だけが使われます。初回訪問にするには、その状態がエピソードのもっと前にあるステップを飛ばしてください。
fault-first-visit-of-state = 後で別の行動を取っても、その状態への最初の訪問しか使われません。状態と行動の組で判定してください。
fault-one-return-for-all-visits = 同じ状態が 2 回現れると、どちらの訪問にも同じ収益が使われます。収益は、状態ごとではなくステップごとに保持してください。
fault-wrong-on-repeats = 1 つのエピソードで同じ状態が 2 回現れると、更新が誤ります。ステップは、状態をキーにした辞書ではなく、リストに保持してください。
fault-wrong-count = 平均の分母が誤っています。そのセルに加えた収益の個数（重み付き重点サンプリングでは重みの合計）で割ってください。
fault-weight-sum-late = 今回の重みを足す前の合計で割っています。先に重みを足してください。
fault-weight-too-early = 価値を更新する前に、そのステップ自身の行動で重みを変えるか、ループを抜けています。先に価値を更新してください。
fault-weight-too-late = 状態の重みに、その状態で取った行動の比が入っていません。更新の前に掛けてください。
fault-no-weights = どの収益も重みが 1 なので、値は挙動方策のものになります。各ステップの比を重みに掛けてください。
fault-weight-not-multiplied = 重みが、その手の比だけになっています。後の手の比も残るように、重みに比を掛けていってください。
fault-divides-by-zero = 重みの和がまだ 0 のときに、それで割ったため、数でない値（NaN）ができています。和が 0 の間は、価値を変えないでください。
fault-no-break = 貪欲な目標方策が取らない行動の後も、ループが続いています。その行動の比は 0 なので、ちょうどそこで止めてください。
fault-wrong-ratio = 重点サンプリング比が誤っています。比は、目標方策でのその行動の確率を、行動した時点の挙動方策での確率で割ったものです。
fault-skips-zero-weights = 通常の重点サンプリングの平均から重み 0 の収益が除かれているため、値の絶対値が大きくなりすぎます。それらも数えてください。
fault-gradient-of-another-action = 最も確率の高い行動の勾配が使われています。実際に取った行動の勾配を使ってください。
fault-gradient-of-another-state = 勾配に、別のステップの状態の確率が使われています。確率はステップごとに求め直してください。
fault-wrong-gradient = 対数確率の勾配が誤っています。正しくは、取った行動を 1 とするベクトルから、各行動の確率を引いたものです。
fault-no-reward = 報酬が抜けています。各結果の価値は、報酬と、割り引いた次の状態の価値の和です。
fault-misplaced-bracket = 確率が、報酬か次の状態の価値の一方にしか掛かっていません。両者の和を括弧で囲んでください。
fault-overwrites-outcomes = 2 つの結果が同じ状態に進むとき、片方しか数えられていません。= ではなく += で確率を足してください。
fault-sum-of-actions = すべての行動の価値が合計されています。最善のものを取るか、方策での確率で重み付けしてください。
fault-policy-not-optimal = 値は、まだ改善できる方策のものです。方策改善の手順を確かめ、どの状態の行動も変わらなくなるまで繰り返してください。
fault-policy-not-greedy = 値は正しいのですが、方策が最善の行動を選んでいない状態があります。
fault-no-policy-first = 価値は正しいのですが、関数は (policy, v) をこの順で返す必要があります。
fault-fixed-gamma = 割引率が固定の数になっています。引数の gamma を使ってください。
fault-stops-too-early = 更新は正しいのですが、価値が収束する前に止まっています。古い価値のコピーと比べて、変化の絶対値がすべて 1e-8 程度以下になるまで繰り返してください。
fault-wrong-size = 結果の大きさが違います。式の中の各配列の形を確かめてください。
fault-wrong-steps = pull を呼ぶ回数が、ステップ数と合いません。多すぎるなら、報酬を変数に入れて使ってください。少なすぎるなら、ループの範囲と return の字下げを確かめてください。
fault-wrong-divisor = 平均を求めるときに割る数が違います。今回を含めて、その行動を試した回数で割ってください。
fault-last-reward-as-value = 価値が、その行動の最後の報酬だけになっています。すべての報酬の平均にしてください。
fault-sum-in-place-of-mean = 価値が報酬の合計になっているため、多く試した行動が有利になります。その行動を試した回数で割ってください。
fault-fixed-step-size = 学習率が定数なので、最近の報酬ほど重く数えられます。平均にするには、その行動を試した回数の逆数を使ってください。
fault-unchanged-weights = 返された重みが変わっていません。更新後の重みを返してください。
fault-doubled-step = 更新の幅が 2 倍になっています。二乗を微分して出る係数 2 は、慣例として alpha に含めます。
fault-no-target = 更新に目標値が使われていません。誤差は、目標値から推定値 w @ x を引いたものです。
fault-no-features = 誤差に x が掛けられていません。それぞれの重みは、対応する特徴量に比例して動かします。
fault-no-dot-product = 推定値が配列の w * x になっています。その和である w @ x にしてください。
fault-step-alone = 変化量だけが返されています。元の重みに足してから返してください。
fault-estimate-moves = 重みを 1 つ動かすたびに、推定値を計算し直しています。誤差は、ループの前に 1 回だけ求めてください。
fault-inverted-ends = エピソードが終わった場合にだけ、次の状態の価値を足しています。足すのは、エピソードが続く場合だけです。
fault-wrong-axis = 最大値を next_q の行ごとに取っていません。1 行が 1 つの経験の各行動に当たるので、axis=1 を指定してください。

## The stubs

stub-planning = P[state][action] は (probability, next_state, reward, terminated) のリストです。状態の数は len(P)、行動の数は len(P[state]) です。v は、状態ごとの価値を並べた配列です。
stub-learning = env は Gymnasium の環境です。reset() は (state, info) を返します。step(action) は (next_state, reward, terminated, truncated, info) を返します。表は NumPy の配列で、添字は状態、行動の順です。学習する表の初期値は任意で、終端状態の値は 0 です。rng は NumPy の Generator です。episodes 回プレイして、表を返してください。
stub-task-policy-evaluation = 方策 policy[state, action] のもとでの各状態の価値を求めます。値が変わらなくなるまでベルマン更新を繰り返し、v を返してください。
stub-task-value-iteration = 各状態の最適価値を求めます。値が変わらなくなるまでベルマン最適更新を繰り返し、v を返してください。
stub-task-mc-prediction = 方策 policy[state, action] に従ってプレイします。エピソードが終わるたびに、訪れた状態の v を、その後の割引収益へ割合 alpha だけ近づけてください。
stub-task-td-prediction = 方策 policy[state, action] に従ってプレイします。1 手ごとに、v[state] を「報酬＋割り引いた次の状態の価値」へ割合 alpha だけ近づけてください。
stub-task-sarsa = q について ε-グリーディに行動します。1 手ごとに、q[state, action] を「報酬＋割り引いた、次に選ぶ行動の価値」へ近づけてください。
stub-task-q-learning = q について ε-グリーディに行動します。1 手ごとに、q[state, action] を「報酬＋割り引いた、次の最善の行動の価値」へ近づけてください。
stub-task-expected-sarsa = q について ε-グリーディに行動します。1 手ごとに、q[state, action] を「報酬＋割り引いた、その方策での次の価値の平均」へ近づけてください。
stub-task-reinforce = theta[state] のソフトマックスに従って行動を選びます。エピソードが終わるたびに、各手について「alpha × 割引収益 × 選んだ行動の対数確率の勾配」を theta[state] に加えてください。
stub-task-bandit = 0 から actions − 1 までの行動から ε-グリーディに選ぶことを、steps 回繰り返します。pull(action) は報酬を返します。rng は NumPy の Generator です。行動ごとの平均報酬を並べた q を返してください。
stub-task-policy-iteration = 方策を評価してからグリーディに改善することを、どの状態の行動も変わらなくなるまで繰り返します。状態ごとの行動の番号を並べたものを policy として、(policy, v) を返してください。
stub-task-mc-control = q について ε-グリーディに行動します。エピソードが終わるたびに、各手の q[state, action] を、その後の割引収益へ割合 alpha だけ近づけてください。
stub-task-off-policy-mc = 方策 behaviour[state, action] に従ってプレイし、方策 target[state, action] の価値を、通常または加重の重点サンプリングで推定します。各状態の v は、その状態を訪れた回についての平均です。
stub-task-n-step-sarsa = q について ε-グリーディに行動します。q[state, action] を「n 手分の割り引いた報酬＋割り引いた、n 手後に選ぶ行動の価値」へ近づけてください。
stub-task-double-q = q には、q[0] と q[1] の 2 つの表が入っています。その和について ε-グリーディに行動します。1 手ごとに、どちらかの表をランダムに選んで更新します。次の最善の行動はその表で選び、その行動の価値はもう一方の表から取ってください。
stub-task-linear-update = 目標値 target へ学習率 alpha で 1 回更新した後の重みを返してください。w と x は同じ長さの NumPy の配列で、推定値はその内積です。
stub-task-dqn-targets = バッチの各経験について、Q 学習の目標値を返してください。rewards と terminated は、経験ごとの値を並べた NumPy の配列です。next_q は 1 行が 1 つの経験に当たり、次の状態での各行動の価値が並んでいます。
stubs-heading = 各関数を完成させてください。このファイルを実行すると、答えを確かめられます。
stubs-written = ひな形を {$name} に書き出しました。完成させてから実行すると、答えを確かめられます。
stubs-exist = {$name} は既にあり、作業の内容が失われるおそれがあります。別のフォルダを指定してください。

## Marking

mark-nothing = {$name} の中に .py や .ipynb のファイルがありません。提出物の入ったフォルダか zip を指定してください。
command-mark-other-format = {$name} には書き出せません。採点結果はブックか CSV で保存するので、名前の末尾を .xlsx か .csv にしてください。講評のページには --feedback を使います。
mark-no-folder = {$name} は、開けるフォルダや zip ではありません。提出物の入ったものを指定してください。プログラムが 1 つなら、check を使います。
mark-is-no-sandbox = {$count} 人分を採点します。学生のコードをあなたの権限でそのまま実行します。サンドボックスではありません。
mark-written = 採点結果を {$name} に書き出しました。
mark-old-kept = 前の採点結果は {$name} として残しました。
mark-feedback-written = 学生ごとの講評を {$name} に書き出しました。
mark-feedback-place = {$name} はファイルであるか、提出物が入っているため、講評を書き出せません。新しいフォルダを指定してください。
mark-interrupted = 採点を中断しました。結果に含まれるのは、{$total} 人のうち採点が終わった {$count} 人だけです。
mark-while-loading = この解答に必要かもしれない部分を実行できませんでした。{$cause}
mark-lacks-package = この解答は {$name} を使っていますが、採点した環境にインストールされておらず、提出物にも含まれていません。
mark-other-name = {$name} という関数がありますが、解答の名前は {$wanted} でなければなりません。
mark-defined-twice = {$name} は複数回定義されています。採点したのは次の定義です。
    {$place}
mark-process-ended = この解答をチェックしている間に、プロセスが終了しました。exit() などの呼び出しがないか確かめてください。
mark-process-stopped = 制限時間の {$seconds} 秒で打ち切りました。
command-mark-not-reached = この解答をチェックする前に、制限時間に達しました。--timeout を長くして採点し直してください。
mark-left-out = 次のファイルは採点していません。
mark-to-read = チェックでは判定できず、直接読んで確かめる必要がある解答：{$count} 件
mark-flagged = フラグの付いた学生：{$count} 人。フラグは点数に影響しません。また、教科書どおりの短い関数は、よく似るものです。
mark-common = 多かった誤りと、その人数は次のとおりです。
mark-no-mistakes = チェックした解答に、誤りは見つかりませんでした。
flag-same = {$exercises}：{$others}{ $more ->
        [none] {""}
       *[other] {" "}ほか {$more} 人
    } と同じ
flag-imports = {$name} をインポート
flag-internals = hilo-lab の内部モジュールをインポート
left-no-program = スクリプトでもノートブックでもありません。
left-tool = 隠しファイルか、仮想環境などのツールのものです。
left-link = リンクか特殊なファイルです。ファイルそのものに置き換えてください。
left-empty = 空です。
left-unreadable = 開けません。壊れているか、パスワードが付いている可能性があります。
left-too-large = 64 MB を超えています。ノートブックの出力を消去して、保存し直してください。
left-large-zip = この zip か、中の zip が、提出物 1 件あたりの上限の 256 MB を超えます。手で展開してから、採点し直してください。
left-too-deep = 3 重の zip の中にあります。手で展開してから、採点し直してください。
left-too-many = 提出物のスクリプトとノートブックが、200 個か 256 MB を超えています。
left-older = 新しい版が提出されています。
left-replaced = 同じ学生の別のファイルを、代わりに採点しました。別の学生のものであれば、それが入っているフォルダだけを指定して採点してください。
left-unused = 採点した課題の解答は、このファイルにはありません。
left-interrupted = 順番が来る前に、採点を中断しました。
mark-is-pass = 合格
mark-is-missing = 関数なし
mark-is-unsure = 要確認
mark-is-wrong = 不合格
mark-is-timeout = 時間切れ
mark-is-syntax-error = 文法エラー
mark-is-crash = 実行エラー
mark-is-unreadable = 読み込み不可
mark-is-not-written = 未記入
marks-sheet = 採点結果
marks-messages-sheet = メッセージ
marks-files-sheet = 採点していないファイル
marks-mistakes-sheet = 多かった誤り
marks-column-student = 学生
marks-column-students = 人数
marks-column-passed = 合格数
marks-column-flags = フラグ
marks-column-file = ファイル
marks-column-exercise = 課題
marks-column-result = 結果
marks-column-message = メッセージ
marks-column-reason = 理由
marks-column-mistake = 誤り
feedback-title = {$name} さんへの講評
feedback-total = 合格した課題：{$total} 問中 {$count} 問
feedback-heading = {$exercise}：{$result}
feedback-missing = 提出されたファイルに、{$name} という名前の関数が見つかりませんでした。
feedback-unsure = 自動のチェックでは判定できなかったため、先生が直接読んで確かめる必要があります。
