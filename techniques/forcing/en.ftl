## Forcing chains

forcing-chain = Forcing chain
forcing-chain-summary = a choice whose every option rules out the same candidate
forcing-chain-other-names = cell forcing chain, region forcing chain, unit forcing chain
forcing-chain-lesson =
    Pick a cell with three or four candidates, or a house with three or four places for a digit. Follow a chain
    from each option in turn. If every one of them rules out the same candidate, that candidate is false,
    whichever option is true.

    Each branch is a plain chain: every line follows from the line before it alone.
forcing-try-each = Try each.
suppose = Suppose { $claim }.
forcing-branch-end = That rules out { $digit } in { $cell }{ $via }.
forcing-agree = Every case agrees.

## Forcing nets

forcing-net = Forcing net
forcing-net-summary = a candidate that leads to a contradiction
forcing-net-other-names = dynamic forcing chain, contradiction net
forcing-net-lesson =
    Suppose that a candidate is true, and follow what comes of it: singles first, then cage sums, locked
    candidates and subsets. If a cell is left with no digit, a house with no place for one, or a sum with no way
    to be made, the candidate is false.

    Unlike a chain, a line may rest on several earlier lines. This is the last resort of logic. Only the lines
    that the contradiction needs are shown. In the very hardest positions, a net also refutes a second
    supposition on the side. In a Killer, one step may test several digits of a cell in turn.
net-start = Put { $digit } in { $cell } to the test.
net-start-several = Put { $digits } in { $cell } to the test, one at a time.
net-end = That is impossible.
net-side-trial = On the side, also suppose { $claim }.
net-side-trial-fails = That is impossible, so drop lines { $first } to { $last }: { $cell } is not { $digit }.

# What a line has lost, with the earlier line that is the cause: "5 (line 3)". $lost is a list of these.
net-loss = { $options } { $reference }
# A guardian is a candidate that would spare the grid an impossible pattern. $lost lists net-loss.
net-guardian = { $digit } in { $cell }
net-no-guardian = That rules out every guardian: { $lost }.
net-reference = (line { $line })
net-reference-with-note = (line { $line }; { $note })

net-cell-empty = { $cell } cannot be { $lost }, so it has no digit left.
net-cell-only = { $cell } can only be { $digit }.
net-cell-left = { $cell } cannot be { $lost }, so it is { $digit }.
net-house-empty = { $house } cannot have its { $digit } in { $lost }, and has no other place.
net-house-only = { $house } can have its { $digit } only in { $left }.
net-house-left = { $house } cannot have its { $digit } in { $lost }, so it is in { $left }.

# What $after holds, below. It is empty if the line uses no earlier one.
net-after =
    { COUNT($lines) ->
        [one] after line { $lines }{ $via }
       *[other] after lines { $lines }{ $via }
    }
net-hidden-subset =
    { COUNT($after) ->
        [0] { $house } has
       *[other] { $after }, { $house } has
    } only { $cells } for { $digits }, so they hold nothing else.
net-naked-subset =
    { COUNT($after) ->
        [0] { $cells } in { $group } have
       *[other] { $after }, { $cells } in { $group } have
    } only { $digits } left, so they take those digits.

## A line that argues from a sum. $cage is "the 12 cage at r1c1", and $sets is "{3,9} or {4,8}".

# $reason is one or more sentences, such as those of a dot.
net-condition =
    { COUNT($after) ->
        [0] { $reason }
       *[other] { $after }: { $reason }
    }
net-condition-fails = { $options }. That does not fit { $name }.
net-same-sum = As in line { $line }, { $equation }.
# $options is "r1c1 is 1 or 2; r1c2 is not 5".
net-sum-options =
    { COUNT($after) ->
        [0] By now, { $options }.
       *[other] { $after }, { $options }.
    }
claim-cage-is = { $cage } is { $sets }
# "They" are the cells of the equation that was just stated.
claim-their-digits-are = their digits are { $sets }
# $finding is one of those two.
net-combinations-and = So { $finding }, and { $claim }.
net-cage-gives = In { $cage }, then, { $claim }.
net-cage-fails = So { $cage } cannot be made.
net-total-gives = So { $claim }.
claim-total-fails = the total cannot be made
claim-cells-are-not = { $cells } are not { $digits }

## Cage chains, which share the words of chains and of those lines

cage-chain = Cage chain
cage-chain-summary = a chain in which a cage or a short total is a link
cage-chain-other-names = Killer chain, AIC through cages
cage-chain-lesson =
    A cage can be a link of a chain. Two cells that make 5 are {"{1,4}"} or {"{2,3}"}, so if they have no 1, they have a 2
    and a 3, which go from the cells that see both. A few innies or outies work in the same way.

    Start by supposing that a digit is not in a cell, or not in a cage. Each line follows from the line before
    it alone. So either the digit is there after all, or the last line is true. Whatever each of those would
    rule out goes.
cage-chain-first-link = Then { $claim }.
cage-chain-then = Then { $options }{ $via }.
# $set is "{4,8}".
claim-cells-are = { $cells } are { $set }

## A net for a beginner's mistake. The clauses here join those of the singles. "It" is the cell that is being
## looked at, or the digit that a house needs.

what-if = What if
what-if-no-digit = That leaves no digit.
what-if-no-place = That leaves no place for it.
what-if-loses = it loses { $lost } because { $claim } { $reference }
what-if-cannot-go = it cannot go in { $lost } because { $claim } { $reference }
what-if-taken = { $cell } is taken by the { $digit } { $reference }
what-if-sees = it sees the { $digit } in { $cell } { $reference }
what-if-rules-out = the { $digit } in { $cell } { $reference } rules out { $lost }
claim-one-of = one of { $cells } is { $digit }
claim-cells-take = { $cells } take { $digits }
