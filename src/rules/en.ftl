## Rules beyond houses
##
## A rule's title goes before "Sudoku". $name is what a rule calls one of its constraints, such as a dot.

constraint-leaves-no-room = { $name } leaves no room for { $digits } in { $cell }.
# $held lists the next message. The rule itself follows.
constraint-broken = { $held }, which breaks a rule.
constraint-cell-holds = { $cell } is { $digit }

title-cage = Killer
key-cage = Solid lines enclose a cage, with its sum on top.
key-box-edge = A dotted line is a box's edge within a cage.
key-region-edge = A dotted line is a region's edge within a cage.
key-uncaged = An area without a label is in no cage.
board-cage-without-sum = A cage marked ? has no sum.
board-split-cage = Pieces with the same letter are one cage.
hint-cage-in = Look at the { $size }-cell cage of { $sum } in { $house }.
hint-cage-starts-in = Look at the { $size }-cell cage of { $sum } that starts in { $house }.

## Anti-knight

title-anti-knight = Anti-Knight
anti-knight-rule = Cells that are a knight's move apart hold different digits.
# It stands in "r1c1 and r2c3 are a knight's move apart", and in "by way of a knight's move".
anti-knight-move = a knight's move
