## The command line. Words that start with -- are flags, and stay as they are.

cli-on-line = line { $line }: { $words }
cli-rules-read = Read under { $variant } rules.
# The grid starts with a line break of its own.
cli-picture-as-read =
    this is the grid as it was read, under { $variant } rules, with ? after any cell to check{ $has_entries ->
        [yes] { " " }and u before each entry
       *[no] { "" }
    }:{ $grid }
# A picture has no lines, and gives 0.
cli-next-puzzle =
    Puzzle { $number }{ $line ->
        [0] { "" }
       *[other] , line { $line }
    }
cli-mistake = There is a mistake: { $error }. `hyper hint --level 4` says why.
cli-partial-notes = If your notes are only partial, pass --ignore-notes.

## An error, and what to type next

cli-advice-other-rules = { $error } (for that, pass { $flags })
cli-advice-ignore-notes = { $error } (if the notes are only partial, pass --ignore-notes)
cli-advice-add-cages = { $error }, so pass --cages
cli-advice-name-technique = { $error }, so name one with --needs
cli-advice-list-techniques = { $error } (`hyper techniques` lists them)
cli-advice-another-seed = { $error }, so try another --seed, or ask for less
cli-advice-another-font = { $error }; pass --font with a font that has it
cli-advice-leave-out = { $error }; leave out { $flags }

## The table of grades

cli-column-line = line
cli-column-level = level
# One of a publisher's own levels.
cli-column-band = band
cli-column-rating = rating
cli-column-minutes = minutes
cli-column-why = why

# The last column is some of these, with semicolons between them.
cli-unchecked-solution = its solution is not checked: { $cause }
cli-grade-rules = { $variant } rules
cli-grade-from-progress = only what is left after the player's progress
cli-grade-extrapolated = minutes extrapolated
cli-grade-box-notes = notes read as box notes
cli-grade-notes-set-aside = some notes set aside
cli-grade-full = the grid is full
# $uses is "hidden-single 45, naked-pair 2".
cli-grade-hardest = { $technique } at step { $step }, with { $empty } cells empty; uses { $uses }
cli-grade-no-windows = does not need its windows
# How that column names a technique. English uses the id that flags take.
# Optional: $id, $name
cli-grade-technique = { $id }
# Optional: $status, which is an id such as no-solution
cli-grade-failed = { $status }: { $error }

cli-summary =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }{ $from_progress ->
        [0] { "" }
       *[other] , { $from_progress } graded from the player's progress
    }
cli-summary-no-grade = no grade

## Progress bars

cli-graded = { $count } graded
cli-graded-and-left = { $count } graded, { $time } left
cli-made = { $count } of { $total } made, in { $time }

## Proofs

cli-all-proved = all { $proved } steps proved
cli-some-proved = { $proved } steps proved; { $searched } by backtracking, which agree with the solution
cli-rating-unchecked = the rating is not checked, as a profile's order chose steps above it
cli-no-trace = the input holds no trace
cli-trace-limit = a trace may have at most { $mib } MiB

## Files

cli-no-input = no input: name a file, type the puzzle as the argument, or pipe it in (`-` reads the terminal)
cli-cannot-read = cannot read { $path }: { $cause }
cli-file-limit = it is over the limit of { $mib } MiB
cli-cannot-write = cannot write { $path }: { $cause }
cli-cannot-write-output = cannot write the output: { $cause }
# Two causes of cli-cannot-write.
cli-is-input = it is the input; choose another name
cli-read-only = it is read-only
cli-output-is-input = the output goes to the input file; send it to another
cli-backup = what was there before is kept as { $path }
cli-saved-tutorial = saved { $file }, and { $count } pictures in { $folder }
cli-saved-pictures = saved { $count } pictures in { $folder }; keep the Markdown beside that folder
cli-worker-stopped = internal error: a worker stopped

## Flags that do not go together

cli-output-needs-markdown = --output needs --format markdown; redirect other formats with >
cli-json-is-whole = JSON always holds the whole trace, so it takes no --steps or --title
# A picture has no lines, and gives 0.
cli-name-is-for-one =
    --name is for one puzzle, and the input has a second{ $line ->
        [0] { "" }
       *[other] { " " }on line { $line }
    }
# A picture has no lines, and gives 0.
cli-one-puzzle-only =
    { $document ->
        [html] an HTML page
       *[svg] an SVG picture
    } shows one puzzle, and the input has a second{ $line ->
        [0] { "" }
       *[other] { " " }on line { $line }
    }
cli-columns-need-csv = --keep-columns needs --format csv
cli-columns-need-header =
    --keep-columns needs CSV or TSV with a header, and line { $line } is under none; if its column is not called
    puzzle, quizzes or grid, name it with --column

## Books

cli-needs-pdf = the name given to --output must end in .pdf
cli-same-puzzle = the same puzzle as line { $earlier }, perhaps in disguise
# For an earlier puzzle on the same line of the input.
cli-same-puzzle-in-list = the same puzzle as number { $earlier } of the input, perhaps in disguise
cli-lessons-need-drills = --lessons needs drills, as `hyper generate --drill --format json` makes them
cli-no-book = no book was written; mend or remove those puzzles
