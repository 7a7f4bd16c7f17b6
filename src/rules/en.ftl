## Rules beyond houses
##
## A rule's title goes before "Sudoku". $name is what a rule calls one of its constraints, such as a dot.

constraint-leaves-no-room = { $name } leaves no room for { $digits } in { $cell }.
# $held lists the next message. The rule itself follows.
constraint-broken = { $held }, which breaks a rule.
constraint-cell-holds = { $cell } is { $digit }

title-cage = Killer

## Anti-knight

title-anti-knight = Anti-Knight
anti-knight-rule = Cells that are a knight's move apart hold different digits.
# It stands in "r1c1 and r2c3 are a knight's move apart", and in "by way of a knight's move".
anti-knight-move = a knight's move
