## Singles

full-house = Full house
full-house-summary = the last empty cell of a house
full-house-other-names = last digit, last free cell, open single
full-house-lesson =
    Every house must hold every digit once. So when a house has just one empty cell, that cell takes the one digit
    that the house lacks.

    Look for a house that is nearly full, and count through the digits to find the one that is missing.
full-house-step = { $house } has one empty cell, and lacks only { FORM($digit, "a") }.

hidden-single = Hidden single
hidden-single-summary = a digit with just one place left in a house
hidden-single-other-names = cross-hatching, unique candidate, pinned digit
hidden-single-lesson =
    Every house needs every digit. If a house lacks a digit, and all but one of its empty cells are ruled out for
    it, the digit goes in the cell that is left. That holds even if other digits seem to fit there too.

    Pick a digit, and a box that lacks it. In your mind, cross out each empty cell of the box that sees that digit
    elsewhere on the board. If just one cell is left, write the digit there. Boxes are the easiest to scan, but the
    same works in any other house.
needs-digit = { $house } needs { FORM($digit, "a") }.
leaves-cells = That leaves { $cells }.
# The end of a pattern's direct form, which gives a hidden single at once.
leaves-one-place = That leaves { $house } with one place for { $digit }.

naked-single = Naked single
naked-single-summary = a cell with just one digit left
naked-single-other-names = sole candidate, obvious single, lone single
naked-single-lesson =
    A cell cannot hold a digit that is already in one of its houses. When every digit but one is ruled out, the cell
    takes the one that is left.

    Pick an empty cell whose houses are well filled. Count through the digits, and drop each one that the cell sees.
    If you write each cell's candidates in it as small notes, look for a cell with just one note.
leaves-only = That leaves only { $digits }.

hyper-only-cell = Hyper-only cell
hyper-only-cell-summary = a window's cell that its row, column and box would not settle without the windows
hyper-only-cell-other-names = { "" }
hyper-only-cell-lesson =
    This is Hyper Sudoku's own move: a shaded window settles one of its cells, although in a classic puzzle the
    cell's row, column and box would not have.

    It has two forms. Either the window has just one place left for a digit, or the digits already in the window
    take all but one of the candidates that the row, column and box leave. When the usual scan stalls, scan the
    four windows as if they were boxes.
hyper-only-place =
    Without the windows, its row, column and { $jigsaw ->
        [yes] region
       *[no] box
    } would not have settled it.
hyper-only-every-digit =
    Its row, column and { $jigsaw ->
        [yes] region
       *[no] box
    } leave { $cell } with every digit.
leaves-digits = That leaves { $digits }.

## The reasons that a single gives. They are clauses, and several make one sentence.

reason-blocks = the { $digit } in { $cell } rules out { $cells }
# $ways is a list of the windows, diagonals, cages or knight's moves through which it sees $unusual.
reason-blocks-by-way = the { $digit } in { $cell } rules out { $unusual } by way of { $ways }
reason-blocks-both-ways = the { $digit } in { $cell } rules out { $cells } (and { $unusual } by way of { $ways })
reason-has = { $group } has { $digits }
# $distance is such as "a knight's move".
reason-in-sight = the { $digit } in { $there } is { $distance } away
# $options are digits or cells.
reason-step = step { $step } ruled out { $options }
reason-steps = steps { $steps } ruled out { $options }
reason-notes = the notes rule out { $options }
