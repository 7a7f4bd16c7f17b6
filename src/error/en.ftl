## Errors. Each is a phrase with no capital and no full stop, as others may stand before or after it. Words in
## backticks are keys of JSON. $id is a technique's id, and a $cause is another library's English.

error-unsupported-rule = the puzzle has a rule that is not supported: { $rule }
error-several-puzzles = the input holds several puzzles; expected one
error-not-a-trace = this is not a trace: { $cause }
error-doubtful-picture =
    { $count ->
        [one] the picture does not show { $cells } clearly
       *[other] the picture does not show { COUNT($cells) ->
            [0] { $count } cells
           *[other] { $cells }
        } clearly
    }
error-handwriting =
    the picture has handwriting in { $count ->
        [one] one cell
       *[other] { $count } cells
    }, and only print is read
error-unread-marks =
    the picture shows { $kind ->
        [cages] cages
        [regions] the regions of a jigsaw
       *[marks] lines, dots or other marks
    }, which are not read, and the digits alone make no proper puzzle
gridless-not-found = no whole 9×9 grid was found in the picture; it must show all of the grid, and sharply
gridless-other-size = the picture shows a grid of another size, or only part of one; only a whole 9×9 grid is read
gridless-empty = the grid in the picture has too few digits to be a puzzle
# These three are whole sentences, which go with a puzzle that was read from a picture.
picture-settled = The picture is unclear at { $cells }, and was read in the one likely way that makes a proper puzzle.
picture-unread-notes =
    The pencil marks in { $count ->
        [one] one cell
       *[other] { $count } cells
    } are unclear, and are left out.
picture-unread-marks = The picture has cages or other marks, which are not read. The digits alone make a proper puzzle.
error-not-a-cell = "{ $typed }" is not a cell: write one as { $examples }
error-cell-off-grid = a { $side }×{ $side } grid has no cell { $cell }
error-digit-out-of-range = { $value } is not a digit from 1 to { $side }
error-unknown-symbol = "{ $symbol }" is not a digit of this puzzle
error-grid-length = `{ $key }` has { $found } cells; expected { $expected }
error-grid-symbol = `{ $key }` has { $sign } in { $cell }; expected `.` or one of { $symbols }
error-symbol-count = there are { $found } symbols for { $side } digits
error-unusable-symbol = { $sign } cannot be a digit's symbol
error-repeated-symbol = the symbol { $sign } stands for two digits
error-entry-on-given = the entry in { $cell } differs from the given there
error-progress-size = the progress is { $found }×{ $found }, and the puzzle { $side }×{ $side }
error-variant-size = { $variant } rules need a 9×9 grid, and this one is { $side }×{ $side }
error-needs-regions = a { $side }×{ $side } grid has no boxes, so it needs `regions`
error-groups-need-boxes = disjoint groups follow the boxes, and a { $side }×{ $side } grid has none
error-region-labels = the regions have { $found } labels; expected { $expected }
error-region-size =
    the region at { $first } has { $found ->
        [one] { $found } cell
       *[other] { $found } cells
    }; expected { $side }
error-house-size =
    extra house { $number } has { $found ->
        [one] { $found } cell
       *[other] { $found } cells
    }; expected { $side }
error-unknown-house = { $id } is not a house of these rules
error-house-repeats-cell = an extra house lists { $cell } twice
error-too-many-houses =
    the puzzle has { $found } houses, with its rows, columns and boxes and any hidden windows; the most that it may
    have is { $most }
error-no-cages = a Killer needs cages, and this puzzle has none
error-empty-cage = a cage has no cells
error-cage-repeats-cell = a cage lists { $cell } twice
error-cages-overlap = two cages overlap in { $cell }
error-cage-size = the cage at { $first } has { $cells } cells, but there are only { $side } different digits
error-cage-sum =
    the cage at { $first } has an impossible sum, { $sum }: a { $cells }-cell cage makes from { $least } to
    { $most }
error-givens-clash = { $one } and { $other } both hold { $digit } in { $house }
error-givens-in-sight = { $one } and { $other } both hold { $digit }, and are { $distance } apart
error-no-solution =
    no given repeats, yet the puzzle has no solution under { $variant } rules{ $count ->
        [0] { "" }
       *[other] ; if just one given is wrong, it is { COUNT($suspects) ->
            [0] among { $count } of them
           *[other] { $suspects }
        }
    }
error-multiple-solutions =
    the puzzle has more than one solution under { $variant } rules: { $cell } is { $one } in one and { $other } in
    another{ $unread ->
        [drawings] ; it came with drawings that were not read, and that may hold a further rule
        [prose] ; it came with rules in words that were not read, and that may hold a further rule
        [both] ; it came with drawings and rules in words that were not read, and that may hold a further rule
       *[nothing] { "" }
    }
error-wrong-solution = the solution that came with the puzzle has { $found } in { $cell }, where { $digit } belongs
error-unfinished-solution = the solution that came with the puzzle has nothing in { $cell }, where { $digit } belongs
error-solution-length = the solution that came with the puzzle has { $found } cells; expected { $expected }
error-stuck = the allowed techniques do not finish the puzzle
error-unsound-placement =
    the technique { $technique } is unsound: it places { $digit } in { $cell }, where the solution has another digit
error-unsound-removal =
    the technique { $technique } is unsound: it removes { $digit } from { $cell }, where the solution has it
error-internal = internal error: { $cause }
error-unknown-call = there is no call "{ $name }"
error-options-not-an-object = the options must be an object
error-unknown-option = this call has no option "{ $name }"
error-bad-option = `{ $name }`: { $cause }
error-unknown-technique =
    there is no technique "{ $typed }"{ COUNT($nearest) ->
        [0] { "" }
       *[other] ; did you mean { $nearest }?
    }
error-technique-left-out = { $id } is among the techniques left out
error-several-questions = a hint answers one question: every move, one cell, why not a digit, or the hardest moment
error-no-move = there is no move to check: give one such as r4c5=6 or r4c5-6
error-level-too-low = that question gives the whole reasoning, so it goes only with level 4
error-all-steps-conflict = only the whole easiest path has needless steps to keep
error-cell-filled = { $cell } is filled already, with { $digit }, so there is nothing to explain
error-no-such-step =
    the solve has { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }, so no { $asked ->
        [one] step { $first }
       *[other] steps { $first } to { $last }
    }
error-form-too-plain = the { $form } form cannot hold cages, regions or extra houses; use json or f-puzzles
error-form-lacks-rule = the { $form } form is not written with { $rule } constraints; use json
error-form-lacks-constraint =
    f-puzzles has no way to write constraint { $number } ({ $rule }) with the same meaning; use json
error-no-rules-to-make = the variant auto is for reading puzzles; name the rules to make
error-unknown-rule = there is no rule "{ $typed }" to make puzzles with; expected { $known }
# $rules lists ids.
error-unfillable-rules = no grid of this size and variant can be filled under { $rules }
error-unknown-size = there is no size { $side }; expected 4 to 16
error-size-with-layout = a layout has a size of its own
error-drill-needs-one = a drill practises one technique
error-level-too-easy = a puzzle that needs { $id } is at least { $least }, so it cannot be { $asked }
error-minutes-out-of-range = the minutes must end above 0
error-minutes-above-level = a puzzle that takes that long is at least { $least }, so it cannot be { $asked }
error-never-needed = no puzzle of this kind is known to need { $id }: other techniques do its work
error-clues-against-symmetry = givens with this symmetry cannot come to that number
error-clues-out-of-range = these puzzles have from { $least } to { $most } clues
error-technique-does-not-apply = { $id } does not apply to these rules
error-empty-book = the book has no puzzles
error-title-too-long = the title is over the limit of { $most } characters
error-unprintable-title = the title has { $sign }, which the book's font cannot print
error-unprintable-symbol = puzzle { $number } has { $sign }, which the book's font cannot print
error-cells-too-small =
    { $per_page ->
        [one] { $per_page } puzzle
       *[other] { $per_page } puzzles
    } on a page would leave puzzle { $number } with cells under 3 mm
error-pdf-failed = cannot make the PDF: { $cause }
error-counting-limit = the search reached its limit before it could count the solutions
error-proof-limit = the proof is past the limit on effort
error-too-symmetrical = the grid is too symmetrical to find its standard form
error-no-puzzle-found = none of the attempts met the request: such puzzles are rare or do not exist
error-no-regions-found = no regions were found that go with these rules
error-no-grid-found = no full grid was found under { $rules }: such grids are rare or do not exist
error-too-few-puzzles = only { $found } such puzzles were found, apart from their disguises
error-unknown-language = there is no language "{ $typed }"; expected { $known }, or another tag with messages of your own
error-language-not-loaded = the language { $tag } has not been loaded
error-unknown-band =
    there is no band "{ $typed }"; { COUNT($known) ->
        [0] bands come from a profile
       *[other] expected { $known }
    }
error-band-out-of-reach = a puzzle that needs { $id } is in a higher band than { $band }
error-unprintable-text = the book has { $sign }, which its font cannot print
error-tip-too-long = the tip and the question under a board may have at most { $most } characters
error-nothing-to-ask = the position has a question, but no move is found that answers it
error-bad-font = the font cannot be read; expected TrueType or OpenType
# The $cause of error-not-a-trace.
error-other-version = expected a { $format } of version { $version }

## What goes before and after an error

error-at = { $place }: { $error }
error-proper-under = { $error }; as it stands, it is a proper puzzle under { $variants } rules
error-needs-killer = { $error }; it needs a Killer

## The $place of an error

at-line = line { $line }
# A picture has no lines, and gives 0.
at-progress =
    the progress{ $line ->
        [0] { "" }
       *[other] , line { $line }
    }
at-key = `{ $key }`
at-field = field { $number }
at-rules = under { $variant } rules
at-constraint = constraint { $number } ({ $rule })
# $name is what another program calls a constraint.
at-mark = `{ $name }` at { $cell }
at-layout = the layout
at-step = step { $number } ({ $technique })
at-picture = step { $number } cannot be drawn
at-highlights = its highlights are off the grid
at-arrow = an arrow ends nowhere
at-profile = the profile
at-messages = the messages

## What is wrong with a constraint. "It" is the constraint, which has just been named.

constraint-too-many = a puzzle may have at most { $most } constraints
constraint-missing-key = it needs `{ $key }`
constraint-other-key = it takes no `{ $key }`
constraint-repeats-cell = it lists { $cell } twice
constraint-not-neighbours = it needs two cells that share a side
constraint-not-outside = it must stand outside the grid, at the start of its cells
constraint-too-many-digits = it may list at most { $most } digits
constraint-repeated = it is listed twice

## Layouts that no grid can fill

layout-regions =
    no grid can fill this layout, whatever its givens: its regions cannot all hold every digit, along with the rows
    and columns
layout-variant =
    no grid can fill this layout, whatever its givens: its regions do not go with the houses of { $variant } rules
layout-extra-house =
    no grid can fill this layout, whatever its givens: extra house { $number } cannot hold every digit, along with
    the houses before it

## Input that cannot be read

input-empty = the input is empty; expected a puzzle, such as 81 cells on a line or nine rows of nine
input-no-puzzle = no puzzle in "{ $text }"; expected a puzzle, such as 81 cells on a line or nine rows of nine
input-only-comments =
    no puzzle in "{ $text }", which is a comment; expected a puzzle, such as 81 cells on a line or nine rows of nine
input-read-failed = cannot read the input: { $cause }
input-unmarked-utf16 = the text seems to be UTF-16 without its byte-order mark; save the file as UTF-8
input-not-utf8 = a cell is not UTF-8, such as Latin-1's middle dot; save the file as UTF-8
input-other-format = this is not in the { $format } format
input-several-progresses = the progress must hold one grid
input-not-a-picture = the bytes are not a PNG, JPEG or WebP picture
input-broken-picture = the picture is damaged: { $cause }
input-unknown-line = "{ $text }" may hold a puzzle, but is in no known format; if it is a comment, start it with #
input-cell-count =
    the puzzle has { $found ->
        [one] { $found } cell
       *[other] { $found } cells
    }; expected { $nearest ->
        [4] 16 for a 4×4
        [6] 36 for a 6×6
        [9] 81
        [16] 256 for a 16×16
       *[0] 81, or the square of another side from 4 to 16
    }
input-short-line = the puzzle has { $found } cells; expected 81; if its line was wrapped, join the parts
input-full-stop = the puzzle has { $found } cells; if its last dots only end a sentence, remove them
input-second-puzzle = the line has a second puzzle; expected one on a line
input-bad-cell = { $cell } is "{ $text }"; expected a digit from { $first } to { $last }, or "{ $blank }" for a blank
input-row-length =
    row { $row } has { $found ->
        [one] { $found } cell
       *[other] { $found } cells
    }; expected { $side }
input-row-count =
    the grid has { $found ->
        [one] { $found } row
       *[other] { $found } rows
    }; expected { $side }
input-empty-row-unclear =
    the grid has { $found } rows; expected { $side }; if a row is empty, write 0 or . in its cells
input-unparted-grids =
    { $found } rows in a run do not make whole grids of { $side }; put a blank line between the grids to find the
    damaged one
input-side-by-side = the rows are as wide as several grids; put one grid below the other
input-regions-alone = these are a jigsaw's regions, without its givens; put both on one line, or as two grids
input-broken-json = the JSON is broken: { $cause }
input-unclosed-json = the JSON ends too soon; expected a closing quote or bracket
input-broken-xml = the XML is broken: a <game> tag or its quotes are not closed
input-no-game = the XML has no puzzle; expected OpenSudoku's <game data=…>
input-embedded =
    this { $kind } does not end on its line, and only at the start of the input may it take several; put it on one
    line, or in a file of its own
input-no-givens = the JSON has no `givens`; expected an object with a string of cells
input-bad-value = { $cause }
input-unclear-numbering =
    it is unclear whether the cages' rows and columns count from 0 or from 1; write each cell as r1c1
input-bad-sum = a cage's sum is "{ $text }"; expected a number
input-sum-count =
    the cage at { $first } has { $found ->
        [one] { $found } sum
       *[other] { $found } sums
    }; expected 1
input-no-regions = the puzzle is said to be a jigsaw, but has no `regions`
input-no-column = no header has a column "{ $name }"
input-unclosed-quote = a quote in the row is not closed
input-field-count =
    the row has { $found ->
        [one] { $found } field
       *[other] { $found } fields
    }, and the header { $expected }; a puzzle is out of its column
input-rounded-number = "{ $text }" is a rounded number; save the column as text
input-bad-part = the { $format } code has "{ $text }"; expected something like { $example }
input-list-length =
    the { $format } code has a list of { $found ->
        [one] { $found } item
       *[other] { $found } items
    }; expected { $expected }
input-broken-link = the f-puzzles link is cut short or damaged
input-arrow-off-grid = the arrow in { $cell } points out of the grid
input-two-givens = { $cell } has two givens
input-no-candidates = { $cell } has no candidate left

## Formats that are not read

format-file = the input is not plain text but { $kind }; save it as a .txt or .csv file
format-picture = a picture in { $kind } is not read; save it as JPEG or PNG
format-no-pictures = this program was built without the feature that reads pictures
format-program = the format of { $name } is not supported; give the puzzle as a line of cells, or as an f-puzzles link
format-short-link =
    a short { $site } link is not supported, as it holds no puzzle; use an f-puzzles link with ?load= in it
format-solo-seed = this is a Solo random seed; expected a game id, which has a colon
format-drawn-cages = the board has cages drawn on it, which are not read; give the puzzle as JSON or as a killer string
format-drawn-regions =
    the board has a jigsaw's regions drawn on it, which are not read; put a second grid below it, with each cell's
    region as a number
format-drawn-houses = the board marks extra houses, which are not read; give the puzzle as JSON

## The $rule of error-unsupported-rule

rule-named = "{ $name }"
rule-unlisted = "{ $name }", unless it is listed in `constraints`
rule-only-in-words = "{ $name }", when it is told only in words
rule-large-pill = an arrow from a number of several cells, on a grid with digits above 9
rule-backward-pill = an arrow from a number whose cells are not in reading order
rule-loose-arrow = an arrow that does not start in its circle
rule-no-box = a cell that is in no box
rule-boxes = boxes of { $rows } rows by { $columns } columns
rule-side = a grid of { $side }×{ $side }

## Limits on input

limit-line = the line is over the limit of { $kib } KiB
limit-document = the document is over the limit of { $mib } MiB; put one puzzle on each line
limit-value = the value is over the limit of { $kib } KiB
limit-depth = the JSON is over the limit of { $levels } levels
limit-keys = the object is over the limit of { $keys } keys
limit-link = the link is over the limit of { $chars } characters
limit-unpacked = the link unpacks to more than the limit of { $chars } characters
limit-noise = no puzzle within the limit of { $mib } MiB or { $lines } lines
limit-picture = the picture is over the limit of { $mib } MiB
limit-pixels = the picture is over the limit of { $megapixels } megapixels

## What can be false in a saved trace. "It" is a step, which the error names first.

flaw-unknown-key = the puzzle has `{ $key }`, which may be a rule that is not known
flaw-other-rules = the trace is under { $found } rules, and { $asked } rules were asked for
flaw-two-variants = the trace's `variant` is not that of its puzzle
flaw-no-cages = the trace has no cages, and a Killer was asked for
flaw-unknown-house = { $id } is not a house of these rules
flaw-wrong-solution = the solution is wrong
flaw-wrong-position = the position has a wrong entry or note
flaw-not-solved = the steps do not fill the grid
flaw-stuck-but-full = the status is stuck, but the steps fill the grid
flaw-stuck-but-graded = the status is stuck, but only a finished solve has a grade
flaw-partial-but-solved = the status is partial, but the steps reach the solution
flaw-several-placements = it places more than one digit
flaw-no-effect = it changes nothing
flaw-backtracking-removes = backtracking may only place a digit
flaw-unknown-assumption = it assumes { $assumption }, which is unknown
flaw-does-not-follow = it does not follow from its premises
flaw-not-a-candidate = { $digit } is not a candidate of { $cell }
flaw-false-placement = { $cell } is not { $digit }
flaw-false-removal = { $cell } is in fact { $digit }
flaw-too-many-cells = a list has more cells than any grid
flaw-unknown-constraint = the puzzle has no constraint at index { $index }
flaw-sum-repeats-cell = a sum counts a cell twice
flaw-false-sum = its sum of { $total } does not follow from the houses, cages and solved cells
flaw-unknown-highlight = it highlights { $id }, which is no house
flaw-arrow-without-end = an arrow lacks an end
flaw-false-arrow =
    its { $link ->
        [strong] strong
       *[weak] weak
    } arrow from { $from_digit } in { $from } to { $to_digit } in { $to } does not follow
flaw-needless-need = it does not need step { $step }, as it says
flaw-missing-need = its `needs` leave out step { $step }
flaw-rating-too-low = the solve needs steps rated above its grade of { $grade }; step { $step } is rated { $rating }
flaw-wrong-level = a rating of { $rating } and { $minutes } minutes do not make the level { $level }
flaw-no-progress = the grade is said to be from the player's progress, and there is none
flaw-fallback-not-used = the grade says that backtracking was needed, and no step uses it
flaw-fallback-hidden = the grade says that no backtracking was needed, and a step uses it
flaw-wrong-field = the steps do not agree with the grade's `{ $field }`

## What a value should have been

expected-whole-number = expected a small whole number
expected-hint-level = expected a level from 1 to 4
expected-step-number = expected a step's number, from 1
expected-cell-and-digit = expected a cell and a digit, as r4c4=5
expected-move = expected a move, as r4c5=6 to place a digit or r4c5-6 to remove a candidate
expected-bounds = expected a number, or two in rising order, as 24-30

## Faults in a publisher's profile. A band is one of the publisher's own levels.

profile-unreadable = this cannot be read: { $cause }
profile-unknown-key = there is no key "{ $key }"; expected { $known }
profile-too-long = the file is over the limit of { $kib } KiB
profile-repeated-technique = { $id } is listed twice
profile-ordered-and-left-out = { $id } is in `order`, and also in `without`
profile-ordered-fallback = backtracking always comes last, so it has no place in `order`
profile-band-name = a band's name must be one line of 1 to { $most } characters
profile-repeated-band = two bands are called "{ $name }"
profile-first-band-limited = the first band, "{ $name }", is for puzzles that reach no other, so it takes no `minutes` or `rating`
profile-band-unlimited = the band "{ $name }" needs `minutes` or `rating`
profile-band-limit = the `minutes` or `rating` of the band "{ $name }" must be above 0
profile-bands-fall = the band "{ $name }" must start above those before it; list the easiest first
profile-too-many-bands = there may be at most { $most } bands

## Faults in a catalogue of messages, such as this one

catalogue-syntax = this is not a message in Fluent's syntax: { $cause }
catalogue-unknown =
    there is no message "{ $id }"{ COUNT($nearest) ->
        [0] { "" }
       *[other] ; did you mean { $nearest }?
    }
catalogue-repeated = there is a message "{ $id }" already
catalogue-no-words = the message "{ $id }" has no words
catalogue-lost-forms = the message "{ $id }" also needs { $forms }, which other messages ask for
catalogue-unknown-variable =
    the message has no variable ${ $name }; { COUNT($known) ->
        [0] it has none
       *[other] expected { $known }
    }
catalogue-unknown-function = { $name } cannot be called like this; expected COUNT($x), KIND($x) or FORM($x, "form")
catalogue-unusable = the message "{ $id }" cannot be put together: { $cause }
catalogue-control-character = the text has a control character
catalogue-not-utf8 = the text is not UTF-8; save the file as UTF-8
catalogue-too-long = the messages are over the limit of { $kib } KiB
catalogue-too-deep = brackets are nested past the limit of { $levels }
