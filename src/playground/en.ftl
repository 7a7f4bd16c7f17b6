## The playground's menu and controls. Those in the first two groups stand under an icon on a phone, and have
## room for about eight letters.

play-page-title = Hyper Sudoku
play-new = New
play-games = Games
play-solve = Solve
play-learn = Learn
play-share = Share

play-undo = Undo
play-redo = Redo
play-erase = Erase
# Leaves a cell empty while a puzzle is typed in.
play-blank = Blank
# While marks are drawn: takes back the last figure or cell, ends the mark, and removes all regions.
play-back = Back
play-done = Done
play-clear = Clear
play-all-notes = All notes
play-why-not = Why not
# One button rises through these four.
play-hint = Hint
play-hint-where = Where?
play-hint-which = Which?
play-hint-show = Show me

# What a digit writes.
play-pen-digit = Digit
play-pen-cell-note = Cell note
play-pen-box-note = Box note
# A switch beside those, with room for about six letters. While it is on, each move is judged.
play-coach = Coach

play-close = Close
play-cancel = Cancel
play-play = Play
play-open = Open
play-lesson = Lesson
play-apply = Apply
play-delete = Delete
play-new-puzzle = New puzzle

## Names for a screen reader

play-menu = Menu
play-language = Language
play-board = Board
play-messages = Messages
play-controls = Controls
play-pens = What a digit writes
play-digits = Digits
play-zoom = Zoom in on the board
play-link = Link
play-rules = Rules
play-earlier-step = Earlier step
play-later-step = Later step
# A cell is the first of these, and some of the others.
play-cell = Row { $row }, column { $column }
play-cell-given = given { $digit }
play-cell-entry = your { $digit }
play-cell-empty = empty
play-cell-notes = notes { $digits }
play-cell-box-notes = box notes { $digits }
play-cell-at-fault = at fault
play-cell-region = region { $letter }
play-comma = { ", " }

## Kinds of puzzle, in menus

play-kind-classic = Classic
play-kind-hyper = Hyper
play-kind-x = X
play-kind-hyper-x = Hyper X
play-kind-percent = Percent
play-kind-disjoint-groups = Disjoint groups
play-kind-asterisk = Asterisk
play-kind-centre-dot = Centre dot
play-kind-girandola = Girandola
play-kind-killer = Killer
play-kind-jigsaw = Jigsaw
play-detect-rules = Detect rules

## While the player waits

play-making = Making a puzzle…
play-reading = Reading…
play-checking = Checking the puzzle…
play-grading = Grading…
play-thinking = Thinking…
play-solving = Solving…
play-finding-example = Finding an example…
play-finding-position = Looking for a position…
play-reviewing = Going over your moves…

## Playing. A button that these mention must have the name that it has above.

play-level = { $level } · about { $minutes } min
play-how-to =
    Pick a cell, then a digit. Cell notes are all that a cell can still be; box notes are the only places for a digit
    in its box.
play-solved = Solved. Well done!
play-unsaved = Not saved
play-cannot-save = This browser will not save the game. Use Share to keep it, or delete old ones under Games to make room.
play-save-damaged = Your saved game could not be read, so it has been set aside. Here is another.
play-link-copied = The link to this position is copied.
play-link-to-copy = Copy this link to the position.
play-restarted = The puzzle is back at its start. Undo brings your work back.

## Hints in the playground

play-ask-why-not = Pick an empty cell, then the digit that you are wondering about.
play-pick-empty-cell = Pick an empty cell first, then the digit.
play-step = Step { $number } of { $steps }: { $name }
play-key-step = Step { $number } of { $steps }, the key move: { $name }
play-key-step-later = The move that was hinted at is step { $number }. This comes first.
play-notes-will-move =
    Your cell notes are read as box notes, so Apply will turn them into box notes, and write what is left as cell notes.
play-notes-moved = Your cell notes are now box notes. Undo turns them back.
play-erase-mistakes = Erase what is wrong

## When something fails. Each $error is a phrase with no capital and no full stop, as the last four are.

play-failed = That did not work: { $error }.
play-unplayable = This cannot be played yet: { $error }.
play-advice-other-rules = Try { $rules } in the menu of rules.
play-advice-ignore-notes = If yours are only some of the digits, add the rest, or erase them and use box notes.
play-advice-another-seed = Try again, or ask for something else.
play-error-no-solver = the solver could not be loaded; reload the page
play-error-no-puzzle = there is no puzzle in the text
play-error-bad-link = the link is damaged or cut short, so ask for it again
play-error-mistake = there is a mistake on your board. Hint will lead you to it

## A new puzzle

play-make-one = Make one
play-kind = Kind
play-level-label = Level
play-further-rules = Add constraints
play-paste-one = Paste one
play-from-picture = Read one from a picture
play-take-photo = Take a photo
play-pick-picture = Choose a picture
play-picture-how-to = You can also paste a screenshot. The picture stays on this device.
# The title of the dialog that shows the picture beside the grid that was read from it.
play-check-reading = Check the grid
play-your-picture = Your picture
play-check-reading-how-to = If a cell differs from your picture, tap it and choose its digit.
play-reading-doubt = Check the marked cells: { $error }.
play-reading-handwriting = Tap a marked cell to fill in your digit: { $error }.
play-reading-marks = Press Play to draw the rest yourself: { $error }.
play-several-grids = The picture has { $count } grids. This is number { $number }.
play-next-grid = Next grid
# A cell's digit is one of these two.
play-as-given = Given
play-as-entry = Mine
play-paste-example = A line of 81 cells, a grid, JSON, or a link from f-puzzles or sudokuwiki
play-type-one = Type one in
play-size = Size
play-empty-grid = Empty grid
play-restart = Start this one again
play-edit = Edit this one
play-rules-guessed =
    The text names no rules, and its givens fit { $rules } rules. To change them, press New, then Edit this one.
play-several-puzzles = The text holds { $count } puzzles. This is the first.
play-resumed = You had begun this puzzle, and this is where you left off. New can start it again.

## Typing a puzzle in

play-typing = Typing in a puzzle
play-typing-how-to =
    Type in the givens, then press Play. Blank, 0 or Space leaves a cell empty. Cages, regions and marks are under
    Draw.
play-typing-windows = Hyper's windows are shown for as long as the givens fit them.
play-typing-keeps-work = Your digits and notes stay.
play-mend-guessed = The rules were a guess. Choose the true ones or mend the givens, then press Play.
play-mend = Mend the givens or the rules, then press Play.
play-put-aside = Put aside
play-typed-kept = What you typed is kept under Games.

# Drawing on a puzzle. This one stands before a menu of the next two and of the rules' names.
play-draw = Draw
play-tool-givens = Givens
play-tool-regions = Jigsaw regions
# Opens the rules that hold everywhere, such as anti-knight.
play-whole-grid = Whole grid
play-draw-pair = Drag from a cell to its neighbour, or tap the two.
play-draw-set = Drag over its cells, or tap them. Done ends it.
play-draw-line = Drag along its cells, or tap them in order and press Done.
play-draw-circle = Start in the circle. If that has more cells than one, type how many.
play-draw-copy = Then draw the copy in the same order.
play-draw-value = Then type its number.
play-draw-other-value = Type its number, unless that is { $usual }.
play-draw-digits = Then type its digits.
play-draft = { $name }: { $cells }
play-mark-refused = Not drawn yet: { $error }.
play-erasing = Tap a cell to erase what is drawn on it. Press Erase again to go on drawing.
play-region-progress = Region { $letter }: { $count } of { $side } cells
play-draw-regions = Drag over its cells, or tap them. When it is full the next begins, or a letter picks another.
play-finish-regions = Finish the regions first: each needs { $side } cells.

# What the puzzle is as it stands. These share a line with its title, so they must be short.
play-live-proper = One solution: { $level }, about { $minutes } min
play-live-several = Several solutions
play-live-none = No solution
play-live-unknown = Could not be checked
play-live-faulty = Something is wrong
play-live-regions = Regions unfinished

## The list of games

play-your-games = Your games
play-game-typing = being typed in, { $count } so far
play-game-solved = solved
play-game-filled = { $filled } of { $cells } filled
play-game-not-begun = not begun
play-game-unsaved = not saved
play-game-open = On the board
play-game-damaged = A save that cannot be read
# The $game of the next two, if it has no name.
play-game-the-damaged = the save that cannot be read
play-delete-game = Delete { $game }
play-delete-confirm = Delete { $game }? This cannot be undone.

## The course

play-course = The course
play-course-progress = { $count } of { $lessons } learned
play-course-next = Next: { $name }
# A lesson that the player has mastered.
play-learned = Learned
play-stage-first = First steps
play-stage-notes = Removing candidates
play-stage-patterns = Harder patterns
play-stage-chains = Chains and beyond
play-stage-hyper = For Hyper
play-stage-killer = For Killer
play-stage-jigsaw = For jigsaws
play-stage-constraints = For dots, lines and other marks

## Practice. Each $name is a technique's.

play-practise = Practise it
play-practice-title = Practice: { $name }
play-practice-place = Answer by writing the digit.
play-practice-remove = Answer by removing a candidate, with Cell note chosen.
play-practice-found = You found it!
play-practice-shown = That is the move. To tick off the lesson, find one before it is shown.
play-practice-other = That is right, but its easiest proof does not use the technique that you are practising.
play-another = Another
play-next-lesson = Next lesson
play-try-again = Try again

## The coach, and the end of a game

play-coach-on = The coach will judge each digit that you write, and each cell note that you remove.
play-show-why = Show why
play-take-back = Take back
play-none-lucky = None of your moves was a lucky guess.
play-some-lucky =
    { $count ->
        [one] One of your moves was lucky: it was right, but did not follow yet. Pick it to see the board as it was.
       *[other] { $count } of your moves were lucky: they were right, but did not follow yet. Pick one to see the board as it was.
    }
# The name of a lucky move, on a button.
play-move-place = { $digit } in { $cell }
play-move-remove = No { $digit } in { $cell }

## Grades and walk-throughs

play-techniques = Techniques
play-grade-and-solve = Grade and solve
play-walk-introduction = Walk through the solve, step by step. Your own board stays as it is. The grade below is from the start.
play-from-here = From where I am
play-from-start = From the start
play-walk-through = Walk-through
play-grade-level = { $level }, by the time and the hardest step
play-time = Time
play-grade-time = About { $minutes } min for a typical player
play-hardest-step = Hardest step
play-grade-hardest = { $name }, rated { $rating }
play-grade-no-step = None
