### The German messages, model-translated from the English. The reader is addressed as "du".
###
### Terms: house Haus, cell Zelle, box Block, (hidden) window (verstecktes) Fenster, cage Käfig, jigsaw Freiform,
### see sehen, place Platz, remove streichen, note Notiz, given Vorgabe, link Verbindung, key move Schlüsselzug,
### solve Lösungsweg, trace Protokoll, level Stufe, band Klasse, rating Wertung, grade Einstufung. A numbered line
### of a chain is a Punkt, as Zeile is a row. Techniques keep the English names that German players use.
### Of the rules: mark Zeichen, sign Vergleichszeichen, bulb Kugel, tip Spitze, between line Zwischenlinie, whisper
### Flüsterlinie, run Ziffernfolge, area Bereich, given pencil marks vorgegebene Kandidaten, ladder Leiter.
###
### Forms: a house is nominative, with .akk, .gen ("des Blocks", "von Zeile 3") and .in ("im Block", "in Zeile 3").
### A clause is a main clause, with .inversion (verb first) and .nebensatz (verb last) where it needs them.
### A digit is feminine whatever its symbol, and .die and .eine put the article before each one of a list.

## The language

between-sentences = { " " }
sentence = { $clauses }.
aside = { " " }({ $note })

## Lists

list-comma = { ", " }
list-and = { " und " }
list-or = { " oder " }
list-nor = { ", auch nicht " }
list-second-clause = { ", und " }
list-semicolon = { "; " }
list-last-clause = { "; " }
list-second-phrase = { " und " }
list-last-label = { " und " }

## Digits

digit = { $digit }
    .die = die { $digit }
    .eine = eine { $digit }

## Rules beyond houses

constraint-leaves-no-room = { $name } lässt in { $cell } keinen Platz für { FORM($digits, "die") }.
constraint-broken = { $held }, und das verstößt gegen { FORM($name, "akk") }.
constraint-cell-holds = { $cell } ist { $digit }
cage = Killer-Käfig
title-cage = Killer
at-constraint = Bedingung { $number } ({ $rule })
at-mark = `{ $name }` bei { $cell }
flaw-unknown-constraint = das Rätsel hat keine Bedingung mit dem Index { $index }
constraint-too-many = ein Rätsel darf höchstens { $most } Bedingungen haben
constraint-missing-key = `{ $key }` fehlt
constraint-other-key = `{ $key }` gehört nicht dazu
constraint-repeats-cell = sie nennt { $cell } zweimal
constraint-not-neighbours = sie braucht zwei Zellen mit einer gemeinsamen Seite
constraint-not-outside = sie muss außerhalb des Gitters stehen, am Anfang ihrer Zellen
constraint-too-many-digits = sie darf höchstens { $most } Ziffern nennen
constraint-repeated = sie steht zweimal in der Liste
constraint-too-long = sie darf höchstens { $most } Zellen haben, nicht { $count }

cells-see-each-other = { $cells } sehen sich
digits-from-to = { $first } bis { $last }
    .eine = eine Ziffer von { $first } bis { $last }
claim-among =
    { $cells } { $count ->
        [one] ist
       *[other] sind jeweils
    } { $digits }
    .inversion =
        { $count ->
            [one] ist { $cells } { COUNT($digits) ->
                [one] { FORM($digits, "eine") }
               *[other] eine { $digits }
            }
           *[other] sind { $cells } jeweils { $digits }
        }
claim-not-among =
    { $cells } { $count ->
        [one] ist
       *[other] sind
    } keine { $digits }
    .inversion =
        { $count ->
            [one] ist
           *[other] sind
        } { $cells } keine { $digits }
# Only the first clause of a list could take the inversion.
so-claim =
    { COUNT($claim) ->
        [one] Also { FORM($claim, "inversion") }.
       *[other] Daraus folgt: { $claim }.
    }
suppose-digit-lacking = Angenommen, es gäbe keine { $digit } in { $places }.
cell-would-starve = Dann bliebe für { $cell } nichts übrig.

error-givens-in-sight = { $one } und { $other } enthalten beide eine { $digit } und sind { FORM($distance, "akk") } voneinander entfernt
cells-apart = { $cells } sind { FORM($distance, "akk") } voneinander entfernt
by-conditions = durch { FORM($names, "akk") }
reason-in-sight = die { $digit } in { $there } ist { FORM($distance, "akk") } entfernt
coloring-wrap-apart = Aber { $note }, also ist ihre Gruppe die falsche.

title-anti-knight = Anti-Springer
anti-knight = Anti-Springer
anti-king = Anti-König
anti-knight-rule = Zellen, die einen Springerzug voneinander entfernt sind, enthalten verschiedene Ziffern.
anti-knight-move = ein Springerzug
    .akk = einen Springerzug

title-arrow = Pfeil
arrow = Pfeil
arrow-summary = Ziffern, die für einen Pfeil und seinen Kreis zu groß oder zu klein sind
arrow-other-names = Pfeilsumme
arrow-lesson =
    Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis. Beginne mit seiner kleinsten Summe: Drei
    Zellen in einem Block ergeben mindestens 1+2+3 = 6, ihr Kreis ist also 6 oder mehr. Zellen, die einander nicht
    sehen, dürfen eine Ziffer wiederholen und ergeben weniger.

    Rechne dann zurück. Eine Zelle ist höchstens der größte Kandidat des Kreises, abzüglich der kleinsten Summe des
    übrigen Pfeils. Steht der Kreis fest, gleicht der Pfeil einem Käfig. Ein Kreis aus mehreren Zellen bildet eine
    Zahl, mit den Zehnern zuerst.
arrow-rule = Die Ziffern auf einem Pfeil ergeben zusammen die Zahl in seinem Kreis und dürfen sich wiederholen.
arrow-name =
    der Pfeil von { $circle } nach { $tip }
    .akk = den Pfeil von { $circle } nach { $tip }
arrow-long-circle = der Kreis darf höchstens 3 Zellen haben
arrow-out-of-reach = die Zellen ergeben { $least } bis { $most }, der Kreis ist aber { $lowest } bis { $highest }
arrow-circle = der Kreis in { $cells }
arrow-rest = der Rest des Pfeils
arrow-rest-of-circle = der Rest seines Kreises
arrow-place =
    In { $cell } stehen die { $weight ->
        [1] Einer
        [10] Zehner
       *[other] Hunderter
    } des Kreises.
arrow-notes-circle =
    Ein Pfeil aus { $count } Zellen, { $sight ->
        [all] die einander sehen
        [none] die einander nicht sehen
       *[some] von denen manche einander sehen
    }, ergibt mindestens { $amount }, und sein Kreis ebenso.
arrow-notes-cells = Eine Zelle auf einem Pfeil ist höchstens { $highest } abzüglich der kleinsten Summe des Rests.

title-little-killer = Kleiner Killer
little-killer = Kleiner Killer
little-killer-summary = Ziffern, die für die Summe einer Diagonale zu groß oder zu klein sind
little-killer-other-names = Little Killer, Diagonalsumme
little-killer-lesson =
    Eine Zahl außerhalb des Gitters ist die Summe der Diagonale, auf die sie zeigt. Ziffern dürfen sich dort
    wiederholen, aber nicht in einem Block. Sieh dir zuerst die Zahlen an, die für ihre Länge sehr klein oder sehr
    groß sind.

    Gib allen Zellen bis auf eine ihren kleinsten Wert, dann ist die letzte höchstens das, was übrig bleibt. Ergeben
    drei Zellen in einem Block 8, so ergeben zwei davon mindestens 1+2 = 3, und die dritte ist höchstens 5. Ihr
    größter Wert liefert ebenso die Untergrenze.
little-killer-rule =
    Eine Zahl mit kleinem Pfeil ist die Summe der Diagonale, auf die er zeigt. Dort dürfen sich Ziffern wiederholen.
little-killer-name = die { $total }er-Diagonale ab { $first }
little-killer-rest = der Rest der { $total }er-Diagonale ab { $first }
little-killer-out-of-reach = die Zellen ergeben { $least } bis { $most }, nicht { $value }

title-region-sum = Gebietssummen
region-sum = Gebietssummenlinie
region-sum-summary = Ziffern, mit denen ein Abschnitt einer Linie nicht dasselbe ergäbe wie ein anderer
region-sum-other-names = Region Sum Line
region-sum-lesson =
    Die Blockgrenzen teilen die Linie in Abschnitte, die alle dieselbe Summe haben. Vergleiche den kürzesten Abschnitt
    mit dem längsten. Drei Zellen ergeben mindestens 1+2+3 = 6 und eine Zelle höchstens 9, eine Linie mit beidem hat
    also eine Summe von 6 bis 9.

    Sobald ein Abschnitt feststeht, ist jeder andere ein Käfig mit dieser Summe. Kehrt die Linie in einen Block
    zurück, ist jeder Besuch ein eigener Abschnitt.
region-sum-rule = Die Blockgrenzen teilen eine blaue Linie in Abschnitte, die alle dieselbe Summe haben.
region-sum-name = die Gebietssummenlinie durch { $cells }
region-sum-out-of-reach = die Abschnitte aus { $short } und aus { $long } Zellen können nicht dieselbe Summe haben
region-sum-alone = { $cell } ist allein ein Abschnitt.
region-sum-stretch = der Linienabschnitt { $terms }
region-sum-rest = der Rest des Abschnitts { $terms }
region-sum-notes =
    Ein Abschnitt der Länge { $other } ergibt { $is_most ->
        [yes] höchstens { $amount }, also hat einer der Länge { $own } auf seiner Linie keine Ziffer über
       *[no] mindestens { $amount }, also hat einer der Länge { $own } auf seiner Linie keine Ziffer unter
    } { $limit }.

balance-part =
    { $part } { $count ->
        [one] ist
       *[other] ergibt
    } { $how ->
        [least] mindestens { $amount }
        [most] höchstens { $amount }
        [not] nie { $amount }
       *[just] { $amount }
    }
balance-all-in = alle { FORM($house, "in") }
balance-peers-differ = Zellen, die einander sehen, sind verschieden
balance-so =
    Also { $count ->
        [one] ist { $cells }
       *[other] sind { $cells } jeweils
    } { $is_most ->
        [yes] höchstens
       *[no] mindestens
    } { $limit }.
balance-one-cell = { $name } hat nur eine Zelle.
balance-combinations =
    { $name } { $count ->
        [0] braucht
       *[other] hat schon { $held } und braucht
    } von { $cells }{ $differ } zusammen { $totals }: { $sets }.
balance-ways = { $name } kann nur { $sums } sein.
balance-sees =
    { $cells } { $count ->
        [one] sieht
       *[other] sehen
    } { $held }.
balance-repeats =
    Mit { $digits } in { $cells } ginge { $name } nur auf, wenn sich eine Ziffer in Zellen wiederholt, die einander
    sehen.
balance-repeats-in =
    Mit { $digits } in { $cells } bräuchte { $name } { $sums }, aber die gleichen Ziffern würden einander sehen.

title-sandwich = Sandwich
sandwich = Sandwich
sandwich-summary = wo die Krusten eines Sandwichs stehen können und was dazwischen passt
sandwich-other-names = zwischen 1 und 9
sandwich-lesson =
    Eine Zahl ist die Summe der Ziffern zwischen der kleinsten und der größten ihrer Reihe. Diese beiden sind die
    Krusten, dazwischen liegt die Füllung. Suche zuerst die Krusten. Im 9×9-Gitter hat eine Füllung mit der Summe 10
    zwei oder drei Zellen, die 1 und die 9 liegen also drei oder vier Zellen auseinander. Bei 0 stehen sie
    nebeneinander, bei 35 an den beiden Enden.

    Stehen die Krusten fest, ist die Füllung ein Käfig ohne 1 und 9. Eine Ziffer, die sie enthalten muss, fällt
    außerhalb der Krusten weg.
sandwich-rule =
    Eine Zahl neben einer Zeile oder Spalte ist die Summe der Ziffern zwischen ihrer kleinsten und größten Ziffer.
sandwich-name = das { $total }er-Sandwich { FORM($house, "in") }
sandwich-needs-line = es braucht eine ganze Zeile oder Spalte, der Reihe nach
sandwich-out-of-reach = keine Ziffern zwischen der kleinsten und der größten ergeben zusammen { $value }
sandwich-crusts-are = { $name } hat seine Krusten in { $cells }.
sandwich-widths =
    { $name } hat { $most ->
        [0] seine Krusten nebeneinander
        [1] 1 Zelle zwischen seinen Krusten
       *[other] { $widths } Zellen zwischen seinen Krusten
    }.
sandwich-no-room = Eine Kruste in { $cells } ließe keinen Platz für die andere.
sandwich-other-crust = Die { $other } steht in { $places }, also steht die { $own } in { $cells }.
sandwich-no-partner = Zu einer { $own } in { $cells } müsste die { $other } in { $places } stehen, und das geht nicht.
sandwich-third-crust = Mit Krusten in { $cells } bliebe nichts für { $cell }.
sandwich-past-total =
    Zwischen { $cells } ergäbe die Füllung { $is_most ->
        [yes] höchstens
       *[no] mindestens
    } { $amount }.
sandwich-unfit = Zwischen { $cells } wäre die Füllung { $sets }, und das lassen die Kandidaten der Reihe nicht zu.
sandwich-no-filling = Zwischen { $cells } lassen die Kandidaten der Reihe keine Füllung mit dieser Summe zu.
sandwich-placings = Von Kruste zu Kruste kann es nur { $pairs } umfassen.
sandwich-is-crust =
    Also { $count ->
        [one] ist { $cells } eine Kruste
       *[other] sind { $cells } die Krusten
    }.
sandwich-inside =
    { $is_sure ->
        [yes] Die Füllung umfasst { $cells } und
       *[no] Eine Füllung, die { $cells } umfasst,
    } kann nur { $filling } sein.
sandwich-outside =
    { $is_sure ->
        [yes] Die Füllung lässt { $cells } aus und
       *[no] Eine Füllung ohne { $cells }
    } kann nur { $filling } sein, verbraucht also { FORM($digits, "die") }.
sandwich-made-from = aus { $digits } gebildet
sandwich-misfit = Mit { $digits } in { $cells } passte ihr Rest nicht in die anderen Zellen.

title-xv = XV
xv = X oder V
xv-summary = Ziffern, denen jenseits eines X oder V der Partner fehlt
xv-other-names = XV-Paar
xv-lesson =
    Die beiden Ziffern an einem V ergeben 5, sind also 1 und 4 oder 2 und 3. An einem X ergeben sie 10: 1 und 9, 2 und
    8, 3 und 7 oder 4 und 6. An keinem steht je eine 5.

    Jede Ziffer hat genau einen Partner. Fällt eine Ziffer auf der einen Seite weg, so fällt ihr Partner auf der
    anderen weg. Eine Zelle zwischen einem V und einem X ist 1 bis 4, und die Zelle jenseits des X ist 6 bis 9.
xv-rule = Zwei Zellen mit einem X dazwischen ergeben 10, mit einem V 5.
xv-name = das { $letter } zwischen { $cells }
xv-across = jenseits des { $letter }
xv-pairs = Jedes { $letter } ist { $sets }.
xv-bad-value = der Wert muss 5 oder 10 sein
xv-out-of-reach = keine zwei Ziffern dieses Gitters ergeben 10

no-xv = Kein X oder V
no-xv-summary = Ziffern, die mit einer Nachbarzelle 5 oder 10 ergäben, wo kein X oder V steht
no-xv-other-names = fehlendes X, fehlendes V
no-xv-lesson =
    Bei dieser Regel ist jedes X und V vorgegeben. Eine 3 nimmt also jeder Nachbarzelle ohne Buchstaben dazwischen die
    2 und die 7.

    Kandidaten können das auch. Eine Zelle, die 3 oder 7 ist, nimmt diesen Nachbarn beide, denn jede wäre ihr gleich
    oder ergäbe mit ihr 10. Eine, die 4 oder 9 ist, nimmt ihnen die 1.
no-xv-rule = Nachbarzellen ohne X oder V dazwischen ergeben weder 5 noch 10.
no-xv-name = die Regel der vollständigen X und V
no-xv-rules-out =
    { $other } ist { $digits }. Ohne X oder V dazwischen darf { $cell } { $equal ->
        [yes] nicht gleich sein und damit
       *[no] damit
    } weder 5 noch 10 ergeben. Das schließt { $lost } aus.

title-anti-king = Anti-König
anti-king-rule = Zellen, die einen Königszug voneinander entfernt sind, sich also berühren, enthalten verschiedene Ziffern.
anti-king-move = ein Königszug
    .akk = einen Königszug

title-kropki = Kropki
dot-bad-value = ihr Wert muss zwischen { $least } und { $most } liegen und ist { $value }
dot-allows = { $other } ist { $digits }, also ist { $cell } { $across } { $allowed }.
dot-needs = Zu { $digits } in { $cell } müsste { $across } { $needed } stehen, und das kann { $other } nicht sein.
dot-never = Also ist keine seiner beiden Zellen eine { $digits }.

white-dot = Weißer Punkt
white-dot-summary = Ziffern, denen jenseits eines weißen Punkts eine Nachbarziffer fehlt
white-dot-other-names = Differenzpunkt
white-dot-lesson =
    Ein weißer Punkt verbindet zwei Ziffern, die sich um 1 unterscheiden, oder um die Zahl darin. Jeder Kandidat auf
    der einen Seite braucht also einen Partner auf der anderen: eine 4 eine 3 oder 5, eine 1 eine 2.

    Sieh wieder hin, sobald eine der beiden Zellen gefüllt wird oder einen Kandidaten verliert. Ein Kandidat ohne
    Partner fällt auch weg, und das kann sich über eine Reihe von Punkten fortsetzen.
white-dot-rule =
    { $value ->
        [1] Ein weißer Punkt verbindet aufeinanderfolgende Ziffern.
       *[other] Ein weißer Punkt mit einer { $value } verbindet Ziffern, die sich um { $value } unterscheiden.
    }
white-dot-name = der weiße Punkt zwischen { $cells }
    .akk = den weißen Punkt zwischen { $cells }
white-dot-across =
    { $value ->
        [1] jenseits des weißen Punkts
       *[other] jenseits des weißen Punkts mit der { $value }
    }

black-dot = Schwarzer Punkt
black-dot-summary = Ziffern, denen jenseits eines schwarzen Punkts die Hälfte und das Doppelte fehlen
black-dot-other-names = Verhältnispunkt
black-dot-lesson =
    Ein schwarzer Punkt verbindet eine Ziffer mit ihrem Doppelten. Bei den Ziffern 1 bis 9 sind das 1 und 2, 2 und 4,
    4 und 8 oder 3 und 6. 5, 7 und 9 stehen also nie daran, und so sind schwarze Punkte ein guter Anfang.

    Jeder Kandidat auf der einen Seite braucht auf der anderen seine Hälfte oder sein Doppeltes und fällt sonst weg.
    Steht eine Zahl im Punkt, wird stattdessen mit ihr multipliziert.
black-dot-rule =
    { $value ->
        [2] Ein schwarzer Punkt verbindet eine Ziffer mit ihrem Doppelten.
       *[other] Ein schwarzer Punkt mit einer { $value } verbindet eine Ziffer mit ihrem { $value }-Fachen.
    }
black-dot-name = der schwarze Punkt zwischen { $cells }
    .akk = den schwarzen Punkt zwischen { $cells }
black-dot-across =
    { $value ->
        [2] jenseits des schwarzen Punkts
       *[other] jenseits des schwarzen Punkts mit der { $value }
    }

no-dot-rules-out =
    { $other } ist { $digits }. { $dots ->
        [yes] Ohne Punkt dazwischen
       *[no] Als Nachbarzelle
    } kann { $cell } { $equal ->
        [yes] nicht gleich und{ " " }
       *[no] { "" }
    }{ $relation ->
        [consecutive] nicht um 1 größer oder kleiner
       *[double] nicht doppelt oder halb so groß
    } sein. Das schließt { FORM($lost, "die") } aus.

title-non-consecutive = Nichtkonsekutiv
non-consecutive = Nicht aufeinanderfolgend
non-consecutive-summary = Ziffern, die sich ohne Punkt um 1 von einer Nachbarzelle unterscheiden würden
non-consecutive-other-names = Non-Consecutive, fehlender weißer Punkt
non-consecutive-lesson =
    Nach dieser Regel folgen Nachbarn nur dort aufeinander, wo ein Punkt es anzeigt. Eine 4 nimmt also jeder
    Nachbarzelle, zu der sie keinen Punkt hat, die 3 und die 5.

    Kandidaten können das auch. Eine Zelle, die 4 oder 6 ist, nimmt diesen Nachbarn die 5. Eine, die 4 oder 5 ist,
    nimmt ihnen die 4 und die 5, denn jede wäre gleich oder um 1 verschieden.
non-consecutive-rule = Nachbarzellen ohne Punkt dazwischen enthalten keine aufeinanderfolgenden Ziffern.
non-consecutive-name = das Verbot aufeinanderfolgender Nachbarn

title-no-doubles = Ohne-Doppelte
no-doubles = Kein Doppeltes
no-doubles-summary = Ziffern, die ohne Punkt doppelt oder halb so groß wie eine Nachbarzelle wären
no-doubles-other-names = fehlender schwarzer Punkt
no-doubles-lesson =
    Nach dieser Regel ist eine Zelle nur dort doppelt so groß wie ihre Nachbarin, wo ein Punkt es anzeigt. Eine 4 nimmt
    also jeder Nachbarzelle, zu der sie keinen Punkt hat, die 2 und die 8.

    Kandidaten können das auch. Eine Zelle, die 2 oder 8 ist, nimmt diesen Nachbarn die 4, und eine, die 3 oder 6 ist,
    die 3 und die 6. Ein Punkt zwischen 1 und 2 darf jede der beiden Farben haben.
no-doubles-rule = Von zwei Nachbarzellen ohne Punkt dazwischen ist keine doppelt so groß wie die andere.
no-doubles-name = das Verbot doppelt so großer Nachbarn

constrained-single = Single durch eine Bedingung
constrained-single-by = { $name } (Single)
constraint-rules-out = Das schließt { $cells } aus.
twins-equal = { $name } verlangt in diesen beiden Zellen dieselbe Ziffer.
twins-kept-out = Sieh dir { $cell } an – { $reasons }.
constrained-single-summary = eine Ziffer, die aus einer Linie, einem Punkt oder einer anderen Bedingung und den Ziffern im Gitter folgt
constrained-single-other-names = { "" }
constrained-single-lesson =
    Eine Bedingung neben einer Ziffer lässt einer Zelle oft wenig übrig: Jenseits eines weißen Punkts an einer 4 steht
    eine 3 oder eine 5. Haben die Häuser der Zelle diese Ziffern bis auf eine schon, bekommt sie die übrige.

    Dasselbe gilt für ein Haus, dem eine Ziffer fehlt: Streiche die Zellen, die die Ziffer sehen, und dann die, in denen
    eine Bedingung sie verbietet. Notizen brauchst du dafür nicht, also sieh dich um jede neue Ziffer herum um.

constraint-must-hold = In einer Bedingung gebundene Ziffer
constraint-must-hold-summary = eine Ziffer, die in jeder Belegung einer Linie, eines Punkts oder einer anderen Bedingung vorkommt
constraint-must-hold-other-names = { "" }
constraint-must-hold-lesson =
    Zähle auf, wie eine Bedingung noch erfüllt werden kann. An einem weißen Punkt bleiben vielleicht nur 4 und 5 oder
    5 und 6. Kommt eine Ziffer in jeder Belegung vor, steht sie in einer Zelle der Bedingung.

    Eine Zelle, die alle ihre Plätze dort sieht, kann sie also nicht enthalten. Die beiden Zellen eines Punkts teilen
    eine Zeile oder Spalte und oft einen Block.
constraint-ways = { $name } lässt nur { $ways } zu, also ist { $places } { FORM($digit, "eine") }.
role-needed-digit = Plätze für die Ziffer, die gebraucht wird
constraint-so-one-is = Also steht in { $places } eine { $digit }.

constraint-notes = Notizen
constraint-notes-summary = was Linien, Punkte und andere Bedingungen von sich aus zulassen
constraint-notes-other-names = { "" }
constraint-notes-lesson =
    Manche Bedingungen schließen Ziffern aus, bevor etwas im Gitter steht. An einem schwarzen Punkt steht nie eine 5, 7
    oder 9, denn keine davon ist die Hälfte oder das Doppelte einer anderen Ziffer.

    Notiere für all diese Zellen in einem Zug, was übrig bleibt. Sie haben dann die wenigsten Kandidaten, also suchst
    du dort weiter.
constraint-notes-many = Notiere das in { $count } Zellen. Zum Beispiel: { $claim }.

constraint-string = Folge von Bedingungen
constraint-string-summary = die wenigen Belegungen von Zellen, die Punkte oder andere Zeichen verbinden
constraint-string-other-names = Punktkette
constraint-string-lesson =
    Folge drei oder mehr Zellen, die jeweils ein Zeichen mit der nächsten verbindet. Sehen sich ihre beiden Nachbarn,
    braucht eine Zelle in der Mitte zwei verschiedene Partner. Zwei schwarze Punkte in einer Reihe lassen also nur
    1-2-4 oder 2-4-8 zu, in beiden Richtungen.

    Schreibe jede Belegung der Folge auf. Ein Kandidat, der in keiner vorkommt, fällt weg. Eine Ziffer, die in allen
    vorkommt, steht in der Folge und verschwindet aus den Zellen, die alle ihre Plätze dort sehen.
string-ways =
    Folge den Zeichen entlang { $cells }. Zellen, die sich sehen, sind verschieden{ $via }, also bleibt nur { $ways }{ $reversible ->
        [yes] , auch rückwärts
       *[no] { "" }
    }.
string-holds-digit = Damit steht immer { FORM($digit, "eine") } in { $places }.

common-conflict = Gemeinsamer Konflikt
common-conflict-summary = ein Kandidat, der sich mit keiner Möglichkeit einer Zelle oder eines Hauses verträgt
common-conflict-other-names = { "" }
common-conflict-lesson =
    Zwei Kandidaten stehen im Konflikt, wenn eine Bedingung sie zusammen verbietet, etwa eine 4 neben einer 5 ohne
    Punkt. Nimm eine Zelle mit wenigen Kandidaten oder ein Haus mit wenigen Plätzen für eine Ziffer. Eins davon stimmt.

    Ein Kandidat, der sich mit keinem davon verträgt, ist also falsch. Bei manchen kann er dieselbe Ziffer im selben
    Haus sein, bei anderen gegen eine Bedingung verstoßen.
common-conflict-step = Streiche { $removals }: Das ist in jedem dieser Fälle ausgeschlossen{ $via }.

## Between lines

title-between = Zwischenlinien
between = Zwischenlinie
between-summary = Ziffern, die nicht zwischen den beiden Kreisen einer Linie lägen
between-other-names = Between Line
between-lesson =
    Ein Kreis einer Zwischenlinie ist kleiner als jede Ziffer auf der Linie, der andere größer als sie alle. Die
    kleinste und die größte Ziffer stehen also nie zwischen den Kreisen. Zellen der Linie, die in einem Haus liegen,
    brauchen verschiedene Ziffern, und das treibt die Kreise auseinander.

    Finde zuerst heraus, welcher Kreis der kleinere ist: Sobald einer gefüllt ist, verrät es jede Ziffer auf der Linie.
    Danach schränkt jede neue Ziffer die Linie oder die Kreise ein.
between-rule =
    Auf einer Linie mit einem Kreis an jedem Ende sind die Ziffern größer als die im einen Kreis und kleiner als die im
    anderen.
between-name = die Zwischenlinie von { $first } bis { $last }
between-notes = Eine Ziffer auf einer Zwischenlinie braucht im einen Kreis eine kleinere und im anderen eine größere.
between-differs =
    Eine Zwischenlinie wiederholt nie die Ziffer eines Kreises, und { $other } ist eine { $digit }. Also ist { $cell }
    keine { $digit }.
between-circles = { $name } hat { $one } und { $other } in ihren Kreisen, und der Rest liegt strikt dazwischen.
between-room = { $different }, also müssen { $count } verschiedene Ziffern zwischen die Kreise passen.
between-slope =
    Damit ist { $low } das niedrige Ende der Zwischenlinie und { $high } das hohe, und der Rest liegt strikt dazwischen.
between-either-way = Ob nun { $first } oder { $last } kleiner ist, der Rest ihrer Linie liegt strikt dazwischen.

## Palindromes and clones

twin-is =
    { $mark ->
        [palindrome] Auf dem Palindrom ist { $cell } das Spiegelbild von { $twin }.
       *[clone] { $cell } ist der Klon von { $twin }.
    } { $twin } ist { FORM($digits, "eine") }, also auch { $cell }.
twin-is-not =
    { $mark ->
        [palindrome] Auf dem Palindrom ist { $cell } das Spiegelbild von { $twin }
       *[clone] { $cell } ist der Klon von { $twin }
    }, und dort kann keine { $digits } stehen.

title-palindrome = Palindrom
palindrome = Palindrom
palindrome-summary = Ziffern, die im Spiegelbild einer Zelle auf einem Palindrom nicht stehen können
palindrome-other-names = Palindromlinie, graue Linie
palindrome-lesson =
    Ein Palindrom liest sich von beiden Enden gleich. Seine erste Zelle gleicht also der letzten, die zweite der
    vorletzten und so weiter. Eine Zelle genau in der Mitte hat kein Spiegelbild.

    Behandle jedes Paar wie eine Zelle, die an zwei Orten steht. Sie kann keine Ziffer enthalten, die eine der beiden
    sieht, und sobald die eine gefüllt ist, ist es auch die andere.
palindrome-rule = Eine graue Linie ist ein Palindrom: Sie liest sich in beiden Richtungen gleich.
palindrome-name = das Palindrom durch { $cells }

title-clone = Klon
clone = Klon
clone-summary = Ziffern, die in der entsprechenden Zelle eines Klons nicht stehen können
clone-other-names = { "" }
clone-lesson =
    Zwei geklonte Bereiche enthalten dieselben Ziffern an denselben Stellen. Übertrage jede Ziffer und jede Notiz vom
    einen in den anderen.

    Behandle jedes Paar wie eine Zelle, die an zwei Orten steht. Sie kann keine Ziffer enthalten, die eine der beiden
    sieht.
clone-rule = Getönte Bereiche, die zusammengehören, sind Klone: Sie enthalten Stelle für Stelle dieselben Ziffern.
clone-name = die Klonregel für { $cells }
clone-lengths = `cells` und `copy` müssen gleich lang sein, nicht { $cells } und { $copy }

## Odd and even cells, and given pencil marks

title-odd-even = Gerade-Ungerade

odd = Ungerade Zelle
odd-summary = gerade Ziffern in einer Zelle, die als ungerade markiert ist
odd-other-names = grauer Kreis
odd-lesson =
    Eine Zelle mit einem grauen Kreis enthält eine ungerade Ziffer, also streiche dort die geraden.

    Zähle dann. Bei den Ziffern 1 bis 9 hat ein Haus fünf ungerade. Sind fünf seiner Zellen ungerade, sind die anderen
    vier gerade. Und in einem Haus mit Kreisen hat eine gerade Ziffer weniger Plätze, also suche dort nach Hidden
    Singles.
odd-rule = Ein grauer Kreis markiert eine ungerade Ziffer.
odd-name = der graue Kreis in { $cell }
    .akk = den grauen Kreis in { $cell }
odd-step = { $cell } hat einen grauen Kreis, ist also ungerade.

even = Gerade Zelle
even-summary = ungerade Ziffern in einer Zelle, die als gerade markiert ist
even-other-names = graues Quadrat
even-lesson =
    Eine Zelle mit einem grauen Quadrat enthält eine gerade Ziffer. Bei den Ziffern 1 bis 9 bleiben nur 2, 4, 6 und 8,
    also ist eine Zelle gelöst, die drei davon sieht.

    In einem Haus mit Quadraten hat eine ungerade Ziffer weniger Plätze, also suche dort auch nach Hidden Singles.
even-rule = Ein graues Quadrat markiert eine gerade Ziffer.
even-name = das graue Quadrat in { $cell }
even-step = { $cell } hat ein graues Quadrat, ist also gerade.

title-one-of = Kandidaten
one-of = Vorgegebene Kandidaten
one-of-summary = Ziffern, die nicht zu den vorgegebenen Kandidaten einer Zelle gehören
one-of-other-names = Sukaku, Pencilmark-Sudoku
one-of-lesson =
    Die kleinen Ziffern, die in eine Zelle gedruckt sind, sind die einzigen, die sie enthalten darf. Anders als deine
    eigenen Notizen sind sie eine Regel und können nicht falsch sein.

    Beginne deine Notizen mit ihnen und streiche, was die Zelle sieht.
one-of-rule = Eine Zelle mit kleinen gedruckten Ziffern enthält eine davon.
one-of-name = die vorgegebene Auswahl { $digits } in { $cell }
one-of-step = Nach den vorgegebenen Kandidaten ist { $cell } eine { $digits }.

## Thermometers, signs, and minimum and maximum cells

# "mindestens eine 3" would count threes, so .eine adds no article here.
at-least-digit = mindestens { $digit }
    .eine = mindestens { $digit }
at-most-digit = höchstens { $digit }
    .eine = höchstens { $digit }
claim-limit = { $cell } ist { $limit }
order-bound =
    { $mark ->
        [sign] Laut Vergleichszeichen
        [minimum] Laut Minimum-Zeichen
       *[maximum] Laut Maximum-Zeichen
    } ist { $cell } { $greater ->
        [yes] größer
       *[no] kleiner
    } als { $other }{ COUNT($limit) ->
        [0] , also
       *[other] , und { $other } ist { FORM($limit, "eine") }. Also ist { $cell }
    } { FORM($bound, "eine") }.

title-greater = Vergleichs
greater = Vergleichszeichen
greater-summary = Ziffern, die für ein Vergleichszeichen zu klein oder zu groß sind
greater-other-names = Größer-als, Ungleichung, Futoshiki
greater-lesson =
    An der offenen Seite eines Zeichens steht die größere Ziffer. Diese Zelle ist also größer als der kleinste Kandidat
    der anderen, und die andere ist kleiner als der größte Kandidat von dieser.

    Beginne mit den äußersten Ziffern. Eine 1 kann nur in einer Zelle stehen, die an keiner offenen Seite liegt, und
    die größte Ziffer nur in einer, auf die keine Spitze zeigt. Hat ein Haus seine 1, mache dasselbe mit der 2.
greater-rule = Ein Zeichen zwischen zwei Zellen zeigt mit der Spitze auf die kleinere Ziffer.
greater-name = das Vergleichszeichen zwischen { $cells }
greater-notes =
    An der offenen Seite eines Vergleichszeichens steht nie eine { $lowest } und an seiner Spitze nie eine { $highest }.

title-thermo = Thermo
thermo = Thermometer
thermo-summary = Ziffern, die auf einem Thermometer zu wenig Platz lassen
thermo-other-names = Thermo
thermo-lesson =
    Von der Kugel an steigen die Ziffern, mit jeder Zelle um mindestens 1. Eine Zelle muss also Platz für die davor und
    die danach lassen. Bei den Ziffern 1 bis 9 ist die vierte von sechs Zellen eine 4, 5, 6 oder 7. Lange Thermometer
    lassen am wenigsten übrig, also beginne dort.

    Steigt der kleinste Kandidat einer Zelle, zähle von ihm aus aufwärts: Die nächste Zelle ist um mindestens 1 größer,
    die übernächste um mindestens 2. Zähle ebenso von ihrem größten Kandidaten aus abwärts.
thermo-rule = Auf einem Thermometer steigen die Ziffern von der Kugel an.
thermo-name = das Thermometer von { $first } bis { $last }
thermo-notes = Jede Zelle eines Thermometers muss Platz für die kleineren Ziffern davor und die größeren danach lassen.
thermo-digit-room =
    { $before ->
        [0] Auf einem Thermometer kann eine { $digit } nur in der Kugel stehen.
       *[other] { $after ->
            [0] Auf einem Thermometer kann eine { $digit } nur an der Spitze stehen.
           *[other] Auf einem Thermometer ist vor einer { $digit } Platz für höchstens { $before ->
                [one] eine Zelle
               *[other] { $before } Zellen
            } und nach ihr für höchstens { $after }.
        }
    }
thermo-limits = { $cell } liegt auf dem Thermometer { $reasons }. Also ist { $cell } { FORM($digits, "eine") }.
thermo-place =
    { $cell } liegt auf dem Thermometer { $before ->
        [one] direkt
       *[other] { $before } Zellen
    } nach der Kugel und { $after ->
        [one] direkt
       *[other] { $after } Zellen
    } vor der Spitze, ist also { FORM($digits, "eine") }.
thermo-room =
    { $count ->
        [one] direkt
       *[other] { $count } Zellen
    } { $up ->
        [yes] nach der Kugel
       *[no] vor der Spitze
    }
thermo-from =
    { $gap ->
        [one] direkt
       *[other] { $gap } Zellen
    } { $up ->
        [yes] nach
       *[no] vor
    } { $other }, wo { FORM($limit, "eine") } steht
thermo-spread =
    { $other } ist { FORM($limit, "eine") }. Zähle von dort auf dem Thermometer { $up ->
        [yes] aufwärts
       *[no] abwärts
    }: { $claims }.

title-extreme = Min-Max
extreme-rule =
    { $greater ->
        [yes] Eine getönte Zelle mit Pfeilen nach außen ist ein Maximum: Sie ist größer
       *[no] Eine getönte Zelle mit Pfeilen nach innen ist ein Minimum: Sie ist kleiner
    } als jede Zelle, mit der sie eine Seite teilt und die nicht selbst eines ist.
extreme-name =
    { $greater ->
        [yes] das Maximum in { $cell }
       *[no] das Minimum in { $cell }
    }
extreme-notes =
    { $greater ->
        [yes] Ein Maximum muss genug kleinere
       *[no] Ein Minimum muss genug größere
    } Ziffern für seine Nachbarn übrig lassen, und Nachbarn, die sich sehen, sind verschieden.
extreme-neighbour-notes =
    { $greater ->
        [yes] Eine Zelle, die kleiner als ein Maximum sein muss, ist nie eine { $digit }.
       *[no] Eine Zelle, die größer als ein Minimum sein muss, ist nie eine { $digit }.
    }
extreme-past-several =
    { $different }, also ist { $greater ->
        [yes] das Maximum in { $cell } größer
       *[no] das Minimum in { $cell } kleiner
    } als { $count } verschiedene Ziffern dort. Es ist daher { FORM($bound, "eine") }.
extreme-spread =
    { $greater ->
        [yes] Das Maximum
       *[no] Das Minimum
    } in { $cell } ist { FORM($limit, "eine") }, also { COUNT($others) ->
        [one] ist seine Nachbarzelle { $others }
       *[other] sind seine Nachbarzellen { $others } jeweils
    } { FORM($bound, "eine") }.

minimum = Minimum-Zelle
minimum-summary = Ziffern, die für eine Minimum-Zelle zu groß oder daneben zu klein sind
minimum-other-names = { "" }
minimum-lesson =
    Eine Minimum-Zelle ist kleiner als jede Zelle, mit der sie eine Seite teilt, andere Minimum-Zellen ausgenommen.
    Keiner dieser Nachbarn ist also eine 1, und so bleibt einem Haus oft nur ein Platz dafür.

    Nachbarn, die sich sehen, brauchen verschiedene Ziffern. Bei den Ziffern 1 bis 9 ist ein Minimum in der Mitte eines
    Blocks kleiner als vier solche Nachbarn, also höchstens 5.
maximum = Maximum-Zelle
maximum-summary = Ziffern, die für eine Maximum-Zelle zu klein oder daneben zu groß sind
maximum-other-names = Festung, Fortress
maximum-lesson =
    Eine Maximum-Zelle ist größer als jede Zelle, mit der sie eine Seite teilt, andere Maximum-Zellen ausgenommen.
    Keiner dieser Nachbarn hat also die größte Ziffer, und so bleibt einem Haus oft nur ein Platz dafür.

    Nachbarn, die sich sehen, brauchen verschiedene Ziffern. Ein Maximum in der Mitte eines Blocks ist größer als vier
    solche Nachbarn, also mindestens 5.

## Quadruples

title-quadruple = Quadrupel
quadruple = Quadrupel
quadruple-summary = die Ziffern, die ein Kreis auf einer Ecke in die Zellen ringsum setzt
quadruple-other-names = Quad
quadruple-lesson =
    Jede Ziffer im Kreis steht in einer der vier Zellen ringsum. Nennt er vier, enthalten diese Zellen nichts anderes.
    Eine zweimal genannte Ziffer steht über Eck, denn die anderen Paare teilen eine Zeile oder Spalte.

    Frage dich, wo jede Ziffer stehen kann. Mit nur einem Platz ist sie gelöst, und mit zweien in einer Zeile oder
    Spalte verschwindet sie aus deren Rest. Zwei Ziffern, die nur dieselben zwei Zellen haben, füllen diese.
quadruple-rule = Die Ziffern in einem Kreis auf einer Ecke stehen alle in den Zellen ringsum.
quadruple-name = das Quadrupel { $digits } bei { $first }
quadruple-overfull = sie nennt { $digits } Ziffern, hat aber nur Platz für { $cells }
quadruple-notes = Ein Quadrupel, das für jede seiner Zellen eine Ziffer nennt, hat keinen Platz für andere.
quadruple-lacks = { $name } hat keinen Platz für eine { $digit }.
quadruple-is-full = { $name } nennt für jede seiner { $count } Zellen eine Ziffer.
quadruple-only-in =
    { $name } braucht { FORM($digits, "eine") }. { $count ->
        [one] Sie kann nur in { $places } stehen.
       *[other] Sie können nur in { $places } stehen und füllen damit diese Zellen.
    }
quadruple-apart =
    { $name } braucht die { $digit } { $count ->
        [2] zweimal
       *[other] gleich { $count }-mal
    }. Sie kann nur in { $places } stehen, und { $different }.
quadruple-needs = { $name } braucht eine { $digit }.
quadruple-needs-more =
    { $name } braucht die { $digit } { $times ->
        [2] zweimal
       *[other] gleich { $times }-mal
    }, und sie kann nur { $room ->
        [one] einmal
       *[other] { $room }-mal
    } in { $others } stehen.

## Renbans

title-renban = Renban
renban = Renban
renban-summary = Ziffern, die in keiner Ziffernfolge vorkommen, die noch auf eine Renban-Linie passt
renban-other-names = Renban-Linie, violette Linie
renban-lesson =
    Eine Renban-Linie enthält aufeinanderfolgende Ziffern in beliebiger Reihenfolge, also keine zweimal. Zähle die
    Ziffernfolgen auf, die noch möglich sind. Mit einer 7 auf einer Linie aus drei Zellen sind das 5–7, 6–8 und 7–9.
    Eine Ziffer, die in keiner vorkommt, fällt weg.

    Eine Ziffer, die in allen vorkommt, muss irgendwo auf der Linie stehen. Bei den Ziffern 1 bis 9 hat eine
    Renban-Linie aus fünf oder mehr Zellen immer eine 5.
renban-rule = Eine violette Linie enthält lückenlos aufeinanderfolgende Ziffern in beliebiger Reihenfolge.
renban-name = die Renban-Linie von { $first } bis { $last }
renban-runs = Mit { $count } Zellen kann { $name } nur die Ziffernfolge { $runs } enthalten.
renban-span = { $name } enthält keine zwei Ziffern, die sich um mehr als { $most } unterscheiden.
renban-has = Die Renban-Linie durch { $cell } hat schon { FORM($digits, "die") } und wiederholt keine Ziffer.
renban-no-repeat = { $name } hat schon { FORM($digits, "die") } und wiederholt keine Ziffer.
renban-no-other-cell =
    Außer { $cell } kann keine Zelle der Renban-Linie eine { $digits } sein. Hat die Folge eine solche Ziffer, steht sie
    also dort.
renban-no-cell = { $name } hat keine Zelle, die eine { $digits } sein kann.
renban-needs =
    { $runs ->
        [one] Darin
       *[other] In jeder davon
    } kommt eine { $digit } vor.
renban-needs-all = { $name } ist so lang, dass sie jede Ziffer enthält, also auch eine { $digit }.

## Whispers

title-whisper = Flüster
whisper = Flüsterlinie
whisper-summary = Ziffern, die auf einer Flüsterlinie zu nah an einem Nachbarn liegen
whisper-other-names = German Whisper, Dutch Whisper, grüne Linie
whisper-lesson =
    Nachbarn auf einer Flüsterlinie unterscheiden sich um mindestens 5. Bei den Ziffern 1 bis 9 hat die 5 keinen Partner
    und steht also nie darauf. Die übrigen sind niedrig (1 bis 4) oder hoch (6 bis 9), und beide wechseln sich ab. Weißt
    du von einer Zelle, ob sie niedrig oder hoch ist, weißt du es also von allen.

    Eine 4 braucht eine 9 neben sich und eine 6 eine 1. Keine von beiden kann also zwischen zwei Zellen stehen, die sich
    sehen. Steht eine Zahl auf der Linie, gilt stattdessen sie als Mindestabstand.
whisper-rule =
    { $value ->
        [5] Nachbarn auf einer grünen Linie unterscheiden sich um mindestens 5.
       *[other] Nachbarn auf einer grünen Linie mit einer { $value } unterscheiden sich um mindestens { $value }.
    }
whisper-name = die Flüsterlinie von { $first } bis { $last }
whisper-stays = sie nennt dieselbe Zelle zweimal hintereinander
whisper-middle =
    Auf einer Flüsterlinie mit Mindestabstand { $gap } steht nie eine { $digits }, denn keine Ziffer ist so weit davon
    entfernt.
whisper-one-partner =
    Bei Mindestabstand { $gap } braucht eine { $digit } auf jeder Seite eine { $partner } und steht also nie zwischen
    Zellen, die sich sehen.
whisper-allows =
    { $other } ist { $digits }, und die Nachbarzelle auf der Flüsterlinie unterscheidet sich davon um mindestens
    { $gap }. Also ist { $cell } { FORM($allowed, "eine") }.
whisper-needs =
    Eine { $digits } in { $cell } bräuchte auf der Flüsterlinie { FORM($needed, "eine") } neben sich, und das kann
    { $other } nicht sein.
whisper-both-sides =
    { COUNT($lacking) ->
        [0] Auf der Flüsterlinie
       *[other] Keine der beiden Nachbarzellen von { $cell } auf der Flüsterlinie kann eine { $lacking } sein. Also
    } bräuchte eine { $digit } in { $cell } auf beiden Seiten eine { $needed }, aber { $different }.
whisper-turns =
    Die Flüsterlinie ist abwechselnd niedrig ({ $low }) und hoch ({ $high }). { $other } ist { $starts_low ->
        [yes] niedrig
       *[no] hoch
    }{ COUNT($claims) ->
        [one] , also { FORM($claims, "inversion") }.
       *[other] . Daraus folgt: { $claims }.
    }
whisper-half =
    { $cells } { $count ->
        [one] ist
       *[other] sind
    } { $low ->
        [yes] niedrig
       *[no] hoch
    }
    .inversion =
        { $count ->
            [one] ist
           *[other] sind
        } { $cells } { $low ->
            [yes] niedrig
           *[no] hoch
        }

## Cells that the marks put in order, or make equal

ladder = Leiter
ladder-summary = eine Grenze, die sich über mehrere Vergleichszeichen oder Thermometer fortsetzt
ladder-other-names = Ungleichungskette
ladder-lesson =
    Folge Zeichen, die alle aufwärts führen: Eine Zelle ist kleiner als eine zweite und diese kleiner als eine dritte.
    Jede ist um mindestens 1 größer als die vorige. Ist die erste mindestens 3, ist die dritte also mindestens 5. Das
    können Vergleichszeichen sein, verbundene Thermometer oder Minimum- und Maximum-Zellen.

    Abwärts geht es genauso, vom größten Kandidaten der obersten Zelle aus. Die längsten Leitern lassen am wenigsten
    übrig.
form-rising = steigend
form-falling = fallend
role-rungs = Zellen entlang der Leiter
ladder-step =
    Laut den Zeichen { $way ->
        [rising] steigen
       *[falling] fallen
    } { $cells } in dieser Reihenfolge. { $first }. Daraus folgt: { $claims }.
ladder-limit =
    { $cell } ist { $way ->
        [rising] mindestens
       *[falling] höchstens
    } { $digit }
    .inversion =
        ist { $cell } { $way ->
            [rising] mindestens
           *[falling] höchstens
        } { $digit }

outranking = Übertreffen
outranking-summary = eine Zelle, die laut den Zeichen größer oder kleiner als mehrere Zellen eines Hauses ist
outranking-other-names = { "" }
outranking-lesson =
    Folge den Zeichen von einer Zelle aus abwärts, in jede Verzweigung, und zähle die Zellen eines Hauses, die du
    erreichst. Sie sind alle verschieden, und die Zelle ist größer als sie alle. Ist sie größer als drei Zellen ihres
    Blocks, ist sie also mindestens 4.

    Nutze auch deren Kandidaten. Sind zwei dieser kleineren Zellen jeweils 3, 4 oder 7, ist eine davon mindestens 4 und
    die Zelle selbst mindestens 5. Umgekehrt geht es genauso, für eine Zelle, die kleiner als mehrere andere ist.
role-passed = Zellen, die sie über- oder unterbieten muss, und ihre Kandidaten
outranking-step =
    Laut den Zeichen ist { $cell } { $way ->
        [rising] größer
       *[falling] kleiner
    } als { $cells }. Diese liegen zusammen { FORM($house, "in") } und brauchen daher { $count } verschiedene Ziffern.
    Ihre { $way ->
        [rising] kleinsten
       *[falling] größten
    } Kandidaten sind { $digits }. Also { FORM($claim, "inversion") }.

equal-cells = Gleiche Zellen
equal-cells-summary = eine Ziffer, deren Plätze alle über Zellen gesehen werden, die gleich sein müssen
equal-cells-other-names = { "" }
equal-cells-lesson =
    Zwei Zellen, die ein Palindrom oder ein Klon gleich macht, sind wie eine Zelle, die an zwei Orten steht. Sehen sie
    zusammen alle Plätze einer Ziffer in einem Haus, kann also keine von beiden diese Ziffer sein.

    Es geht auch andersherum. Muss die Ziffer eines Hauses in einer von einigen Zellen stehen, steht sie auch in einem
    von deren Gegenstücken. Eine Zelle, die diese alle sieht, kann sie nicht enthalten.
form-twin-sight = gemeinsam gesehen
form-carried-over = übertragen
equal-cells-see = Zusammen sehen sie alle genannten Plätze{ $via }.
equal-cells-carry = Durch { FORM($names, "akk") } steht damit eine { $digit } in { $holders }.

## Houses and cages

house-row = Zeile { $label }
    .akk = Zeile { $label }
    .gen = von Zeile { $label }
    .in = in Zeile { $label }
house-rows = die Zeilen { $labels }
    .akk = die Zeilen { $labels }
    .gen = der Zeilen { $labels }
    .in = in den Zeilen { $labels }
house-column = Spalte { $label }
    .akk = Spalte { $label }
    .gen = von Spalte { $label }
    .in = in Spalte { $label }
house-columns = die Spalten { $labels }
    .akk = die Spalten { $labels }
    .gen = der Spalten { $labels }
    .in = in den Spalten { $labels }
house-region = Region { $label }
    .akk = Region { $label }
    .gen = von Region { $label }
    .in = in Region { $label }
house-regions = die Regionen { $labels }
    .akk = die Regionen { $labels }
    .gen = der Regionen { $labels }
    .in = in den Regionen { $labels }
house-box = der Block { $place }
    .akk = den Block { $place }
    .gen = des Blocks { $place }
    .in = im Block { $place }
house-large-box = der Block der Zeilen { $top } bis { $bottom } und Spalten { $left } bis { $right }
    .akk = den Block der Zeilen { $top } bis { $bottom } und Spalten { $left } bis { $right }
    .gen = des Blocks der Zeilen { $top } bis { $bottom } und Spalten { $left } bis { $right }
    .in = im Block der Zeilen { $top } bis { $bottom } und Spalten { $left } bis { $right }
house-window = das Fenster { $place }
    .akk = das Fenster { $place }
    .gen = des Fensters { $place }
    .in = im Fenster { $place }
house-top-left-window = das Fenster oben links
    .akk = das Fenster oben links
    .gen = des Fensters oben links
    .in = im Fenster oben links
house-bottom-right-window = das Fenster unten rechts
    .akk = das Fenster unten rechts
    .gen = des Fensters unten rechts
    .in = im Fenster unten rechts
house-hidden-rows = das versteckte Fenster der Zeilen { $first } bis { $last }
    .akk = das versteckte Fenster der Zeilen { $first } bis { $last }
    .gen = des versteckten Fensters der Zeilen { $first } bis { $last }
    .in = im versteckten Fenster der Zeilen { $first } bis { $last }
house-hidden-columns = das versteckte Fenster der Spalten { $first } bis { $last }
    .akk = das versteckte Fenster der Spalten { $first } bis { $last }
    .gen = des versteckten Fensters der Spalten { $first } bis { $last }
    .in = im versteckten Fenster der Spalten { $first } bis { $last }
house-hidden-corners = das versteckte Eckenfenster
    .akk = das versteckte Eckenfenster
    .gen = des versteckten Eckenfensters
    .in = im versteckten Eckenfenster
house-falling-diagonal = die fallende Diagonale
    .akk = die fallende Diagonale
    .gen = der fallenden Diagonale
    .in = in der fallenden Diagonale
house-rising-diagonal = die steigende Diagonale
    .akk = die steigende Diagonale
    .gen = der steigenden Diagonale
    .in = in der steigenden Diagonale
house-asterisk = der Stern
    .akk = den Stern
    .gen = des Sterns
    .in = im Stern
house-dot-group = die Mittelpunktgruppe
    .akk = die Mittelpunktgruppe
    .gen = der Mittelpunktgruppe
    .in = in der Mittelpunktgruppe
house-girandola = die Girandola
    .akk = die Girandola
    .gen = der Girandola
    .in = in der Girandola
house-extra = das Zusatzhaus
    .akk = das Zusatzhaus
    .gen = des Zusatzhauses
    .in = im Zusatzhaus
house-numbered-extra = Zusatzhaus { $number }
    .akk = Zusatzhaus { $number }
    .gen = von Zusatzhaus { $number }
    .in = in Zusatzhaus { $number }
house-group = die Positionsgruppe { $place }
    .akk = die Positionsgruppe { $place }
    .gen = der Positionsgruppe { $place }
    .in = in der Positionsgruppe { $place }
house-large-group = die Positionsgruppe ab Zeile { $row }, Spalte { $column }
    .akk = die Positionsgruppe ab Zeile { $row }, Spalte { $column }
    .gen = der Positionsgruppe ab Zeile { $row }, Spalte { $column }
    .in = in der Positionsgruppe ab Zeile { $row }, Spalte { $column }
house-cage = der { $sum }er-Käfig bei { $head }
    .akk = den { $sum }er-Käfig bei { $head }
    .gen = des { $sum }er-Käfigs bei { $head }
    .in = im { $sum }er-Käfig bei { $head }
house-cage-without-sum = der Käfig bei { $head }
    .akk = den Käfig bei { $head }
    .gen = des Käfigs bei { $head }
    .in = im Käfig bei { $head }

## The place of a box, a window or a group

place-top-left = oben links
place-top-middle = oben Mitte
place-top-right = oben rechts
place-middle-left = Mitte links
place-centre = in der Mitte
place-middle-right = Mitte rechts
place-bottom-left = unten links
place-bottom-middle = unten Mitte
place-bottom-right = unten rechts

## What is said before a hidden window is first used

teach-hidden-window =
    { $band } enthalten jede Ziffer dreimal, und die beiden { $side ->
        [top] oberen
        [bottom] unteren
        [left] linken
       *[right] rechten
    } Fenster brauchen sie je einmal. Die übrigen neun Zellen dieser { KIND($band) ->
        [row] Zeilen
       *[column] Spalten
    }, { FORM($across, "in") }, enthalten also jede Ziffer genau einmal: Wir nennen sie { FORM($window, "akk") }.
teach-corner-window =
    Die sechs Zeilen durch die Fenster enthalten jede Ziffer sechsmal. Die vier Fenster brauchen sie je einmal, also
    steht sie in diesen Zeilen noch zweimal { FORM($columns, "in") }, die sie insgesamt dreimal enthalten. Die neun
    Zellen, in denen diese Spalten { FORM($rows, "akk") } kreuzen, enthalten also jede Ziffer genau einmal: Wir
    nennen sie { FORM($window, "akk") }.

## Rules, as in "als Hyper-Sudoku" and "die Regeln für Hyper-Sudoku"

variant-classic = klassisches Sudoku
variant-hyper = Hyper-Sudoku
variant-x = Diagonal-Sudoku
variant-hyper-x = Hyper-Diagonal-Sudoku
variant-percent = Prozent-Sudoku
variant-disjoint-groups = Positionsgruppen-Sudoku
variant-asterisk = Stern-Sudoku
variant-centre-dot = Mittelpunkt-Sudoku
variant-girandola = Girandola-Sudoku

## Levels

level-easy = leicht
level-medium = mittel
level-hard = schwer
level-expert = sehr schwer
level-extreme = extrem

## The rules, for someone who is about to play

each-row = jede Zeile
each-column = jede Spalte
each-box = jeder Block
each-region = jede Region
each-window = jedes schattierte Fenster
each-diagonal = jede lange Diagonale

rules-fill = Fülle das Gitter so, dass { $houses } die Ziffern { $symbols } je einmal enthält.
symbols-run = { $first } bis { $last }
rules-shaded-cells = Das gilt auch für die schattierten Zellen zusammen.
rules-shaded-windows = Das gilt auch für jedes schattierte Fenster.
rules-diagonal = Das gilt auch für die markierte Diagonale.
rules-groups =
    { $jigsaw ->
        [yes]
            Das gilt auch für die Zellen, die in gewöhnlichen Blöcken dieselbe Position hätten, etwa alle oben links.
       *[no] Das gilt auch für die Zellen, die in ihren Blöcken dieselbe Position haben, etwa alle oben links.
    }
rules-regions = Dicke Linien begrenzen die Regionen.
rules-cages = Ein gestrichelter Käfig enthält keine Ziffer doppelt, und seine Summe steht in seiner Ecke.
rules-shaded-houses = Jede schattierte Gruppe von Zellen enthält jede Ziffer genau einmal.

## What the steps of many techniques say

name-with-form = { $name }, { $form }
form-direct = direkt

cell-is = { $cell } ist eine { $digits }.
so-cell-is = Also ist { $cell } eine { $digit }.
look-at-cell = Schau dir { $cell } an.

removal =
    { COUNT($digits) ->
        [one] die { $digits }
       *[other] { $digits }
    } aus { $cells }
remove = Streiche { $removals }.
remove-seeing =
    Streiche { $removals }, denn { $targets ->
        [one] diese Zelle
       *[other] jede dieser Zellen
    } sieht { $holders ->
        [1] die zuvor genannte
        [2] beide
        [3] alle drei
       *[other] sie alle
    }{ $via }.
cells-share = { $cells } liegen zusammen { FORM($group, "in") }
eureka = Eureka: { $chain }
heading-hidden-window = Zuerst ein verstecktes Fenster

## The fallback

backtracking = Backtracking
backtracking-summary = Ausprobieren, wenn keine Technik greift
backtracking-other-names = Versuch und Irrtum, Ausprobieren, Raten
backtracking-lesson =
    Backtracking ist Ausprobieren, keine Logik. Setze einen Kandidaten ein und mach weiter, bis das Gitter voll ist
    oder eine Regel verletzt wird. Wird eine verletzt, geh zurück und probiere einen anderen. Das klappt immer, aber
    man lernt nichts dabei.

    Es kommt nur zum Einsatz, wenn keine der erlaubten Techniken weiterführt. Es legt eine einzige Zelle fest, und
    zwar eine mit möglichst wenigen Kandidaten. Danach sind wieder die Techniken dran.
backtracking-step =
    Die erlaubten Techniken können keine weitere Ziffer setzen, darum ist dieser Schritt Ausprobieren und keine Logik.
    Von den Kandidaten in { $cell } führt dabei nur die { $digit } zu einem vollen Gitter.

## Chains

remote-pair = Remote Pair
remote-pair-summary = eine Kette von Zellen mit denselben zwei Kandidaten
remote-pair-other-names = entferntes Paar
remote-pair-lesson =
    Folge Zellen, die alle dieselben zwei Kandidaten haben und von denen jede die nächste sieht. Ihre Ziffern müssen
    sich abwechseln. Nach einer geraden Anzahl von Zellen, mindestens vier, sind die beiden Enden verschieden und
    enthalten zusammen also beide Ziffern.

    Die Enden wirken wie ein Naked Pair auf Distanz: In einer Zelle, die beide sieht, kann keine der zwei Ziffern
    stehen.
remote-pair-alternate =
    { $cells } sind jeweils eine { $pair }, und jede dieser Zellen sieht die nächste{ $via }. Ihre Ziffern wechseln
    sich also ab.
remote-pair-ends = Von den Enden { $ends } hat eines die eine Ziffer und eines die andere.

x-chain = X-Chain
x-chain-summary = eine Kette von Verbindungen für eine einzige Ziffer
x-chain-other-names = X-Kette, X-Cycle
x-chain-lesson =
    Ein Haus mit zwei Plätzen für eine Ziffer ist eine starke Verbindung: Steht die Ziffer nicht auf dem einen
    Platz, steht sie auf dem anderen. Eine X-Chain reiht solche Verbindungen für eine Ziffer so aneinander, dass das
    Ende jeder Verbindung den Anfang der nächsten sieht.

    Steht die Ziffer nicht in der ersten Zelle, zwingen die Verbindungen sie in die letzte. Sie steht also an
    mindestens einem der Enden und damit in keiner Zelle, die beide Enden sieht. Statt einer Zelle können es auch
    mehrere sein, die zusammenwirken.

xy-chain = XY-Chain
xy-chain-summary = eine Kette von Zellen mit je zwei Kandidaten
xy-chain-other-names = XY-Kette
xy-chain-lesson =
    Folge Zellen mit zwei Kandidaten, von denen jede die nächste sieht. Ist die erste nicht Z, bekommt sie ihre
    andere Ziffer. Dann bleibt der zweiten nur eine Ziffer, und so weiter, bis der letzten nur Z bleibt.

    Mindestens ein Ende der Kette ist also Z, und eine Zelle, die beide Enden sieht, kann nicht Z sein. Ein XY-Wing
    ist eine solche Kette aus drei Zellen.

aic = Alternating Chain
aic-summary = eine Kette aus starken und schwachen Verbindungen über beliebige Ziffern
aic-other-names = AIC, Nice Loop, alternierende Kette
aic-lesson =
    In einer Alternating Inference Chain (AIC) wechseln sich zwei Arten von Verbindungen ab. Eine starke Verbindung
    sagt „wenn nicht dies, dann das“: eine Zelle mit zwei Kandidaten oder ein Haus mit zwei Plätzen für eine Ziffer.
    Eine schwache Verbindung sagt „wenn dies, dann nicht das“: zwei Kandidaten, die einander ausschließen.

    Beginnt und endet die Kette mit einer starken Verbindung, muss mindestens eines ihrer Enden wahr sein. Was
    beiden Enden widerspricht, fällt weg. Widersprechen die Enden einander, ist die Kette eine Schleife, und
    dasselbe gilt an jeder ihrer schwachen Verbindungen. Eine Gruppe von Zellen in einem Haus kann einen einzelnen
    Platz vertreten.
form-loop = Schleife

## The claims that chains and nets are made of

claim-cell-is =
    { $cell } ist { COUNT($digits) ->
        [one] eine { $digits }
       *[other] { $digits }
    }
    .inversion = ist { $cell } eine { $digits }
    .nebensatz = { $cell } eine { $digits } ist
claim-cell-is-not = { $cell } ist keine { $digits }
    .inversion = ist { $cell } keine { $digits }
    .nebensatz = { $cell } keine { $digits } ist
claim-digit-is-in = die { $digit } steht in { $cells }
    .inversion = steht die { $digit } in { $cells }
    .nebensatz = die { $digit } in { $cells } steht
claim-digit-is-not-in = die { $digit } steht nicht in { $cells }
    .inversion = steht die { $digit } nicht in { $cells }
    .nebensatz = die { $digit } nicht in { $cells } steht
claim-house-has = die { $digit } { FORM($house, "gen") } steht in { $cells }
    .inversion = steht die { $digit } { FORM($house, "gen") } in { $cells }
    .nebensatz = die { $digit } { FORM($house, "gen") } in { $cells } steht
claim-it-is = es muss eine { $digit } sein
    .inversion = muss es eine { $digit } sein
    .nebensatz = es eine { $digit } sein muss

## The lines of a chain

chain-start = Folge der Kette ab { $start }.
chain-first-link = Wenn { FORM($denial, "nebensatz") }, { FORM($consequence, "inversion") }.
chain-next-link = Dann { FORM($denial, "inversion") }{ $via }, also { FORM($consequence, "inversion") }.
chain-contradicts = Das widerspricht Punkt { $line }, also { FORM($claim, "inversion") }.
chain-ends-agree = Also { FORM($claim, "inversion") }.
chain-ends-differ =
    Also { FORM($claim, "inversion") }, oder { $other }. Streiche { $removals }, denn jeder der beiden Fälle schließt
    sie aus{ $via }.
chain-loop =
    Dann { FORM($denial, "inversion") }{ $via }, und genau damit begann Punkt { $line }. Die Kette ist also eine
    Schleife. Entweder { FORM($denial, "inversion") }, und all das folgt daraus, oder { $claim }, und jede dieser
    Aussagen kehrt sich um.
chain-loop-digit = In beiden Fällen { FORM($claim, "inversion") }.
chain-loop-cell =
    In beiden Fällen ist { $cell } eine { $digits }. Streiche { COUNT($others) ->
        [one] die { $others }
       *[other] { $others }
    } aus { $cell }.

## Fish

x-wing = X-Wing
x-wing-summary = zwei Häuser, die eine Ziffer für zwei andere liefern müssen
x-wing-other-names = X-Flügel
x-wing-lesson =
    Nimm zwei Zeilen, in denen eine Ziffer nur in denselben zwei Spalten stehen kann. Die Zeilen brauchen die Ziffer
    zusammen zweimal, und keine Spalte nimmt sie doppelt. Also bekommt jede der beiden Spalten sie von einer dieser
    Zeilen. Im Rest beider Spalten fällt die Ziffer weg.

    Zeilen und Spalten können die Rollen tauschen, und auch alle anderen Häuser taugen für beide Rollen. Suche nach
    Häusern mit nur zwei Plätzen für eine Ziffer.

swordfish = Swordfish
swordfish-summary = drei Häuser, die eine Ziffer für drei andere liefern müssen
swordfish-other-names = Schwertfisch
swordfish-lesson =
    Ein Swordfish ist ein X-Wing mit drei Zeilen, in denen eine Ziffer nur in denselben drei Spalten stehen kann. Die
    Zeilen liefern sie für alle drei Spalten, also fällt sie im Rest dieser Spalten weg.

    Eine Zeile muss nicht alle drei Spalten nutzen, zwei genügen. Andere Häuser taugen ebenfalls für beide Rollen.

jellyfish = Jellyfish
jellyfish-summary = vier Häuser, die eine Ziffer für vier andere liefern müssen
jellyfish-other-names = Qualle
jellyfish-lesson =
    Ein Jellyfish ist ein X-Wing mit vier Zeilen, in denen eine Ziffer nur in denselben vier Spalten stehen kann. Die
    Zeilen liefern sie für alle vier Spalten, also fällt sie im Rest dieser Spalten weg.

    Er kommt nur bei einer Ziffer vor, die noch in fast jeder Zeile fehlt.

finned-x-wing = Finned X-Wing
finned-x-wing-summary = ein X-Wing mit ein paar überzähligen Plätzen
finned-x-wing-other-names = X-Wing mit Flosse, Sashimi X-Wing
finned-x-wing-lesson =
    Das ist ein X-Wing bis auf ein paar überzählige Plätze, die Flossen. Entweder steht die Ziffer in einer Flosse,
    oder der X-Wing ist echt. Eine Zelle, aus der der X-Wing die Ziffer streichen würde und die außerdem jede Flosse
    sieht, verliert sie in beiden Fällen.

    Das funktioniert auch, wenn dem X-Wing eine Ecke fehlt. Diese Form heißt Sashimi.

finned-swordfish = Finned Swordfish
finned-swordfish-summary = ein Swordfish mit ein paar überzähligen Plätzen
finned-swordfish-other-names = Schwertfisch mit Flosse, Sashimi Swordfish
finned-swordfish-lesson =
    Das ist ein Swordfish bis auf ein paar überzählige Plätze, die Flossen. Entweder steht die Ziffer in einer Flosse,
    oder der Swordfish ist echt. Eine Zelle, aus der der Swordfish die Ziffer streichen würde und die außerdem jede
    Flosse sieht, verliert sie in beiden Fällen.

    Die Flossen liegen meist zusammen in einem Block oder Fenster.

finned-jellyfish = Finned Jellyfish
finned-jellyfish-summary = ein Jellyfish mit ein paar überzähligen Plätzen
finned-jellyfish-other-names = Qualle mit Flosse, Sashimi Jellyfish
finned-jellyfish-lesson =
    Das ist ein Jellyfish bis auf ein paar überzählige Plätze, die Flossen. Entweder steht die Ziffer in einer Flosse,
    oder der Jellyfish ist echt. Eine Zelle, aus der der Jellyfish die Ziffer streichen würde und die außerdem jede
    Flosse sieht, verliert sie in beiden Fällen.

    Suche erst danach, wenn die kleineren Fische nichts hergeben.

form-mixed = mit gemischten Häusern
role-base = Haus, das die Ziffer liefern muss
role-cover = kreuzendes Haus, in dem gestrichen wird
role-fins = Flossen: die zusätzlichen Plätze

## Fish on rows and columns

fish-on-lines =
    { FORM($bases, "in") } kann die { $digit } nur { FORM($covers, "in") } stehen. In jedem Fall
    { FORM($supply, "inversion") }.
finned-fish-on-lines =
    { FORM($bases, "in") } kann die { $digit } nur { FORM($covers, "in") } stehen oder in { COUNT($fins) ->
        [one] der Flosse { $fins }. Entweder ist die Flosse
       *[other] den Flossen { $fins }. Entweder ist eine der Flossen
    } eine { $digit }, oder { $supply }.
fish-lines-supply =
    diese { $lines ->
        [rows] Zeilen
       *[columns] Spalten
    } liefern die { $digit } für { $size ->
        [2] beide
        [3] alle drei
       *[4] alle vier
    } { $lines ->
        [rows] Spalten
       *[columns] Zeilen
    }
    .inversion =
        liefern diese { $lines ->
            [rows] Zeilen
           *[columns] Spalten
        } die { $digit } für { $size ->
            [2] beide
            [3] alle drei
           *[4] alle vier
        } { $lines ->
            [rows] Spalten
           *[columns] Zeilen
        }

## Fish on houses of mixed kinds

fish-on-houses = Alle diese Zellen liegen { FORM($covers, "in") }. In jedem Fall { FORM($supply, "inversion") }.
finned-fish-on-houses =
    Bis auf die { COUNT($fins) ->
        [one] Flosse { $fins } liegen alle diese Zellen { FORM($covers, "in") }. Entweder ist die Flosse
       *[other] Flossen { $fins } liegen alle diese Zellen { FORM($covers, "in") }. Entweder ist eine der Flossen
    } eine { $digit }, oder { $supply }.
fish-houses-supply =
    die { $digit } steht in diesen Zellen { $size ->
        [2] zweimal, und zwar einmal in jedem dieser beiden Häuser
        [3] dreimal, und zwar einmal in jedem dieser drei Häuser
       *[4] viermal, und zwar einmal in jedem dieser vier Häuser
    }
    .inversion =
        steht die { $digit } in diesen Zellen { $size ->
            [2] zweimal, und zwar einmal in jedem dieser beiden Häuser
            [3] dreimal, und zwar einmal in jedem dieser drei Häuser
           *[4] viermal, und zwar einmal in jedem dieser vier Häuser
        }
cells-in-house = { $house } ({ $cells })

finned-fish-targets =
    { COUNT($targets) ->
        [one] { $targets } liegt { FORM($covers, "in") } und sieht
       *[other] { $targets } liegen { FORM($covers, "in") } und sehen
    } { $fins ->
        [one] die Flosse
       *[other] jede Flosse
    }{ $via }. Streiche also in beiden Fällen { $removals }.

## Forcing chains

forcing-chain = Forcing Chain
forcing-chain-summary = eine Wahl, bei der jede Möglichkeit denselben Kandidaten ausschließt
forcing-chain-other-names = Cell Forcing Chain, Region Forcing Chain
forcing-chain-lesson =
    Wähle eine Zelle mit drei oder vier Kandidaten oder ein Haus mit drei oder vier Plätzen für eine Ziffer. Verfolge
    von jeder Möglichkeit aus eine Kette. Schließen alle denselben Kandidaten aus, ist dieser Kandidat falsch, egal
    welche Möglichkeit stimmt.

    Jeder Zweig ist eine einfache Kette: Jeder Punkt folgt allein aus dem Punkt davor.
forcing-try-each = Probiere jeden Fall durch.
suppose = Angenommen, { $claim }.
forcing-branch-end = Das schließt die { $digit } in { $cell } aus{ $via }.
forcing-agree = Alle Fälle führen zum selben Ergebnis.

## Forcing nets

forcing-net = Forcing Net
forcing-net-summary = ein Kandidat, der zu einem Widerspruch führt
forcing-net-other-names = Dynamic Forcing Chain, Widerspruchsnetz
forcing-net-lesson =
    Nimm an, ein Kandidat sei wahr, und verfolge, was daraus wird: zuerst Singles, dann Käfigsummen, Locked Candidates
    und Subsets. Bleibt für eine Zelle keine Ziffer, in einem Haus kein Platz für eine Ziffer oder für eine Summe
    keine Möglichkeit, ist der Kandidat falsch.

    Anders als in einer Kette darf sich ein Punkt auf mehrere frühere stützen. Das ist das letzte Mittel der Logik.
    Gezeigt werden nur die Punkte, die der Widerspruch braucht. In den allerschwersten Stellungen widerlegt ein Netz
    in einem Nebenversuch noch eine zweite Annahme. In einem Killer kann ein Schritt mehrere Ziffern einer Zelle
    nacheinander prüfen.
net-start = Stelle die { $digit } in { $cell } auf die Probe.
net-start-several = Stelle { FORM($digits, "die") } in { $cell } nacheinander auf die Probe.
net-end = Das ist unmöglich.
net-side-trial = Nimm in einem Nebenversuch zusätzlich an, dass { FORM($claim, "nebensatz") }.
net-side-trial-fails =
    Das ist unmöglich, verwirf also die Punkte { $first } bis { $last }: { $cell } ist keine { $digit }.

net-loss = { $options } { $reference }
    .in = in { $options } { $reference }
net-guardian = die { $digit } in { $cell }
net-no-guardian = Damit scheiden alle Wächter aus: { $lost }.
net-reference = (Punkt { $line })
net-reference-with-note = (Punkt { $line }; { $note })

net-cell-empty = { $cell } ist nicht { $lost }, also bleibt dort keine Ziffer übrig.
net-cell-only = { $cell } kann nur eine { $digit } sein.
net-cell-left = { $cell } ist nicht { $lost }, also muss es eine { $digit } sein.
net-house-empty =
    { FORM($house, "in") } passt die { $digit } nicht { FORM($lost, "in") }, und einen anderen Platz hat sie
    dort nicht.
net-house-only = { FORM($house, "in") } kann die { $digit } nur in { $left } stehen.
net-house-left = { FORM($house, "in") } passt die { $digit } nicht { FORM($lost, "in") }, also steht sie in { $left }.

net-after =
    { COUNT($lines) ->
        [one] nach Punkt { $lines }{ $via }
       *[other] nach den Punkten { $lines }{ $via }
    }
net-hidden-subset =
    { COUNT($after) ->
        [0] { FORM($house, "in") } bleiben
       *[other] { $after } bleiben { FORM($house, "in") }
    } für { $digits } nur { $cells }, also steht in diesen Zellen nichts anderes.
net-naked-subset =
    { COUNT($after) ->
        [0] Für { $cells } { FORM($group, "in") } bleiben
       *[other] { $after } bleiben für { $cells } { FORM($group, "in") }
    } nur { $digits }, also teilen sie diese Ziffern unter sich auf.

net-condition =
    { COUNT($after) ->
        [0] { $reason }
       *[other] { $after }: { $reason }
    }
net-condition-fails = { $options }. Das verstößt gegen { FORM($name, "akk") }.
net-same-sum = Wie in Punkt { $line } gilt { $equation }.
net-sum-options =
    { COUNT($after) ->
        [0] Inzwischen gilt: { $options }.
       *[other] { $after } gilt: { $options }.
    }
claim-cage-is = { $cage } ist { $sets }
claim-their-digits-are = ihre Ziffern sind { $sets }
net-combinations-and = Daraus folgt: { $finding }, und { $claim }.
net-cage-gives = { $cage } verlangt dann: { $claim }.
net-cage-fails = Also lässt sich { $cage } nicht füllen.
net-total-gives = Daraus folgt: { $claim }.
claim-total-fails = die Summe lässt sich nicht bilden
claim-cells-are-not = { $cells } sind keine { $digits }

## Cage chains

cage-chain = Käfigkette
cage-chain-summary = eine Kette, in der ein Käfig oder eine kurze Summe eine Verbindung ist
cage-chain-other-names = Cage Chain, Killer-Kette
cage-chain-lesson =
    Ein Käfig kann eine Verbindung in einer Kette sein. Zwei Zellen mit der Summe 5 sind {"{1,4}"} oder {"{2,3}"}. Haben
    sie keine 1, so haben sie eine 2 und eine 3, und die fallen aus den Zellen weg, die beide sehen. Mit wenigen
    Innies oder Outies geht es genauso.

    Nimm zuerst an, eine Ziffer stehe nicht in einer Zelle oder nicht in einem Käfig. Jeder Punkt folgt allein aus
    dem vorigen. Also steht die Ziffer doch dort, oder der letzte Punkt ist wahr. Was beide Fälle ausschließen, fällt
    weg.
cage-chain-first-link = Dann { FORM($claim, "inversion") }.
cage-chain-then = Dann gilt: { $options }{ $via }.
claim-cells-are = { $cells } sind { $set }

## A net for a beginner's mistake

what-if = Was wäre, wenn
what-if-no-digit = Damit bleibt keine Ziffer übrig.
what-if-no-place = Damit bleibt kein Platz für sie.
what-if-loses = die Zelle verliert { FORM($lost, "die") }, weil { FORM($claim, "nebensatz") } { $reference }
what-if-cannot-go =
    { $lost } { COUNT($lost) ->
        [one] scheidet
       *[other] scheiden
    } aus, weil { FORM($claim, "nebensatz") } { $reference }
what-if-taken = { $cell } ist mit der { $digit } belegt { $reference }
what-if-sees = die Zelle sieht die { $digit } in { $cell } { $reference }
what-if-rules-out = die { $digit } in { $cell } { $reference } sperrt { $lost }
claim-one-of = eine der Zellen { $cells } ist eine { $digit }
    .inversion = ist eine der Zellen { $cells } eine { $digit }
    .nebensatz = eine der Zellen { $cells } eine { $digit } ist
claim-cells-take = { $cells } teilen sich die Ziffern { $digits }
    .inversion = teilen sich { $cells } die Ziffern { $digits }
    .nebensatz = sich { $cells } die Ziffern { $digits } teilen

## Intersections

confined = { FORM($house, "in") } kann die { $digit } nur in { $places } stehen.

locked-candidates = Locked Candidates
locked-candidates-summary = eine Ziffer, deren Plätze in einem Haus alle auch in einem anderen liegen
locked-candidates-other-names = Pointing, Pointing Pair, Claiming, Box-Line Reduction, eingesperrte Kandidaten
locked-candidates-lesson =
    Angenommen, alle Plätze einer Ziffer in einem Block liegen in einer Zeile. Der Block braucht die Ziffer, also
    steht sie in einer dieser Zellen. Die Zeile darf sie nur einmal enthalten, also streiche sie aus den Zellen der
    Zeile außerhalb des Blocks. Das heißt Pointing und geht auch entlang einer Spalte.

    Claiming ist dasselbe andersherum. Liegen alle Plätze einer Ziffer in einer Zeile oder Spalte in einem Block,
    streiche die Ziffer aus dem Rest dieses Blocks. So geht es mit allen zwei Häusern, die sich überschneiden.

    Der Zug streicht nur Kandidaten. Manchmal bleibt der Ziffer dadurch aber sofort nur ein Platz in einem weiteren
    Haus. Das ist die direkte Form. Sie ist leichter, denn du findest sie, ohne Kandidaten aufzuschreiben.
pointing = Pointing
claiming = Claiming
locked-candidates-step =
    { FORM($house, "in") } kann die { $digit } nur in { $places } stehen, und { COUNT($places) ->
        [2] beide
       *[other] alle diese
    } Zellen liegen { FORM($cover, "in") }. Also steht die { $digit } { FORM($cover, "in") } nirgendwo sonst.

hidden-window = Verstecktes Fenster
hidden-window-summary = eines der fünf unschattierten Häuser, die sich aus den Fenstern ergeben
hidden-window-other-names = { "" }
hidden-window-lesson =
    Ein Hyper-Sudoku hat fünf Häuser mehr, als es zeigt. Die drei Zeilen durch die beiden oberen Fenster enthalten
    dreimal die 7. Jedes der Fenster braucht eine, also steht die dritte in einer der neun unschattierten Zellen dieser
    Zeilen. Das gilt für jede Ziffer. Diese neun Zellen enthalten also jede Ziffer genau einmal: Sie sind ein
    verstecktes Fenster.

    Je ein weiteres ergibt sich aus den Zeilen durch die unteren Fenster und aus den Spalten durch die linken und durch
    die rechten. Das fünfte ist der Rest: die neun Zellen, die mit keinem Fenster eine Zeile oder Spalte teilen. Steht
    eine Ziffer in einem versteckten Fenster, fällt sie in dessen übrigen Zellen weg. Hat sie darin nur einen Platz,
    gehört sie dorthin. Schwierigere Techniken nutzen versteckte Fenster wie jedes andere Haus.
role-hidden-window = verstecktes Fenster
window-already-has = { $window } hat schon { $held }.
digit-held-in = eine { $digit } in { $cell }

common-peer = Gemeinsam gesehene Zelle
common-peer-summary = eine Zelle, die jeden Platz einer Ziffer in einem Haus sieht
common-peer-other-names = Common Peer Elimination
common-peer-lesson =
    In einem Haus muss eine Ziffer auf einem ihrer Plätze stehen. Eine Zelle, die jeden dieser Plätze sieht, kann die
    Ziffer nicht enthalten, egal wo sie am Ende landet.

    Das verallgemeinert Locked Candidates: Die Zelle darf einen Platz über eine Zeile sehen und einen anderen über ein
    Fenster, eine Diagonale oder einen Käfig. In schweren Hyper-Sudokus ist das nach den Singles der häufigste Schritt.
    Schau dir Häuser mit zwei oder drei Plätzen für eine Ziffer an.

## Jigsaws

leftovers = Law of Leftovers
leftovers-summary = was im Freiform-Sudoku über einen Schnitt hinausragt, gleicht dem, was hereinragt
leftovers-other-names = LoL
leftovers-lesson =
    Schneide ein Freiform-Sudoku gerade durch, sodass auf einer Seite drei Zeilen liegen. Sie enthalten jede Ziffer
    dreimal, ebenso die drei Regionen, die überwiegend auf dieser Seite liegen. Zeilen und Regionen decken fast
    dieselben Zellen ab: Ein paar Zellen anderer Regionen ragen über den Schnitt herein, und ebenso viele Zellen dieser
    Regionen ragen hinaus. Das sind die Restzellen, auch Innies und Outies genannt.

    Lässt du die gemeinsamen Zellen weg, müssen die beiden Gruppen von Restzellen dieselben Ziffern enthalten. Eine
    Ziffer, die in der einen Gruppe nicht stehen kann, fällt in der anderen weg. Eine Ziffer, die in der einen steht,
    steht auch irgendwo in der anderen. Dasselbe gilt für Spalten, für eine andere Zahl von Zeilen oder Spalten und
    für einen Streifen zwischen zwei Schnitten.
role-first-leftovers = erste Häuser und ihre Restzellen
role-second-leftovers = zweite Häuser und ihre Restzellen

leftovers-compare =
    { $first } enthalten jede Ziffer { $count ->
        [2] zweimal
        [3] dreimal
       *[4] viermal
    }, ebenso { $second }. Beide decken dieselben Zellen ab, mit einem Unterschied: Zu den { KIND($first) ->
        [row] Zeilen
        [column] Spalten
       *[region] Regionen
    } { COUNT($first_cells) ->
        [one] gehört
       *[other] gehören
    } { $first_cells }, zu den { KIND($second) ->
        [row] Zeilen
        [column] Spalten
       *[region] Regionen
    } stattdessen { $second_cells }. { COUNT($first_cells) ->
        [one] Diese beiden Restzellen enthalten also dieselbe Ziffer.
       *[other] Diese beiden Gruppen von Restzellen enthalten also dieselben Ziffern.
    }
leftovers-same-digit = { $standing } ist eine { $digit }, also auch { $cell }.
leftovers-one-place = { $standing } ist eine { $digit }, und in der anderen Gruppe kommt dafür nur { $cell } infrage.
leftovers-absent = Es kann keine { $digits } in { $cells } stehen.

## Killer

cage-last-cell = Letzte Zelle im Käfig
cage-last-cell-summary = ein Käfig, dessen Summe seine einzige leere Zelle verrät
cage-last-cell-other-names = { "" }
cage-last-cell-lesson =
    Die Ziffern eines Käfigs ergeben zusammen die Summe in seiner Ecke. Ist nur noch eine seiner Zellen leer, zieh die
    anderen Ziffern von der Summe ab: Was übrig bleibt, gehört in diese Zelle.

    Ein Käfig aus einer einzigen Zelle verrät seine Ziffer sofort.
cage-of-one = { $cage } hat nur eine Zelle, also ist { $cell } eine { $digit }.
cage-last-digit = { $cage } hat schon { $held }. Also ist { $cell } = { $total } − { $taken } = { $digit }.

cage-notes = Käfignotizen
cage-notes-summary = die Ziffern, die die Summe jedes Käfigs zulässt
cage-notes-other-names = Summentabelle
cage-notes-lesson =
    Ein Käfig enthält keine Ziffer doppelt, darum ergeben nur wenige Ziffernmengen seine Summe. Eine solche Menge
    heißt Kombination und wird {"{1,3}"} geschrieben; die Reihenfolge ist offen. Zwei Zellen ergeben 4 nur als
    {"{1,3}"}, drei ergeben 7 nur als {"{1,2,4}"}, und zwei ergeben 10 nie mit einer 5.

    Geh das Gitter einmal durch und notiere in jedem Käfig nur die Ziffern, die in seinen Kombinationen vorkommen.
    Sehr kleine und sehr große Summen verraten am meisten. Schreib auch die Kombinationen auf und streiche sie nach
    und nach.
notes-start = Notiere, was die Summe jedes Käfigs zulässt.
notes-of-size = Käfige aus { $count } Zellen: { $sums }.
notes-are = { $sum } ist { $sets }
notes-lack = { $sum } hat keine { $digits }
notes-example = Ein Beispiel: { $claim }.
notes-of-cage = Keine Kombination für { FORM($cage, "akk") } enthält { FORM($digits, "eine") }.

cage-combinations = Käfigkombinationen
cage-combinations-summary = ein Käfig, dem seine Kandidaten nur wenige Wege zu seiner Summe lassen
cage-combinations-other-names = Summenkombinationen
cage-combinations-lesson =
    Schreib die Kombinationen eines Käfigs auf und streiche die, die nicht mehr in seine Zellen passen. Ein 12er-Käfig
    aus zwei Zellen ist {"{3,9}"}, {"{4,8}"} oder {"{5,7}"}. Hat sein Block schon eine 7 und eine 8, bleibt nur
    {"{3,9}"}, und jede andere Ziffer fällt in beiden Zellen weg. Sieht eine der beiden eine 3, ist sie die 9.

    Eine Ziffer kann auch in einer einzelnen Zelle wegfallen, wenn der Rest ihrer Kombination nicht in die anderen
    Zellen passt.
cage-cell-sees = { $cell } sieht { $held }{ $via }, ist also eine { $digit }.
cage-cell-takes = Von diesen Ziffern passt in { $cell } nur die { $digit }.
remove-other-digits = Streiche alle anderen Ziffern aus { $cells }.

cage-must-hold = Pflichtziffer im Käfig
cage-must-hold-summary = eine Ziffer, die in jeder Kombination für die Summe eines Käfigs vorkommt
cage-must-hold-other-names = { "" }
cage-must-hold-lesson =
    Kommt eine bestimmte Ziffer in jeder Kombination vor, die einem Käfig noch bleibt, dann steht sie im Käfig. Drei
    Zellen mit der Summe 8 sind {"{1,2,5}"} oder {"{1,3,4}"}, also ist eine davon eine 1. Dasselbe gilt für Innies
    oder Outies, die einander sehen.

    Die Ziffer fällt dann in jeder Zelle weg, die alle ihre Plätze im Käfig sieht, genau wie bei Locked Candidates.
role-held = Ziffer, die im Käfig stehen muss
cage-holds-in-cell = Dazu gehört eine { $digit }, und die kann nur in { $cell } stehen.
cage-holds = Jede Kombination enthält { FORM($digits, "eine") }.
cage-confined =
    Dort { COUNT($digits) ->
        [one] kann die { $digits }
       *[other] können { $digits }
    } nur in { $places } stehen.
cage-confined-to-house = Für { FORM($digits, "die") } ist dort nur { FORM($house, "in") } Platz.

locked-in-cage = Im Käfig eingesperrte Ziffer
locked-in-cage-summary = ein Haus, dessen Plätze für eine Ziffer alle in einem Käfig liegen
locked-in-cage-other-names = { "" }
locked-in-cage-lesson =
    Jedes Haus braucht jede Ziffer. Liegen alle seine Plätze für eine Ziffer in einem einzigen Käfig, dann steht sie
    in diesem Käfig. Streiche also jede Kombination, der sie fehlt.

    Angenommen, die 9 einer Zeile passt nur in einen 13er-Käfig aus zwei Zellen. Von {"{4,9}"}, {"{5,8}"} und
    {"{6,7}"} bleibt dann nur {"{4,9}"}.
claim-locked-in =
    { FORM($house, "in") } passt die { $digit } nur in { $is_cage ->
        [yes] diesen Käfig
       *[no] diese Zellen
    }

cage-blocker = Blockierte Kombination
cage-blocker-summary = eine Kombination, die einer Zelle oder einem anderen Käfig ihres Hauses nichts übrig ließe
cage-blocker-other-names = Kombinationskonflikt
cage-blocker-lesson =
    Ein Käfig teilt sein Haus mit anderen Zellen und Käfigen und muss ihnen etwas übrig lassen. Ist eine Zelle seiner
    Zeile 1 oder 2, kann der Käfig nicht beide enthalten, also entfällt {"{1,2,9}"}.

    Ein anderer Käfig blockiert genauso. Ein 5er-Käfig aus zwei Zellen ist {"{1,4}"} oder {"{2,3}"}, also kann ein
    6er-Käfig daneben nicht {"{2,4}"} sein: Das nähme jeder der beiden Kombinationen eine Ziffer. Ragt ein Käfig aus
    dem Haus hinaus, zählen nur die Ziffern, die er draußen nicht haben kann.
claim-starves-cell = { $sets } ließe { FORM($house, "in") } nichts für { $cell } übrig, wo nur { $digits } passt
claim-starves-cage = { FORM($house, "in") } kollidiert { $sets } mit jeder Kombination für { FORM($cage, "akk") }
combinations-blocked = { $claims }. Also bleibt { $sets }.

joined-cages = Verbundene Käfige
joined-cages-summary = zwei Käfige eines Hauses, als ein einziger größerer betrachtet
joined-cages-other-names = kombinierte Käfige
joined-cages-lesson =
    Zwei Käfige in einem Haus können keine Ziffer teilen, also wirken sie zusammen wie ein Käfig mit beiden Summen.
    Der kann weniger Kombinationen haben als jeder für sich.

    Ein 5er- und ein 6er-Käfig aus je zwei Zellen ergeben 11 in vier Zellen, und das geht nur mit {"{1,2,3,5}"}.
    Keiner enthält eine 4, und diese vier Ziffern fallen im Rest des Hauses weg.
joined-share =
    { $one } und { $other } liegen zusammen { FORM($house, "in") }, ergeben also { $total } mit { $count }
    verschiedenen Ziffern.

killer-pair = Killer-Paar
killer-pair-summary = ein Käfig und eine Zelle, oder zwei Käfige, die zusammen zwei Ziffern eines Hauses belegen
killer-pair-other-names = Killer Pair
killer-pair-lesson =
    Ein 5er-Käfig aus zwei Zellen ist {"{1,4}"} oder {"{2,3}"}, enthält also in jedem Fall eine 1 oder eine 2. Er
    wirkt dann wie eine Zelle mit den Kandidaten 1 und 2.

    Muss auch eine Zelle oder ein anderer Käfig seines Hauses eine 1 oder eine 2 enthalten, belegen die beiden
    zusammen beide Ziffern, wie ein Naked Pair. Diese Ziffern fallen im Rest des Hauses weg.

killer-triple = Killer-Tripel
killer-triple-summary = Käfige und Zellen, die zusammen drei Ziffern eines Hauses belegen
killer-triple-other-names = Killer Triple
killer-triple-lesson =
    Das ist ein Killer-Paar mit drei Ziffern. Ein 12er-Käfig aus zwei Zellen ist {"{3,9}"}, {"{4,8}"} oder {"{5,7}"},
    enthält also eine 7, eine 8 oder eine 9. Findest du in seinem Haus zwei weitere Zellen oder Käfige, die je eine
    davon enthalten müssen, sind alle drei Ziffern belegt. Sie fallen im Rest des Hauses weg.

    Ein Käfig, der zwei der Ziffern enthalten muss, zählt doppelt.
role-shared-out = Ziffern, die sie zusammen belegen
killer-holds =
    { $count ->
        [1] Dazu gehört { FORM($some, "eine") }
       *[other] Dazu gehören zwei der Ziffern { $digits }
    }.
killer-holds-in-house =
    { $count ->
        [1] Dazu gehört { FORM($some, "eine") }
       *[other] Dazu gehören zwei der Ziffern { $digits }
    }, und dafür ist nur { FORM($house, "in") } Platz.
killer-subset-takes = Zusammen belegen sie { FORM($house, "in") } { FORM($digits, "die") }.

sum-bounds = Kleinste und größte Summe
sum-bounds-summary = eine Zelle, die dadurch begrenzt ist, was der Rest ihrer Summe mindestens oder höchstens ergibt
sum-bounds-other-names = Min-Max
sum-bounds-lesson =
    Eine Summe muss nicht ganz aufgelöst sein, um zu nützen. Gib allen ihren Zellen bis auf eine den kleinsten
    Kandidaten, ohne eine Ziffer in Zellen zu wiederholen, die einander sehen. Die letzte Zelle kann nicht größer sein
    als das, was dann übrig bleibt. Mit den größten Kandidaten findest du ebenso ihre Untergrenze.

    Ergeben drei Outies 9 und liegen zwei davon in einer Zeile, dann ergeben diese beiden mindestens 1+2 = 3. Der
    dritte ist also höchstens 6. Das eignet sich für verstreute Innies und Outies, denn sie haben keine kurze Liste
    von Kombinationen.
claim-at-least = { $terms } ist mindestens { $amount }
claim-at-most = { $terms } ist höchstens { $amount }
bound-so =
    { $claims }, also ist { $cell } { $is_most ->
        [yes] höchstens
       *[no] mindestens
    } { $limit }.

parity = Gerade und ungerade
parity-summary = eine Summe, deren Zellen bis auf eine sicher gerade oder sicher ungerade sind
parity-other-names = Parität
parity-lesson =
    Eine Summe ist genau dann ungerade, wenn sie eine ungerade Anzahl ungerader Ziffern enthält. Haben alle ihre
    Zellen bis auf eine nur ungerade oder nur gerade Kandidaten, entscheidet die Summe also über die letzte Zelle.

    Ergeben drei Zellen 15 und sind zwei davon gerade, ist die dritte ungerade. Dabei ist es gleich, ob eine Zelle
    addiert oder abgezogen wird und ob sich Ziffern wiederholen dürfen.
claim-parity =
    { $cells } { COUNT($cells) ->
        [one] ist
       *[other] sind
    } { $is_odd ->
        [yes] ungerade
       *[no] gerade
    }
parity-so =
    Damit { $total } herauskommt, muss { $cell } { $is_odd ->
        [yes] ungerade
       *[no] gerade
    } sein.

rule-of-45 = 45er-Regel
rule-of-45-summary = Zellen, deren Summe sich aus ganzen Häusern abzüglich ihrer Käfige ergibt
rule-of-45-other-names = Innies, Outies, Innies und Outies
rule-of-45-lesson =
    Jedes Haus eines 9×9-Gitters hat die Summe 45, zwei Häuser haben 90 und so weiter. Ziehst du die Käfige ab, die
    ganz darin liegen, erhältst du die Summe der übrigen Zellen, der Innies. Oder du addierst Käfige, die die Häuser
    abdecken: Der Überschuss ist die Summe der Zellen, die hinausragen, der Outies. Zählst du von den Käfigen, die über
    den Rand reichen, nur einige mit, erhältst du die Differenz von Innies und Outies.

    Ist es nur eine Zelle, ist sie sofort gelöst. Mehrere wirken wie ein neuer Käfig, nur dürfen Zellen, die einander
    nicht sehen, dieselbe Ziffer haben. Die Summe eines Hauses ist 10 bei 4×4, 21 bei 6×6 und 136 bei 16×16.
name-innies = Innies
name-outies = Outies
name-innies-and-outies = Innies und Outies
sum-of-houses =
    { COUNT($houses) ->
        [one] { $houses } hat die Summe { $whole }.
       *[other] { $houses } haben zusammen die Summe { $whole }.
    }
sum-innies =
    Die Summe { FORM($houses, "gen") } ist { $whole }, die { $count ->
        [one] des Käfigs
       *[other] der Käfige
    } darin { $caged }, also ist { $equation }.
sum-outies =
    Die Summe { FORM($houses, "gen") } ist { $whole }, die { $count ->
        [one] des Käfigs, der das abdeckt,
       *[other] der Käfige, die das abdecken,
    } { $caged }, also ist { $equation }.
sum-difference =
    Die Summe { FORM($houses, "gen") } ist { $whole }. { $count ->
        [one] Ein Käfig mit der Summe { $caged } deckt alles bis auf { $innies } ab und ragt
       *[other] Käfige mit zusammen { $caged } decken alles bis auf { $innies } ab und ragen
    } mit { $outies } hinaus, also ist { $equation }.
sum-recalled = Nach Schritt { $step } ist { $equation }.
sum-recalled-with = Nach Schritt { $step } und mit { FORM($held, "dat") } ist { $equation }.

split-cage = Geteilter Käfig
split-cage-summary = was von einem Käfig oder einer Summe bleibt, wenn man Innies oder Outies darin herausnimmt
split-cage-other-names = Käfigteilung
split-cage-lesson =
    Innies oder Outies mit bekannter Summe sind so gut wie ein Käfig, und mit ihnen lassen sich weitere Summen finden.
    Liegen sie in einem echten Käfig, teilen sie ihn: Ergeben zwei Zellen eines 20er-Käfigs 7, bleiben 13 für die
    übrigen.

    Genauso können sie eine längere Reihe von Innies oder Outies teilen, etwa die eines Blocks, wenn sie selbst aus
    einer Zeile stammen. Sieh erneut nach, wenn Ziffern hinzukommen, denn jede verkürzt einige Summen.
sum-split = Setzt du das eine in das andere ein, bleibt { $equation }.
sum-splits-cage = Sie teilen { FORM($cage, "akk") }, und für den Rest bleibt { $equation }.

substitution = 45er-Regel mit Zeichen
substitution-summary = Zellen, deren Summe mithilfe von Pfeilen, Summen oder gleichen Zellen aus ganzen Häusern folgt
substitution-other-names = Einsetzen
substitution-lesson =
    Jedes Haus eines 9×9-Gitters hat die Summe 45. Ein X darin ergibt 10 und ein V ergibt 5, ein Block mit vier X hat
    also eine 5 in seiner letzten Zelle. Die Diagonale eines Kleinen Killers lässt sich ebenso abziehen.

    Andere Zeichen tauschen Zellen gegen andere. Ein Kreis kann für seinen Pfeil stehen, ein Abschnitt einer
    Gebietssummenlinie für einen anderen und eine Zelle eines Palindroms oder Klons für ihren Zwilling. Suche Häuser,
    in denen so nur wenige Zellen bleiben, deren Summe du dann kennst.
substitution-piece = { $name } liefert { $equation }
substitution-leaves = Setzt du das ein, bleibt { $equation }.

## What a sum asks of its open cells

sum-held = eine { $digit } in { $cell }
    .dat = der { $digit } in { $cell }
sum-rest = Setzt du { FORM($held, "die") } ein, bleibt { $equation }.
cage-says = { $cage } verlangt { $equation }.
cage-rest = { $cage } hat schon { FORM($held, "eine") }, also bleibt { $equation }.
claim-no-digit-left = für { $cell } bleibt keine Ziffer
    .inversion = bleibt für { $cell } keine Ziffer
    .nebensatz = für { $cell } keine Ziffer bleibt

## Combinations

combinations-of-cage = { $cage } ist { $sets }{ $recall }.
combinations-of-rest = { $cage } hat schon { FORM($held, "eine") }, also ist der Rest { $sets }{ $recall }.
combinations-of-total = Das ist { $sets }{ $recall }.
combinations-in-group = Sie liegen zusammen { FORM($group, "in") }, sind also { $sets }.
combinations-in-sight = Sie sehen einander, sind also { $sets }.
sum-in-group = Sie liegen zusammen { FORM($group, "in") }, sind also verschieden.
sum-in-sight = Sie sehen einander, sind also verschieden.
look-at-cage = Sieh dir { FORM($cage, "akk") } an.
combinations-recalled = { " " }(Schritt { $step })
combinations-counted =
    Von { $count } Kombinationen { $left ->
        [one] passt nur eine
       *[other] passen { $left }
    } zu den Kandidaten.
claim-already-has = { $group } hat schon { FORM($digits, "eine") }
claim-no-cell-can-be =
    { $cells ->
        [2] keine der beiden Zellen kann eine { $digits } sein
       *[other] keine der Zellen kann eine { $digits } sein
    }
claim-confined =
    { COUNT($digits) ->
        [one] die { $digits } kann
       *[other] { $digits } können
    } nur in { $places } stehen
claim-cells-hold-only = in { $cells } passen nur { $digits }
combinations-left = { $reasons }, also bleibt { $sets }.
combinations-left-of-noted = { $reasons }, also bleibt von den Notizen{ $recall } { $sets }.

## Why a cell of a sum cannot be some digits

pair-so-is = { $reason }, also ist { $cell } { $digits }.
pair-so-remove = { $reason }, also streiche { FORM($digits, "die") } aus { $cell }.
pair-then = Dann ist { $cell } { $digits }.
misfit-needs =
    Zu { $digits } in { $cell } gehört { FORM($needed, "eine") }, und dafür ist in den anderen Zellen kein Platz.
misfit-starves = Mit { $digits } in { $cell } bliebe { $sets }, und davon passt nichts in { $other }.
misfit-unfit = Mit { $digits } in { $cell } bliebe { $sets }, und das passt nicht in { $others }.
misfit-no-room = Mit { $digits } in { $cell } könnten die anderen Zellen den Rest nicht bilden.
misfit-unmakeable =
    Wäre { $cell } eine { $digits }, müsste { $terms } gleich { $needed } sein, und das können diese Zellen nicht
    ergeben.
misfit-repeats =
    Wäre { $cell } eine { $digits }, müsste { $terms } gleich { $needed } sein, und das ginge nur, wenn sich diese
    Ziffer in ihrem Haus oder Käfig wiederholt.

## Two links on one digit

skyscraper = Skyscraper
skyscraper-summary = zwei gleichartige Häuser mit je zwei Plätzen für eine Ziffer, an einem Ende verbunden
skyscraper-other-names = Wolkenkratzer, Turbot Fish
skyscraper-lesson =
    Zwei Häuser derselben Art, etwa zwei Zeilen, haben je nur zwei Plätze für eine Ziffer. Ein Platz des ersten sieht
    einen Platz des zweiten, also kann die Ziffer nicht auf beiden zugleich stehen. Sie steht darum auf mindestens
    einem der zwei anderen Plätze, und eine Zelle, die beide sieht, verliert sie.

    Auf Zeilen oder Spalten sieht das aus wie ein X-Wing mit einer verschobenen Ecke. In der allgemeinen Form sind es
    stattdessen zwei Blöcke, Fenster oder Diagonalen.

two-string-kite = 2-String Kite
two-string-kite-summary = zwei sich kreuzende Linien mit je zwei Plätzen für eine Ziffer, an einem Ende verbunden
two-string-kite-other-names = Kite, Drachen, Turbot Fish
two-string-kite-lesson =
    Eine Zeile und eine Spalte haben je zwei Plätze für eine Ziffer: Das sind die Schnüre des Drachens. Je ein Ende
    der beiden liegt im selben Block, also kann die Ziffer nicht an diesen beiden Enden zugleich stehen. Sie steht
    darum an mindestens einem der fernen Enden, und eine Zelle, die beide sieht, verliert sie.

    Ein Ende darf aus mehreren Zellen nebeneinander bestehen, eine Diagonale kann eine Schnur sein, und auch ein
    Fenster oder Käfig kann die Schnüre verknoten.

empty-rectangle = Empty Rectangle
empty-rectangle-summary = ein Block oder Fenster, in dem die Verbindung einer Ziffer um die Ecke biegt
empty-rectangle-other-names = leeres Rechteck, Turbot Fish
empty-rectangle-lesson =
    In einem Block oder Fenster liegen alle Plätze einer Ziffer auf zwei Armen, meist einer Zeile und einer Spalte,
    sodass ein Rechteck aus Zellen frei bleibt. Ein anderes Haus hat zwei Plätze, und einer davon sieht einen ganzen
    Arm.

    Steht die Ziffer auf diesem Platz, muss der Block seinen anderen Arm nehmen. Wenn nicht, steht sie auf dem zweiten
    Platz. Eine Zelle, die sowohl den anderen Arm als auch den zweiten Platz sieht, verliert die Ziffer.

    In der allgemeinen Form hat das andere Haus mehr als zwei Plätze, oder ein verstecktes Fenster vertritt den Block.
    Die Plätze jedes Hauses zerfallen in zwei Gruppen, und eine Gruppe des einen Hauses sieht eine des anderen. Also
    steht die Ziffer in einer der beiden übrigen Gruppen.

form-general = allgemeine Form
role-first-foot = verbundenes Ende im ersten Haus
role-first-tip = freies Ende im ersten Haus
role-second-foot = verbundenes Ende im zweiten Haus
role-second-tip = freies Ende im zweiten Haus

two-links-share =
    Sie kann nicht sowohl in { $foot } als auch in { $other_foot } stehen, denn diese Zellen liegen zusammen
    { FORM($group, "in") }.
two-links-see =
    Sie kann nicht sowohl in { $foot } als auch in { $other_foot } stehen, denn jede Zelle der einen Seite sieht jede
    der anderen{ $via }.
two-links-tips = Also steht sie in einem der beiden Häuser woanders: in { $tips }.

## Colouring

simple-coloring = Simple Coloring
simple-coloring-summary = zwei Gruppen von Zellen, von denen eine in jeder Zelle dieselbe Ziffer enthält
simple-coloring-other-names = Färben, Color Trap, Color Wrap
simple-coloring-lesson =
    Hat ein Haus nur zwei Plätze für eine Ziffer, steht sie auf genau einem davon. Gib den beiden Plätzen verschiedene
    Farben, und färbe in jedem solchen Haus weiter, das sich anschließt. Die Ziffer steht dann in allen Zellen der
    einen Farbe und in keiner der anderen.

    Eine Zelle, die beide Farben sieht, verliert die Ziffer: Das heißt Color Trap. Sehen zwei Zellen derselben Farbe
    einander, ist diese ganze Farbe falsch: Das heißt Color Wrap.
form-wrap = Color Wrap
form-trap = Color Trap
role-first-colour = erste Gruppe von Zellen
role-second-colour = zweite Gruppe von Zellen

coloring-groups =
    Die { $digit } hat { FORM($links, "in") } jeweils nur zwei Plätze. Also steht die { $digit } entweder in { $one }
    oder aber in { $other }.
coloring-trap =
    Streiche { $removals }, denn { $targets ->
        [one] diese Zelle
       *[other] jede dieser Zellen
    } sieht in jeder der beiden Gruppen eine Zelle{ $via }.
coloring-wrap = Aber { $cells } liegen zusammen { FORM($group, "in") }, also ist ihre Gruppe die falsche.

## Almost locked sets

role-first-set = erstes Set
role-second-set = zweites Set
role-third-set = drittes Set

als-one-cell =
    Das { $ordinal ->
        [1] erste
        [2] zweite
       *[3] dritte
    } Set besteht nur aus { $cell } und enthält eine { $digits }.
als-cells =
    Das { $ordinal ->
        [1] erste
        [2] zweite
       *[3] dritte
    } Set, { $cells } { FORM($group, "in") }, enthält von den Ziffern { $digits } alle bis auf eine.
als-rivals =
    { $here } { COUNT($here) ->
        [one] sieht
       *[other] sehen
    } { $there }{ $via }, und andere Plätze hat die Ziffer in den beiden Sets nicht
als-holders = Also steht die { $digit } in { $holders }.

als-xz = ALS-XZ
als-xz-summary = zwei Almost Locked Sets, die um eine Ziffer konkurrieren
als-xz-other-names = WXYZ-Wing, Almost Locked Sets, ALS
als-xz-lesson =
    Ein Almost Locked Set besteht aus N Zellen eines Hauses oder Käfigs, die zusammen N + 1 Kandidaten haben: Es
    enthält alle diese Ziffern bis auf eine. Das kleinste ist eine Zelle mit zwei Kandidaten.

    Nimm zwei solche Sets, die nicht beide X enthalten können, weil alle ihre Plätze für X einander sehen. Eines muss
    ohne X auskommen und braucht daher alle seine anderen Ziffern. Ist Z ein Kandidat beider Sets, steht Z in einem von
    ihnen und fällt in den Zellen weg, die alle Plätze für Z in beiden Sets sehen. Gibt es zwei Ziffern wie X, sind
    beide Sets festgelegt, und es fällt noch mehr weg.
wxyz-wing = WXYZ-Wing
form-doubly-linked = doppelt verbunden
role-links = Ziffer, die nicht in beiden Sets stehen kann
als-xz-not-both = Die Sets können nicht beide die { $link } enthalten, denn { $why }.
als-xz-other-digits = Ein Set ohne die { $link } braucht alle seine anderen Ziffern, darunter { FORM($z, "die") }.
als-xz-doubly-linked = Also enthält jedes Set genau eine der Ziffern { $links } und dazu alle seine anderen.
als-xz-removal =
    Die { $digit } steht in { $holders }. Streiche also { $removals }, denn { $targets ->
        [one] diese Zelle
       *[other] jede dieser Zellen
    } sieht { COUNT($holders) ->
        [1] { $holders }
        [2] beide
        [3] alle drei
       *[other] sie alle
    }{ $via }.

als-xy-wing = ALS-XY-Wing
als-xy-wing-summary = drei Almost Locked Sets hintereinander
als-xy-wing-other-names = { "" }
als-xy-wing-lesson =
    Das ist ein XY-Wing, dessen drei Zellen zu Almost Locked Sets angewachsen sind: N Zellen eines Hauses oder Käfigs,
    die von N + 1 Ziffern alle bis auf eine enthalten.

    Das mittlere Set kann X nicht zugleich mit dem ersten enthalten und Y nicht zugleich mit dem letzten. Ihm fehlt nur
    eine Ziffer, also enthält es X oder Y. Dann verliert das erste oder das letzte Set eine Ziffer und braucht alle
    seine anderen. Ist Z ein Kandidat dieser beiden, fällt Z in den Zellen weg, die alle Plätze für Z in beiden sehen.
role-first-link = Ziffer, die nicht in Set eins und zwei zugleich steht
role-second-link = Ziffer, die nicht in Set zwei und drei zugleich steht
als-xy-wing-middle = Das zweite Set muss die { $x } oder die { $y } enthalten.
als-xy-wing-end =
    Enthält das zweite die { $link }, fehlt sie im { $ordinal ->
        [1] ersten, denn { $why }. Das erste
       *[3] dritten, denn { $why }. Das dritte
    } braucht dann alle seine anderen Ziffern, darunter { FORM($z, "die") }.

sue-de-coq = Sue de Coq
sue-de-coq-summary = Zellen aus zwei Häusern, die alle ihre Kandidaten aufbrauchen
sue-de-coq-other-names = SDC
sue-de-coq-lesson =
    Nimm zwei oder drei Zellen, in denen sich zwei Häuser überschneiden, und aus jedem Haus noch ein paar dazu, sodass
    es insgesamt so viele Kandidaten wie Zellen sind. Die Plätze jeder Ziffer in diesen Zellen müssen dabei ganz in
    einem der beiden Häuser liegen, damit keine Ziffer zweimal vorkommen kann.

    Dann wird jede Ziffer gebraucht und fällt im Rest des Hauses weg, in dem sie liegt. Der kleinste Fall sind zwei
    Zellen in der Überschneidung mit vier Kandidaten und dazu in jedem Haus eine Zelle mit zwei Kandidaten.
role-first-side = erstes Haus und die Ziffern, die es bekommt
role-second-side = zweites Haus und die Ziffern, die es bekommt
sue-de-coq-cells = In { $cells } können nur { $digits } stehen. Innerhalb dieser Zellen gilt: { $groups }.
sue-de-coq-in-house =
    { $digits } { COUNT($digits) ->
        [one] kann
       *[other] können
    } nur { FORM($house, "in") } stehen
sue-de-coq-in-both =
    { $digits } { COUNT($digits) ->
        [one] kann
       *[other] können
    } nur in den Zellen stehen, die zu beiden Häusern gehören
sue-de-coq-once = Also kann keine Ziffer zweimal vorkommen.
sue-de-coq-twice =
    Also { COUNT($digits) ->
        [one] kann nur die { $digits }
       *[other] können nur { $digits }
    } zweimal vorkommen, einmal in jedem der beiden Häuser.
sue-de-coq-end =
    Die { $count } Zellen brauchen alle diese Ziffern. Also ist im Rest { FORM($house, "gen") } kein Platz für
    { FORM($digits, "die") } und im Rest { FORM($other_house, "gen") } keiner für { FORM($others, "die") }.

## Singles

full-house = Full House
full-house-summary = die letzte leere Zelle eines Hauses
full-house-other-names = letzte Ziffer, Last Digit
full-house-lesson =
    Jedes Haus muss jede Ziffer genau einmal enthalten. Hat ein Haus nur noch eine leere Zelle, gehört dorthin also
    die eine Ziffer, die ihm fehlt.

    Suche ein fast volles Haus, und zähle die Ziffern durch, bis du die fehlende findest.
full-house-step = { FORM($house, "in") } ist nur noch eine Zelle leer, und es fehlt nur die { $digit }.

hidden-single = Hidden Single
hidden-single-summary = eine Ziffer, die in einem Haus nur noch einen Platz hat
hidden-single-other-names = versteckter Einer, Cross-Hatching
hidden-single-lesson =
    Jedes Haus braucht jede Ziffer. Fehlt einem Haus eine Ziffer, und sind alle seine leeren Zellen bis auf eine für
    sie gesperrt, gehört sie in diese letzte Zelle. Das gilt auch, wenn dort noch andere Ziffern zu passen scheinen.

    Wähle eine Ziffer und einen Block, dem sie fehlt. Streiche in Gedanken jede leere Zelle des Blocks durch, die
    diese Ziffer anderswo im Gitter sieht. Bleibt nur eine Zelle übrig, trage die Ziffer dort ein. In Blöcken
    erkennst du das am leichtesten, aber es geht in jedem Haus.
needs-digit = { $house } braucht eine { $digit }.
leaves-cells = Übrig bleibt { $cells }.
leaves-one-place = Damit bleibt { FORM($house, "in") } nur ein Platz für die { $digit }.

naked-single = Naked Single
naked-single-summary = eine Zelle, für die nur noch eine Ziffer bleibt
naked-single-other-names = nackter Einer, einziger Kandidat
naked-single-lesson =
    In einer Zelle kann keine Ziffer stehen, die schon in einem ihrer Häuser steht. Sind alle Ziffern bis auf eine
    ausgeschlossen, bekommt die Zelle diese letzte.

    Wähle eine leere Zelle, deren Häuser gut gefüllt sind. Zähle die Ziffern durch, und lass jede weg, die die Zelle
    sieht. Wenn du in jede Zelle ihre Kandidaten als kleine Notizen schreibst, suche eine Zelle mit nur einer Notiz.
leaves-only = Übrig bleibt nur { FORM($digits, "die") }.

hyper-only-cell = Hyper-Single
hyper-only-cell-summary = eine Fensterzelle, die Zeile, Spalte und Block ohne die Fenster nicht festlegen würden
hyper-only-cell-other-names = { "" }
hyper-only-cell-lesson =
    Diesen Zug gibt es nur im Hyper-Sudoku: Ein schattiertes Fenster legt eine seiner Zellen fest, obwohl Zeile, Spalte
    und Block dafür in einem klassischen Sudoku nicht gereicht hätten.

    Er hat zwei Formen. Entweder hat das Fenster nur noch einen Platz für eine Ziffer, oder die Ziffern, die schon im
    Fenster stehen, schließen von den Kandidaten, die Zeile, Spalte und Block übrig lassen, alle bis auf einen aus.
    Wenn du mit der üblichen Suche nicht weiterkommst, geh die vier Fenster durch, als wären es Blöcke.
hyper-only-place =
    Ohne die Fenster hätten Zeile, Spalte und { $jigsaw ->
        [yes] Region
       *[no] Block
    } dafür nicht gereicht.
hyper-only-every-digit =
    Zeile, Spalte und { $jigsaw ->
        [yes] Region
       *[no] Block
    } lassen in { $cell } noch jede Ziffer zu.
leaves-digits = Übrig bleibt { FORM($digits, "die") }.

## The reasons that a single gives

reason-blocks = die { $digit } in { $cell } sperrt { $cells }
reason-blocks-by-way = die { $digit } in { $cell } sperrt { $unusual } über { FORM($ways, "akk") }
reason-blocks-both-ways =
    die { $digit } in { $cell } sperrt { $cells } (und über { FORM($ways, "akk") } auch { $unusual })
reason-has =
    { $group } hat schon { COUNT($digits) ->
        [one] die { $digits }
       *[other] { $digits }
    }
reason-step = Schritt { $step } hat { FORM($options, "die") } ausgeschlossen
reason-steps = die Schritte { $steps } haben { FORM($options, "die") } ausgeschlossen
reason-notes = die Notizen schließen { FORM($options, "die") } aus

## Subsets

naked-pair = Naked Pair
naked-pair-summary = zwei Zellen mit denselben zwei Kandidaten
naked-pair-other-names = nacktes Paar, nackter Zweier
naked-pair-lesson =
    Angenommen, zwei Zellen sehen einander und haben nur dieselben zwei Kandidaten. Die eine Zelle bekommt die eine
    Ziffer und die andere die andere, auch wenn du noch nicht weißt, wie herum. Streiche also beide Ziffern aus
    jeder Zelle, die beide Zellen sieht, etwa aus dem Rest eines gemeinsamen Hauses.

    Schreibe in jede Zelle ihre Kandidaten als kleine Notizen. Suche dann in jedem Haus nach zwei Zellen mit
    denselben zwei Notizen.

naked-triple = Naked Triple
naked-triple-summary = drei Zellen mit zusammen drei Kandidaten
naked-triple-other-names = nackter Dreier, nacktes Tripel
naked-triple-lesson =
    Drei Zellen eines Hauses oder Käfigs, die zusammen nur drei Kandidaten haben, brauchen alle drei Ziffern. Jede
    dieser Ziffern fällt also in jeder Zelle weg, die alle Plätze der Ziffer in den drei Zellen sieht.

    Keine Zelle muss alle drei Kandidaten haben: „1 oder 2“, „2 oder 3“ und „1 oder 3“ bilden ein Triple.

naked-quad = Naked Quad
naked-quad-summary = vier Zellen mit zusammen vier Kandidaten
naked-quad-other-names = nackter Vierer, Naked Quadruple
naked-quad-lesson =
    Vier Zellen eines Hauses oder Käfigs, die zusammen nur vier Kandidaten haben, brauchen alle vier Ziffern. Jede
    dieser Ziffern fällt also in jeder Zelle weg, die alle Plätze der Ziffer in den vier Zellen sieht.

    Es ist dieselbe Idee wie beim Naked Pair. Fang bei den Zellen mit den wenigsten Notizen an.

role-subset = Ziffern, die sich diese Zellen teilen
naked-subset-step =
    { $cells } liegen zusammen { FORM($group, "in") } und können nur { $digits } enthalten. Also teilen sie
    { COUNT($cells) ->
        [2] beide
        [3] alle drei
       *[4] alle vier
    } Ziffern unter sich auf.
naked-pair-reach = Sieht eine Zelle beide Zellen des Paars, kann dort keine der zwei Ziffern stehen{ $via }.
naked-subset-reach =
    Sieht eine Zelle alle Plätze, die eine Ziffer in diesen Zellen hat, fällt die Ziffer dort weg{ $via }.

hidden-pair = Hidden Pair
hidden-pair-summary = zwei Ziffern mit denselben zwei Plätzen in einem Haus
hidden-pair-other-names = verstecktes Paar, versteckter Zweier
hidden-pair-lesson =
    Können zwei Ziffern in einem Haus nur in denselben zwei Zellen stehen, belegen sie beide Zellen. Streiche dort
    also alle anderen Kandidaten.

    Notiere, wo jede Ziffer in einem Haus stehen kann, und suche zwei Ziffern mit denselben zwei Plätzen. Manchmal
    lässt das Paar einer dritten Ziffer sofort nur einen Platz im Haus. Das ist die direkte Form. Sie ist leichter,
    denn du findest sie, ohne Kandidaten aufzuschreiben.

hidden-triple = Hidden Triple
hidden-triple-summary = drei Ziffern mit zusammen drei Plätzen in einem Haus
hidden-triple-other-names = versteckter Dreier, verstecktes Tripel
hidden-triple-lesson =
    Können drei Ziffern in einem Haus nur in denselben drei Zellen stehen, belegen sie alle drei. Alle anderen
    Kandidaten fallen dort also weg.

    Keine Ziffer muss alle drei Plätze haben. Fang bei den Ziffern mit den wenigsten an. Wie beim Hidden Pair gibt es
    eine direkte Form, die sofort ein Hidden Single liefert. Sie hat die Wertung 2.5.

hidden-quad = Hidden Quad
hidden-quad-summary = vier Ziffern mit zusammen vier Plätzen in einem Haus
hidden-quad-other-names = versteckter Vierer, Hidden Quadruple
hidden-quad-lesson =
    Können vier Ziffern in einem Haus nur in denselben vier Zellen stehen, belegen sie alle vier. Alle anderen
    Kandidaten fallen dort also weg.

    Das ist selten: Wenn das Haus nicht fast leer ist, bilden seine übrigen Zellen ein Naked Subset, das leichter zu
    sehen ist.

hidden-subset-step =
    { FORM($house, "in") } bleiben für { $digits } nur { $cells }, also sind diese Zellen mit diesen Ziffern belegt.

## The tridagon

tridagon = Tridagon
tridagon-summary = zwölf Zellen in vier Blöcken, die sich mit drei Ziffern nicht füllen lassen
tridagon-other-names = Thors Hammer, Trivalue Oddagon
tridagon-lesson =
    Nimm vier Blöcke an den Ecken eines Rechtecks und in jedem ein Trio von Zellen in drei verschiedenen Zeilen und
    Spalten. Ein Trio fällt entweder nach rechts ab, wie die lange Diagonale von links oben, oder es steigt nach rechts
    an. Es darf dabei über den Rand seines Blocks laufen und auf der anderen Seite weitergehen.

    Angenommen, in allen zwölf Zellen stünde 1, 2 oder 3. Der Reihe nach gelesen läuft ein Trio vorwärts (123, 231 oder
    312) oder rückwärts. Zwei Trios in denselben Zeilen müssen von oben nach unten gleich herum laufen, sonst
    wiederholt sich in einer Zeile eine Ziffer. Zwei in denselben Spalten müssen von links nach rechts gleich herum
    laufen. Ein steigendes Trio läuft von oben nach unten andersherum als von links nach rechts. Bei einem oder drei
    steigenden Trios macht eine Runde durch die vier Blöcke also aus „vorwärts“ „rückwärts“, und das ist unmöglich.

    Hat nur eine der zwölf Zellen noch andere Kandidaten, muss sie einen davon nehmen und verliert die drei Ziffern.
    Sind es mehrere, heißen diese anderen Kandidaten Wächter. Mindestens ein Wächter ist wahr, also ist ein Kandidat
    falsch, der sie alle ausschließen würde.
    Die meisten der schwersten heute bekannten Rätsel drehen sich um dieses Muster.
role-pattern = Muster
role-guardian = Wächter

tridagon-trio-rises = { $trio } bilden { FORM($house, "in") } ein steigendes Trio
tridagon-trio-falls = { $trio } bilden { FORM($house, "in") } ein fallendes Trio
tridagon-step =
    { $trios }. Bis auf { $guardian } können alle diese Zellen nur { $digits } enthalten. Trios in denselben Zeilen
    müssten diese Ziffern von oben nach unten in derselben zyklischen Reihenfolge haben, Trios in denselben Spalten von
    links nach rechts. Ein steigendes Trio kehrt die Reihenfolge zwischen den beiden Richtungen um, und die Zahl der
    steigenden Trios ist ungerade. Drei Ziffern können daher nicht alle zwölf Zellen füllen.
tridagon-one-guardian = Also bekommt { $guardian } eine andere Ziffer.
tridagon-guardians = Also ist mindestens einer ihrer anderen Kandidaten, der Wächter, wahr: { $guardians }.
form-several-guardians = mehrere Wächter

## Uniqueness

unique-rectangle = Unique Rectangle
unique-rectangle-summary = vier Zellen, in denen am Ende nicht zwei vertauschbare Ziffern stehen dürfen
unique-rectangle-other-names = Eindeutigkeitsrechteck, UR, Hidden Rectangle
unique-rectangle-lesson =
    Nimm vier leere Zellen an den Ecken eines Rechtecks, für das gilt: Liegt eine Ecke in einem Haus oder Käfig, liegt
    dort auch eine benachbarte Ecke. Stünden in den vier Ecken am Ende nur zwei Ziffern, könnte man sie vertauschen,
    und das Rätsel hätte zwei Lösungen. Also steht in mindestens einer Ecke eine andere Ziffer. Fenster, Diagonalen und
    Käfige machen viele Rechtecke unbrauchbar, die im klassischen Sudoku funktionieren würden.

    Typ 1: Nur eine Ecke hat weitere Kandidaten, also verliert sie das Paar. Typ 2 und 5: Es gibt nur eine weitere
    Ziffer als Kandidat, und sie fällt in den Zellen weg, die alle Ecken mit dieser Ziffer sehen. Typ 3: Die weiteren
    Kandidaten zweier Ecken wirken wie eine Zelle eines Naked Subsets. Typ 4 und 6 und die versteckte Form: Häuser
    zwingen eine Ziffer des Paars ins Rechteck, also fällt ein Kandidat weg, der das Muster vervollständigen würde.
form-type-1 = Typ 1
form-type-2 = Typ 2
form-type-3 = Typ 3
form-type-4 = Typ 4
form-type-5 = Typ 5
form-type-6 = Typ 6
form-hidden = versteckt
role-rectangle = die zwei Ziffern, die tauschen könnten

rectangle-deadly =
    Stünden in { $cells } nur { $pair }, könnte man die beiden Ziffern vertauschen und hätte eine zweite Lösung.
rectangle-one-way-out = Nur { $roof } hat noch einen anderen Kandidaten.
rectangle-one-extra = Der einzige Ausweg ist eine { $extras } in { $roof }.
rectangle-subset =
    Also ist { $roof } eine { $extras }. Diese Zelle kann zusammen mit { $cells } { FORM($house, "in") } nur
    { $digits } enthalten, also teilen sie diese Ziffern unter sich auf.
rectangle-hidden =
    { $opposite } hat keine weiteren Kandidaten. Die { $digit } kann { FORM($houses, "in") } nur im Rechteck stehen.
    Wäre { $target } eine { $partner }, dann stünde in { $beside } die { $digit } und in { $opposite } die
    { $partner }, und das Muster wäre vollständig.
rectangle-floor = { $floor } haben keine weiteren Kandidaten.
rectangle-type-4 =
    { FORM($houses, "in") } kann die { $digit } nur in { $roof } stehen. Egal, welche der beiden Zellen die { $digit }
    bekommt: Eine { $partner } in der anderen würde das Muster vervollständigen.
rectangle-type-6 =
    { FORM($houses, "in") } kann die { $digit } nur im Rechteck stehen. Eine { $digit } in { $roof } würde also auch in
    der anderen dieser Zellen eine { $digit } erzwingen und das Muster vervollständigen.

bug-plus-one = BUG+1
bug-plus-one-summary = der eine zusätzliche Kandidat in einem Gitter, dessen übrige leere Zellen alle zwei haben
bug-plus-one-other-names = BUG, Bivalue Universal Grave
bug-plus-one-lesson =
    Angenommen, jede leere Zelle hat zwei Kandidaten, und jedes Haus hat zwei Plätze für jede Ziffer, die ihm fehlt.
    Dann hat jede Lösung einen Zwilling, in dem jede Zelle ihren anderen Kandidaten nimmt. Ein gültiges Rätsel kann
    nie in diesen Zustand geraten, das Bivalue Universal Grave.

    Steht dem nur ein einziger zusätzlicher Kandidat im Weg, muss er wahr sein. Es ist der, für den seine Häuser drei
    Plätze haben. Käfigsummen machen den Zwilling zunichte, darum wird das im Killer-Sudoku nicht verwendet.
bug-plus-one-step =
    Jede leere Zelle außer { $cell } hat zwei Kandidaten. Ohne die { $digit } in { $cell } hätte außerdem jedes Haus
    genau zwei Plätze für jede Ziffer, die ihm fehlt, und jede Lösung hätte einen Zwilling, in dem jede Wahl
    andersherum ausfällt. Das Rätsel hat nur eine Lösung, also ist { $cell } eine { $digit }.

## Wings

xy-wing = XY-Wing
xy-wing-summary = eine Zelle mit zwei Kandidaten, die eine Ziffer in eine von zwei anderen Zellen zwingt
xy-wing-other-names = Y-Wing, XY-Flügel
xy-wing-lesson =
    Eine Zelle, der Angelpunkt, ist X oder Y. Sie sieht zwei Zangen: Die eine ist X oder Z, die andere Y oder Z. Egal,
    welche Ziffer der Angelpunkt bekommt, einer Zange bleibt nur Z. Eine Zelle, die beide Zangen sieht, kann also nicht
    Z sein.

    Suche unter den Zellen mit zwei Kandidaten nach dreien, die sich drei Ziffern teilen.

xyz-wing = XYZ-Wing
xyz-wing-summary = drei Zellen, unter denen eine bestimmte Ziffer vorkommen muss
xyz-wing-other-names = XYZ-Flügel
xyz-wing-lesson =
    Eine Zelle, der Angelpunkt, ist X, Y oder Z. Sie sieht zwei Zangen: Die eine ist X oder Z, die andere Y oder Z.
    Entweder ist der Angelpunkt Z, oder er lässt einer Zange nur Z. Eine Zelle, die alle drei sieht, kann also nicht Z
    sein.

    Das ist ein XY-Wing, dessen Angelpunkt einen dritten Kandidaten hat. Darum erreicht er weniger Zellen.

role-pivot = Angelpunkt: die Zelle, die beide anderen sieht
role-pincers = Zangen: die beiden äußeren Zellen
wing-pincer = Ist es die { $shared }, dann ist { $pincer } ({ $pair }) eine { $digit }{ $via }.
wing-holders = Also ist { $holders } eine { $digit }.

w-wing = W-Wing
w-wing-summary = zwei gleiche Paare, durch ein Haus verbunden
w-wing-other-names = W-Flügel
w-wing-lesson =
    Zwei Zellen sind jeweils X oder Y und sehen einander nicht. In einem Haus kann X nur in Zellen stehen, die die eine
    oder die andere sehen. Wären beide Zellen X, hätte dieses Haus keinen Platz mehr für X. Also ist mindestens eine Y,
    und eine Zelle, die beide sieht, kann nicht Y sein.

    Suche zwei gleiche Paare und dann ein Haus mit zwei Plätzen, das sie verbindet.
role-wings = die zwei Zellen mit gleichen Kandidaten
role-bridge = Haus, das die zwei Zellen verbindet
w-wing-step =
    { $wings } sind jeweils eine { $pair }. Wären beide eine { $joining }, würden sie { $places } sperren{ $via }, und
    { $house } hätte keinen Platz mehr für die { $joining }. Also ist mindestens eine der beiden eine { $other }.

## Hints

hint-kind = { $name }: { $summary }.
hint-key-move = Der Schlüsselzug ist Schritt { $step } von { $steps }.

hint-builds-on =
    Dieser Zug baut auf { $count ->
        [one] einem
       *[other] { $count }
    } { $easier ->
        [yes] leichteren
       *[no] früheren
    } { $count ->
        [one] Schritt
       *[other] Schritten
    } auf ({ $names }). { $advice ->
        [fill] Fülle also zuerst andere Zellen
        [update] Bring also deine Notizen auf den neuesten Stand
       *[pencil] Notiere also die Kandidaten
    }.
hint-opens =
    { $goal ->
        [cell] Der Zug öffnet den Weg zu deiner Zelle ({ $name }).
       *[digit] Der Zug öffnet den Weg zur nächsten Ziffer ({ $name }).
    }
hint-takes-more =
    { $goal ->
        [cell] Für deine Zelle
       *[digit] Für die nächste Ziffer
    } braucht es noch { $others ->
        [one] einen weiteren Schritt
       *[other] { $others } weitere Schritte
    }. Notiere also, was dieser Zug ergibt, und frag dann noch einmal.
hint-earlier-removals = Die Schritte davor streichen { $removals }.
hint-then-one-place = Danach hat eine Ziffer { FORM($house, "in") } nur noch einen Platz.
hint-then-one-candidate = Danach hat eine Zelle { FORM($house, "in") } nur noch einen Kandidaten.
hint-then-one-step = Danach füllt ein weiterer Schritt eine Zelle { FORM($house, "in") }.

hint-look-at = Schau dir { FORM($houses, "akk") } an.
hint-start-in = Beginne { FORM($houses, "in") }.
hint-add-up =
    { $rule ->
        [cage] Addiere die Käfige { FORM($houses, "gen") }.
       *[other] Addiere die Summen { FORM($houses, "in") }.
    }
hint-set-against = Vergleiche das mit dem Rest { FORM($houses, "gen") }.
hint-cage-in =
    Schau dir { FORM($house, "in") } den { $sum }er-Käfig aus { $size ->
        [one] einer Zelle
       *[other] { $size } Zellen
    } an.
hint-cage-starts-in = Schau dir den { $sum }er-Käfig aus { $size } Zellen an, der { FORM($house, "in") } beginnt.

hint-where =
    Wo { COUNT($digits) ->
        [one] kann die { $digits }
       *[other] können { $digits }
    } stehen?
hint-total = Was lässt die Summe für { $cells } übrig?
hint-totals = Was lassen die Summen für { $first } übrig, und was für { $second }? Betrachte beides zusammen.
hint-total-and-cells = Was lässt die Summe für { $cells } übrig, wenn du bedenkst, was in { $others } stehen kann?
hint-total-and-where = Was lässt die Summe für { $cells } übrig, und wo ist { FORM($houses, "in") } Platz für { FORM($digits, "die") }?
hint-constraint =
    Was { $count ->
        [one] lässt
       *[other] lassen
    } { $name } in { $cells } zu?
hint-constraint-whole =
    Was { $count ->
        [one] lässt
       *[other] lassen
    } { $name } zu?
hint-constraint-and-where =
    Wo { $count ->
        [one] lässt
       *[other] lassen
    } { $name } { FORM($digits, "die") } zu?
hint-the-marks = die Bedingungen dort
hint-ruled-out = Was wird durch { $cells } noch ausgeschlossen?
hint-stands-out = Was ist an { $cells } besonders?
hint-two-pieces = Wie wirken sich die Kandidaten von { $first } auf die von { $second } aus?
hint-three-pieces =
    Wie wirken sich die Kandidaten von { $first } auf die von { $second } und auf die von { $third } aus?
hint-what = Was kann in { $cells } stehen?
hint-what-and-where =
    Was kann in { $cells } stehen, und wo { COUNT($digits) ->
        [one] kann die { $digits }
       *[other] können { $digits }
    } { FORM($houses, "in") } stehen?
hint-suppose = Was folgt, wenn { $cell } eine { $digit } ist?
hint-try-each =
    Probiere { FORM($digits, "die") } in { $cells } aus, einen Fall nach dem anderen. Was schließen alle Fälle aus?
hint-suppose-not = Was folgt, wenn die { $digit } nicht in { $cells } steht?

hint-solved = Das Gitter ist voll und richtig. Es gibt nichts mehr zu tun.
hint-stuck = Die erlaubten Techniken führen zu keiner neuen Ziffer.
hint-stuck-in-cell = Die erlaubten Techniken führen dort zu keiner Ziffer.
hint-nothing-available = Die erlaubten Techniken finden hier nichts.
hint-available =
    { $count ->
        [one] Ein Schluss ist möglich.
       *[other] { $count } Schlüsse sind möglich, der leichteste steht zuerst.
    }
hint-uses-notes = Das baut auf deinen Notizen auf.
read-as-box-notes = Deine Notizen werden als Blocknotizen gelesen: als die letzten Plätze einer Ziffer in ihrem Block.
notes-set-aside = Manche Notizen nennen vielleicht nicht alles, was in ihrer Zelle stehen kann, und bleiben daher außen vor.
notes-set-aside-in = Deine Notizen in { $cells } nennen vielleicht nicht alles, was dort stehen kann, und bleiben daher außen vor.
hint-crux =
    { $placed ->
        [0] Die schwerste Stelle kommt sofort.
       *[other] Die schwerste Stelle kommt, wenn noch { $empty ->
            [one] eine Zelle leer ist
           *[other] { $empty } Zellen leer sind
        }.
    }

## Mistakes

mistake-in-box-note = In einer Blocknotiz fehlt der richtige Platz der Ziffer.
mistake-in-notes = In manchen Notizen fehlt die richtige Ziffer der Zelle.
mistake-in-digits =
    { $count ->
        [one] Eine Ziffer im Gitter ist falsch.
       *[other] Einige Ziffern im Gitter sind falsch.
    }
mistake-in-digits-and-notes =
    { $count ->
        [one] Eine Ziffer im Gitter ist falsch, und manche Notizen sind es auch.
       *[other] Einige Ziffern im Gitter sind falsch, und manche Notizen sind es auch.
    }
mistake-check-work = Prüfe deine Arbeit, bevor du weitermachst.
mistake-check-houses = Prüfe { FORM($houses, "akk") }.
mistake-how-notes-are-read = Die Notizen einer Zelle gelten als alles, was dort noch stehen kann.

mistake-statement = Da steckt ein Fehler – { $faults }.
fault-entries =
    { COUNT($cells) ->
        [one] der Eintrag in { $cells } ist falsch
       *[other] die Einträge in { $cells } sind falsch
    }
fault-notes = in den Notizen von { $cells } fehlt die richtige Ziffer
fault-box-notes =
    die Blocknotizen { FORM($house, "in") } lassen die { $digit } nur in { $cells } zu, sie steht aber woanders

mistake-clash =
    Die { $digit } in { $here } verträgt sich nicht mit der { $digit } in { $there }: Beide stehen
    { FORM($group, "in") }.
mistake-clash-apart = Die { $digit } in { $here } verträgt sich nicht mit der { $digit } in { $there }: Sie sind { FORM($apart, "akk") } voneinander entfernt.
mistake-wrong-sum = { $cage } enthält { $addition } statt { $wanted }.
mistake-sum-too-high = { $cage } enthält schon { $addition } und ist noch nicht voll.
mistake-unmarked-places =
    Eine Blocknotiz muss jeden Platz markieren, der noch bleibt, und nichts im Gitter schließt die { $digit } in
    { $others } aus.

## Why a cell cannot be some digits

why-not-true = Nichts spricht dagegen: { $cell } ist eine { $digit }.
why-not-blocked =
    { $cell } kann keine { $digit } sein, denn { $group } hat schon eine { $digit }, nämlich in { $blocker }.
why-not-blocked-apart = { $cell } kann keine { $digit } sein, denn die { $digit } in { $blocker } ist { FORM($apart, "akk") } entfernt.
why-not-stuck = Die erlaubten Techniken schließen die { $digit } in { $cell } nicht aus.
verdict-seen =
    { $cell } kann keine { $digits } sein, denn die Zelle sieht { COUNT($digits) ->
        [one] diese Ziffer
       *[other] diese Ziffern
    } schon anderswo.
verdict-from-correct-work = Ausgehend vom richtigen Teil deiner Arbeit { FORM($verdict, "inversion") }.
verdict-shown =
    { $steps ->
        [one] dieser Schritt zeigt
       *[other] diese Schritte zeigen
    }, dass { $cell } keine { $digits } sein kann
    .inversion =
        { $steps ->
            [one] zeigt dieser Schritt
           *[other] zeigen diese Schritte
        }, dass { $cell } keine { $digits } sein kann
verdict-placed =
    { $steps ->
        [one] dieser Schritt setzt
       *[other] diese Schritte setzen
    } die { $digit } in { $place }, also kann { $cell } keine { $digits } sein
    .inversion =
        { $steps ->
            [one] setzt dieser Schritt
           *[other] setzen diese Schritte
        } die { $digit } in { $place }, also kann { $cell } keine { $digits } sein
verdict-placed-nearby =
    { $steps ->
        [one] dieser Schritt setzt
       *[other] diese Schritte setzen
    } die { $digit } in { $place }. Diese Zelle liegt zusammen mit { $cell } { FORM($group, "in") }, also kann
    { $cell } keine { $digits } sein
    .inversion =
        { $steps ->
            [one] setzt dieser Schritt
           *[other] setzen diese Schritte
        } die { $digit } in { $place }. Diese Zelle liegt zusammen mit { $cell } { FORM($group, "in") }, also kann
        { $cell } keine { $digits } sein
verdict-placed-apart =
    { $steps ->
        [one] dieser Schritt setzt
       *[other] diese Schritte setzen
    } die { $digit } in { $place }. Diese Zelle liegt { FORM($apart, "akk") } von { $cell } entfernt, also kann
    { $cell } keine { $digits } sein
    .inversion =
        { $steps ->
            [one] setzt dieser Schritt
           *[other] setzen diese Schritte
        } die { $digit } in { $place }. Diese Zelle liegt { FORM($apart, "akk") } von { $cell } entfernt, also kann
        { $cell } keine { $digits } sein
check-justified = Richtig und begründet.
check-follows =
    { $steps ->
        [one] Ein Schritt ({ $name }) zeigt
       *[other] { $steps } Schritte (der schwerste: { $name }) zeigen
    }, dass { $cell } { $places ->
        [yes] eine { $digit } ist
       *[no] keine { $digit } sein kann
    }.
check-lucky = Richtig, aber mit Glück: Das folgt noch nicht aus wenigen Schritten auf der Stufe dieses Rätsels.
check-comes-first = Zuerst kommt ein anderer Zug. { $kind }
check-wrong = Das ist falsch.
check-true-digit = { $cell } ist eine { $digit }, dieser Kandidat muss also bleiben.
check-other-mistakes = An anderer Stelle hast du einen Fehler gemacht. Der Zug wurde ohne ihn beurteilt.

## What a puzzle is called

title-classic = Klassisches Sudoku
puzzle-kind =
    { $side ->
        [9] { "" }
       *[other] { $side }×{ $side }-
    }{ COUNT($variant) ->
        [0] { "" }
       *[other] { $variant }-
    }{ $jigsaw ->
        [yes] Freiform-
       *[no] { "" }
    }{ COUNT($rules) ->
        [0] { "" }
       *[other] { $rules }-
    }Sudoku
title-of-rules = { $before }-{ $title }
title-many-rules = Varianten
title-hyper = Hyper
title-x = Diagonal
title-hyper-x = Hyper-Diagonal
title-percent = Prozent
title-disjoint-groups = Positionsgruppen
title-asterisk = Stern
title-centre-dot = Mittelpunkt
title-girandola = Girandola
with-remark = { $words } ({ $remark })

## How to read a board

board-houses = { $houses } ist ein Haus und enthält jede Ziffer genau einmal.
board-regions = Eine Region hat dicke Wände, und ihr Buchstabe steht oben in ihrer ersten Zelle.
board-diagonal = Die steigende Diagonale ist ein Haus.
board-groups =
    Zellen mit derselben Position in den üblichen Blöcken bilden ein Haus, eine Positionsgruppe. So besteht { $house }
    aus { $cells }.
board-extra-house = { $house } enthält jede Ziffer genau einmal und besteht aus { $cells }.
board-cage-without-sum = Ein Käfig mit einem ? hat keine Summe.
board-split-cage = Teile mit demselben Buchstaben bilden einen Käfig.
board-cell-names = Die Zelle { $cell } liegt in Zeile { $row } und Spalte { $column }.
board-cell-in = { FORM($name, "in") }

## The signs of a text board

key-window = { "[ ]" } ist eine Zelle eines Fensters.
key-shaded = { "[ ]" } ist eine Zelle eines schattierten Hauses.
key-diagonal = ( ) ist eine Zelle einer Diagonale.
key-both = { "{ }" } ist eine Zelle, die zu beidem gehört.
key-white-dot = ○ ist ein weißer Punkt.
key-black-dot = ● ist ein schwarzer Punkt.
key-cage = Durchgezogene Linien umschließen einen Käfig, seine Summe steht oben.
key-box-edge = Eine gepunktete Linie ist eine Blockgrenze innerhalb eines Käfigs.
key-region-edge = Eine gepunktete Linie ist eine Regionsgrenze innerhalb eines Käfigs.
key-uncaged = Ein Bereich ohne Beschriftung gehört zu keinem Käfig.
key-candidates = In leeren Zellen stehen ihre Kandidaten.
key-unmarked = In einer Zelle mit einem Satzpunkt ist noch fast jede Ziffer möglich.
key-used = { "*" } markiert die Zellen, die der Schritt nutzt.
key-removed = Die Kandidaten hinter dem Minus fallen weg.
key-placed = { "=" } markiert die gesetzte Ziffer.

shapes-listed = { $heading }: { $items }.
shapes-thermometers = Thermometer, ab der Kugel
shapes-arrows = Pfeile, ab dem Kreis
shapes-dumbbells = Linien zwischen Kreisen
shapes-lines =
    { $colour ->
        [green] Grüne
        [purple] Violette
        [blue] Blaue
        [orange] Orangefarbene
       *[grey] Graue
    } Linien
shapes-circles = Graue Kreise
shapes-squares = Graue Quadrate
shapes-chevrons =
    Zellen mit Spitzen nach { $point_out ->
        [yes] außen
       *[no] innen
    }
shapes-corners = Kreise auf Ecken
shapes-twins = Getönte Bereiche, Zelle für Zelle
shapes-marks = Vorgegebene Kandidaten
shapes-sides = Zeichen zwischen Zellen
shapes-clues = Hinweise außerhalb des Gitters

key-jump =
    Ein gepunkteter Bogen setzt eine Linie in einer entfernten Zelle fort; die Zellen unterwegs liegen nicht auf ihr.
key-twins = Getönte Bereiche, die zusammengehören, tragen denselben Buchstaben.
key-numbered-cells =
    Eine Zahl hinter einem Buchstaben gibt die Stelle der Zelle in ihrem Bereich oder unter ihren Kreisen an.
key-stray = Ein Zeichen ohne eigenen Platz steht in jeder seiner Zellen, hinter einem gemeinsamen Buchstaben.
key-pattern =
    { $colour ->
        [green] Eine Linie mit weißen Strichen darin steht für eine grüne Linie.
        [purple] Eine Linie mit weißem Längsstreifen steht für eine violette Linie.
        [blue] Eine Linie mit weißen Punkten darin steht für eine blaue Linie.
        [orange] Eine Linie mit weißen Querstreifen steht für eine orangefarbene Linie.
       *[grey] Eine graue Linie ist einfarbig und hat keine Kugel.
    }

## A picture's legend

legend-house = Ein Haus, von dem der Schritt ausgeht
legend-other-house = Ein Haus, das der Schritt nennt
legend-constraint = Ein Zeichen, dessen Regel der Schritt nutzt
legend-cell = Eine Zelle, um die es geht
legend-blocker = Eine Ziffer im Gitter, die der Schritt nutzt
legend-sight-line = Die Zeile oder Spalte, in der sie sperrt
legend-closed = Eine Zelle, die dadurch gesperrt ist
legend-used = Ein Kandidat, den der Schritt nutzt
legend-true = Unter der Annahme wahr; in einer Gruppe ein Kandidat
legend-false = Unter der Annahme falsch
legend-removed = Ein Kandidat, der wegfällt
legend-strong-link = Ist der Anfang falsch, ist die Spitze wahr
legend-weak-link = Ist der Anfang wahr, ist die Spitze falsch
legend-group = Eine Gruppe: wahr, wenn ein Kandidat darin wahr ist
legend-line-number = Der Punkt, aus dem das folgt
legend-placed = Die gesetzte Ziffer
legend-placed-in-run = Eine gesetzte Ziffer, darüber ihr Schritt
legend-combination = Eine Kombination für alle leeren Zellen im Umriss
legend-runs-on = Die Liste verteilt sich auf die Zellen im Umriss
legend-unmarked = Ohne Notizen und Kombinationen: fast jede Ziffer möglich
legend-total = { $cells } ergeben { $sum }:
legend-struck = { $left } (gestrichen: { $sets })

## A picture's title, and what it shows for a reader who cannot see it

picture-row = Zeile { $row }: { $digits }.
picture-blank = leer
picture-places = Setzt { $digits }.
picture-removes = Streicht { $removals }.
picture-position = Deine Stellung
picture-hint = Tipp, Stufe { $level }
picture-line = Punkt { $number }
picture-link = Bild

## A solve's headings and chapters

heading-puzzle = Das Rätsel
heading-position = Die Stellung
heading-solution = Lösung
heading-reached = Erreichte Stellung
heading-key-moves = Schlüsselzüge
heading-singles = Singles
heading-lesson = Lektion: { $name }
heading-step = Schritt { $number }: { $name }
key-step-name = { $name } (Schlüsselzug)
heading-steps =
    { $count ->
        [one] Schritt { $numbers }
       *[other] Schritte { $numbers }
    }
heading-run =
    { $count ->
        [one] Schritt { $numbers }: { $count } leichte Ziffer
       *[other] Schritte { $numbers }: { $count } leichte Ziffern
    }
chapter-repeat =
    Das Muster aus Schritt { $earlier } gilt auch für die { $digit }. Streiche die { $digit } aus { $cells }.
summary-of-case = Ist { $cell } eine { $digit }, führen { $lines } Punkte zu einem Widerspruch bei { $cells }.
summary-of-net-in-full = In normaler Ausführlichkeit zeigt Schritt { $number } alle Punkte.
chapter-chains = Unter diesen Schritten: { $techniques }.
chapter-placed =
    { $count ->
        [one] { $count } Ziffer gesetzt
       *[other] { $count } Ziffern gesetzt
    }
chapter-removed =
    { $count ->
        [one] { $count } Kandidat gestrichen
       *[other] { $count } Kandidaten gestrichen
    }
more-steps =
    { $count ->
        [one] Es folgt noch ein Schritt.
       *[other] Es folgen noch { $count } Schritte.
    }

## The overview, before a solve's steps

overview-singles-solve = Dieses Rätsel lässt sich allein mit Singles lösen: Jeder Schritt setzt eine Ziffer.
overview-sticking-point =
    Der Knackpunkt ist Schritt { $number } ({ $name }): Dort { $open ->
        [one] lässt sich nur eine Zelle
       *[other] lassen sich { $open } Zellen
    } füllen.
overview-singles-finish = Diese Stellung lässt sich allein mit Singles zu Ende lösen: Jeder Schritt setzt eine Ziffer.
overview-no-single = Am Anfang gibt es kein Single.
overview-singles-run-out =
    { $count ->
        [one] Singles liefern eine Ziffer, dann gehen sie aus.
       *[other] Singles liefern { $count } Ziffern, dann gehen sie aus.
    }
overview-singles-first =
    { $count ->
        [one] Ein Single liefert die erste Ziffer.
       *[other] Singles liefern die ersten { $count } Ziffern.
    }
overview-one-key-move = Ein Schlüsselzug genügt: { $moves }.
overview-harder-steps =
    { $stuck ->
        [yes] Bis er stecken bleibt, braucht der Lösungsweg
       *[no] Der Lösungsweg braucht
    } { $count ->
        [one] einen Schritt, der über Singles hinausgeht
       *[other] { $count } Schritte, die über Singles hinausgehen
    }{ $keys ->
        [0] { "" }
        [one] ; entscheidend ist { $moves }
       *[other] ; { $keys } davon sind Schlüsselzüge: { $moves }
    }.
overview-key-move =
    { $opened ->
        [0] Schritt { $number } ({ $name })
        [one] Schritt { $number } ({ $name }, bringt { $opened } Ziffer)
       *[other] Schritt { $number } ({ $name }, bringt { $opened } Ziffern)
    }
overview-singles-last = Nach Schritt { $step } erledigen Singles den Rest.

## The summary, after them

summary-solved =
    { $steps ->
        [one] Gelöst in einem Schritt.
       *[other] Gelöst in { $steps } Schritten.
    }
summary-partial =
    { $steps ->
        [one] Ein Teil des Lösungswegs: Ein Schritt genügt, um { $cell } zu füllen.
       *[other] Ein Teil des Lösungswegs: Es braucht { $steps } Schritte, um { $cell } zu füllen.
    }
summary-partial-without-cell =
    { $steps ->
        [one] Ein Teil des Lösungswegs, mit einem Schritt.
       *[other] Ein Teil des Lösungswegs, mit { $steps } Schritten.
    }
summary-stuck =
    { $steps ->
        [one] Nach einem Schritt ist Schluss: Keine erlaubte Technik führt weiter.
       *[other] Nach { $steps } Schritten ist Schluss: Keine erlaubte Technik führt weiter.
    }
summary-backtracking =
    { $steps ->
        [one] In einem Schritt wurde Backtracking verwendet: Das ist Ausprobieren, keine Logik.
       *[other] In { $steps } Schritten wurde Backtracking verwendet: Das ist Ausprobieren, keine Logik.
    }
summary-techniques = Techniken, die leichteste zuerst: { $techniques }.
summary-grade =
    { $from_progress ->
        [yes] Einstufung des Rests ab deinem Spielstand
       *[no] Einstufung
    }: { $level }, Wertung { $rating }, bei durchschnittlicher Spielstärke etwa { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }.
summary-extrapolated = Die Minuten sind von klassischen Rätseln hochgerechnet.

## Lessons

lessons-title = Sudoku-Techniken
lessons-introduction =
    Jede Lektion zeigt einen Weg, eine Ziffer einzutragen oder auszuschließen. Die Wertung sagt, wie schwer die
    gewöhnliche Form der Technik ist, auf einer Skala von 1 bis 12.
lessons-technique = Technik
lessons-id = ID
lessons-rating = Wertung
lessons-summary = Wonach du suchst
lessons-entry = { $name }: { $summary }
lesson-other-names = Man kennt diese Technik oder eine ihrer Formen auch als { $names }.
lesson-rating = Schwierigkeit: { $rating } auf einer Skala von 1 bis 12.
lesson-terms =
    Zwei Zellen sehen einander, wenn sie im selben { $rule ->
        [cage] Haus oder Käfig
       *[other] Haus
    } liegen. Die Kandidaten einer Zelle sind die Ziffern, die dort noch stehen können, und die Plätze einer Ziffer
    sind die Zellen, in denen sie noch stehen kann.
lesson-cannot-occur =
    Bei dieser Rätselart kann die Technik nicht vorkommen: { $asked }. Die Beispiele zeigen deshalb eine andere:
    { $shown }.
lesson-no-example =
    Für diese Rätselart liegt kein Beispiel vor: { $asked }. Die Beispiele zeigen deshalb eine andere: { $shown }.
lesson-example = Beispiel { $number }: { $name } – { $puzzle }
lesson-map = Die fünf versteckten Fenster
lesson-map-key = Die Zellen mit demselben Buchstaben enthalten jede Ziffer genau einmal: { $windows }.
lesson-map-letter = { $letter } ist { $window }

## A drill's question, which follows the technique's name and summary

drill-where = Wohin kommt die { $digit } { FORM($house, "in") }?
drill-look-at = Schau dir { FORM($house, "akk") } an.
drill-look-at-digit = Schau dir an, wo die { $digit } stehen kann.
drill-place = Welche Ziffer kannst du dort eintragen, und in welche Zelle?
drill-remove = Welche Kandidaten kannst du streichen, und warum?

## The controls of a page

viewer-back = ← Zurück
viewer-next = Weiter →
viewer-go-to = Gehe zu
viewer-all = Alle
viewer-steps = Schritte
viewer-close-up = Ausschnitt
viewer-earlier-line = ↑ Punkt
viewer-later-line = ↓ Punkt
viewer-line = Punkt { $line } von { $lines }
viewer-all-lines = Alle Punkte
viewer-more = Mehr ↓
viewer-more-across = Mehr →

## Books

book-contents =
    { $count } Rätsel{ COUNT($kind) ->
        [0] { "" }
       *[other] { " " }({ $kind })
    }: { $levels }
book-title = Sudoku
book-rules = Die Regeln
book-numbered-houses =
    Wo Zellen eine kleine Nummer tragen, etwa #1, bilden die mit derselben Nummer eine weitere Gruppe, die jede Ziffer
    genau einmal enthält, unabhängig von anderen schattierten Zellen.
book-one-solution = Jedes Rätsel hat genau eine Lösung.
book-solutions = Lösungen

## Sheets

sheet-rules = { $kind }. { $rules }
sheet-numbered = { $number }. { $name }
sheet-tip = Tipp: { $tip }
sheet-your-answer = Antwort:
sheet-lesson = Lektion { $number }: { $name }
sheet-example = Beispiel: { $name }
sheet-entries = Die dünnen blauen Ziffern wurden schon vorher eingetragen.
sheet-exercises = Übungen: { $name }
sheet-answers = Antworten
sheet-other-answer = Auch richtig: { $words }

## Errors

error-unsupported-rule = das Rätsel hat eine Regel, die nicht unterstützt wird: { $rule }
error-several-puzzles = die Eingabe enthält mehrere Rätsel; erwartet wird eines
error-not-a-trace = das ist kein Lösungsprotokoll: { $cause }
error-doubtful-picture =
    { $count ->
        [one] { $cells } ist im Bild nicht klar zu erkennen
       *[other] { COUNT($cells) ->
            [0] { $count } Zellen
           *[other] { $cells }
        } sind im Bild nicht klar zu erkennen
    }
error-handwriting =
    im Bild steht in { $count ->
        [one] einer Zelle
       *[other] { $count } Zellen
    } Handschrift, und gelesen wird nur Gedrucktes
error-unread-marks =
    das Bild zeigt { $kind ->
        [cages] Käfige
        [regions] unregelmäßige Gebiete
       *[marks] Linien, Punkte oder andere Zeichen
    }, die nicht gelesen werden, und die Ziffern allein ergeben kein eindeutig lösbares Rätsel
gridless-not-found = im Bild wurde kein vollständiges 9×9-Gitter gefunden; es muss ganz und scharf zu sehen sein
gridless-other-size =
    das Bild zeigt ein Gitter anderer Größe oder nur einen Teil davon; gelesen wird nur ein vollständiges 9×9-Gitter
gridless-empty = das Gitter im Bild hat zu wenige Ziffern für ein Rätsel
picture-settled =
    Das Bild ist bei { $cells } undeutlich. Gewählt wurde die einzige plausible Lesart, die ein eindeutig lösbares Rätsel
    ergibt.
picture-unread-notes =
    Die Notizen in { $count ->
        [one] einer Zelle
       *[other] { $count } Zellen
    } sind undeutlich und wurden weggelassen.
picture-unread-marks =
    Das Bild zeigt Käfige oder andere Zeichen, die nicht gelesen werden. Die Ziffern allein ergeben ein eindeutig lösbares
    Rätsel.
error-not-a-cell = „{ $typed }“ ist keine Zelle; schreib sie wie { $examples }
error-cell-off-grid = ein { $side }×{ $side }-Gitter hat keine Zelle { $cell }
error-digit-out-of-range = { $value } ist keine Ziffer von 1 bis { $side }
error-unknown-symbol = „{ $symbol }“ ist keine Ziffer dieses Rätsels
error-grid-length = `{ $key }` hat { $found } statt { $expected } Zellen
error-grid-symbol = `{ $key }` hat { $sign } in { $cell }; erwartet wird `.` oder eines der Zeichen { $symbols }
error-symbol-count = es gibt { $found } Symbole für { $side } Ziffern
error-unusable-symbol = { $sign } kann nicht das Symbol einer Ziffer sein
error-repeated-symbol = das Symbol { $sign } steht für zwei Ziffern
error-entry-on-given = der Eintrag in { $cell } weicht von der Vorgabe dort ab
error-progress-size = der Spielstand hat die Größe { $found }×{ $found }, das Rätsel aber { $side }×{ $side }
error-variant-size = ein { $variant } braucht ein 9×9-Gitter, dieses hat aber die Größe { $side }×{ $side }
error-needs-regions = ein { $side }×{ $side }-Gitter hat keine Blöcke und braucht daher `regions`
error-groups-need-boxes = Positionsgruppen richten sich nach den Blöcken, und ein { $side }×{ $side }-Gitter hat keine
error-region-labels = die Regionen haben { $found } statt { $expected } Beschriftungen
error-region-size =
    die Region bei { $first } hat { $found ->
        [one] { $found } Zelle
       *[other] { $found } Zellen
    }; erwartet werden { $side }
error-house-size =
    Zusatzhaus { $number } hat { $found ->
        [one] { $found } Zelle
       *[other] { $found } Zellen
    }; erwartet werden { $side }
error-unknown-house = { $id } ist nach diesen Regeln kein Haus
error-house-repeats-cell = ein Zusatzhaus nennt { $cell } zweimal
error-too-many-houses =
    das Rätsel hat { $found } Häuser, samt Zeilen, Spalten, Blöcken und etwaigen versteckten Fenstern; erlaubt sind
    höchstens { $most }
error-no-cages = ein Killer-Sudoku braucht Käfige, und dieses Rätsel hat keine
error-empty-cage = ein Käfig hat keine Zellen
error-cage-repeats-cell = ein Käfig nennt { $cell } zweimal
error-cages-overlap = zwei Käfige überschneiden sich in { $cell }
error-cage-size = der Käfig bei { $first } hat { $cells } Zellen, es gibt aber nur { $side } verschiedene Ziffern
error-cage-sum =
    der Käfig bei { $first } hat die unmögliche Summe { $sum }: ein Käfig aus { $cells ->
        [one] einer Zelle
       *[other] { $cells } Zellen
    } ergibt { $least } bis { $most }
error-givens-clash = { $one } und { $other } liegen { FORM($house, "in") } und enthalten beide eine { $digit }
error-no-solution =
    keine Vorgabe wiederholt sich, und doch hat das Rätsel als { $variant } keine Lösung{ $count ->
        [0] { "" }
       *[other] ; falls nur eine Vorgabe falsch ist, { COUNT($suspects) ->
            [0] kommen dafür { $count } infrage
           *[other] ist es { $suspects }
        }
    }
error-multiple-solutions =
    das Rätsel hat als { $variant } mehr als eine Lösung: { $cell } ist in einer Lösung eine { $one } und in einer
    anderen eine { $other }{ $unread ->
        [drawings] ; seine Zeichnungen wurden nicht gelesen und enthalten vielleicht eine weitere Regel
        [prose] ; sein Regeltext wurde nicht gelesen und enthält vielleicht eine weitere Regel
        [both] ; seine Zeichnungen und sein Regeltext wurden nicht gelesen und enthalten vielleicht eine weitere Regel
       *[nothing] { "" }
    }
error-wrong-solution = die mitgelieferte Lösung hat in { $cell } eine { $found }, doch dorthin gehört die { $digit }
error-unfinished-solution = die mitgelieferte Lösung lässt { $cell } leer, doch dorthin gehört die { $digit }
error-solution-length = die mitgelieferte Lösung hat { $found } Zellen; erwartet werden { $expected }
error-stuck = die erlaubten Techniken lösen das Rätsel nicht zu Ende
error-unsound-placement =
    die Technik { $technique } ist fehlerhaft: sie setzt die { $digit } in { $cell }, wo die Lösung eine andere Ziffer
    hat
error-unsound-removal =
    die Technik { $technique } ist fehlerhaft: sie streicht die { $digit } aus { $cell }, wo sie in der Lösung steht
error-internal = interner Fehler: { $cause }
error-unknown-call = es gibt keinen Aufruf „{ $name }“
error-options-not-an-object = die Optionen müssen ein Objekt sein
error-unknown-option = dieser Aufruf hat keine Option „{ $name }“
error-bad-option = `{ $name }`: { $cause }
error-unknown-technique =
    es gibt keine Technik „{ $typed }“{ COUNT($nearest) ->
        [0] { "" }
       *[other] ; meinst du { $nearest }?
    }
error-technique-left-out = { $id } gehört zu den weggelassenen Techniken
error-several-questions =
    ein Tipp beantwortet nur eine Frage: nach allen Zügen, nach einer Zelle, nach der schwersten Stelle oder danach,
    warum eine Ziffer nicht geht
error-no-move = es gibt keinen Zug zu prüfen: Gib einen an, etwa r4c5=6 oder r4c5-6
error-level-too-low = diese Frage verrät die ganze Begründung und geht darum nur mit Stufe 4
error-all-steps-conflict = nur der vollständige leichteste Weg hat unnötige Schritte, die sich behalten lassen
error-cell-filled = in { $cell } steht schon eine { $digit }, also gibt es nichts zu erklären
error-no-such-step =
    der Lösungsweg hat { $count ->
        [one] { $count } Schritt
       *[other] { $count } Schritte
    }, also { $asked ->
        [one] keinen Schritt { $first }
       *[other] keine Schritte { $first } bis { $last }
    }
error-form-too-plain =
    das Format { $form } kann keine Käfige, Regionen oder Zusatzhäuser enthalten; verwende json oder f-puzzles
error-form-lacks-rule = das Format { $form } wird nicht mit Bedingungen vom Typ { $rule } geschrieben; verwende json
error-form-lacks-constraint =
    f-puzzles kann Bedingung { $number } ({ $rule }) nicht mit derselben Bedeutung darstellen; verwende json
error-no-rules-to-make = die Variante auto ist zum Einlesen von Rätseln da; nenne zum Erzeugen die Regeln
error-unknown-rule = es gibt keine Regel „{ $typed }“, mit der sich Rätsel erzeugen lassen; erwartet wird { $known }
error-unfillable-rules = kein Gitter dieser Größe und Variante lässt sich mit { $rules } füllen
error-unknown-size = es gibt keine Größe { $side }; erwartet wird 4 bis 16
error-size-with-layout = ein Layout hat schon seine eigene Größe
error-drill-needs-one = eine Übung gilt genau einer Technik
error-level-too-easy = ein Rätsel, das { $id } braucht, ist mindestens { $least } und kann also nicht { $asked } sein
error-minutes-out-of-range = die Obergrenze der Minuten muss über 0 liegen
error-minutes-above-level = ein Rätsel, das so lange dauert, ist mindestens { $least } und kann also nicht { $asked } sein
error-never-needed = es ist kein Rätsel dieser Art bekannt, das { $id } braucht: Andere Techniken leisten dasselbe
error-clues-against-symmetry = mit dieser Symmetrie ist diese Anzahl von Vorgaben nicht möglich
error-clues-out-of-range = solche Rätsel haben { $least } bis { $most } Vorgaben
error-technique-does-not-apply = { $id } ist bei diesen Regeln nicht anwendbar
error-empty-book = das Buch hat keine Rätsel
error-title-too-long = der Titel überschreitet die Grenze von { $most } Zeichen
error-unprintable-title = der Titel enthält das Zeichen { $sign }, das die Schrift des Buchs nicht drucken kann
error-unprintable-symbol =
    Rätsel { $number } enthält das Zeichen { $sign }, das die Schrift des Buchs nicht drucken kann
error-cells-too-small =
    bei { $per_page ->
        [one] einem Rätsel
       *[other] { $per_page } Rätseln
    } pro Seite wären die Zellen von Rätsel { $number } kleiner als 3 mm
error-pdf-failed = das PDF lässt sich nicht erstellen: { $cause }
error-counting-limit = die Suche hat ihre Grenze erreicht, bevor sie die Lösungen zählen konnte
error-proof-limit = der Beweis überschreitet die Grenze für den Aufwand
error-too-symmetrical = das Gitter ist zu symmetrisch, um seine Normalform zu finden
error-no-puzzle-found = kein Versuch hat die Anforderungen erfüllt: solche Rätsel sind selten, oder es gibt sie nicht
error-no-regions-found = es wurden keine Regionen gefunden, die zu diesen Regeln passen
error-no-grid-found = mit { $rules } wurde kein volles Gitter gefunden: solche Gitter sind selten oder es gibt sie nicht
error-too-few-puzzles =
    { $found ->
        [one] es wurde nur ein solches Rätsel gefunden
       *[other] es wurden nur { $found } solche Rätsel gefunden
    }, bloße Umformungen nicht mitgezählt
error-unknown-language =
    es gibt keine Sprache „{ $typed }“; erwartet wird { $known } oder ein anderes Kürzel mit eigenen Meldungen
error-language-not-loaded = die Sprache { $tag } wurde nicht geladen
error-unknown-band =
    es gibt keine Klasse „{ $typed }“; { COUNT($known) ->
        [0] Klassen stammen aus einem Profil
       *[other] erwartet wird { $known }
    }
error-band-out-of-reach = ein Rätsel, das { $id } braucht, gehört in eine höhere Klasse als { $band }
error-unprintable-text = das Buch enthält das Zeichen { $sign }, das seine Schrift nicht drucken kann
error-tip-too-long = Tipp und Frage unter einem Gitter dürfen zusammen höchstens { $most } Zeichen haben
error-nothing-to-ask = die Stellung hat eine Frage, aber es wurde kein Zug gefunden, der sie beantwortet
error-bad-font = die Schrift lässt sich nicht lesen; erwartet wird TrueType oder OpenType
error-other-version = erwartet wird das Format { $format } in Version { $version }

## What goes before and after an error

error-at = { $place }: { $error }
error-proper-under = { $error }; als { $variants } ist das Rätsel dagegen ohne Änderung gültig
error-needs-killer = { $error }; dafür braucht es ein Killer-Sudoku

## The place of an error

at-line = Zeile { $line }
at-progress =
    Spielstand{ $line ->
        [0] { "" }
       *[other] , Zeile { $line }
    }
at-key = `{ $key }`
at-field = Feld { $number }
at-rules = als { $variant }
at-layout = Layout
at-step = Schritt { $number } ({ $technique })
at-picture = Schritt { $number } lässt sich nicht zeichnen
at-highlights = seine Markierungen liegen außerhalb des Gitters
at-arrow = ein Pfeil endet im Nichts
at-profile = Profil
at-messages = Meldungen

## Layouts that no grid can fill

layout-regions =
    dieses Layout lässt sich nicht füllen, egal mit welchen Vorgaben: seine Regionen, Zeilen und Spalten können nicht
    alle zugleich jede Ziffer enthalten
layout-variant =
    dieses Layout lässt sich nicht füllen, egal mit welchen Vorgaben: seine Regionen passen nicht zu den Häusern, die
    ein { $variant } hat
layout-extra-house =
    dieses Layout lässt sich nicht füllen, egal mit welchen Vorgaben: Zusatzhaus { $number } und die Häuser davor
    können nicht alle zugleich jede Ziffer enthalten

## Input that cannot be read

input-empty =
    die Eingabe ist leer; erwartet wird ein Rätsel, etwa 81 Zellen in einer Zeile oder neun Zeilen mit je neun
input-no-puzzle =
    kein Rätsel in „{ $text }“; erwartet wird ein Rätsel, etwa 81 Zellen in einer Zeile oder neun Zeilen mit je neun
input-only-comments =
    kein Rätsel in „{ $text }“, das ist ein Kommentar; erwartet wird ein Rätsel, etwa 81 Zellen in einer Zeile oder
    neun Zeilen mit je neun
input-read-failed = die Eingabe lässt sich nicht lesen: { $cause }
input-unmarked-utf16 = der Text scheint UTF-16 ohne BOM zu sein; speichere die Datei als UTF-8
input-not-utf8 = eine Zelle ist kein UTF-8, etwa der Mittelpunkt aus Latin-1; speichere die Datei als UTF-8
input-other-format = das ist nicht im Format { $format }
input-several-progresses = der Spielstand muss genau ein Gitter enthalten
input-not-a-picture = die Bytes sind kein PNG-, JPEG- oder WebP-Bild
input-broken-picture = das Bild ist beschädigt: { $cause }
input-unknown-line =
    „{ $text }“ enthält vielleicht ein Rätsel, hat aber kein bekanntes Format; falls es ein Kommentar ist, beginne ihn
    mit #
input-cell-count =
    das Rätsel hat { $found ->
        [one] { $found } Zelle
       *[other] { $found } Zellen
    }; erwartet werden { $nearest ->
        [4] 16 für ein 4×4
        [6] 36 für ein 6×6
        [9] 81
        [16] 256 für ein 16×16
       *[0] 81 oder das Quadrat einer anderen Seitenlänge von 4 bis 16
    }
input-short-line =
    das Rätsel hat { $found } Zellen; erwartet werden 81; falls seine Zeile umbrochen wurde, füge die Teile zusammen
input-full-stop = das Rätsel hat { $found } Zellen; falls die letzten Punkte nur einen Satz beenden, entferne sie
input-second-puzzle = die Zeile enthält ein zweites Rätsel; erwartet wird eines pro Zeile
input-bad-cell =
    { $cell } ist „{ $text }“; erwartet wird eine Ziffer von { $first } bis { $last } oder „{ $blank }“ für eine leere
    Zelle
input-row-length =
    Zeile { $row } des Gitters hat { $found ->
        [one] { $found } Zelle
       *[other] { $found } Zellen
    }; erwartet werden { $side }
input-row-count =
    das Gitter hat { $found ->
        [one] { $found } Zeile
       *[other] { $found } Zeilen
    }; erwartet werden { $side }
input-empty-row-unclear =
    das Gitter hat { $found } Zeilen; erwartet werden { $side }; falls eine Zeile leer ist, schreib 0 oder . in ihre
    Zellen
input-unparted-grids =
    { $found } Zeilen am Stück ergeben keine ganzen Gitter mit je { $side }; setze Leerzeilen zwischen die Gitter, um
    das beschädigte zu finden
input-side-by-side = die Zeilen sind so breit wie mehrere Gitter; setze die Gitter untereinander
input-regions-alone =
    das sind die Regionen eines Freiform-Sudokus ohne seine Vorgaben; gib beides in einer Zeile oder als zwei Gitter an
input-broken-json = das JSON ist fehlerhaft: { $cause }
input-unclosed-json = das JSON endet zu früh; erwartet wird ein schließendes Anführungszeichen oder eine Klammer
input-broken-xml = das XML ist fehlerhaft: ein <game>-Tag oder seine Anführungszeichen sind nicht geschlossen
input-no-game = das XML enthält kein Rätsel; erwartet wird <game data=…> wie bei OpenSudoku
input-embedded =
    dieses { $kind } endet nicht in seiner Zeile, und nur am Anfang der Eingabe darf es mehrere belegen; schreib es in
    eine Zeile oder in eine eigene Datei
input-no-givens = im JSON fehlt `givens`; erwartet wird ein Objekt mit den Zellen als Zeichenkette
input-bad-value = { $cause }
input-unclear-numbering =
    es ist unklar, ob die Zeilen und Spalten der Käfige ab 0 oder ab 1 zählen; schreib jede Zelle wie r1c1
input-bad-sum = die Summe eines Käfigs ist „{ $text }“; erwartet wird eine Zahl
input-sum-count =
    der Käfig bei { $first } hat { $found ->
        [one] { $found } Summe
       *[other] { $found } Summen
    }; erwartet wird eine
input-no-regions = das Rätsel soll ein Freiform-Sudoku sein, hat aber keine `regions`
input-no-column = keine Kopfzeile hat eine Spalte „{ $name }“
input-unclosed-quote = ein Anführungszeichen in der Zeile ist nicht geschlossen
input-field-count =
    die Zeile hat { $found ->
        [one] { $found } Feld
       *[other] { $found } Felder
    }, die Kopfzeile aber { $expected }; ein Rätsel steht nicht in seiner Spalte
input-rounded-number = „{ $text }“ ist eine gerundete Zahl; speichere die Spalte als Text
input-bad-part = der Code im Format { $format } enthält „{ $text }“; erwartet wird etwas wie { $example }
input-list-length =
    der Code im Format { $format } hat eine Liste mit { $found ->
        [one] { $found } Eintrag
       *[other] { $found } Einträgen
    } statt { $expected }
input-broken-link = der f-puzzles-Link ist abgeschnitten oder beschädigt
input-arrow-off-grid = der Pfeil in { $cell } zeigt aus dem Gitter hinaus
input-two-givens = { $cell } hat zwei Vorgaben
input-no-candidates = { $cell } hat keinen Kandidaten mehr

## Formats that are not read

format-file = die Eingabe ist kein reiner Text, sondern { $kind }; speichere sie als .txt- oder .csv-Datei
format-picture = ein Bild im Format { $kind } wird nicht gelesen; speichere es als JPEG oder PNG
format-no-pictures = dieses Programm wurde ohne die Funktion zum Lesen von Bildern gebaut
format-program =
    das Format von { $name } wird nicht unterstützt; gib das Rätsel als eine Zeile von Zellen oder als
    f-puzzles-Link an
format-short-link =
    ein Kurzlink von { $site } wird nicht unterstützt, weil er kein Rätsel enthält; verwende einen f-puzzles-Link mit
    ?load=
format-solo-seed = das ist ein Zufallsstartwert von Solo; erwartet wird eine Spiel-ID, also eine mit Doppelpunkt
format-drawn-cages =
    ins Gitter sind Käfige gezeichnet, die nicht gelesen werden; gib das Rätsel als JSON oder als
    Killer-Zeichenkette an
format-drawn-regions =
    ins Gitter sind Freiform-Regionen gezeichnet, die nicht gelesen werden; setze ein zweites Gitter darunter, das die
    Region jeder Zelle als Zahl angibt
format-drawn-houses = im Gitter sind Zusatzhäuser markiert, die nicht gelesen werden; gib das Rätsel als JSON an

## Rules that are not supported

rule-named = „{ $name }“
rule-unlisted = „{ $name }“, sofern sie nicht in `constraints` steht
rule-only-in-words = „{ $name }“, wenn sie nur in Worten angegeben ist
rule-large-pill = ein Pfeil aus einer Zahl mit mehreren Zellen, in einem Gitter mit Ziffern über 9
rule-backward-pill = ein Pfeil aus einer Zahl, deren Zellen nicht in Lesereihenfolge stehen
rule-loose-arrow = ein Pfeil, der nicht in seinem Kreis beginnt
rule-no-box = eine Zelle, die in keinem Block liegt
rule-boxes = Blöcke aus { $rows } Zeilen und { $columns } Spalten
rule-side = ein { $side }×{ $side }-Gitter

## Limits on input

limit-line = die Zeile überschreitet die Grenze von { $kib } KiB
limit-document = das Dokument überschreitet die Grenze von { $mib } MiB; schreib jedes Rätsel in eine eigene Zeile
limit-value = der Wert überschreitet die Grenze von { $kib } KiB
limit-depth = das JSON überschreitet die Grenze von { $levels } Ebenen
limit-keys = das Objekt überschreitet die Grenze von { $keys } Schlüsseln
limit-link = der Link überschreitet die Grenze von { $chars } Zeichen
limit-unpacked = der Link überschreitet entpackt die Grenze von { $chars } Zeichen
limit-noise = kein Rätsel innerhalb der Grenze von { $mib } MiB oder { $lines } Zeilen
limit-picture = das Bild überschreitet die Grenze von { $mib } MiB
limit-pixels = das Bild überschreitet die Grenze von { $megapixels } Megapixeln

## What can be false in a saved trace

flaw-unknown-key = das Rätsel enthält `{ $key }`, was eine unbekannte Regel sein könnte
flaw-other-rules = das Protokoll gilt für ein { $found }, verlangt war aber ein { $asked }
flaw-two-variants = das Protokoll hat eine andere `variant` als sein Rätsel
flaw-no-cages = das Protokoll hat keine Käfige, verlangt war aber ein Killer-Sudoku
flaw-unknown-house = { $id } ist nach diesen Regeln kein Haus
flaw-wrong-solution = die Lösung ist falsch
flaw-wrong-position = die Stellung hat einen falschen Eintrag oder eine falsche Notiz
flaw-not-solved = die Schritte füllen das Gitter nicht
flaw-stuck-but-full = der Status ist `stuck`, aber die Schritte füllen das Gitter
flaw-stuck-but-graded = der Status ist `stuck`, aber nur ein vollständiger Lösungsweg hat eine Einstufung
flaw-partial-but-solved = der Status ist `partial`, aber die Schritte erreichen die Lösung
flaw-several-placements = er setzt mehr als eine Ziffer
flaw-no-effect = er ändert nichts
flaw-backtracking-removes = Backtracking darf nur eine Ziffer setzen und sonst nichts
flaw-unknown-assumption = er stützt sich auf die unbekannte Annahme { $assumption }
flaw-does-not-follow = er folgt nicht aus seinen Voraussetzungen
flaw-not-a-candidate = die { $digit } ist kein Kandidat von { $cell }
flaw-false-placement = { $cell } ist keine { $digit }
flaw-false-removal = { $cell } ist in Wahrheit eine { $digit }
flaw-too-many-cells = eine Liste hat mehr Zellen als jedes Gitter
flaw-sum-repeats-cell = eine Summe zählt eine Zelle doppelt
flaw-false-sum = seine Summe { $total } folgt nicht aus den Häusern, Käfigen und gelösten Zellen
flaw-unknown-highlight = er markiert { $id }, und das ist kein Haus
flaw-arrow-without-end = einem Pfeil fehlt ein Ende
flaw-false-arrow =
    sein { $link ->
        [strong] starker
       *[weak] schwacher
    } Pfeil von der { $from_digit } in { $from } zur { $to_digit } in { $to } lässt sich nicht herleiten
flaw-needless-need = anders als angegeben braucht er Schritt { $step } nicht
flaw-missing-need = in seinen `needs` fehlt Schritt { $step }
flaw-rating-too-low =
    der Lösungsweg braucht Schritte über seiner Wertung von { $grade }; Schritt { $step } hat die Wertung { $rating }
flaw-wrong-level = die Wertung { $rating } und { $minutes } Minuten ergeben nicht die Stufe „{ $level }“
flaw-no-progress = die Einstufung soll ab dem Spielstand gelten, aber es gibt keinen
flaw-fallback-not-used = laut Einstufung war Backtracking nötig, aber kein Schritt verwendet es
flaw-fallback-hidden = laut Einstufung war kein Backtracking nötig, aber ein Schritt verwendet es
flaw-wrong-field = die Schritte passen nicht zum Feld `{ $field }` der Einstufung

## What a value should have been

expected-whole-number = erwartet wird eine kleine ganze Zahl
expected-hint-level = erwartet wird eine Stufe von 1 bis 4
expected-step-number = erwartet wird die Nummer eines Schritts, ab 1
expected-cell-and-digit = erwartet werden eine Zelle und eine Ziffer, etwa r4c4=5
expected-move = erwartet wird ein Zug, etwa r4c5=6 zum Setzen einer Ziffer oder r4c5-6 zum Streichen eines Kandidaten
expected-bounds = erwartet wird eine Zahl oder zwei in aufsteigender Folge, etwa 24-30

## Faults in a publisher's profile

profile-unreadable = das lässt sich nicht lesen: { $cause }
profile-unknown-key = es gibt keinen Schlüssel „{ $key }“; erwartet wird { $known }
profile-too-long = die Datei überschreitet die Grenze von { $kib } KiB
profile-repeated-technique = { $id } ist zweimal aufgeführt
profile-ordered-and-left-out = { $id } steht in `order` und zugleich in `without`
profile-ordered-fallback = Backtracking kommt immer zuletzt und gehört darum nicht in `order`
profile-band-name = der Name einer Klasse muss eine Zeile mit 1 bis { $most } Zeichen sein
profile-repeated-band = zwei Klassen heißen „{ $name }“
profile-first-band-limited =
    die erste Klasse, „{ $name }“, ist für Rätsel, die keine andere erreichen, und hat darum weder `minutes` noch
    `rating`
profile-band-unlimited = die Klasse „{ $name }“ braucht `minutes` oder `rating`
profile-band-limit = `minutes` oder `rating` der Klasse „{ $name }“ muss über 0 liegen
profile-bands-fall = die Klasse „{ $name }“ muss oberhalb der Klassen davor beginnen; nenne die leichteste zuerst
profile-too-many-bands = es darf höchstens { $most } Klassen geben

## Faults in a catalogue of messages

catalogue-syntax = das ist keine Meldung in der Syntax von Fluent: { $cause }
catalogue-unknown =
    es gibt keine Meldung „{ $id }“{ COUNT($nearest) ->
        [0] { "" }
       *[other] ; meinst du { $nearest }?
    }
catalogue-repeated = es gibt schon eine Meldung „{ $id }“
catalogue-no-words = die Meldung „{ $id }“ hat keinen Text
catalogue-lost-forms = die Meldung „{ $id }“ braucht auch { $forms }, weil andere Meldungen das verlangen
catalogue-unknown-variable =
    die Meldung hat keine Variable ${ $name }; { COUNT($known) ->
        [0] sie hat gar keine
       *[other] erwartet wird { $known }
    }
catalogue-unknown-function =
    { $name } lässt sich so nicht aufrufen; erwartet wird COUNT($x), KIND($x) oder FORM($x, "form")
catalogue-unusable = die Meldung „{ $id }“ lässt sich nicht zusammensetzen: { $cause }
catalogue-control-character = der Text enthält ein Steuerzeichen
catalogue-not-utf8 = der Text ist kein UTF-8; speichere die Datei als UTF-8
catalogue-too-long = die Meldungen überschreiten die Grenze von { $kib } KiB
catalogue-too-deep = die Klammern sind tiefer verschachtelt als die erlaubten { $levels } Ebenen

## The command line

cli-on-line = Zeile { $line }: { $words }
cli-rules-read = Als { $variant } gelesen.
cli-picture-as-read =
    so wurde das Gitter gelesen, als { $variant }, mit ? hinter jeder zu prüfenden Zelle{ $has_entries ->
        [yes] { " " }und u vor jedem Eintrag
       *[no] { "" }
    }:{ $grid }
cli-next-puzzle =
    Rätsel { $number }{ $line ->
        [0] { "" }
       *[other] , Zeile { $line }
    }
cli-mistake = Da steckt ein Fehler – { $error }. `hyper hint --level 4` sagt dir, warum.
cli-partial-notes = Falls deine Notizen unvollständig sind, gib --ignore-notes an.

## An error, and what to type next

cli-advice-other-rules = { $error } (gib dafür { $flags } an)
cli-advice-ignore-notes = { $error } (falls die Notizen unvollständig sind, gib --ignore-notes an)
cli-advice-add-cages = { $error }, gib also --cages an
cli-advice-name-technique = { $error }, nenne also eine mit --needs
cli-advice-list-techniques = { $error } (`hyper techniques` listet sie auf)
cli-advice-another-seed = { $error }; versuche es also mit einem anderen --seed, oder verlange weniger
cli-advice-another-font = { $error }; gib mit --font eine Schrift an, die es enthält
cli-advice-leave-out = { $error }; lass { $flags } weg

## The table of grades

cli-column-line = Zeile
cli-column-level = Stufe
cli-column-band = Klasse
cli-column-rating = Wertung
cli-column-minutes = Minuten
cli-column-why = Grund

cli-unchecked-solution = die Lösung wurde nicht geprüft: { $cause }
cli-grade-rules = { $variant }
cli-grade-from-progress = nur der Rest ab dem Spielstand
cli-grade-extrapolated = Minuten hochgerechnet
cli-grade-box-notes = Notizen als Blocknotizen gelesen
cli-grade-notes-set-aside = manche Notizen bleiben außen vor
cli-grade-full = das Gitter ist voll
cli-grade-hardest =
    { $technique } in Schritt { $step }, bei { $empty ->
        [one] einer leeren Zelle
       *[other] { $empty } leeren Zellen
    }; verwendet { $uses }
cli-grade-no-windows = braucht seine Fenster nicht
cli-grade-technique = { $name }
cli-grade-failed = { $error }

cli-summary =
    { $count } Rätsel{ $from_progress ->
        [0] { "" }
       *[other] , davon { $from_progress } ab dem Spielstand eingestuft
    }
cli-summary-no-grade = nicht eingestuft

## Progress bars

cli-graded = { $count } eingestuft
cli-graded-and-left = { $count } eingestuft, noch { $time }
cli-made = { $count } von { $total } erzeugt, in { $time }

## Proofs

cli-all-proved =
    { $proved ->
        [one] der einzige Schritt ist bewiesen
       *[other] alle { $proved } Schritte bewiesen
    }
cli-some-proved =
    { $proved ->
        [one] { $proved } Schritt
       *[other] { $proved } Schritte
    } bewiesen; { $searched } durch Backtracking, im Einklang mit der Lösung
cli-rating-unchecked =
    die Wertung wird nicht geprüft, weil die Reihenfolge eines Profils höher gewertete Schritte gewählt hat
cli-no-trace = die Eingabe enthält kein Lösungsprotokoll
cli-trace-limit = ein Lösungsprotokoll darf höchstens { $mib } MiB groß sein

## Files

cli-no-input =
    keine Eingabe: nenne eine Datei, gib das Rätsel als Argument an oder übergib es per Pipe (`-` liest vom Terminal)
cli-cannot-read = { $path } lässt sich nicht lesen: { $cause }
cli-file-limit = die Datei überschreitet die Grenze von { $mib } MiB
cli-cannot-write = { $path } lässt sich nicht schreiben: { $cause }
cli-cannot-write-output = die Ausgabe lässt sich nicht schreiben: { $cause }
cli-is-input = das ist die Eingabe; wähle einen anderen Namen
cli-read-only = die Datei ist schreibgeschützt
cli-output-is-input = die Ausgabe geht in die Eingabedatei; leite sie in eine andere um
cli-backup = der bisherige Inhalt bleibt als { $path } erhalten
cli-saved-tutorial =
    { $file } gespeichert, dazu { $count ->
        [one] { $count } Bild
       *[other] { $count } Bilder
    } in { $folder }
cli-saved-pictures =
    { $count ->
        [one] { $count } Bild
       *[other] { $count } Bilder
    } in { $folder } gespeichert; leg das Markdown neben diesem Ordner ab
cli-worker-stopped = interner Fehler: ein Arbeitsthread wurde beendet

## Flags that do not go together

cli-output-needs-markdown = --output braucht --format markdown; leite andere Formate mit > um
cli-json-is-whole = JSON enthält immer das ganze Protokoll und erlaubt darum weder --steps noch --title
cli-name-is-for-one =
    --name gilt für ein einzelnes Rätsel, aber die Eingabe hat{ $line ->
        [0] { "" }
       *[other] { " " }in Zeile { $line }
    } ein zweites
cli-one-puzzle-only =
    { $document ->
        [html] eine HTML-Seite
       *[svg] ein SVG-Bild
    } zeigt nur ein Rätsel, aber die Eingabe hat{ $line ->
        [0] { "" }
       *[other] { " " }in Zeile { $line }
    } ein zweites
cli-columns-need-csv = --keep-columns braucht --format csv
cli-columns-need-header =
    --keep-columns braucht CSV oder TSV mit Kopfzeile, und über Zeile { $line } steht keine; falls die Spalte nicht
    `puzzle`, `quizzes` oder `grid` heißt, nenne sie mit --column

## Books

cli-needs-pdf = der Name bei --output muss auf .pdf enden
cli-same-puzzle = dasselbe Rätsel wie in Zeile { $earlier }, vielleicht umgeformt
cli-same-puzzle-in-list = dasselbe Rätsel wie Nummer { $earlier } der Eingabe, vielleicht umgeformt
cli-lessons-need-drills = --lessons braucht Übungen, wie `hyper generate --drill --format json` sie erzeugt
cli-no-book = es wurde kein Buch geschrieben; korrigiere oder entferne diese Rätsel

## The playground's menu and controls

play-page-title = Hyper-Sudoku
play-new = Neu
play-games = Spiele
play-solve = Lösen
play-learn = Lernen
play-share = Teilen

play-undo = Zurück
play-redo = Vor
play-erase = Radieren
play-blank = Leer
play-back = Kürzen
play-done = Fertig
play-clear = Leeren
play-all-notes = Notizen
play-why-not = Geht das?
play-hint = Tipp
play-hint-where = Wo?
play-hint-which = Welche?
play-hint-show = Zeigen

play-pen-digit = Ziffer
play-pen-cell-note = Zellnotiz
play-pen-box-note = Blocknotiz
play-coach = Coach

play-close = Schließen
play-cancel = Abbrechen
play-play = Spielen
play-open = Öffnen
play-lesson = Lektion
play-apply = Anwenden
play-delete = Löschen
play-new-puzzle = Neues Rätsel

## Names for a screen reader

play-menu = Menü
play-language = Sprache
play-board = Gitter
play-messages = Meldungen
play-controls = Bedienelemente
play-pens = Was eine Ziffer einträgt
play-digits = Ziffern
play-zoom = Das Gitter vergrößern
play-link = Link
play-rules = Regeln
play-earlier-step = Vorheriger Schritt
play-later-step = Nächster Schritt
play-cell = Zeile { $row }, Spalte { $column }
play-cell-given = Vorgabe { $digit }
play-cell-entry = deine { $digit }
play-cell-empty = leer
play-cell-notes = Notizen { $digits }
play-cell-box-notes = Blocknotizen { $digits }
play-cell-at-fault = fehlerhaft
play-cell-region = Region { $letter }
play-comma = { ", " }

## Kinds of puzzle, in menus

play-kind-classic = Klassisch
play-kind-hyper = Hyper
play-kind-x = Diagonal
play-kind-hyper-x = Hyper-Diagonal
play-kind-percent = Prozent
play-kind-disjoint-groups = Positionsgruppen
play-kind-asterisk = Stern
play-kind-centre-dot = Mittelpunkt
play-kind-girandola = Girandola
play-kind-killer = Killer
play-kind-jigsaw = Freiform
play-detect-rules = Regeln erkennen

## While the player waits

play-making = Rätsel wird erzeugt…
play-reading = Wird gelesen…
play-checking = Rätsel wird geprüft…
play-grading = Wird eingestuft…
play-thinking = Einen Moment…
play-solving = Wird gelöst…
play-finding-example = Beispiel wird gesucht…
play-finding-position = Stellung wird gesucht…
play-reviewing = Deine Züge werden geprüft…

## Playing

play-level = { $level } · ca. { $minutes } Min.
play-how-to =
    Wähle eine Zelle, dann eine Ziffer. Zellnotizen sind alles, was in einer Zelle noch stehen kann; Blocknotizen sind
    die einzigen Plätze einer Ziffer in ihrem Block.
play-solved = Gelöst. Gut gemacht!
play-unsaved = Nicht gespeichert
play-cannot-save =
    Dieser Browser speichert das Spiel nicht. Sichere es mit „Teilen“, oder lösche unter „Spiele“ alte Spiele, um Platz
    zu schaffen.
play-save-damaged = Dein gespeichertes Spiel ließ sich nicht lesen und wurde beiseitegelegt. Hier ist ein anderes.
play-link-copied = Der Link zu dieser Stellung wurde kopiert.
play-link-to-copy = Kopiere diesen Link zur Stellung.
play-restarted = Das Rätsel steht wieder am Anfang. Mit „Zurück“ holst du deine Einträge wieder.

## Hints in the playground

play-ask-why-not = Wähle eine leere Zelle und dann die Ziffer, bei der du wissen willst, warum sie nicht geht.
play-pick-empty-cell = Wähle zuerst eine leere Zelle, dann die Ziffer.
play-step = Schritt { $number } von { $steps }: { $name }
play-key-step = Schritt { $number } von { $steps }, der Schlüsselzug: { $name }
play-key-step-later = Der Zug aus dem Tipp ist Schritt { $number }. Dieser hier kommt davor.
play-notes-will-move =
    Deine Zellnotizen werden als Blocknotizen gelesen. „Anwenden“ macht darum Blocknotizen daraus und trägt, was übrig
    bleibt, als Zellnotizen ein.
play-notes-moved = Deine Zellnotizen sind jetzt Blocknotizen. „Zurück“ macht das rückgängig.
play-erase-mistakes = Falsches ausradieren

## When something fails

play-failed = Das hat nicht geklappt – { $error }.
play-unplayable = Das lässt sich noch nicht spielen – { $error }.
play-advice-other-rules = Versuche es im Menü der Regeln mit { $rules }.
play-advice-ignore-notes =
    Falls deine Notizen nur einen Teil der Ziffern nennen, ergänze den Rest, oder radiere sie aus und nimm
    Blocknotizen.
play-advice-another-seed = Versuche es noch einmal, oder wähle etwas anderes.
play-error-no-solver = der Löser ließ sich nicht laden; lade die Seite neu
play-error-no-puzzle = der Text enthält kein Rätsel
play-error-bad-link = der Link ist beschädigt oder abgeschnitten, lass ihn dir also noch einmal geben
play-error-mistake = in deinem Gitter steckt ein Fehler. „Tipp“ führt dich hin

## A new puzzle

play-make-one = Erzeugen
play-kind = Art
play-level-label = Stufe
play-further-rules = Mit Bedingungen
play-paste-one = Einfügen
play-from-picture = Aus einem Bild lesen
play-take-photo = Foto aufnehmen
play-pick-picture = Bild wählen
play-picture-how-to = Du kannst auch einen Screenshot einfügen. Das Bild bleibt auf diesem Gerät.
play-check-reading = Gitter prüfen
play-your-picture = Dein Bild
play-check-reading-how-to = Wenn eine Zelle von deinem Bild abweicht, tippe sie an und wähle ihre Ziffer.
play-reading-doubt = Prüfe die markierten Zellen – { $error }.
play-reading-handwriting = Tippe eine markierte Zelle an, um deine Ziffer einzutragen – { $error }.
play-reading-marks = Drücke „Spielen“, um den Rest selbst einzuzeichnen – { $error }.
play-several-grids = Das Bild enthält { $count } Gitter. Das hier ist Nummer { $number }.
play-next-grid = Nächstes Gitter
play-as-given = Vorgabe
play-as-entry = Von mir
play-paste-example = Eine Zeile mit 81 Zellen, ein Gitter, JSON oder ein Link von f-puzzles oder sudokuwiki
play-type-one = Eintippen
play-size = Größe
play-empty-grid = Leeres Gitter
play-restart = Dieses neu beginnen
play-edit = Dieses bearbeiten
play-rules-guessed =
    Der Text nennt keine Regeln, und seine Vorgaben passen zu den Regeln „{ $rules }“. Um sie zu ändern, drücke „Neu“
    und dann „Dieses bearbeiten“.
play-several-puzzles = Der Text enthält { $count } Rätsel. Das hier ist das erste.
play-resumed =
    Dieses Rätsel hattest du schon begonnen, und hier hast du aufgehört. Unter „Neu“ kannst du von vorn anfangen.

## Typing a puzzle in

play-typing = Rätsel eintippen
play-typing-how-to =
    Tippe die Vorgaben ein, und drücke dann „Spielen“. Mit „Leer“, 0 oder der Leertaste bleibt eine Zelle leer.
    Käfige, Regionen und Zeichen findest du unter „Zeichne“.
play-typing-windows = Die Hyper-Fenster werden gezeigt, solange die Vorgaben dazu passen.
play-typing-keeps-work = Deine Ziffern und Notizen bleiben erhalten.
play-mend-guessed =
    Die Regeln waren geraten. Wähle die richtigen oder korrigiere die Vorgaben, und drücke dann „Spielen“.
play-mend = Korrigiere die Vorgaben oder die Regeln, und drücke dann „Spielen“.
play-put-aside = Weglegen
play-typed-kept = Was du eingetippt hast, findest du unter „Spiele“.

play-draw = Zeichne
play-tool-givens = Vorgaben
play-tool-regions = Regionen
play-whole-grid = Ganzes Gitter
play-draw-pair = Ziehe von einer Zelle zu ihrer Nachbarin, oder tippe beide an.
play-draw-set = Ziehe über die Zellen, oder tippe sie an. „Fertig“ schließt ab.
play-draw-line = Ziehe die Zellen entlang, oder tippe sie der Reihe nach an und drücke „Fertig“.
play-draw-circle = Beginne im Kreis. Hat er mehr als eine Zelle, gib ein, wie viele.
play-draw-copy = Zeichne dann die Kopie in derselben Reihenfolge.
play-draw-value = Gib dann die Zahl ein.
play-draw-other-value = Gib die Zahl ein, falls sie nicht { $usual } ist.
play-draw-digits = Gib dann die Ziffern ein.
play-draft = { $name }: { $cells }
play-mark-refused = Noch nicht gezeichnet – { $error }.
play-erasing =
    Tippe auf eine Zelle, um auszuradieren, was darauf gezeichnet ist. Drücke noch einmal „Radieren“, um
    weiterzuzeichnen.
play-region-progress = Region { $letter }: { $count } von { $side } Zellen
play-draw-regions =
    Ziehe über ihre Zellen, oder tippe sie an. Ist sie voll, beginnt die nächste. Ein Buchstabe wählt eine andere.
play-finish-regions = Zeichne erst die Regionen fertig: Jede braucht { $side } Zellen.

play-live-proper = Eindeutig: { $level }, ca. { $minutes } Min.
play-live-several = Mehrere Lösungen
play-live-none = Keine Lösung
play-live-unknown = Nicht zu prüfen
play-live-faulty = Etwas stimmt nicht
play-live-regions = Regionen unfertig

## The list of games

play-your-games = Deine Spiele
play-game-typing = wird eingetippt, bisher { $count }
play-game-solved = gelöst
play-game-filled = { $filled } von { $cells } gefüllt
play-game-not-begun = nicht begonnen
play-game-unsaved = nicht gespeichert
play-game-open = Geöffnet
play-game-damaged = Ein unlesbarer Spielstand
play-game-the-damaged = den unlesbaren Spielstand
play-delete-game = Lösche { $game }
play-delete-confirm = Willst du { $game } löschen? Das lässt sich nicht rückgängig machen.
play-course = Der Kurs
play-course-progress = { $count } von { $lessons } gelernt
play-course-next = Weiter: { $name }
play-learned = Gelernt
play-stage-first = Erste Schritte
play-stage-notes = Kandidaten streichen
play-stage-patterns = Schwerere Muster
play-stage-chains = Ketten und mehr
play-stage-hyper = Für Hyper
play-stage-killer = Für Killer
play-stage-jigsaw = Für Freiform
play-stage-constraints = Für Punkte, Linien und andere Zeichen

## Lessons, grades and walk-throughs

play-techniques = Techniken
play-practise = Üben
play-practice-title = Übung: { $name }
play-practice-place = Trage als Antwort die Ziffer ein.
play-practice-remove = Streiche als Antwort einen Kandidaten; wähle dazu „Zellnotiz“.
play-practice-found = Du hast es gefunden!
play-practice-shown = Das ist der Zug. Finde einen, bevor er gezeigt wird, dann wird die Lektion abgehakt.
play-practice-other = Das stimmt, aber der einfachste Beweis kommt ohne die Technik aus, die du übst.
play-another = Noch eine
play-next-lesson = Nächste Lektion
play-try-again = Noch einmal
play-coach-on = Der Coach beurteilt jede Ziffer, die du einträgst, und jede Zellnotiz, die du streichst.
play-show-why = Warum?
play-take-back = Zug zurück
play-none-lucky = Keiner deiner Züge war ein Glückstreffer.
play-some-lucky =
    { $count ->
        [one] Einer deiner Züge war Glück: Er war richtig, ließ sich aber noch nicht folgern. Wähle ihn, um die Stellung davor zu sehen.
       *[other] { $count } deiner Züge waren Glück: Sie waren richtig, ließen sich aber noch nicht folgern. Wähle einen, um die Stellung davor zu sehen.
    }
play-move-place = { $digit } in { $cell }
play-move-remove = Keine { $digit } in { $cell }
play-grade-and-solve = Einstufen und lösen
play-walk-introduction =
    Geh den Lösungsweg Schritt für Schritt durch. Dein eigenes Gitter bleibt, wie es ist. Die Einstufung unten gilt für
    das Rätsel von Anfang an.
play-from-here = Ab meinem Stand
play-from-start = Von Anfang an
play-walk-through = Lösungsweg
play-grade-level = { $level }, nach Zeit und schwerstem Schritt
play-time = Zeit
play-grade-time = Etwa { $minutes } Min. bei durchschnittlicher Spielstärke
play-hardest-step = Schwerster Schritt
play-grade-hardest = { $name }, Wertung { $rating }
play-grade-no-step = Keiner
