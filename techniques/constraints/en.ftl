## What dots and other constraints share. $name is such as "the white dot between r1c1 and r1c2".

constrained-single = Single by a constraint
constrained-single-summary = a digit that a dot or another constraint settles, along with the digits on the board
constrained-single-other-names = { "" }
constrained-single-lesson =
    A constraint beside a digit often leaves a cell very little: across a white dot from a 4 there is a 3 or a 5.
    If the cell's houses already have all but one of those digits, it takes the one that is left.

    The same goes for a house that needs a digit: cross out the cells that see the digit, and then those that a
    constraint closes to it. Neither way takes pencil marks, so look around each digit as soon as you write it.

constraint-must-hold = Digit locked in a constraint
constraint-must-hold-summary = a digit that is in every way to fill a dot or another constraint
constraint-must-hold-other-names = { "" }
constraint-must-hold-lesson =
    List the ways in which a constraint can still be filled. A white dot may be down to 4 and 5, or 5 and 6. If one
    digit is in every way, it lies in one of the constraint's cells.

    So a cell that sees all its places there cannot have it. The two cells of a dot share a row or a column, and
    often a box.
# $ways is "{4,5} or {5,6}".
constraint-ways = { $name } allows only { $ways }, so one of its cells is { $digit }.
constraint-holds-digit = Every way to fit { $name } has { FORM($digit, "a") } in { $places }.

common-conflict = Common conflict
common-conflict-summary = a candidate that conflicts with every option of a cell or a house
common-conflict-other-names = { "" }
common-conflict-lesson =
    Two candidates conflict if a constraint forbids them together, such as a 4 and a 5 side by side with no dot. Take
    a cell with few candidates, or a house with few places for a digit. One of those options is true.

    So a candidate that clashes with each of them is false. It may clash with some as the same digit in one house,
    and with others through a constraint.
common-conflict-step = Remove { $removals }, which each of those would rule out{ $via }.
