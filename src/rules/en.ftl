## Rules beyond houses
##
## A rule's title goes before "Sudoku". $name is what a rule calls one of its constraints, such as a dot.

constraint-leaves-no-room = { $name } leaves no room for { $digits } in { $cell }.
constraint-broken = These digits do not fit { $name }.

title-cage = Killer
