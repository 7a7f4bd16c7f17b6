## What the steps of many techniques say
##
## A technique's id is also the id of its name. Its summary says what to look for, in a phrase that can
## follow the name and a colon. Its other names are what else players call it, or some of its forms, with commas
## between them. Do not translate those: list the ones in use, or write { "" }. Two cells "see" each other if they
## share a house or a cage, or if a rule such as anti-knight says so.

# "Unique rectangle, type 2".
name-with-form = { $name }, { $form }
# The form of a pattern that at once gives a hidden single, and so needs no pencil marks.
form-direct = direct

cell-is = { $cell } is { $digits }.
so-cell-is = So { $cell } is { $digit }.
look-at-cell = Look at { $cell }.

# What $removals holds, below: one of these, or a list of them.
removal = { $digits } from { $cells }
remove = Remove { $removals }.
# $targets cells lose a digit, as each sees all of the $holders cells that were just named.
remove-seeing =
    Remove { $removals }, which { $targets ->
        [one] sees
       *[other] see
    } { $holders ->
        [1] it
        [2] both
        [3] all three
       *[other] them all
    }{ $via }.
# The note in $via.
cells-share = { $cells } share { $group }
# $distance is such as "a knight's move".
cells-apart = { $cells } are { $distance } apart
# Another note in $via. $names are such as "the white dot between r1c1 and r1c2".
by-conditions = by { $names }
# A chain once more, in the notation of the players' forums.
eureka = Eureka: { $chain }
# Over the words that teach a hidden window, before the first step that uses it.
heading-hidden-window = First, a hidden window

## The fallback

backtracking = Backtracking
backtracking-summary = search, for when no technique applies
backtracking-other-names = trial and error, brute force, guessing
backtracking-lesson =
    Backtracking is search, not logic. Try a candidate, carry on until the grid is full or breaks a rule, and go
    back to try another if it breaks. It always works and teaches nothing.

    It is used only when no technique in play makes progress. It fixes one cell, one with as few candidates as
    possible, and hands back to the techniques.
backtracking-step =
    The techniques in play cannot place another digit, so this step is search, not logic. Of the candidates of
    { $cell }, only { $digit } leads to a full grid when tried.
