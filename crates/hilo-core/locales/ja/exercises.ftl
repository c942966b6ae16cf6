## Checking an answer

check-passed = {$exercise}：合格です。
check-failed = {$exercise}：不合格です。{$cause}
check-unknown = {$name} という課題はありません。課題は {$known} です。
check-not-a-function = check() には関数そのものが必要ですが、{$type} が渡されました。関数を呼び出さずに、名前だけを渡してください。
check-also = 誤りはもう 1 つあります。{$fault}
check-first-step = 最初に食い違うのは、エピソードの {$number} 手目です。状態 {$state} で行動 {$action} を選び、報酬 {$reward} を得て、{ $ends ->
        [yes] エピソードが終わりました。
       *[no] 状態 {$following} に移りました。
    }
check-first-cell = 最初に食い違うのは {$cell} です。
check-expected = {"  "}正しい値：{$sum}
check-got = {"  "}あなたの値：{$sum}
check-untried = 行動 {$action} は、それがグリーディな行動である場合にしか選ばれていません。
check-got-as-if = {"  "}あなたの値：{$sum}（目標値が {$target} だった場合の値です）
check-first-action = {"  "}このうち行動 0 の価値は {$sum}
check-stray = {"  "}変わらないはずの {$cells} も変わっています。
check-share-not-greedy = グリーディでない行動の割合は {$got} でした。epsilon = {$epsilon} で行動が 3 つなら、約 {$wanted} になるはずです。
check-share-likeliest = 最も確率の高い行動を選んだ割合は {$got} でした。約 {$wanted} になるはずです。
check-episodes = 指定は {$wanted} 回ですが、{$played} 回プレイしました。
check-too-many-episodes = 指定は {$wanted} 回ですが、リセットを繰り返し続けました。
check-shape = 必要な形は {$wanted} ですが、返されたのは {$found} です。
check-time-limit = {$seconds} 秒で打ち切りました。
check-line = {$line} 行目の {$code}
check-old-reset = env.reset() は 2 つの値を返します。state, info = env.reset() と書いてください。

## The mistakes, by their fixed names

fault-not-written = 関数がまだ書かれていません。
fault-crash = コードの実行中にエラーが起きました。
fault-timeout = コードが終了しませんでした。条件が変化しないループや、小数が切り捨てられる整数型の表がないか確認してください。
fault-syntax-error = Python の文法に誤りがあります。
fault-unreadable = ファイルを読み込めません。
fault-wrong-parameters = 関数は、次の引数をこの順で受け取る必要があります。
fault-no-result = 関数が None を返しました。最後に表を return してください。
fault-wrong-shape = 関数は、表だけを返す必要があります。
fault-wrong-values = 値が正しくありません。この検査が知っている誤りには当てはまりませんでした。
fault-wrong-across-episodes = 1 エピソードだけなら正しいのですが、続けると値がずれます。各エピソードが直前の表を引き継ぐこと、alpha が変わらないこと、ほかの変数を持ち越していないことを確かめてください。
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
fault-no-step-size = 更新の幅が 1 になっています（1/n も初回は 1 です）。引数の alpha を掛けてください。
fault-no-old-value = 目標値に alpha を掛けて足しています。足すのは、目標値と今の値との差に alpha を掛けたものです。
fault-wrong-cell = 違うマスを更新しています。更新するのは、行動を選んだ状態の、その行動のマスです。変数を進めるのが早すぎたり遅すぎたりしないか確かめてください。
fault-state-never-advances = エピソードの最初の状態しか更新されていません。1 手ごとに、状態を次の状態に進めてください。
fault-action-never-advances = 最初の行動をエピソードの間ずっと繰り返しています。1 手ごとに、行動を次の行動に進めてください。
fault-action-drawn-again = 目標値に使った行動と、その後に実際に選んだ行動が違います。SARSA では、次の行動を 1 回だけ選び、両方に使います。
fault-skips-last-step = エピソードの最後の手が更新されていません。ループを抜ける前に更新してください。
fault-learns-nothing = 返された表が変わっていません。表を更新しているか、更新した表を返しているかを確かめてください。
fault-no-exploration = 更新は正しいのですが、探索をしていません。確率 epsilon でランダムな行動を選んでください。
fault-inverted-exploration = 更新は正しいのですが、探索の条件が逆です。epsilon は最善の行動ではなく、ランダムな行動を選ぶ確率です。
fault-never-greedy = 更新は正しいのですが、行動が表に従っていません。確率 1 − epsilon で、今の状態で価値が最大の行動を選んでください。
fault-wrong-exploration = 更新は正しいのですが、探索の頻度が epsilon と合いません。渡された epsilon と、今の状態の最新の価値を使ってください。
fault-explores-some-actions = 更新は正しいのですが、ランダムには決して選ばれない行動があります。env.action_space.n 個すべてから選んでください。
fault-takes-the-lowest = 価値が最大ではなく、最小の行動を選んでいます。
fault-ignores-the-policy = policy[state] の確率に従っていません。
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
fault-wrong-first-action = 更新は正しいのですが、エピソードの最初の行動だけ選び方が違います。最初の行動も ε-greedy で選んでください。
fault-drops-the-given-table = 0 で埋めた表から始めています。引数で渡された表から始めてください。
fault-argmax-in-place-of-max = 最善の行動の価値ではなく、その番号を使っています。argmax ではなく max を使ってください。
fault-misses-actions = 調べていない行動があります。各状態の行動の数は len(P[state]) です。
fault-max-starts-at-zero = 最大値を 0 から探し始めているため、価値が負の値になりません。マイナス無限大から始めてください。
fault-fixed-gamma = 割引率が固定の数になっています。引数の gamma を使ってください。
fault-stops-too-early = 更新は正しいのですが、価値が収束する前に止まっています。古い価値のコピーと比べて、変化の絶対値がすべて 1e-8 程度以下になるまで繰り返してください。

## The stubs

stub-planning = P[state][action] は (probability, next_state, reward, terminated) のリストです。状態の数は len(P) です。状態ごとの価値を並べた v を返してください。
stub-learning = env は Gymnasium の環境です。reset() は (state, info) を返します。step(action) は (next_state, reward, terminated, truncated, info) を返します。表は NumPy の配列で、添字は状態、行動の順です。学習する表の初期値は任意で、終端状態の値も 0 とは限りません。rng は NumPy の Generator です。episodes 回プレイして、表を返してください。
stub-task-policy-evaluation = 方策 policy[state, action] のもとでの各状態の価値を求めます。値が変わらなくなるまで、ベルマン更新を繰り返してください。
stub-task-value-iteration = 各状態の最適価値を求めます。値が変わらなくなるまで、ベルマン最適更新を繰り返してください。
stub-task-mc-prediction = 方策 policy[state, action] に従ってプレイします。エピソードが終わるたびに、訪れた状態の v を、その後の割引収益へ割合 alpha だけ近づけてください。
stub-task-td-prediction = 方策 policy[state, action] に従ってプレイします。1 手ごとに、v[state] を「報酬＋割り引いた次の状態の価値」へ割合 alpha だけ近づけてください。
stub-task-sarsa = q について ε-グリーディに行動します。1 手ごとに、q[state, action] を「報酬＋割り引いた、次に選ぶ行動の価値」へ近づけてください。
stub-task-q-learning = q について ε-グリーディに行動します。1 手ごとに、q[state, action] を「報酬＋割り引いた、次の最善の行動の価値」へ近づけてください。
stub-task-expected-sarsa = q について ε-グリーディに行動します。1 手ごとに、q[state, action] を「報酬＋割り引いた、その方策での次の価値の平均」へ近づけてください。
stub-task-reinforce = theta[state] のソフトマックスに従って行動を選びます。エピソードが終わるたびに、各手について「alpha × 割引収益 × 選んだ行動の対数確率の勾配」を theta[state] に加えてください。
stubs-heading = 各関数を完成させてください。このファイルを実行すると、答えを確かめられます。
stubs-written = ひな形を {$name} に書き出しました。完成させてから実行すると、答えを確かめられます。
stubs-exist = {$name} は既にあり、作業の内容が失われるおそれがあります。別のフォルダを指定してください。

## Marking

mark-nothing = {$name} の下に .py や .ipynb のファイルがありません。提出物のあるフォルダを指定してください。
mark-is-no-sandbox = {$count} 件を採点します。学生のコードをあなたの権限でそのまま実行します。サンドボックスではありません。
mark-written = 採点結果を {$name} に書き出しました。
mark-while-loading = ファイルの読み込み中：{$cause}
mark-process-ended = すべての課題を検査する前に、プロセスが終了しました。
mark-process-stopped = 制限時間の {$seconds} 秒で打ち切りました。
