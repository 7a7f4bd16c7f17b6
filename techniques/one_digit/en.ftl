## Two links on one digit

skyscraper = Skyscraper
skyscraper-summary = two like houses with two places for a digit, joined at one end
skyscraper-other-names = turbot fish
skyscraper-lesson =
    Two houses of one kind, such as two rows, each have just two places for a digit. One place of the first sees
    one place of the second, so these cannot both hold the digit. At least one of the two other places does, and
    a cell that sees both loses it.

    On rows or columns it looks like an X-wing with one corner slid along. The general form has two boxes,
    windows or diagonals instead.

two-string-kite = Two-string kite
two-string-kite-summary = two crossing lines with two places for a digit, joined at one end
two-string-kite-other-names = kite, 2-string kite, turbot fish
two-string-kite-lesson =
    A row and a column each have two places for a digit: these are the strings. One end of each lies in the same
    box, so those ends cannot both hold the digit. At least one of the far ends does, and a cell that sees both
    loses it.

    An end may be a few cells side by side, a diagonal can be a string, and a window or cage can tie the strings
    together.

empty-rectangle = Empty rectangle
empty-rectangle-summary = a box or window that turns a link on one digit round a corner
empty-rectangle-other-names = ER, hinge, turbot fish
empty-rectangle-lesson =
    A box or window has all its places for a digit on two arms, usually one row and one column, which leaves a
    rectangle of its cells empty. Another house has two places, and one of them sees a whole arm.

    If that place holds the digit, the box must use its other arm. If not, the second place holds it. A cell
    that sees both the other arm and the second place loses the digit.

    In the general form, the other house has more than two places, or a hidden window stands in for the box. The
    places of each house fall in two groups, and a group of one house sees a group of the other. So one of the
    two remaining groups has the digit.

form-general = general form
# Each of two houses has its places split into a foot and a tip. The feet see each other.
role-first-foot = joined end in the first house
role-first-tip = far end in the first house
role-second-foot = joined end in the second house
role-second-tip = far end in the second house

# "It" is the digit.
two-links-share = It cannot be both in { $foot } and in { $other_foot }, as they share { $group }.
two-links-see = It cannot be both in { $foot } and in { $other_foot }, as they see each other{ $via }.
two-links-tips = So one of the two houses has it elsewhere: in { $tips }.

## Colouring

simple-coloring = Simple colouring
simple-coloring-summary = two groups of cells, one of which holds a digit throughout
simple-coloring-other-names = colouring, single's chain, colour trap, colour wrap
simple-coloring-lesson =
    Where a house has just two places for a digit, exactly one of them holds it. Give the two places different
    colours, and carry on through every such house that joins up. All the cells of one colour hold the digit,
    and none of the other.

    A cell that sees both colours loses the digit: this is a trap. If two cells of one colour see each other,
    that whole colour is false: this is a wrap.
form-wrap = wrap
form-trap = trap
role-first-colour = first group of cells
role-second-colour = second group of cells

# $links is a list of cells-in-house.
coloring-groups =
    There are just two places for { $digit } in { $links }. So either { $digit } is in { $one }, or it is in { $other }.
coloring-trap =
    Remove { $removals }, which { $targets ->
        [one] sees
       *[other] see
    } a cell of each group{ $via }.
coloring-wrap = But { $cells } share { $group }, so their group is the false one.
# $note is "r1c1 and r2c3 are a knight's move apart".
coloring-wrap-apart = But { $note }, so their group is the false one.
