## What a line on standard error starts with

command-error = エラー：
command-warning = 警告：
command-note = 補足：
command-stopped = 中断：
command-not-counted = 無効な入力：

## A command line that cannot be read

command-see-help = {$cause}使い方は `{$command} --help` で確認できます。
command-unknown-flag = {$text} というフラグや引数はありません。
command-unknown-command = {$text} というコマンドはありません。
command-missing = このコマンドには {$flags} が必要です。
command-conflict = {$flag} は、{$others} と一緒には使えません。
command-twice = {$flag} が 2 回以上指定されています。
command-needs-value = {$flag} には値が必要です。
command-wrong-value = {$flag} に、値 {$text} は使えません。
command-unreadable = コマンドの書き方が正しくありません。

## Flags that do nothing

command-top-with-data = --csv や --json と一緒では、--top は効果がありません。
command-full-with-json = --json は常にすべての値を出力するため、--full は効果がありません。
command-observe-without-output = -o がなければ、--observe は効果がありません。
command-seed-without-simulation = 評価が厳密で --simulate の指定もないため、--seed は効果がありません。
command-deals-on-a-screen = 端末では n キーで配り直すため、--deals は効果がありません。

## Files and long runs

command-path-in-use = {$name} はこのコマンドで既に使われており、書き込むと内容が失われます。別のパスを指定してください。
command-checkpoint-moved = 以前の実行で残った {$old} の名前を、{$new} に変えました。
command-not-saved = 追加の学習は保存されません。残すには -o を指定してください。
command-stopped-early = {$has_saved ->
        [yes] 結果の表示前に止めましたが、次のファイルは完成しています。
       *[no] 処理は完了しておらず、何も保存していません。
    }
command-saved = 保存したファイル：{$names}。
command-search-stopped = 探索を途中で止めたため、より良いタグがあるかもしれません。
command-stopped-unsaved = {$episodes} エピソードで学習を止めました。-o の指定がないため、エージェントは保存していません。
command-stopped-saved = {$episodes} エピソードで学習を止めました。続きは `{$command}` で学習できます。
command-fewer-jobs = メモリの上限 {$limit} MB に収めるため、同時に行う実験は {$jobs} 個までにします。上限は --memory で上げられます。
command-runs-failed = {$planned} 回の実験のうち、完了したのは {$done} 回だけです。{$cause}
try-next = 次の実験：{$what}
command-try-show = エージェントの誤りとその損失を見てみましょう。
command-try-play = 自分でもプレイしてみましょう。

## Following a game that someone else deals

command-follow-help = 出たカードを順に入力してください。カードだけを入力すると、助言どおりに行動したものとみなします。別の行動をしたときは、h K、l 3、skip 9 のようにカードの前に書いてください。undo（取り消し）、shuffle（シャッフル）、quit（終了）も使えます。
command-follow-shuffled = シャッフルしました。次のカードから新しいディールです。
command-follow-first-card = 表になっているカードを入力してください。
command-follow-wins = 的中率 {$chance}
command-follow-profit = 期待損益 {$profit}
command-follow-payout = 最終的な受取額の平均 {$payout}
command-follow-pot = {$wins} 連勝で{$is_assumed ->
        [yes] 仮のポット
       *[no] ポット
    } {$pot}
command-follow-goal = 現在 {$wins} 勝、{$goal} 勝に届く確率 {$chance}
command-follow-skips = スキップ残り {$skips} 回
command-follow-kelly = {$call ->
        [none] 有利な予想なし
       *[other] ケリー基準では{$call}に {$stake}
    }{$is_too_small ->
        [yes] （最小の賭け金より少額）
       *[no] {""}
    }
command-follow-balance = 残高 {$balance}
command-follow-count = カウント値 {$running}、トゥルーカウント {$true_count}
