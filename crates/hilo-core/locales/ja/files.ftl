## Reading and writing

io-not-found = ファイルかフォルダーが見つかりません
io-denied = アクセスする権限がありません
io-folder = フォルダーが指定されています
io-not-a-folder = パスの途中がフォルダーではありません
io-full = ディスクの空きがありません
io-other = システムのエラーです（{$cause}）
standard-input = 標準入力

cannot-open-files = ここでは、{$name} を名前で開くことはできません。ファイルの内容を渡してください。
cannot-read = {$name} を読めません。{$cause}。パスを確かめてください。
file-too-large = {$name} は上限の {$most} MB を超えています。ファイルが正しいか確かめてください。
cannot-write-stream = {$name} はファイルではなくストリームなので、書き込めません。ファイルを指定してください。
cannot-write-links = {$name} はリンクが循環しているため、書き込めません。別のパスを指定してください。
cannot-write = {$name} に書き込めません。{$cause}。フォルダーを作るか、別のパスを指定してください。
cannot-write-kind = この出力はテキストで、.{$ending} 形式ではないため、{$name} には書き込めません。名前の末尾を、表なら .csv、レポートなら .html、エージェントなら .json にしてください。
cannot-write-output = これは標準出力には書き出せません。ファイルを指定してください。- という名前のファイルなら ./- と書きます。
cannot-write-folder = {$name} はフォルダーなので、書き込めません。ファイル名を付けてください。
cannot-write-special = {$name} は通常のファイルではないため、書き込めません。別のパスを指定してください。
cannot-write-read-only = {$name} は読み取り専用なので、書き込めません。別のパスを指定してください。
cannot-replace = {$name} は既にあり、{$what ->
        [agent] エージェントのファイル
        [rules] ルールのファイル
        [paytable] hilo-lab が計算したオッズ表
        [curve] 学習曲線
        [report] hilo-lab のレポート
        [marks] 採点表
       *[sheet] 監査のシート
    }ではありません。保存すると内容が失われます。別の名前を指定するか、先にそのファイルを削除してください。
write-failed = {$name} に書き込めません。{$cause}。ファイルは元のままです。空きを作るか、別のパスを指定してください。
cannot-write-sheet = {$name} には書き込めません。検査の結果はワークブックか CSV で保存します。名前の末尾を .xlsx か .csv にしてください。
curve-unreadable = {$name} の学習曲線を続けられません。{$line} 行目が、学習時に書き出された形と違います。その行を元に戻すか、新しい曲線に別の名前を指定してください。
curve-of-another-run = 別の学習の曲線なので、続きを書き足せません。新しい曲線に別の名前を指定してください。
curve-goes-further = この曲線は {$last} エピソードまでありますが、エージェントの学習は {$episodes} エピソードまでです。曲線の最後のエージェントから再開するか、新しい曲線に別の名前を指定してください。

## Agent files

agent-file-damaged = エージェントのファイルが壊れています。{$cause}コピーから戻すか、学習し直してください。
damage-json = {$line} 行目の {$column} 文字目を読めません。
damage-no-paytable = オッズ表がありません。
damage-no-setting = 設定 {$name} がありません。
damage-model = モデルの種類 {$model} が、学習法 {$algorithm} と合いません。
damage-given = 利用者が与えた値と記録されていますが、それは表の場合にしかありえません。
agent-file-cut-short = エージェントのファイルが途中で切れています。コピーし直すか、学習し直してください。
not-an-agent-file = {$front ->
        [command] これは hilo-lab のエージェントのファイルではありません。`hilo train -o agent.json` で作れます。
       *[other] これは hilo-lab のエージェントのファイルではありません。エージェントを学習させて保存すると作れます。
    }
agent-file-version = エージェントのファイルの形式はバージョン {$version} ですが、読めるのはバージョン {$known} です。hilo-lab を更新してください。
damage-cell = 状態 {$state}、行動 {$action} のマスが範囲外です。
damage-cell-twice = 状態 {$state}、行動 {$action} のマスが 2 回あります。
damage-shape = 重みの形が、設定と合いません。
damage-not-finite = ネットワークに、有限でない重みがあります。
damage-network-state = ネットワークの尺度か更新回数が範囲外です。
damage-replay = 経験再生のバッファに、起こりえない勝負があります。

## Rules files

unknown-rules = {SET("rules")}：{$text} は、既定のゲームの名前でもファイルでもありません。{$next_step}
empty-rules-file = ファイルが空です。ties = "push" のように、1 行に 1 つずつ設定を書いてください。
not-toml = {$line} 行目を TOML として読めません。ties = "push" のように、1 行に 1 つずつ設定を書いてください。
rules-are-no-table = ルールが、設定の一覧の形になっていません。
rules-file-odds = {$lowest} から {$highest} までのオッズ（賭け金を含む）。0 は選べない予想です
rule-meaning = {$name ->
        [ranks] 1 デッキのランクの数
        [rank_names] ランクの名前（低い順）
        [suits] 1 デッキに含まれる各ランクの枚数
        [decks] 混ぜて使うデッキの数。infinite なら、引いたカードを毎回戻します
        [ace] エースの位置（low か high）
        [suit_order] 4 つのスートを弱い順に。同じランクの強弱を決めます
        [deal] シャッフルまでに見せるカードの枚数
        [ties] 同じ数が出たときの扱い（high、low、both、or-same、lose、push）
        [same_odds] 3 つ目の予想「セイム」のオッズ
        [skip] 勝負を見送れるかどうか
        [paytable] オッズ表（classic、even、またはファイル）
        [live_odds] オッズ表の代わりに、残りのカードから毎回この還元率のオッズを決めます
        [odds_step] 変動オッズを切り捨てる単位。0 なら切り捨てません
        [side_bets] 次のカードへのサイドベット
        [tags] 各ランクがカウント値に加える点数（低い順）
        [stake] 1 回の賭け金
        [stakes] 予想のたびに選べる賭け金
        [mode] flat は 1 回ごとに精算し、streak はポットを賭け続けます
        [max_streak] ストリークが終わって払い戻される連勝数
        [ladder] 連勝ごとのポット（賭け金の倍数）。オッズの代わりに使います
        [max_skips] 1 回のストリークで使えるスキップの回数
        [max_win] ポットの上限（賭け金の倍数）。達すると払い戻されます
        [bankroll] 元手。賭け金を払えなくなると終わります
        [goal] 目標額。残高が達すると終わります
        [max_hands] 元手がある場合の、勝負の回数の上限
       *[other] {$meaning}
    }

## Finding the table in a paytable file

table-was-read = {$name} を次のように読みました：{$how}。
read-as = {$source}、{$ranks} ランクが{$across ->
        [yes] 横
       *[no] 縦
    }に{$descending ->
        [yes] 高い
       *[no] 低い
    }順、{$calls}のオッズ（賭け金を{$format ->
        [net] 含まない
       *[decimal] 含む
    }）
source-text = {$separator}で区切った {$encoding} のテキスト
source-sheet = ワークブックのシート {$name}
sheet = シート {$name}
separator-bars = 縦線
separator-tabs = タブ
separator-semicolons = セミコロン
separator-commas = カンマ
separator-alignment = 位置をそろえた空白
separator-spaces = 空白
other-layouts = {$cause}ほかの並びの表では、{SET("columns", "card,-,high,low")} のように各列の意味を指定でき、{SET("sheet")} でワークブックのシートを選べます。
save-as-utf-8 = {$cause}{ $encoding ->
        [UTF-8] BOM のない UTF-16 かもしれません。
       *[other] 文字コードは {$encoding} と推定しました。
    }推定がいらないように、UTF-8 で保存し直してください。
table-is-garbled = 文字化けしている可能性があります。
no-table-with-columns = {$line} 行目：列が {$columns} の並びになっている、カードとオッズの行がありません。
no-table = {$line} 行目：どれがハイでどれがローのオッズかを示す見出しがありません。オッズの上に card,high,low のような行を加えてください。
odds-cell = {$line} 行目、{$card} での{$call}
unknown-paytable = {$text} は、組み込みの表でもファイルでもありません。classic、even、またはファイルのパスを指定してください。
text-has-no-sheets = {SET("sheet")} が指定されていますが、これはテキストのファイルで、シートはありません。指定を外してください。
table-file-empty = ファイルが空です。見出し card,high,low の下に、7,1.80,1.80 のようにカードごとの行を書いてください。
table-file-of-another-kind = {$is_image ->
        [yes] これは画像（{$kind}）なので、表として読めません。オッズを CSV ファイルかブックに入力してください。
       *[no] これは {$kind} ファイルなので、表として読めません。オッズを CSV ファイルかブックにコピーしてください。
    }
no-such-sheet = シート {$name} はありません。{SET("sheet")} に、次のいずれかを指定してください：{$known}。
several-sheets = オッズ表らしいシートが複数あります：{$names}。{SET("sheet")} で 1 つ選んでください。
only-hidden-sheets = オッズ表は、非表示のシートにしかありません：{$names}。{SET("sheet")} で 1 つ選んでください。
hidden-sheet-ignored = 非表示のシート {$name} は無視します。
hidden-parts-ignored = {$is_row ->
        [yes] 非表示の行（{$places}）は無視します。
       *[no] 非表示の列（{$places}）は無視します。
    }
call-never-offered = {$call}はどのカードにもオッズがないため、選べません。
header-says-net = 見出し {$header} によると、オッズは賭け金を含みません。{SET("odds_format", "net")} を指定してください。
wrong-columns = {SET("columns")} には、card,-,high,low のように、high と low を 1 回ずつ、card と same は多くても 1 回書いてください。
column-overridden = {SET("columns")} の指定に従い、列 {$header} を{$call}として読みます。
cell-missing = {$line} 行目：セルが足りず、どれが欠けているのか分かりません。選べない予想には - と書いてください。
too-many-numbers = {$line} 行目：見出しのある列より多くの数があります。小数点がカンマなら、セルをセミコロンで区切ってください。
unclear-odds-column = {$line} 行目：予想ごとに複数の列があり、どれがオッズなのか分かりません。
no-row-of-cards = {$line} 行目：この上に、カードの名前を並べた行がありません。card,A,2,3 のような行を加えてください。
two-sets-of-odds = {$line} 行目：{$call}のオッズが 2 組あります。使うほうだけを残してください。
headers-misaligned = {$line} 行目：見出しと列の位置が合いません。すべての列に見出しを付けてください。
column-ignored = {$line} 行目の列 {$name} は無視します。
second-header = {$line} 行目：列の順序が異なる 2 つ目の見出しがあります。ファイルには表を 1 つだけ残してください。
card-never-computed = {$line} 行目：カードの欄が、計算されていない数式です。表計算ソフトで開いて、保存し直してください。
line-is-no-card = {$line} 行目：{$text} はカードとして読めません。A、10、Q、12 のように書くか、この行を削除してください。
line-ignored = {$line} 行目は無視します。
no-card-column = {$line} 行目：カードの列がありません。見出しが card の列を加えてください。
several-card-columns = {$line} 行目：カードらしい列が複数あります。そのうち 1 つだけに、card という見出しを付けてください。
column-is-no-card = {$line} 行目：{$text} はカードとして読めません。A、10、Q、12 のように書くか、この列を削除してください。
a-date-or-time = 日付または時刻

## The cards and the odds of a paytable file

table-has-no-cards = 表にカードがありません。7,1.80,1.80 のように、カードごとに 1 行ずつ書いてください。
card-not-in-table = {$line} 行目：{$card} は、この表のほかのカードと合いません。A から K、または 1 からの数を使ってください。
card-twice = {$line} 行目：カード {$card} のオッズが、ここと {$first} 行目の両方にあります。どちらかを残してください。
cards-missing = {$line} 行目：表に {$cards} の行がありません。足りない行を加え、選べない予想には - と書いてください。そのカードを使わないゲームなら、{SET("ranks", $ranks)} を指定してください。
card-out-of-order = {$line} 行目：カード {$card} の順序が合いません。低い順か高い順に並べてください。
odds-never-computed = このセルの数式は計算されていません。表計算ソフトで開き、再計算して保存してください。
not-odds = {$text} はオッズとして読めません。1.8、x1.8、4:5 のように書いてください。選べない予想には - と書きます。
doubtful-mark = {$text} の記号は、小数点とも桁区切りとも読めます。桁区切りを外すか、小数をもう 1 桁書いてください。
doubtful-fraction = {$text} は、賭け金を含まない分数のオッズとも、ふつうの数とも読めます。3:2 のように書くか、セルの書式を数値にしてください。
doubtful-zero = {$text} は、選べない予想とも、当たっても利益のない予想とも読めます。前者なら -、後者なら 0:1 と書いてください。
odds-too-large = {$text} は上限を超えています。オッズは {$most} 以下にしてください。
odds-below-one = {$text} は 1 未満なので、当たっても損になります。{$next_step}
odds-seem-net = この表のオッズは、賭け金を含んでいないようです。その場合は {SET("odds_format", "net")} を指定してください。
odds-start-at-one = オッズは賭け金を含むので、セルを直してください。賭け金を含まないオッズなら、{SET("odds_format", "net")} を指定してください。この列が確率や還元率なら、{SET("columns")} か {SET("sheet")} でオッズの場所を指定してください。

## Workbooks

workbook-unreadable = このワークブックは読めません。壊れているか、パスワードが付いているか、形式が古すぎます。パスワードなしの xlsx、ods、CSV のいずれかで保存し直してください。
workbook-damaged = このワークブックは、壊れているか、パスワードが付いているか、形式が古すぎます。パスワードなしの xlsx、ods、CSV のいずれかで保存し直してください。
workbook-is-binary = これは Excel のバイナリブック（.xlsb）で、読み込めません。xlsx、ods、CSV のいずれかで保存してください。
archive-is-no-workbook = これは zip アーカイブか文書で、ブックではありません。オッズを xlsx、ods、xls、CSV のいずれかのファイルで渡してください。
workbook-too-many-cells = ワークブックのセルが、上限の {$most} 個を超えています。オッズ表だけを新しいワークブックにコピーしてください。
workbook-unpacks-too-large = ワークブックを展開すると、上限の {$most} MB を超えます。オッズ表だけを新しいワークブックにコピーしてください。
