## Reading and writing

io-not-found = there is no such file or folder
io-denied = permission was denied
io-folder = it is a folder
io-not-a-folder = a part of the path is not a folder
io-full = the disk is full
io-other = {$cause}
standard-input = standard input

cannot-open-files = {$name} cannot be opened by its name here. Give the contents of the file instead.
cannot-read = cannot read {$name}: {$cause}. Check the path.
file-too-large = {$name} is larger than the limit of {$most} MB. Check that it is the right file.
cannot-write-stream = cannot write {$name}: it is a stream, and not a file. Name a file.
cannot-write-links = cannot write {$name}: its links form a loop. Choose another path.
cannot-write = cannot write {$name}: {$cause}. Create the folder, or choose another path.
cannot-write-kind = cannot write {$name}: this output is text, and not a .{$ending} file. End the name in .csv for a table, .html for a report or .json for an agent.
cannot-write-output = this cannot be written to standard output. Name a file, or write ./- for a file called -.
cannot-write-folder = cannot write {$name}: it is a folder. Add a file name.
cannot-write-special = cannot write {$name}: it is not an ordinary file. Choose another path.
cannot-write-read-only = cannot write {$name}: it is read-only. Choose another path.
cannot-replace = {$name} already exists, and is not {$what ->
        [agent] an agent file
        [rules] a rules file
        [paytable] a paytable that hilo-lab priced
        [curve] a learning curve
        [report] a report by hilo-lab
        [marks] a table of marks
       *[sheet] an audit's sheet
    }. Saving there would lose its contents. Choose another name, or delete the file first.
write-failed = cannot write {$name}: {$cause}. The file is unchanged. Free some space, or choose another path.
cannot-write-sheet = cannot write {$name}: an audit is saved as a workbook or as CSV. End the name in .xlsx or .csv.
curve-unreadable = cannot continue the curve in {$name}: line {$line} is not as training wrote it. Restore that line, or give the new curve another name.
curve-of-another-run = this is the learning curve of another run, so it cannot be continued. Give the new curve another name.
curve-goes-further = this curve goes on to {$last} episodes, and the agent has trained on only {$episodes}. Resume from the agent that was saved with the curve, or give the new curve another name.

## Agent files

agent-file-damaged = the agent file is damaged: {$cause} Restore it from a copy, or train again.
damage-json = {$cause}.
damage-no-paytable = its paytable is missing.
damage-no-setting = the setting {$name} is missing.
damage-model = its model of kind {$model} does not fit the algorithm {$algorithm}.
damage-given = it is marked as supplied by a user, which only a table can be.
agent-file-cut-short = the agent file is incomplete. Copy it again, or train again.
not-an-agent-file = {$front ->
        [command] this is not a hilo-lab agent file. Make one with `hilo train -o agent.json`.
       *[other] this is not a hilo-lab agent file. Train an agent and save it to get one.
    }
agent-file-version = the agent file has format version {$version}, and this release reads version {$known}. Update hilo-lab.
damage-cell = the cell of state {$state} and action {$action} is out of range.
damage-cell-twice = the cell of state {$state} and action {$action} is listed twice.
damage-shape = its weights have the wrong shape for its settings.
damage-not-finite = the network has weights that are not finite.
damage-network-state = the network's scale or number of steps is out of range.
damage-replay = the replay buffer holds a hand that cannot occur.

## Rules files

unknown-rules = {SET("rules")}: {$text} is neither a preset nor a file. {$next_step}
empty-rules-file = the file is empty. Write one setting on each line, such as ties = "push".
not-toml = line {$line} is not valid TOML ({$cause}). Write one setting on each line, such as ties = "push".
rules-are-no-table = the rules are not a table of settings.
rules-file-odds = Decimal odds on {$lowest} to {$highest}; 0 is a call that is not offered
rule-meaning = {$meaning}

## Finding the table in a paytable file

table-was-read = {$name} was read as {$how}.
read-as = {$source}, with {$ranks} ranks running {$across ->
        [yes] across
       *[no] down
    } from the {$descending ->
        [yes] highest
       *[no] lowest
    }, and odds for {$calls} that {$format ->
        [net] exclude
       *[decimal] include
    } the stake
source-text = {$encoding} text separated by {$separator}
source-sheet = the sheet {$name} of a workbook
sheet = sheet {$name}
separator-bars = vertical bars
separator-tabs = tabs
separator-semicolons = semicolons
separator-commas = commas
separator-alignment = aligned gaps
separator-spaces = spaces
other-layouts = {$cause} For any other layout, {SET("columns", "card,-,high,low")} says what each column holds, and {SET("sheet")} picks a sheet of a workbook.
save-as-utf-8 = {$cause} { $encoding ->
        [UTF-8] It may be UTF-16 without its mark.
       *[other] Its encoding was guessed as {$encoding}.
    } Save it as UTF-8, so that no guess is needed.
table-is-garbled = some of its words may be garbled.
no-table-with-columns = line {$line}: no rows of cards and odds have the columns {$columns}.
no-table = line {$line}: no header says which odds are for High and which for Low. Add a line such as card,high,low above the odds.
odds-cell = line {$line}, {$call} on {$card}
unknown-paytable = {$text} is neither a built-in table nor a file. Use classic, even, or the path of a file.
text-has-no-sheets = {SET("sheet")} is set, but this is a text file, which has no sheets. Leave it out.
table-file-empty = the file is empty. Give each card a row, such as 7,1.80,1.80, under the header card,high,low.
table-file-of-another-kind = {$is_image ->
        [yes] this is an image ({$kind}), which cannot be read as a table. Type its odds into a CSV file or a workbook.
       *[no] this is a {$kind} file, which cannot be read as a table. Copy its odds into a CSV file or a workbook.
    }
no-such-sheet = there is no sheet {$name}. Set {SET("sheet")} to one of: {$known}.
several-sheets = more than one sheet seems to hold a paytable: {$names}. Choose one with {SET("sheet")}.
only-hidden-sheets = only hidden sheets hold a paytable: {$names}. Choose one with {SET("sheet")}.
hidden-sheet-ignored = The hidden sheet {$name} is ignored.
hidden-parts-ignored = {$is_row ->
        [yes] Hidden rows are ignored: {$places}.
       *[no] Hidden columns are ignored: {$places}.
    }
call-never-offered = {$call} has no odds on any card, so it is never offered.
header-says-net = the header {$header} says that its odds exclude the stake. Use {SET("odds_format", "net")}.
wrong-columns = {SET("columns")} must name high and low once each, and card and same at most once, as in card,-,high,low.
column-overridden = The column {$header} is read as {$call}, as {SET("columns")} says.
cell-missing = line {$line}: a cell is missing, and it is not clear which. Write - for a call that is not offered.
too-many-numbers = line {$line}: there are more numbers than named columns. If the numbers have decimal commas, separate the cells with semicolons.
unclear-odds-column = line {$line}: each call has several columns, and it is not clear which holds its odds.
no-row-of-cards = line {$line}: no row above this one names the cards. Add one such as card,A,2,3.
two-sets-of-odds = line {$line}: there are two sets of odds for {$call}. Keep the one that you mean.
headers-misaligned = line {$line}: the headers do not line up with the columns. Give every column a header.
column-ignored = The column {$name} on line {$line} is ignored.
second-header = line {$line}: a second header names the columns in a different order. Keep only one table in the file.
card-never-computed = line {$line}: the card is a formula that was never calculated. Open the workbook in a spreadsheet program, and save it again.
line-is-no-card = line {$line}: {$text} is not a card. Name it as in A, 10, Queen or 12, or remove the line.
line-ignored = Line {$line} is ignored.
no-card-column = line {$line}: no column holds the cards. Add one, with the header card.
several-card-columns = line {$line}: more than one column could hold the cards. Give exactly one of them the header card.
column-is-no-card = line {$line}: {$text} is not a card. Name it as in A, 10, Queen or 12, or remove the column.
a-date-or-time = a date or time

## The cards and the odds of a paytable file

table-has-no-cards = the table has no cards. Give each card a row, such as 7,1.80,1.80.
card-not-in-table = line {$line}: {$card} does not fit the other cards of this table. Use A to K, or numbers from 1.
card-twice = line {$line}: the card {$card} has odds both here and on line {$first}. Keep one of them.
cards-missing = line {$line}: the table has no row for {$cards}. Add the missing rows, with - for a call that is not offered. If the game is played without those cards, use {SET("ranks", $ranks)}.
card-out-of-order = line {$line}: the card {$card} is out of order. List the cards from lowest to highest, or from highest to lowest.
odds-never-computed = this cell's formula was never calculated. Open the workbook in a spreadsheet program, recalculate it and save it.
not-odds = {$text} cannot be read as odds. Write odds as 1.8, x1.8 or 4 to 5, or write - for a call that is not offered.
doubtful-mark = in {$text}, the mark could separate either decimals or thousands. Write thousands without a mark, or add another decimal.
doubtful-fraction = {$text} could be fractional odds, which exclude the stake, or a plain number. Write odds as 3 to 2, or format the cells as numbers.
doubtful-zero = {$text} could mean a call that is not offered, or a win that earns nothing. Write - for the first, or 0:1 for the second.
odds-too-large = {$text} is above the limit. Use odds of up to {$most}.
odds-below-one = {$text} is below 1, so a win would lose money. {$next_step}
odds-seem-net = The odds in this table seem to exclude the stake. If so, use {SET("odds_format", "net")}.
odds-start-at-one = Odds include the stake, so fix the cell. If your odds leave out the stake, use {SET("odds_format", "net")}. If this column holds chances or returns, say where the odds are with {SET("columns")} or {SET("sheet")}.

## Workbooks

workbook-unreadable = this workbook cannot be read ({$cause}). Save it again as xlsx, ods or CSV, without a password.
workbook-damaged = this workbook is damaged, locked, or older than Excel 97. Save it again as xlsx, ods or CSV, without a password.
workbook-is-binary = this is a binary Excel workbook (.xlsb), which cannot be read. Save it as xlsx, ods or CSV.
archive-is-no-workbook = this is a zip archive or a document, and not a workbook. Give the odds as an xlsx, ods, xls or CSV file.
workbook-too-many-cells = the workbook has more than {$most} cells, which is the limit. Copy the paytable into a workbook of its own.
workbook-unpacks-too-large = the workbook unpacks to more than {$most} MB, which is the limit. Copy the paytable into a workbook of its own.
