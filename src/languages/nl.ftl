### Dutch (Netherlands), model-translated from the English. The reader is "je".
###
### Terms: cell vakje, house eenheid, box blok, window venster, region gebied, cage kooi, grid rooster,
### to see zien, place plek, to remove schrappen, note notitie, given startcijfer, link schakel, line of a
### chain regel, row or column lijn, key move sleutelzet, rating score, band klasse, trace oplosverslag.
### Of the rules: mark or sign teken, bulb bol, tip top, between line tussenlijn, whisper fluisterlijn, run serie,
### clone kloon, area vlak, given pencil marks gegeven kandidaten, outranking overtreffen.
###
### Forms: .bijzin is a clause with its verb last, and .inversie one with its verb first. .de and .een give
### each digit of a list its article, and .in gives each loss its preposition. .blok names the box in a place,
### and .met names a variant after "Killersudoku" or "Vormsudoku".

## The language

between-sentences = { " " }
sentence = { $clauses }.
aside = { " " }({ $note })

## Lists

list-comma = { ", " }
list-and = { " en " }
list-or = { " of " }
list-nor = { ", en ook niet " }
list-second-clause = { ", en " }
list-semicolon = { "; " }
list-last-clause = { "; en " }
list-second-phrase = { ", en " }
list-last-label = { " en " }

## Digits

digit = { $digit }
    .de = de { $digit }
    .een = een { $digit }

## Rules beyond houses

constraint-leaves-no-room = { $name } laat geen ruimte voor { $digits } in { $cell }.
constraint-broken = { $held }, en dat past niet bij { $name }.
constraint-cell-holds = { $cell } is { $digit }
cage = Killerkooi
title-cage = Killer
at-constraint = voorwaarde { $number } ({ $rule })
at-mark = `{ $name }` bij { $cell }
flaw-unknown-constraint = de puzzel heeft geen voorwaarde met index { $index }
constraint-too-many = een puzzel mag hoogstens { $most } voorwaarden hebben
constraint-missing-key = `{ $key }` ontbreekt
constraint-other-key = `{ $key }` hoort er niet bij
constraint-repeats-cell = { $cell } staat er twee keer in
constraint-not-neighbours = er zijn twee vakjes nodig die een zijde delen
constraint-not-outside = ze moet buiten het rooster staan, aan het begin van haar vakjes
constraint-too-many-digits = er mogen hoogstens { $most } cijfers in staan
constraint-repeated = deze staat twee keer in de lijst
constraint-too-long = er mogen hoogstens { $most } vakjes in zitten, niet { $count }

cells-see-each-other = { $cells } zien elkaar
digits-from-to = { $first } t/m { $last }
claim-among =
    { $cells } { $count ->
        [one] is
       *[other] zijn elk
    } { $digits }
claim-not-among =
    { $cells } { $count ->
        [one] is
       *[other] zijn
    } geen { $digits }
so-claim = Dus { $claim }.
suppose-digit-lacking = Stel dat er geen { $digit } staat in { $places }.
cell-would-starve = Dan blijft er voor { $cell } niets over.

error-givens-in-sight = { $one } en { $other } bevatten allebei een { $digit } en liggen { $distance } van elkaar
cells-apart = { $cells } liggen { $distance } van elkaar
by-conditions = door { $names }
reason-in-sight = de { $digit } in { $there } staat { $distance } verderop
coloring-wrap-apart = Maar { $note }, dus hun groep is de verkeerde.

title-anti-knight = Anti-paardensprong
anti-knight = Anti-paardensprong
anti-king = Anti-koningszet
anti-knight-rule = Vakjes die een paardensprong van elkaar liggen, bevatten verschillende cijfers.
anti-knight-move = een paardensprong

title-arrow = Pijlen
arrow = Pijl
arrow-summary = cijfers die te groot of te klein zijn voor een pijl en zijn cirkel
arrow-other-names = pijlsom
arrow-lesson =
    De cijfers op een pijl zijn samen het getal in zijn cirkel. Begin met zijn kleinste som: drie vakjes in één blok
    zijn samen minstens 1+2+3 = 6, dus hun cirkel is 6 of meer. Vakjes die elkaar niet zien, mogen een cijfer herhalen
    en komen lager uit.

    Reken dan terug. Eén vakje is hoogstens de hoogste kandidaat van de cirkel, min de kleinste som van de rest van de
    pijl. Is de cirkel bekend, dan lijkt de pijl veel op een kooi. Een cirkel van meer vakjes vormt een getal, met de
    tientallen voorop.
arrow-rule = De cijfers op een pijl zijn samen het getal in zijn cirkel, en mogen zich herhalen.
arrow-name = de pijl van { $circle } naar { $tip }
arrow-long-circle = de cirkel mag hoogstens 3 vakjes hebben
arrow-out-of-reach = de vakjes zijn samen { $least } tot { $most }, en de cirkel is { $lowest } tot { $highest }
arrow-circle = de cirkel in { $cells }
arrow-rest = de rest van de pijl
arrow-rest-of-circle = de rest van zijn cirkel
arrow-place =
    In { $cell } staan de { $weight ->
        [1] eenheden
        [10] tientallen
       *[other] honderdtallen
    } van de cirkel.
arrow-notes-circle =
    Een pijl van { $count } vakjes{ $sight ->
        [all] { " " }die elkaar zien,
        [none] { " " }die elkaar niet zien,
       *[some] , waarvan sommige elkaar zien,
    } is minstens { $amount }, en zijn cirkel dus ook.
arrow-notes-cells = Een vakje op een pijl is hoogstens { $highest } min de kleinste som van de rest.

title-little-killer = Kleine killer
little-killer = Kleine killer
little-killer-summary = cijfers die te groot of te klein zijn voor de som van een diagonaal
little-killer-other-names = diagonaalsom
little-killer-lesson =
    Een getal buiten het rooster is de som van de diagonaal die het aanwijst. Cijfers mogen zich daar herhalen, maar
    niet binnen één blok. Kijk eerst naar de getallen die heel klein of heel groot zijn voor hun lengte.

    Geef alle vakjes op één na hun laagste waarde, en het laatste is hoogstens wat overblijft. Zijn drie vakjes in één
    blok samen 8, dan zijn twee ervan minstens 1+2 = 3, dus het derde is hoogstens 5. Hun hoogste waarde geeft op
    dezelfde manier zijn laagste.
little-killer-rule =
    Een getal met een pijltje is de som van de diagonaal die het aanwijst, waarop cijfers zich mogen herhalen.
little-killer-name = de diagonaal met som { $total } vanaf { $first }
little-killer-rest = de rest van de diagonaal met som { $total } vanaf { $first }
little-killer-out-of-reach = de vakjes zijn samen { $least } tot { $most }, niet { $value }

title-region-sum = Gebiedsom
region-sum = Gebiedsomlijn
region-sum-summary = cijfers waarmee een stuk van een lijn niet op de som van een ander stuk uitkomt
region-sum-other-names = gelijke-somlijn
region-sum-lesson =
    De randen van de blokken snijden de lijn in stukken, die allemaal dezelfde som hebben. Vergelijk het kortste stuk
    met het langste. Drie vakjes zijn samen minstens 1+2+3 = 6 en één vakje is hoogstens 9, dus een lijn met beide
    heeft een som van 6 tot 9.

    Zodra één stuk bekend is, is elk ander stuk een kooi met die som. Komt de lijn terug in een blok, dan is elk
    bezoek een eigen stuk.
region-sum-rule = De randen van de blokken snijden een blauwe lijn in stukken die allemaal dezelfde som hebben.
region-sum-name = de gebiedsomlijn door { $cells }
region-sum-out-of-reach = de stukken van { $short } en van { $long } vakjes kunnen niet dezelfde som hebben
region-sum-alone = { $cell } is in zijn eentje een stuk.
region-sum-stretch = het lijnstuk { $terms }
region-sum-rest = de rest van het stuk { $terms }
region-sum-notes =
    Een stuk van { $other } is { $is_most ->
        [yes] hoogstens { $amount }, dus een stuk van { $own } op die lijn heeft geen cijfer boven
       *[no] minstens { $amount }, dus een stuk van { $own } op die lijn heeft geen cijfer onder
    } de { $limit }.

balance-part =
    { $part } is { $how ->
        [least] minstens { $amount }
        [most] hoogstens { $amount }
        [not] nooit { $amount }
       *[just] { $amount }
    }
balance-all-in = alle in { $house }
balance-peers-differ = vakjes die elkaar zien, verschillen
balance-so =
    Dus { $cells } { $count ->
        [one] is
       *[other] zijn elk
    } { $is_most ->
        [yes] hoogstens
       *[no] minstens
    } { $limit }.
balance-one-cell = { $name } heeft maar één vakje.
balance-combinations =
    { $name } { $count ->
        [0] vraagt
       *[other] heeft al { $held }, en vraagt
    } van { $cells }{ $differ } samen { $totals }: { $sets }.
balance-ways = { $name } kan alleen { $sums } zijn.
balance-sees =
    { $cells } { $count ->
        [one] ziet
       *[other] zien
    } { $held }.
balance-repeats =
    Met { $digits } in { $cells } klopt { $name } alleen als een cijfer zich herhaalt in vakjes die elkaar zien.
balance-repeats-in =
    Met { $digits } in { $cells } vraagt { $name } om { $sums }, maar die gelijke cijfers zouden elkaar zien.

title-sandwich = Sandwich
sandwich = Sandwich
sandwich-summary = waar de korsten van een sandwich kunnen staan, en wat ertussen past
sandwich-other-names = tussen 1 en 9
sandwich-lesson =
    Een getal is de som van de cijfers tussen het laagste en het hoogste van zijn lijn. Die twee zijn de korsten, en
    wat ertussen ligt is het beleg. Zoek eerst de korsten. In een rooster van 9×9 heeft beleg met som 10 twee of drie
    vakjes, dus de 1 en de 9 staan drie of vier vakjes uit elkaar. Bij 0 staan ze naast elkaar, en bij 35 aan de twee
    uiteinden.

    Zijn de korsten bekend, dan is het beleg een kooi zonder 1 of 9. Een cijfer dat erin moet, verdwijnt uit de vakjes
    buiten de korsten.
sandwich-rule =
    Een getal naast een rij of kolom is de som van de cijfers tussen het laagste en het hoogste cijfer daarin.
sandwich-name = de sandwich met som { $total } in { $house }
sandwich-needs-line = er is een hele rij of kolom nodig, op volgorde
sandwich-out-of-reach = geen cijfers tussen het laagste en het hoogste zijn samen { $value }
sandwich-crusts-are = { $name } heeft zijn korsten in { $cells }.
sandwich-widths =
    { $name } heeft { $most ->
        [0] zijn korsten naast elkaar
        [1] 1 vakje tussen zijn korsten
       *[other] { $widths } vakjes tussen zijn korsten
    }.
sandwich-no-room = Een korst in { $cells } laat geen ruimte voor de andere.
sandwich-other-crust = De { $other } staat in { $places }, dus de { $own } staat in { $cells }.
sandwich-no-partner = Bij een { $own } in { $cells } hoort de { $other } in { $places }, en daar kan die niet staan.
sandwich-third-crust = Met korsten in { $cells } blijft er niets over voor { $cell }.
sandwich-past-total =
    Tussen { $cells } zou het beleg { $is_most ->
        [yes] hoogstens
       *[no] minstens
    } { $amount } zijn.
sandwich-unfit = Tussen { $cells } zou het beleg { $sets } zijn, en dat laten de kandidaten van de lijn niet toe.
sandwich-no-filling = Tussen { $cells } laten de kandidaten van de lijn geen beleg met die som toe.
sandwich-placings = Van korst tot korst kan hij alleen { $pairs } beslaan.
sandwich-is-crust =
    Dus { $cells } { $count ->
        [one] is een korst
       *[other] zijn de korsten
    }.
sandwich-inside =
    { $is_sure ->
        [yes] Het beleg omvat { $cells }, en
       *[no] Beleg dat { $cells } omvat,
    } kan alleen { $filling } zijn.
sandwich-outside =
    { $is_sure ->
        [yes] Het beleg ligt buiten { $cells }, en
       *[no] Beleg buiten { $cells }
    } kan alleen { $filling } zijn, dus het gebruikt { FORM($digits, "de") }.
sandwich-made-from = uit { $digits } opgebouwd
sandwich-misfit = Met { $digits } in { $cells } past de rest ervan niet in de andere vakjes.

title-xv = XV
xv = X of V
xv-summary = cijfers zonder partner aan de andere kant van een X of een V
xv-other-names = XV-paar
xv-lesson =
    De twee cijfers bij een V zijn samen 5, dus 1 en 4, of 2 en 3. Bij een X zijn ze samen 10: 1 en 9, 2 en 8, 3 en 7,
    of 4 en 6. Bij geen van beide staat ooit een 5.

    Elk cijfer heeft maar één partner. Verdwijnt een cijfer aan de ene kant, dan verdwijnt zijn partner aan de andere.
    Een vakje tussen een V en een X is 1 tot 4, en het vakje aan de andere kant van de X is 6 tot 9.
xv-rule = Twee vakjes met een X ertussen zijn samen 10, en met een V samen 5.
xv-name = de { $letter } tussen { $cells }
xv-across = aan de andere kant van de { $letter }
xv-pairs = Elke { $letter } is { $sets }.
xv-bad-value = de waarde moet 5 of 10 zijn
xv-out-of-reach = geen twee cijfers van dit rooster zijn samen 10

no-xv = Geen X of V
no-xv-summary = cijfers die met een buurvakje 5 of 10 zouden geven, waar geen X of V staat
no-xv-other-names = ontbrekende X, ontbrekende V
no-xv-lesson =
    Bij deze regel is elke X en V gegeven. Een 3 haalt dus de 2 en de 7 weg uit elk buurvakje zonder letter ertussen.

    Kandidaten kunnen dat ook. Een vakje dat 3 of 7 is, haalt beide uit die buurvakjes weg, want elk zou eraan gelijk
    zijn of er 10 mee geven. Een vakje dat 4 of 9 is, haalt de 1 weg.
no-xv-rule = Buurvakjes zonder X of V ertussen zijn samen geen 5 en geen 10.
no-xv-name = de regel dat elke X en V gegeven is
no-xv-rules-out =
    { $other } is { $digits }. Zonder X of V ertussen kan { $cell } { $equal ->
        [yes] daar niet gelijk aan zijn, en er
       *[no] daar
    } geen 5 of 10 mee geven. Dat sluit { $lost } uit.

title-anti-king = Anti-koningszet
anti-king-rule = Vakjes die een koningszet van elkaar liggen, en elkaar dus raken, bevatten verschillende cijfers.
anti-king-move = een koningszet

title-kropki = Kropki
dot-bad-value = de waarde moet van { $least } tot en met { $most } zijn, niet { $value }
dot-allows = { $other } is { $digits }, dus { $across } is { $cell } { $allowed }.
dot-needs = Bij { $digits } in { $cell } hoort { $across } { $needed }, en dat kan { $other } niet zijn.
dot-never = Geen van de twee vakjes is dus een { $digits }.

white-dot = Witte stip
white-dot-summary = cijfers zonder opeenvolgende partner aan de andere kant van een witte stip
white-dot-other-names = verschilstip
white-dot-lesson =
    Een witte stip verbindt twee cijfers die 1 verschillen, of zoveel als erin staat. Elke kandidaat aan de ene kant
    heeft dus een partner aan de andere kant nodig: een 4 een 3 of een 5, en een 1 een 2.

    Kijk opnieuw zodra een van de twee vakjes is ingevuld of een kandidaat verliest. Een kandidaat zonder partners
    valt ook af, en dat kan doorwerken langs een reeks stippen.
white-dot-rule =
    { $value ->
        [1] Een witte stip verbindt opeenvolgende cijfers.
       *[other] Een witte stip met een { $value } verbindt cijfers die { $value } verschillen.
    }
white-dot-name = de witte stip tussen { $cells }
white-dot-across =
    { $value ->
        [1] aan de andere kant van de witte stip
       *[other] aan de andere kant van de witte stip met een { $value }
    }

black-dot = Zwarte stip
black-dot-summary = cijfers zonder helft of dubbele aan de andere kant van een zwarte stip
black-dot-other-names = verhoudingsstip
black-dot-lesson =
    Een zwarte stip verbindt een cijfer met het dubbele ervan. Met de cijfers 1 tot en met 9 is dat 1 en 2, 2 en 4,
    4 en 8, of 3 en 6. Er staat dus nooit een 5, 7 of 9 naast, en daarom zijn zwarte stippen een goed begin.

    Elke kandidaat aan de ene kant heeft zijn helft of zijn dubbele aan de andere kant nodig, en valt anders af. Bij
    een stip met een getal erin vermenigvuldig je met dat getal.
black-dot-rule =
    { $value ->
        [2] Een zwarte stip verbindt een cijfer met het dubbele ervan.
       *[other] Een zwarte stip met een { $value } verbindt een cijfer met { $value } keer dat cijfer.
    }
black-dot-name = de zwarte stip tussen { $cells }
black-dot-across =
    { $value ->
        [2] aan de andere kant van de zwarte stip
       *[other] aan de andere kant van de zwarte stip met een { $value }
    }

no-dot-rules-out =
    { $other } is { $digits }. { $dots ->
        [yes] Zonder stip ertussen
       *[no] Als buurvakje
    } kan { $cell } { $equal ->
        [yes] niet hetzelfde zijn en{ " " }
       *[no] { "" }
    }{ $relation ->
        [consecutive] niet 1 hoger of lager
       *[double] niet het dubbele of de helft
    } zijn. Dat sluit { $lost } uit.

title-non-consecutive = Niet-opeenvolgend
non-consecutive = Niet opeenvolgend
non-consecutive-summary = cijfers die 1 zouden verschillen van een buurvakje, waar geen stip staat
non-consecutive-other-names = ontbrekende witte stip
non-consecutive-lesson =
    Bij deze regel zijn buurvakjes alleen opeenvolgend waar een stip dat aangeeft. Een 4 haalt dus de 3 en de 5 weg uit
    elk vakje ernaast waarmee hij geen stip deelt.

    Kandidaten kunnen dat ook. Een vakje dat 4 of 6 is, haalt de 5 uit die buren weg. Een vakje dat 4 of 5 is, haalt
    de 4 en de 5 allebei weg, want elk zou gelijk of opeenvolgend zijn.
non-consecutive-rule = Buurvakjes zonder stip ertussen zijn niet opeenvolgend.
non-consecutive-name = het verbod op opeenvolgende buren

title-no-doubles = Zonder-dubbele
no-doubles = Geen dubbele
no-doubles-summary = cijfers die het dubbele of de helft van een buurvakje zouden zijn, waar geen stip staat
no-doubles-other-names = ontbrekende zwarte stip
no-doubles-lesson =
    Bij deze regel is een vakje alleen het dubbele van zijn buur waar een stip dat aangeeft. Een 4 haalt dus de 2 en de
    8 weg uit elk vakje ernaast waarmee hij geen stip deelt.

    Kandidaten kunnen dat ook. Een vakje dat 2 of 8 is, haalt de 4 uit die buren weg, en een vakje dat 3 of 6 is, de 3
    en de 6 allebei. Een stip tussen 1 en 2 mag beide kleuren hebben.
no-doubles-rule = Van twee buurvakjes zonder stip ertussen is het ene nooit het dubbele van het andere.
no-doubles-name = het verbod op een cijfer naast zijn dubbele

constrained-single = Single door een voorwaarde
constrained-single-by = { $name } (single)
constraint-rules-out = Dat sluit { $cells } uit.
twins-equal = { $name } geeft die twee vakjes hetzelfde cijfer.
twins-kept-out = Voor { $cell } geldt: { $reasons }.
constrained-single-summary = een cijfer dat volgt uit een lijn, een stip of een andere voorwaarde, samen met de cijfers op het bord
constrained-single-other-names = { "" }
constrained-single-lesson =
    Een voorwaarde naast een cijfer laat voor een vakje vaak weinig over: aan de andere kant van een witte stip naast
    een 4 staat een 3 of een 5. Staan die cijfers op één na al in de eenheden van het vakje, dan krijgt het dat ene.

    Hetzelfde geldt voor een eenheid die een cijfer nodig heeft: streep de vakjes weg die het cijfer zien, en daarna de
    vakjes waar een voorwaarde het verbiedt. Notities zijn niet nodig, dus kijk rond elk cijfer zodra je het invult.

constraint-must-hold = Cijfer vast in een voorwaarde
constraint-must-hold-summary = een cijfer dat voorkomt in elke invulling van een lijn, een stip of een andere voorwaarde
constraint-must-hold-other-names = { "" }
constraint-must-hold-lesson =
    Ga na hoe een voorwaarde nog kan worden ingevuld. Bij een witte stip kan misschien alleen nog 4 en 5, of 5 en 6.
    Komt een cijfer in elke invulling voor, dan staat het in een van de vakjes van de voorwaarde.

    Een vakje dat al zijn plekken daar ziet, kan het dus niet bevatten. De twee vakjes van een stip delen een rij of
    een kolom, en vaak een blok.
constraint-ways = { $name } laat alleen { $ways } toe, dus { $places } is { $digit }.
role-needed-digit = plekken voor het cijfer dat nodig is
constraint-so-one-is = Er staat dus een { $digit } in { $places }.

constraint-notes = Notities
constraint-notes-summary = wat lijnen, stippen en andere voorwaarden uit zichzelf toelaten
constraint-notes-other-names = { "" }
constraint-notes-lesson =
    Sommige voorwaarden sluiten al cijfers uit voordat er iets op het bord staat. Naast een zwarte stip staat nooit een
    5, 7 of 9, want die zijn niet de helft of het dubbele van een ander cijfer.

    Noteer voor al die vakjes in één keer wat er overblijft. Ze hebben dan de minste kandidaten, dus daar kijk je
    verder.
constraint-notes-many = Noteer dat in { $count } vakjes. Bijvoorbeeld: { $claim }.

constraint-string = Reeks voorwaarden
constraint-string-summary = de paar invullingen van vakjes die door stippen of andere tekens verbonden zijn
constraint-string-other-names = stippenketting
constraint-string-lesson =
    Volg drie of meer vakjes die elk met een teken aan het volgende vastzitten. Als zijn twee buren elkaar zien, heeft
    een vakje in het midden twee verschillende partners nodig. Twee zwarte stippen op een rij laten dus alleen 1-2-4 of
    2-4-8 toe, in beide richtingen.

    Schrijf elke invulling van de reeks uit. Een kandidaat die nergens in voorkomt, valt af. Een cijfer dat in alle
    invullingen zit, staat in de reeks, en verdwijnt uit de vakjes die al zijn plekken daar zien.
string-ways =
    Volg de tekens langs { $cells }. Vakjes die elkaar zien, verschillen{ $via }, dus er kan alleen { $ways } staan{ $reversible ->
        [yes] , of omgekeerd
       *[no] { "" }
    }.
string-holds-digit = Er staat dus altijd { FORM($digit, "een") } in { $places }.

common-conflict = Gedeeld conflict
common-conflict-summary = een kandidaat die botst met elke mogelijkheid van een vakje of een eenheid
common-conflict-other-names = { "" }
common-conflict-lesson =
    Twee kandidaten zijn in conflict als een voorwaarde ze samen verbiedt, zoals een 4 naast een 5 zonder stip. Neem
    een vakje met weinig kandidaten, of een eenheid met weinig plekken voor een cijfer. Een daarvan is waar.

    Een kandidaat die met elk ervan botst, is dus onwaar. Hij kan met sommige botsen als hetzelfde cijfer in één
    eenheid, en met andere door een voorwaarde.
common-conflict-step = Schrap { $removals }: dat wordt in elk van die gevallen uitgesloten{ $via }.

## Between lines

title-between = Tussenlijn
between = Tussenlijn
between-summary = cijfers die niet tussen de twee cirkels van een lijn zouden liggen
between-other-names = between line
between-lesson =
    De ene cirkel van een tussenlijn is lager dan elk cijfer op de lijn, en de andere hoger dan elk ervan. Het laagste
    en het hoogste cijfer staan dus nooit tussen de cirkels. Vakjes van de lijn die in één eenheid liggen, hebben
    verschillende cijfers nodig, en dat drijft de cirkels uit elkaar.

    Zoek eerst uit welke cirkel de lage is: zodra een cirkel is ingevuld, zie je dat aan elk cijfer op de lijn. Daarna
    beperkt elk nieuw cijfer de lijn of de cirkels.
between-rule = Op een lijn met aan elk eind een cirkel zijn de cijfers hoger dan de ene cirkel en lager dan de andere.
between-name = de tussenlijn van { $first } naar { $last }
between-notes = Een cijfer op een tussenlijn heeft een lager cijfer in de ene cirkel nodig, en een hoger in de andere.
between-differs =
    Een tussenlijn herhaalt nooit het cijfer van een cirkel, en { $other } is een { $digit }. Dus { $cell } is geen
    { $digit }.
between-circles = { $name } heeft { $one } en { $other } in de cirkels, en de rest ligt er strikt tussenin.
between-room = { $different }, dus er moeten { $count } verschillende cijfers tussen de cirkels passen.
between-slope =
    Daarmee is { $low } het lage eind van de tussenlijn en { $high } het hoge, en de rest ligt er strikt tussenin.
between-either-way = Of { $first } of { $last } nu de laagste is, de rest van hun lijn ligt er strikt tussenin.

## Palindromes and clones

twin-is =
    { $mark ->
        [palindrome] Op het palindroom is { $cell } het spiegelbeeld van { $twin }.
       *[clone] { $cell } is de kloon van { $twin }.
    } { $twin } is { $digits }, dus { $cell } ook.
twin-is-not =
    { $mark ->
        [palindrome] Op het palindroom is { $cell } het spiegelbeeld van { $twin }
       *[clone] { $cell } is de kloon van { $twin }
    }, en daar kan geen { $digits } staan.

title-palindrome = Palindroom
palindrome = Palindroom
palindrome-summary = cijfers die niet kunnen in het spiegelbeeld van een vakje op een palindroom
palindrome-other-names = palindroomlijn, grijze lijn
palindrome-lesson =
    Een palindroom leest van beide kanten hetzelfde. Het eerste vakje is dus gelijk aan het laatste, het tweede aan het
    voorlaatste, enzovoort. Een vakje precies in het midden heeft geen spiegelbeeld.

    Behandel elk paar als één vakje dat op twee plekken staat. Het kan geen cijfer bevatten dat een van de twee ziet, en
    zodra het ene is ingevuld, weet je het andere ook.
palindrome-rule = Een grijze lijn is een palindroom: ze leest in beide richtingen hetzelfde.
palindrome-name = het palindroom door { $cells }

title-clone = Kloon
clone = Kloon
clone-summary = cijfers die niet kunnen in het overeenkomstige vakje van een kloon
clone-other-names = { "" }
clone-lesson =
    Twee gekloonde vlakken bevatten dezelfde cijfers op dezelfde plekken. Neem elk cijfer en elke notitie van het ene
    over in het andere.

    Behandel elk paar als één vakje dat op twee plekken staat. Het kan geen cijfer bevatten dat een van de twee ziet.
clone-rule = Gekleurde vlakken die bij elkaar horen, zijn klonen: ze bevatten plek voor plek dezelfde cijfers.
clone-name = de kloonregel voor { $cells }
clone-lengths = `cells` en `copy` moeten even lang zijn, niet { $cells } en { $copy }

## Odd and even cells, and given pencil marks

title-odd-even = Even-oneven

odd = Oneven vakje
odd-summary = even cijfers in een vakje dat als oneven is gemarkeerd
odd-other-names = grijze cirkel
odd-lesson =
    In een vakje met een grijze cirkel staat een oneven cijfer, dus schrap er de even cijfers uit.

    Ga dan tellen. Met de cijfers 1 tot en met 9 heeft een eenheid vijf oneven cijfers. Zijn vijf van haar vakjes
    oneven, dan zijn de andere vier even. En in een eenheid met cirkels heeft een even cijfer minder plekken, dus zoek
    daar naar verborgen singles.
odd-rule = Een grijze cirkel markeert een oneven cijfer.
odd-name = de grijze cirkel in { $cell }
odd-step = { $cell } heeft een grijze cirkel en is dus oneven.

even = Even vakje
even-summary = oneven cijfers in een vakje dat als even is gemarkeerd
even-other-names = grijs vierkant
even-lesson =
    In een vakje met een grijs vierkant staat een even cijfer. Met de cijfers 1 tot en met 9 blijven dan alleen 2, 4, 6
    en 8 over, dus een vakje dat er daar drie van ziet, is opgelost.

    In een eenheid met vierkanten heeft een oneven cijfer minder plekken, dus zoek daar ook naar verborgen singles.
even-rule = Een grijs vierkant markeert een even cijfer.
even-name = het grijze vierkant in { $cell }
even-step = { $cell } heeft een grijs vierkant en is dus even.

title-one-of = Kandidaten
one-of = Gegeven kandidaten
one-of-summary = cijfers die niet bij de gegeven kandidaten van een vakje horen
one-of-other-names = Sukaku, pencilmark sudoku
one-of-lesson =
    De kleine cijfers die in een vakje gedrukt staan, zijn de enige die erin mogen. Anders dan je eigen notities zijn ze
    een regel, en kunnen ze niet fout zijn.

    Begin je notities ermee, en schrap wat het vakje ziet.
one-of-rule = Een vakje met kleine gedrukte cijfers bevat een van die cijfers.
one-of-name = de gegeven keuze uit { $digits } in { $cell }
one-of-step = Volgens de gegeven kandidaten is { $cell } een { $digits }.

## Thermometers, signs, and minimum and maximum cells

at-least-digit = minstens { $digit }
at-most-digit = hoogstens { $digit }
claim-limit = { $cell } is { $limit }
order-bound =
    { $mark ->
        [sign] Volgens het teken
        [minimum] Volgens het minimumteken
       *[maximum] Volgens het maximumteken
    } is { $cell } { $greater ->
        [yes] groter
       *[no] kleiner
    } dan { $other }{ COUNT($limit) ->
        [0] , dus
       *[other] , en { $other } is { $limit }. Dus
    } { $cell } is { $bound }.

title-greater = Vergelijkings
greater = Groter dan
greater-summary = cijfers die te laag of te hoog zijn voor een groter-dan-teken
greater-other-names = ongelijkheid, Futoshiki
greater-lesson =
    Aan de open kant van een teken staat het grootste van de twee cijfers. Dat vakje is dus groter dan de laagste
    kandidaat van het andere, en het andere is kleiner dan de hoogste kandidaat van dit vakje.

    Begin bij de uitersten. Een 1 kan alleen in een vakje dat aan geen enkele open kant ligt, en het hoogste cijfer
    alleen in een vakje waar geen punt naar wijst. Heeft een eenheid haar 1, doe dan hetzelfde voor de 2.
greater-rule = Een teken tussen twee vakjes wijst met zijn punt naar het kleinste van de twee cijfers.
greater-name = het teken tussen { $cells }
greater-notes = Aan de open kant van een teken staat nooit een { $lowest }, en aan de punt nooit een { $highest }.

title-thermo = Thermo
thermo = Thermometer
thermo-summary = cijfers die op een thermometer te weinig ruimte laten
thermo-other-names = thermo
thermo-lesson =
    Vanaf de bol lopen de cijfers op, met minstens 1 per vakje. Een vakje moet dus ruimte laten voor de vakjes ervoor en
    erna. Met de cijfers 1 tot en met 9 is het vierde van zes vakjes een 4, 5, 6 of 7. Lange thermometers laten het
    minst over, dus begin daar.

    Gaat de laagste kandidaat van een vakje omhoog, tel dan van daaruit verder: het volgende vakje is minstens 1 hoger,
    en dat daarna minstens 2. Tel op dezelfde manier terug vanaf de hoogste kandidaat.
thermo-rule = Op een thermometer lopen de cijfers op vanaf de bol.
thermo-name = de thermometer van { $first } naar { $last }
thermo-notes = Elk vakje van een thermometer moet ruimte laten voor de lagere cijfers ervoor en de hogere erna.
thermo-digit-room =
    { $before ->
        [0] Op een thermometer kan een { $digit } alleen in de bol staan.
       *[other] { $after ->
            [0] Op een thermometer kan een { $digit } alleen in de top staan.
           *[other] Op een thermometer is er vóór een { $digit } ruimte voor hoogstens { $before ->
                [one] één vakje
               *[other] { $before } vakjes
            }, en erna voor hoogstens { $after }.
        }
    }
thermo-limits = { $cell } ligt op de thermometer { $reasons }. Dus { $cell } is { $digits }.
thermo-place =
    { $cell } ligt op de thermometer { $before ->
        [one] direct
       *[other] { $before } vakjes
    } na de bol en { $after ->
        [one] direct
       *[other] { $after } vakjes
    } voor de top, en is dus { $digits }.
thermo-room =
    { $count ->
        [one] direct
       *[other] { $count } vakjes
    } { $up ->
        [yes] na de bol
       *[no] voor de top
    }
thermo-from =
    { $gap ->
        [one] direct
       *[other] { $gap } vakjes
    } { $up ->
        [yes] na
       *[no] voor
    } { $other }, dat { $limit } is
thermo-spread =
    { $other } is { $limit }. Tel van daaruit op de thermometer { $up ->
        [yes] omhoog
       *[no] omlaag
    }: { $claims }.

title-extreme = Min-max
extreme-rule =
    { $greater ->
        [yes] Een gekleurd vakje met pijltjes naar buiten is een maximum: het is groter
       *[no] Een gekleurd vakje met pijltjes naar binnen is een minimum: het is kleiner
    } dan elk vakje waarmee het een zijde deelt, tenzij dat er ook een is.
extreme-name =
    { $greater ->
        [yes] het maximum in { $cell }
       *[no] het minimum in { $cell }
    }
extreme-notes =
    { $greater ->
        [yes] Een maximum moet onder zich
       *[no] Een minimum moet boven zich
    } ruimte laten voor de cijfers van zijn buren, en buren die elkaar zien, verschillen.
extreme-neighbour-notes =
    { $greater ->
        [yes] Een vakje dat kleiner moet zijn dan een maximum, is nooit een { $digit }.
       *[no] Een vakje dat groter moet zijn dan een minimum, is nooit een { $digit }.
    }
extreme-past-several =
    { $different }, dus { $greater ->
        [yes] het maximum in { $cell } is groter
       *[no] het minimum in { $cell } is kleiner
    } dan { $count } verschillende cijfers daar. Het is dus { $bound }.
extreme-spread =
    { $greater ->
        [yes] Het maximum
       *[no] Het minimum
    } in { $cell } is { $limit }, dus { COUNT($others) ->
        [one] zijn buur { $others } is
       *[other] zijn buren { $others } zijn
    } { $bound }.

minimum = Minimumvakje
minimum-summary = cijfers die te hoog zijn voor een minimumvakje, of te laag ernaast
minimum-other-names = { "" }
minimum-lesson =
    Een minimumvakje is kleiner dan elk vakje waarmee het een zijde deelt, andere minimumvakjes niet meegerekend. Geen
    van die buren is dus een 1, en daardoor houdt een eenheid er vaak maar één plek voor over.

    Buren die elkaar zien, hebben verschillende cijfers nodig. Met de cijfers 1 tot en met 9 is een minimum midden in
    een blok kleiner dan vier zulke buren, en dus hoogstens 5.
maximum = Maximumvakje
maximum-summary = cijfers die te laag zijn voor een maximumvakje, of te hoog ernaast
maximum-other-names = fortress
maximum-lesson =
    Een maximumvakje is groter dan elk vakje waarmee het een zijde deelt, andere maximumvakjes niet meegerekend. Geen
    van die buren heeft dus het hoogste cijfer, en daardoor houdt een eenheid er vaak maar één plek voor over.

    Buren die elkaar zien, hebben verschillende cijfers nodig. Een maximum midden in een blok is groter dan vier zulke
    buren, en dus minstens 5.

## Quadruples

title-quadruple = Quadruple
quadruple = Quadruple
quadruple-summary = de cijfers die een cirkel op een hoekpunt in de vakjes eromheen zet
quadruple-other-names = quad
quadruple-lesson =
    Elk cijfer in de cirkel staat in een van de vier vakjes eromheen. Noemt de cirkel er vier, dan staat er in die
    vakjes niets anders. Een cijfer dat twee keer genoemd wordt, komt schuin tegenover zichzelf, want de andere paren
    delen een rij of een kolom.

    Ga na waar elk cijfer kan staan. Met nog één plek is het opgelost, en met twee in één rij of kolom verdwijnt het uit
    de rest daarvan. Twee cijfers die alleen dezelfde twee vakjes hebben, vullen die.
quadruple-rule = De cijfers in een cirkel op een hoekpunt staan allemaal in de vakjes eromheen.
quadruple-name = de quadruple { $digits } bij { $first }
quadruple-overfull = er staan { $digits } cijfers in, maar er is slechts ruimte voor { $cells }
quadruple-notes = Een quadruple die voor elk van zijn vakjes een cijfer noemt, heeft geen ruimte voor andere cijfers.
quadruple-lacks = { $name } heeft geen ruimte voor een { $digit }.
quadruple-is-full = { $name } noemt een cijfer voor elk van zijn { $count } vakjes.
quadruple-only-in =
    { $name } heeft { FORM($digits, "een") } nodig. { $count ->
        [one] Die kan alleen in { $places } staan.
       *[other] Die kunnen alleen in { $places } staan, en vullen daarmee die vakjes.
    }
quadruple-apart =
    { $name } heeft de { $digit } { $count ->
        [2] twee
       *[other] { $count }
    } keer nodig. Die kan alleen in { $places } staan, en { $different }.
quadruple-needs = { $name } heeft een { $digit } nodig.
quadruple-needs-more =
    { $name } heeft de { $digit } { $times ->
        [2] twee
       *[other] { $times }
    } keer nodig, en die kan maar { $room ->
        [one] één
       *[other] { $room }
    } keer in { $others } staan.

## Renbans

title-renban = Renban
renban = Renban
renban-summary = cijfers die in geen enkele serie zitten die nog op een renban past
renban-other-names = renbanlijn, paarse lijn
renban-lesson =
    Een renban bevat een serie opeenvolgende cijfers in willekeurige volgorde, en dus nooit een cijfer twee keer. Ga na
    welke series nog kunnen. Met een 7 op een renban van drie vakjes zijn dat 5–7, 6–8 en 7–9. Een cijfer dat in geen
    ervan zit, valt af.

    Een cijfer dat in al die series zit, moet ergens op de lijn staan. Met de cijfers 1 tot en met 9 heeft een renban
    van vijf of meer vakjes altijd een 5.
renban-rule = Een paarse lijn bevat een serie opeenvolgende cijfers, in willekeurige volgorde.
renban-name = de renban van { $first } naar { $last }
renban-runs = Met { $count } vakjes kan { $name } alleen de serie { $runs } bevatten.
renban-span = Twee cijfers op { $name } verschillen nooit meer dan { $most }.
renban-has = De renban door { $cell } heeft { FORM($digits, "de") } al, en herhaalt geen cijfers.
renban-no-repeat = { $name } heeft { FORM($digits, "de") } al, en herhaalt geen cijfers.
renban-no-other-cell =
    Behalve { $cell } kan geen enkel vakje van de renban een { $digits } zijn, dus bij een reeks met zo'n cijfer staat
    het daar.
renban-no-cell = Geen enkel vakje van { $name } kan een { $digits } zijn.
renban-needs =
    { $runs ->
        [one] Daarin
       *[other] In elk daarvan
    } zit een { $digit }.
renban-needs-all = { $name } is zo lang dat elk cijfer erop staat, dus ook een { $digit }.

## Whispers

title-whisper = Fluister
whisper = Fluisterlijn
whisper-summary = cijfers die te dicht bij een buur op een fluisterlijn liggen
whisper-other-names = German whisper, Dutch whisper, groene lijn
whisper-lesson =
    Buren op een fluisterlijn verschillen minstens 5. Met de cijfers 1 tot en met 9 heeft een 5 geen partner, dus die
    staat er nooit op. De rest is laag (1 tot en met 4) of hoog (6 tot en met 9), en die wisselen elkaar af. Weet je van
    één vakje of het laag of hoog is, dan weet je het dus van alle.

    Naast een 4 moet een 9 staan, en naast een 6 een 1. Geen van beide kan dus tussen twee vakjes staan die elkaar zien.
    Staat er een getal op de lijn, dan is dat het kleinste toegestane verschil.
whisper-rule =
    { $value ->
        [5] Buren op een groene lijn verschillen minstens 5.
       *[other] Buren op een groene lijn met een { $value } verschillen minstens { $value }.
    }
whisper-name = de fluisterlijn van { $first } naar { $last }
whisper-stays = hetzelfde vakje staat er twee keer achter elkaar in
whisper-middle =
    Op een fluisterlijn met een verschil van minstens { $gap } staat nooit een { $digits }, want geen cijfer ligt daar
    zo ver vanaf.
whisper-one-partner =
    Bij een verschil van minstens { $gap } heeft een { $digit } aan elke kant een { $partner } nodig, dus staat de
    { $digit } nooit tussen vakjes die elkaar zien.
whisper-allows =
    { $other } is { $digits }, en zijn buur op de fluisterlijn verschilt daar minstens { $gap } van. Dus { $cell } is
    { $allowed }.
whisper-needs =
    Naast een { $digits } in { $cell } moet op de fluisterlijn { $needed } staan, en dat kan { $other } niet zijn.
whisper-both-sides =
    { COUNT($lacking) ->
        [0] Op de fluisterlijn zou
       *[other] Geen van beide buren van { $cell } op de fluisterlijn kan een { $lacking } zijn. Dus zou
    } een { $digit } in { $cell } aan beide kanten een { $needed } nodig hebben, maar { $different }.
whisper-turns =
    De fluisterlijn is om en om laag ({ $low }) en hoog ({ $high }). { $other } is { $starts_low ->
        [yes] laag
       *[no] hoog
    }, dus { $claims }.
whisper-half =
    { $cells } { $count ->
        [one] is
       *[other] zijn
    } { $low ->
        [yes] laag
       *[no] hoog
    }

## Cells that the marks put in order, or make equal

ladder = Ladder
ladder-summary = een grens die doorwerkt via meerdere tekens of thermometers
ladder-other-names = { "" }
ladder-lesson =
    Volg tekens die allemaal omhoog leiden: een vakje is kleiner dan een tweede, dat weer kleiner is dan een derde. Elk
    is minstens 1 hoger dan het vorige. Is het eerste minstens 3, dan is het derde dus minstens 5. Het kunnen
    groter-dan-tekens zijn, thermometers die op elkaar aansluiten, of minimum- en maximumvakjes.

    Omlaag werkt het net zo, vanaf de hoogste kandidaat van het bovenste vakje. De langste ladders laten het minst over.
form-rising = stijgend
form-falling = dalend
role-rungs = vakjes langs de ladder
ladder-step =
    Volgens de tekens { $way ->
        [rising] stijgen
       *[falling] dalen
    } { $cells } in die volgorde. { $first }, dus { $claims }.
ladder-limit =
    { $cell } is { $way ->
        [rising] minstens
       *[falling] hoogstens
    } { $digit }

outranking = Overtreffen
outranking-summary = een vakje dat volgens de tekens groter, of kleiner, is dan meerdere vakjes van één eenheid
outranking-other-names = { "" }
outranking-lesson =
    Volg de tekens vanuit een vakje omlaag, langs elke vertakking, en tel de vakjes van één eenheid die je bereikt. Die
    verschillen allemaal, en het vakje is groter dan elk ervan. Een vakje dat groter is dan drie vakjes van zijn blok,
    is dus minstens 4.

    Gebruik ook hun kandidaten. Zijn twee van die kleinere vakjes elk 3, 4 of 7, dan is een ervan minstens 4, en het
    vakje zelf dus minstens 5. Andersom werkt het net zo, voor een vakje dat kleiner is dan meerdere andere.
role-passed = vakjes waar het boven of onder moet blijven, en hun kandidaten
outranking-step =
    Volgens de tekens is { $cell } { $way ->
        [rising] groter
       *[falling] kleiner
    } dan { $cells }. Die liggen samen in { $house } en hebben dus { $count } verschillende cijfers nodig. Hun { $way ->
        [rising] laagste
       *[falling] hoogste
    } kandidaten zijn { $digits }. Dus { $claim }.

equal-cells = Gelijke vakjes
equal-cells-summary = een cijfer waarvan alle plekken worden gezien via vakjes die gelijk moeten zijn
equal-cells-other-names = { "" }
equal-cells-lesson =
    Twee vakjes die door een palindroom of een kloon gelijk zijn, zijn als één vakje dat op twee plekken staat. Zien ze
    samen alle plekken voor een cijfer in een eenheid, dan kan geen van beide dat cijfer zijn.

    Het werkt ook andersom. Moet het cijfer van een eenheid in een van enkele vakjes staan, dan staat het ook in een van
    de vakjes die daaraan gelijk zijn. Een vakje dat die allemaal ziet, kan het niet bevatten.
form-twin-sight = samen gezien
form-carried-over = overgebracht
equal-cells-see = Samen zien ze al die plekken{ $via }.
equal-cells-carry = Door { $names } staat er dan een { $digit } in { $holders }.

## Houses and cages

house-row = rij { $label }
house-rows = de rijen { $labels }
house-column = kolom { $label }
house-columns = de kolommen { $labels }
house-region = gebied { $label }
house-regions = de gebieden { $labels }
house-box = het { FORM($place, "blok") }
house-large-box = het blok van de rijen { $top }-{ $bottom } en de kolommen { $left }-{ $right }
house-window = het venster { $place }
house-top-left-window = het venster linksboven
house-bottom-right-window = het venster rechtsonder
house-hidden-rows = het verborgen venster van de rijen { $first }-{ $last }
house-hidden-columns = het verborgen venster van de kolommen { $first }-{ $last }
house-hidden-corners = het verborgen venster door de hoeken
house-falling-diagonal = de dalende diagonaal
house-rising-diagonal = de stijgende diagonaal
house-asterisk = de asterisk
house-dot-group = de stippengroep
house-girandola = de girandola
house-extra = de extra eenheid
house-numbered-extra = extra eenheid { $number }
house-group = de positiegroep { $place }
house-large-group = de positiegroep die begint in rij { $row }, kolom { $column }
house-cage = de { $sum }-kooi bij { $head }
house-cage-without-sum = de kooi bij { $head }

## Places

place-top-left = linksboven
    .blok = blok linksboven
place-top-middle = middenboven
    .blok = blok middenboven
place-top-right = rechtsboven
    .blok = blok rechtsboven
place-middle-left = linksmidden
    .blok = blok linksmidden
place-centre = middenin
    .blok = middelste blok
place-middle-right = rechtsmidden
    .blok = blok rechtsmidden
place-bottom-left = linksonder
    .blok = blok linksonder
place-bottom-middle = middenonder
    .blok = blok middenonder
place-bottom-right = rechtsonder
    .blok = blok rechtsonder

## Before a hidden window is first used

teach-hidden-window =
    In { $band } staat elk cijfer drie keer, waarvan één keer in elk van de twee { $side ->
        [top] bovenste vensters
        [bottom] onderste vensters
        [left] linkervensters
       *[right] rechtervensters
    }. De negen vakjes waar die { $side ->
        [top] rijen
        [bottom] rijen
        [left] kolommen
       *[right] kolommen
    } { $across } kruisen, bevatten dus elk cijfer één keer: die noemen we { $window }.
teach-corner-window =
    In de zes rijen door de vensters staat elk cijfer zes keer. De vier vensters nemen er elk één, dus de andere
    twee staan in { $columns }, waar het in totaal drie keer staat. De negen vakjes waar die kolommen { $rows }
    kruisen, bevatten dus elk cijfer één keer: die noemen we { $window }.

## Variants, as in "de regels van hypersudoku"

variant-classic = klassieke sudoku
variant-hyper = hypersudoku
variant-x = X-sudoku
variant-hyper-x = hyper-X-sudoku
variant-percent = procentsudoku
variant-disjoint-groups = positiesudoku
variant-asterisk = asterisksudoku
variant-centre-dot = middenstipsudoku
variant-girandola = girandolasudoku

## Levels

level-easy = makkelijk
level-medium = gemiddeld
level-hard = moeilijk
level-expert = expert
level-extreme = extreem

## The rules

each-row = elke rij
each-column = elke kolom
each-box = elk blok
each-region = elk gebied
each-window = elk gekleurd venster
each-diagonal = elke hoofddiagonaal

rules-fill = Vul het rooster zo in dat { $symbols } elk precies één keer voorkomen in { $houses }.
symbols-run = { $first } tot en met { $last }
rules-shaded-cells = Dat geldt ook voor de gekleurde vakjes samen.
rules-shaded-windows = Dat geldt ook voor elk gekleurd venster.
rules-diagonal = Dat geldt ook voor de gemarkeerde diagonaal.
rules-groups =
    { $jigsaw ->
        [yes]
            Dat geldt ook voor de vakjes die in gewone blokken op dezelfde positie zouden liggen, zoals alle vakjes
            linksboven.
       *[no] Dat geldt ook voor de vakjes op dezelfde positie in elk blok, zoals alle vakjes linksboven.
    }
rules-regions = Dikke lijnen geven de gebieden aan.
rules-cages = In een gestippelde kooi staat geen cijfer twee keer, en het getal in de hoek is de som van de cijfers.
rules-shaded-houses = Elke gekleurde groep vakjes bevat elk cijfer één keer.

## What many steps say

name-with-form = { $name }, { $form }
form-direct = direct

cell-is = { $cell } is { $digits }.
so-cell-is = Dus { $cell } is een { $digit }.
look-at-cell = Kijk naar { $cell }.

removal = { $digits } uit { $cells }
remove = Schrap { $removals }.
remove-seeing =
    Schrap { $removals }, want { $targets ->
        [one] dat vakje ziet
       *[other] elk van die vakjes ziet
    } { $holders ->
        [1] die plek
        [2] ze allebei
        [3] ze alle drie
       *[other] ze allemaal
    }{ $via }.
cells-share = { $cells } liggen samen in { $group }
eureka = Eureka: { $chain }
heading-hidden-window = Eerst een verborgen venster

## The fallback

backtracking = Uitproberen
backtracking-summary = zoekwerk, voor als geen enkele techniek werkt
backtracking-other-names = backtracking, gokken
backtracking-lesson =
    Uitproberen is zoekwerk, geen logica. Probeer een kandidaat en ga door tot het rooster vol is of een spelregel wordt
    overtreden. Gaat het mis, ga dan terug en probeer een andere. Het werkt altijd, maar je leert er niets van.

    Het wordt alleen gebruikt als geen van de toegestane technieken verder komt. Het kiest één vakje met zo weinig
    mogelijk kandidaten en vult dat in. Daarna zijn de technieken weer aan de beurt.
backtracking-step =
    De toegestane technieken leveren geen cijfer meer op, dus deze stap is zoekwerk, geen logica. Probeer je de
    kandidaten van { $cell } uit, dan leidt alleen de { $digit } tot een vol rooster.

## Chains

remote-pair = Paar op afstand
remote-pair-summary = een keten van vakjes met dezelfde twee kandidaten
remote-pair-other-names = remote pair
remote-pair-lesson =
    Volg vakjes die allemaal dezelfde twee kandidaten hebben en die elk het volgende zien. Hun cijfers moeten elkaar
    afwisselen. Na een even aantal vakjes, vier of meer, zijn de twee uiteinden verschillend, dus samen bevatten ze
    beide cijfers.

    De uiteinden werken als een naakt paar op afstand: in een vakje dat ze allebei ziet, kan geen van beide cijfers
    staan.
remote-pair-alternate =
    { $cells } zijn elk { $pair }, en elk vakje ziet het volgende{ $via }, dus hun cijfers wisselen elkaar af.
remote-pair-ends = In de uiteinden, { $ends }, staan beide cijfers, elk één keer.

x-chain = X-keten
x-chain-summary = een keten van schakels voor één cijfer
x-chain-other-names = X-chain, X-cycle
x-chain-lesson =
    Een eenheid met twee plekken voor een cijfer is een sterke schakel: staat het cijfer niet op de ene plek, dan
    staat het op de andere. Een X-keten rijgt zulke schakels voor één cijfer aaneen, waarbij het eind van elke
    schakel het begin van de volgende ziet.

    Staat het cijfer niet in het eerste vakje, dan dwingen de schakels het naar het laatste. Het staat dus in
    minstens een van de uiteinden, en niet in een vakje dat beide uiteinden ziet. Enkele vakjes die samenwerken,
    kunnen als één vakje tellen.

xy-chain = XY-keten
xy-chain-summary = een keten van vakjes met elk twee kandidaten
xy-chain-other-names = XY-chain
xy-chain-lesson =
    Volg vakjes met twee kandidaten die elk het volgende zien. Is het eerste geen Z, dan krijgt het zijn andere
    cijfer. Dan houdt het tweede één cijfer over, enzovoort, tot voor het laatste alleen Z overblijft.

    Minstens een van de uiteinden van de keten is dus Z, en een vakje dat beide uiteinden ziet, kan geen Z zijn. Een
    XY-wing is zo'n keten van drie vakjes.

aic = Alternerende keten
aic-summary = een keten van sterke en zwakke schakels, voor een of meer cijfers
aic-other-names = AIC, nice loop
aic-lesson =
    In een alternerende keten wisselen twee soorten schakels elkaar af. Een sterke schakel zegt "als dit niet, dan
    dat wel": een vakje met twee kandidaten, of een eenheid met twee plekken voor een cijfer. Een zwakke schakel
    zegt "als dit wel, dan dat niet": twee kandidaten die botsen.

    Begin en eindig met een sterke schakel, dan moet minstens een van de uiteinden van de keten waar zijn. Alles wat
    met beide uiteinden botst, valt af. Botsen de uiteinden met elkaar, dan is de keten een lus, en geldt hetzelfde
    bij elke zwakke schakel. Een groep vakjes in één eenheid kan als één plek tellen.
form-loop = lus

## Claims

claim-cell-is =
    { $cell } is { COUNT($digits) ->
        [one] een { $digits }
       *[other] { $digits }
    }
    .bijzin = { $cell } { FORM($digits, "een") } is
    .inversie = is { $cell } { FORM($digits, "een") }
claim-cell-is-not = { $cell } is geen { $digits }
    .bijzin = { $cell } geen { $digits } is
    .inversie = is { $cell } geen { $digits }
claim-digit-is-in = de { $digit } staat in { $cells }
    .bijzin = de { $digit } in { $cells } staat
    .inversie = staat de { $digit } in { $cells }
claim-digit-is-not-in = de { $digit } staat niet in { $cells }
    .bijzin = de { $digit } niet in { $cells } staat
    .inversie = staat de { $digit } niet in { $cells }
claim-house-has = de { $digit } van { $house } staat in { $cells }
    .bijzin = de { $digit } van { $house } in { $cells } staat
    .inversie = staat de { $digit } van { $house } in { $cells }
claim-it-is = het is een { $digit }
    .bijzin = het een { $digit } is
    .inversie = is het een { $digit }

## The lines of a chain

chain-start = Volg de keten vanaf { $start }.
chain-first-link = Als { FORM($denial, "bijzin") }, dan { FORM($consequence, "inversie") }.
chain-next-link = Dan { FORM($denial, "inversie") }{ $via }, dus { FORM($consequence, "inversie") }.
chain-contradicts = Dat is in strijd met regel { $line }, dus { $claim }.
chain-ends-agree = Dus { $claim }.
chain-ends-differ =
    Dus { $claim }, of { $other }. Schrap { $removals }, want dat is in beide gevallen uitgesloten{ $via }.
chain-loop =
    Dan { FORM($denial, "inversie") }{ $via }, en daarmee begon regel { $line }. De keten is dus een lus: óf
    { $denial } en dit alles volgt daaruit, óf { $claim } en alles is precies andersom.
chain-loop-digit = In beide gevallen { FORM($claim, "inversie") }.
chain-loop-cell = In beide gevallen is { $cell } { FORM($digits, "een") }. Schrap { $others } uit { $cell }.

## Fish

x-wing = X-wing
x-wing-summary = twee eenheden die een cijfer moeten leveren aan twee andere
x-wing-other-names = X-vleugel
x-wing-lesson =
    Neem twee rijen waarin een cijfer alleen in dezelfde twee kolommen kan staan. De rijen hebben het samen twee keer
    nodig, en in geen kolom mag het twee keer staan, dus elk van die kolommen krijgt het van een van die rijen. In de
    rest van beide kolommen valt het cijfer af.

    Rijen en kolommen kunnen van rol wisselen, en ook alle andere eenheden kunnen beide rollen spelen. Zoek naar
    eenheden met maar twee plekken voor een cijfer.

swordfish = Zwaardvis
swordfish-summary = drie eenheden die een cijfer moeten leveren aan drie andere
swordfish-other-names = swordfish
swordfish-lesson =
    Een zwaardvis is een X-wing met drie rijen waarin een cijfer alleen in dezelfde drie kolommen kan staan. De rijen
    leveren het aan alle drie de kolommen, dus in de rest van die kolommen valt het cijfer af.

    Een rij hoeft niet alle drie de kolommen te gebruiken: twee is genoeg. Ook andere eenheden kunnen beide rollen
    spelen.

jellyfish = Kwal
jellyfish-summary = vier eenheden die een cijfer moeten leveren aan vier andere
jellyfish-other-names = jellyfish
jellyfish-lesson =
    Een kwal is een X-wing met vier rijen waarin een cijfer alleen in dezelfde vier kolommen kan staan. De rijen
    leveren het aan alle vier de kolommen, dus in de rest van die kolommen valt het cijfer af.

    Je komt hem alleen tegen bij een cijfer dat nog in bijna elke rij ontbreekt.

finned-x-wing = X-wing met vinnen
finned-x-wing-summary = een X-wing, op enkele extra plekken na
finned-x-wing-other-names = finned X-wing, sashimi X-wing
finned-x-wing-lesson =
    Dit is een X-wing, op enkele extra plekken na: de vinnen. Of het cijfer staat in een vin, of de X-wing is echt.
    Een vakje waaruit de X-wing het cijfer zou schrappen en dat ook elke vin ziet, raakt het in beide gevallen kwijt.

    Het werkt ook als er een hoek van de X-wing ontbreekt. Die vorm heet sashimi.

finned-swordfish = Zwaardvis met vinnen
finned-swordfish-summary = een zwaardvis, op enkele extra plekken na
finned-swordfish-other-names = finned swordfish, sashimi swordfish
finned-swordfish-lesson =
    Dit is een zwaardvis, op enkele extra plekken na: de vinnen. Of het cijfer staat in een vin, of de zwaardvis is
    echt. Een vakje waaruit de zwaardvis het cijfer zou schrappen en dat ook elke vin ziet, raakt het in beide
    gevallen kwijt.

    De vinnen liggen meestal bij elkaar in één blok of venster.

finned-jellyfish = Kwal met vinnen
finned-jellyfish-summary = een kwal, op enkele extra plekken na
finned-jellyfish-other-names = finned jellyfish, sashimi jellyfish
finned-jellyfish-lesson =
    Dit is een kwal, op enkele extra plekken na: de vinnen. Of het cijfer staat in een vin, of de kwal is echt. Een
    vakje waaruit de kwal het cijfer zou schrappen en dat ook elke vin ziet, raakt het in beide gevallen kwijt.

    Zoek er pas naar als de kleinere vissen niets opleveren.

form-mixed = met gemengde eenheden
role-base = eenheid die het cijfer moet leveren
role-cover = kruisende eenheid, waarin je schrapt
role-fins = vinnen: de extra plekken

fish-on-lines = In { $bases } kan de { $digit } alleen in { $covers } staan. Hoe het ook uitpakt, { $supply }.
finned-fish-on-lines =
    In { $bases } kan de { $digit } alleen in { $covers } staan, of in { COUNT($fins) ->
        [one] de vin { $fins }. Dus óf de vin is
       *[other] de vinnen { $fins }. Dus óf een van de vinnen is
    } een { $digit }, óf { $supply }.
fish-lines-supply =
    die { $lines ->
        [rows] rijen
       *[columns] kolommen
    } leveren de { $digit } van { $size ->
        [2] beide
        [3] alle drie de
       *[4] alle vier de
    } { $lines ->
        [rows] kolommen
       *[columns] rijen
    }

fish-on-houses = Al die vakjes liggen in { $covers }. Hoe het ook uitpakt, { $supply }.
finned-fish-on-houses =
    Op { COUNT($fins) ->
        [one] de vin { $fins } na liggen al die vakjes in { $covers }. Dus óf de vin is
       *[other] de vinnen { $fins } na liggen al die vakjes in { $covers }. Dus óf een van de vinnen is
    } een { $digit }, óf { $supply }.
fish-houses-supply =
    { $size ->
        [2] die twee eenheden krijgen elk hun { $digit } in een van die vakjes
        [3] die drie eenheden krijgen elk hun { $digit } in een van die vakjes
       *[4] die vier eenheden krijgen elk hun { $digit } in een van die vakjes
    }
cells-in-house = { $house } ({ $cells })

finned-fish-targets =
    { COUNT($targets) ->
        [one] { $targets } ligt in { $covers } en ziet
       *[other] { $targets } liggen in { $covers } en zien
    } { $fins ->
        [one] de vin
       *[other] elke vin
    }{ $via }. Schrap dus hoe dan ook { $removals }.

## Forcing chains

forcing-chain = Dwingende keten
forcing-chain-summary = een keuze waarbij elke mogelijkheid dezelfde kandidaat uitsluit
forcing-chain-other-names = forcing chain
forcing-chain-lesson =
    Kies een vakje met drie of vier kandidaten, of een eenheid met drie of vier plekken voor een cijfer. Volg vanuit
    elke mogelijkheid een keten. Sluiten ze allemaal dezelfde kandidaat uit, dan is die kandidaat onwaar, welke
    mogelijkheid ook de juiste is.

    Elke tak is een gewone keten: elke regel volgt alleen uit de regel ervoor.
forcing-try-each = Probeer ze een voor een.
suppose = Stel dat { FORM($claim, "bijzin") }.
forcing-branch-end = Dat sluit een { $digit } in { $cell } uit{ $via }.
forcing-agree = Alle gevallen komen op hetzelfde uit.

## Forcing nets

forcing-net = Dwingend net
forcing-net-summary = een kandidaat die tot een tegenspraak leidt
forcing-net-other-names = forcing net
forcing-net-lesson =
    Stel dat een kandidaat waar is, en ga na wat daaruit volgt: eerst singles, dan kooisommen, ingesloten kandidaten
    en subsets. Houdt een vakje geen cijfer over, heeft een eenheid geen plek meer voor een cijfer, of is een som
    niet meer te halen, dan is de kandidaat onwaar.

    Anders dan in een keten mag een regel op meerdere eerdere regels steunen. Dit is het laatste redmiddel van de
    logica. Je ziet alleen de regels die nodig zijn voor de tegenspraak. In de allermoeilijkste stellingen weerlegt
    een net tussendoor ook nog een tweede aanname. In een killersudoku kan één stap meerdere cijfers van een vakje
    na elkaar proberen.
net-start = Probeer eens een { $digit } in { $cell }.
net-start-several = Probeer eens { $digits } in { $cell }, een voor een.
net-end = Dat kan niet.
net-side-trial = Stel tussendoor ook even dat { FORM($claim, "bijzin") }.
net-side-trial-fails =
    Dat kan niet, dus de regels { $first } tot en met { $last } vervallen: { $cell } is geen { $digit }.

net-loss = { $options } { $reference }
    .in = in { $options } { $reference }
net-guardian = de { $digit } in { $cell }
net-no-guardian = Daarmee vallen alle bewakers af: { $lost }.
net-reference = (regel { $line })
net-reference-with-note = (regel { $line }; { $note })

net-cell-empty = { $cell } is niet { $lost }, dus er blijft geen cijfer voor over.
net-cell-only = { $cell } kan alleen een { $digit } zijn.
net-cell-left = { $cell } is niet { $lost }, dus het is een { $digit }.
net-house-empty = De { $digit } van { $house } kan niet { FORM($lost, "in") }, en een andere plek is er niet.
net-house-only = De { $digit } van { $house } kan alleen in { $left } staan.
net-house-left = De { $digit } van { $house } kan niet { FORM($lost, "in") }, dus die staat in { $left }.

net-after =
    { COUNT($lines) ->
        [one] na regel { $lines }{ $via }
       *[other] na de regels { $lines }{ $via }
    }
net-hidden-subset =
    { COUNT($after) ->
        [0] { $house } heeft
       *[other] { $after } heeft { $house }
    } voor { $digits } alleen nog { $cells }, dus daar kan niets anders staan.
net-naked-subset =
    { COUNT($after) ->
        [0] { $cells } in { $group } hebben
       *[other] { $after } hebben { $cells } in { $group }
    } alleen nog { $digits } over, dus zij krijgen die cijfers.

net-condition =
    { COUNT($after) ->
        [0] { $reason }
       *[other] { $after }: { $reason }
    }
net-condition-fails = { $options }. Dat past niet bij { $name }.
net-same-sum = Net als in regel { $line } geldt: { $equation }.
net-sum-options =
    { COUNT($after) ->
        [0] Inmiddels geldt: { $options }.
       *[other] { $after } geldt: { $options }.
    }
claim-cage-is = { $cage } is { $sets }
claim-their-digits-are = hun cijfers zijn { $sets }
net-combinations-and = Dus { $finding }, en { $claim }.
net-cage-gives = Voor { $cage } volgt daaruit: { $claim }.
net-cage-fails = Dus { $cage } is niet te halen.
net-total-gives = Dus { $claim }.
claim-total-fails = de som is niet te halen
claim-cells-are-not = { $cells } zijn geen { $digits }

## Cage chains

cage-chain = Kooiketen
cage-chain-summary = een keten waarin een kooi of een korte som een schakel is
cage-chain-other-names = cage chain, killerketen
cage-chain-lesson =
    Een kooi kan een schakel in een keten zijn. Twee vakjes met som 5 zijn {"{1,4}"} of {"{2,3}"}. Hebben ze geen 1, dan
    hebben ze een 2 en een 3, en die vallen weg uit de vakjes die beide zien. Een paar binnen- of buitenvakjes
    werken net zo.

    Stel eerst dat een cijfer niet in een vakje staat, of niet in een kooi. Elke regel volgt uit alleen de regel
    ervoor. Dus het cijfer staat er toch, of de laatste regel is waar. Wat in beide gevallen uitgesloten is, valt weg.
cage-chain-first-link = Dan { FORM($claim, "inversie") }.
cage-chain-then = Dan geldt: { $options }{ $via }.
claim-cells-are = { $cells } zijn { $set }

## A net for a beginner's mistake

what-if = Wat als
what-if-no-digit = Dan blijft er geen cijfer over.
what-if-no-place = Dan blijft er geen plek voor over.
what-if-loses = het vakje raakt { FORM($lost, "de") } kwijt omdat { FORM($claim, "bijzin") } { $reference }
what-if-cannot-go =
    { $lost } { COUNT($lost) ->
        [one] valt
       *[other] vallen
    } af omdat { FORM($claim, "bijzin") } { $reference }
what-if-taken = { $cell } is bezet door de { $digit } { $reference }
what-if-sees = het vakje ziet de { $digit } in { $cell } { $reference }
what-if-rules-out = de { $digit } in { $cell } { $reference } sluit { $lost } uit
claim-one-of = een van de vakjes { $cells } is een { $digit }
    .bijzin = een van de vakjes { $cells } een { $digit } is
    .inversie = is een van de vakjes { $cells } een { $digit }
claim-cells-take = { $cells } krijgen { FORM($digits, "de") }
    .bijzin = { $cells } { FORM($digits, "de") } krijgen
    .inversie = krijgen { $cells } { FORM($digits, "de") }

## Intersections

confined = In { $house } kan de { $digit } alleen in { $places } staan.

locked-candidates = Ingesloten kandidaten
locked-candidates-summary = een cijfer waarvan alle plekken in één eenheid ook in een andere liggen
locked-candidates-other-names = wijzen, wijzend paar, claimen, pointing, claiming, locked candidates
locked-candidates-lesson =
    Stel dat alle plekken voor een cijfer in een blok in één rij liggen. Het blok heeft het cijfer nodig, dus het
    staat in een van die vakjes. In de rij mag het maar één keer staan, dus schrap je het uit de vakjes van die rij
    buiten het blok. Dit heet wijzen, en het werkt ook langs een kolom.

    Claimen is hetzelfde, maar andersom. Liggen alle plekken voor een cijfer in een rij of kolom in één blok, schrap
    het cijfer dan uit de rest van dat blok. Zo werkt het bij elke twee eenheden die elkaar overlappen.

    De zet schrapt alleen kandidaten. Maar soms houdt het cijfer daardoor meteen één plek over in een andere
    eenheid. Dat is de directe vorm. Die is makkelijker, want je vindt hem zonder kandidaten op te schrijven.
pointing = Wijzen
claiming = Claimen
locked-candidates-step =
    In { $house } kan de { $digit } alleen in { $places } staan, en die vakjes liggen { COUNT($places) ->
        [2] allebei
       *[other] allemaal
    } in { $cover }. In de rest van { $cover } staat dus geen { $digit }.

hidden-window = Verborgen venster
hidden-window-summary = een van de vijf ongekleurde eenheden die uit de vensters volgen
hidden-window-other-names = { "" }
hidden-window-lesson =
    Hypersudoku heeft vijf eenheden meer dan je ziet. In de drie rijen door de twee bovenste vensters staan drie
    zevens. De vensters nemen er elk één, dus de derde staat in een van de negen ongekleurde vakjes van die rijen.
    Dat geldt voor elk cijfer, dus die negen vakjes bevatten elk cijfer één keer: ze vormen een verborgen venster.

    De rijen door de onderste vensters geven er ook een, net als de kolommen door de linkervensters en die door de
    rechtervensters. Het vijfde is wat overblijft: de negen vakjes die geen rij of kolom met een venster delen. Een
    cijfer dat in een verborgen venster staat, valt af in de andere vakjes ervan, en een cijfer dat er maar één plek
    heeft, komt op die plek. Moeilijkere technieken gebruiken verborgen vensters net als elke andere eenheid.
role-hidden-window = verborgen venster
window-already-has = { $window } heeft al { $held }.
digit-held-in = een { $digit } in { $cell }

common-peer = Gemeenschappelijke buur
common-peer-summary = een vakje dat alle plekken voor een cijfer in een eenheid ziet
common-peer-other-names = common peer elimination
common-peer-lesson =
    In een eenheid moet een cijfer op een van zijn plekken komen. In een vakje dat al die plekken ziet, kan het cijfer
    niet staan, waar het ook terechtkomt.

    Dit is de algemene vorm van ingesloten kandidaten: het vakje mag de ene plek via een rij zien en de andere via
    een venster, een diagonaal of een kooi. Na de singles is dit de meest voorkomende stap in moeilijke hypersudoku's.
    Kijk naar eenheden met twee of drie plekken voor een cijfer.

## Jigsaws

leftovers = Wet van de restvakjes
leftovers-summary = snijd je een vormsudoku door, dan bevat wat naar buiten steekt hetzelfde als wat naar binnen steekt
leftovers-other-names = law of leftovers
leftovers-lesson =
    Snijd een vormsudoku recht door, zodat er aan één kant drie rijen liggen. Die bevatten elk cijfer drie keer. Dat
    geldt ook voor de drie gebieden die grotendeels aan die kant liggen. De rijen en de gebieden beslaan bijna
    dezelfde vakjes: enkele vakjes van andere gebieden steken over de snijlijn naar binnen, en evenveel vakjes van
    deze gebieden steken naar buiten. Dat zijn de restvakjes, ook wel binnen- en buitenvakjes genoemd.

    Haal je de gemeenschappelijke vakjes weg, dan moeten de twee groepen restvakjes dezelfde cijfers bevatten. Een
    cijfer dat niet in de ene groep kan, valt ook af in de andere. Een cijfer dat in de ene groep staat, staat ook
    ergens in de andere. Hetzelfde geldt voor kolommen, voor andere aantallen rijen of kolommen, en voor een strook
    tussen twee snijlijnen.
role-first-leftovers = eerste eenheden en hun restvakjes
role-second-leftovers = tweede eenheden en hun restvakjes

leftovers-compare =
    In { $first } staat elk cijfer { $count ->
        [2] twee keer
        [3] drie keer
       *[4] vier keer
    }, net als in { $second }. Ze beslaan dezelfde vakjes, behalve { $first_cells } (alleen in de { KIND($first) ->
        [row] rijen
        [column] kolommen
       *[region] gebieden
    }) en { $second_cells } (alleen in de { KIND($second) ->
        [row] rijen
        [column] kolommen
       *[region] gebieden
    }). { COUNT($first_cells) ->
        [one] Die twee restvakjes bevatten dus hetzelfde cijfer.
       *[other] Die twee groepen restvakjes bevatten dus dezelfde cijfers.
    }
leftovers-same-digit = { $standing } is een { $digit }, dus { $cell } ook.
leftovers-one-place = { $standing } is een { $digit }, en in de andere groep kan die alleen in { $cell } staan.
leftovers-absent = Er kan geen { $digits } staan in { $cells }.

## Killer

cage-last-cell = Laatste vakje van een kooi
cage-last-cell-summary = een kooi waarvan de som het enige lege vakje verraadt
cage-last-cell-other-names = { "" }
cage-last-cell-lesson =
    Het getal in de hoek van een kooi is de som van de cijfers erin. Is er nog één vakje leeg, trek dan de andere
    cijfers van de som af: wat overblijft, komt in dat vakje.

    Een kooi van één vakje geeft zijn cijfer meteen prijs.
cage-of-one = { $cage } heeft maar één vakje, dus { $cell } is een { $digit }.
cage-last-digit = { $cage } heeft al { $held }. Dus { $cell } = { $total } − { $taken } = { $digit }.

cage-notes = Kooinotities
cage-notes-summary = de cijfers die de som van elke kooi toelaat
cage-notes-other-names = sommentabel
cage-notes-lesson =
    In een kooi staat geen cijfer twee keer, dus maar weinig groepjes cijfers geven de juiste som. Zo'n groepje heet
    een combinatie en wordt geschreven als {"{1,3}"}; de volgorde ligt niet vast. 4 in twee vakjes kan alleen als
    {"{1,3}"}, 7 in drie vakjes alleen als {"{1,2,4}"}, en 10 in twee vakjes nooit met een 5.

    Loop het rooster één keer langs en noteer in elke kooi alleen de cijfers die in haar combinaties voorkomen. Heel
    kleine en heel grote sommen zeggen het meest. Schrijf ook de combinaties op, en streep ze gaandeweg door.
notes-start = Noteer wat de som van elke kooi toelaat.
notes-of-size = Kooien van { $count } vakjes: { $sums }.
notes-are = { $sum } is { $sets }
notes-lack = { $sum } heeft geen { $digits }
notes-example = Een voorbeeld: { $claim }.
notes-of-cage = Geen enkele combinatie voor { $cage } bevat { FORM($digits, "een") }.

cage-combinations = Kooicombinaties
cage-combinations-summary = een kooi die met haar kandidaten nog maar op een paar manieren aan haar som komt
cage-combinations-other-names = somcombinaties
cage-combinations-lesson =
    Zet de combinaties van een kooi op een rijtje, en streep door wat niet meer in haar vakjes past. Een 12-kooi van
    twee vakjes is {"{3,9}"}, {"{4,8}"} of {"{5,7}"}. Heeft het blok al een 7 en een 8, dan blijft alleen {"{3,9}"}
    over en vallen alle andere cijfers in beide vakjes af. Ziet een van de twee een 3, dan is dat de 9.

    Een cijfer kan ook in maar één vakje afvallen, als de rest van zijn combinatie niet in de andere vakjes past.
cage-cell-sees = { $cell } ziet { $held }{ $via }, dus het is een { $digit }.
cage-cell-takes = Van die cijfers past in { $cell } alleen de { $digit }.
remove-other-digits = Schrap alle andere cijfers uit { $cells }.

cage-must-hold = Verplicht cijfer in een kooi
cage-must-hold-summary = een cijfer dat in elke combinatie voor de som van een kooi zit
cage-must-hold-other-names = { "" }
cage-must-hold-lesson =
    Zit een cijfer in elke combinatie die een kooi nog heeft, dan staat het in die kooi. Drie vakjes met som 8 zijn
    {"{1,2,5}"} of {"{1,3,4}"}, dus een ervan is een 1. Hetzelfde geldt voor binnen- of buitenvakjes die elkaar zien.

    Het cijfer valt dan af in elk vakje dat alle plekken van dat cijfer in de kooi ziet, net als bij ingesloten
    kandidaten.
role-held = cijfer dat in de kooi moet
cage-holds-in-cell = Daar hoort een { $digit } bij, en die kan alleen in { $cell } staan.
cage-holds = In elke combinatie zit { FORM($digits, "een") }.
cage-confined =
    Daar { COUNT($digits) ->
        [one] kan
       *[other] kunnen
    } { FORM($digits, "de") } alleen in { $places } staan.
cage-confined-to-house = Voor { FORM($digits, "de") } is daar alleen plek in { $house }.

locked-in-cage = Cijfer opgesloten in een kooi
locked-in-cage-summary = een eenheid waarin alle plekken van een cijfer in één kooi liggen
locked-in-cage-other-names = { "" }
locked-in-cage-lesson =
    Elke eenheid heeft elk cijfer nodig. Liggen alle plekken voor een cijfer in één kooi, dan staat het in die kooi.
    Streep dus elke combinatie door waar het niet in zit.

    Stel dat de 9 van een rij alleen in een 13-kooi van twee vakjes kan. Van {"{4,9}"}, {"{5,8}"} en {"{6,7}"} blijft
    dan alleen {"{4,9}"} over.
claim-locked-in =
    { $house } heeft voor de { $digit } alleen plek in { $is_cage ->
        [yes] die kooi
       *[no] die vakjes
    }

cage-blocker = Geblokkeerde combinatie
cage-blocker-summary = een combinatie die niets overlaat voor een vakje of een andere kooi in dezelfde eenheid
cage-blocker-other-names = botsende combinaties
cage-blocker-lesson =
    Een kooi deelt haar eenheid met andere vakjes en kooien, en moet daar iets voor overlaten. Is een vakje in haar
    rij 1 of 2, dan kan de kooi niet allebei bevatten, en valt {"{1,2,9}"} af.

    Een andere kooi blokkeert net zo. Een 5-kooi van twee vakjes is {"{1,4}"} of {"{2,3}"}, dus een 6-kooi ernaast kan
    geen {"{2,4}"} zijn: die zou uit elk van beide een cijfer wegnemen. Steekt een kooi buiten de eenheid uit, dan
    tellen alleen de cijfers die daarbuiten niet kunnen staan.
claim-starves-cell = { $sets } zou in { $house } niets overlaten voor { $cell }, dat { $digits } is
claim-starves-cage = in { $house } botst { $sets } met elke combinatie van { $cage }
combinations-blocked = { $claims }. Dan blijft { $sets } over.

joined-cages = Samengevoegde kooien
joined-cages-summary = twee kooien in één eenheid, gezien als één grotere kooi
joined-cages-other-names = gecombineerde kooien
joined-cages-lesson =
    Twee kooien in één eenheid kunnen geen cijfer delen, dus samen werken ze als één kooi met de som van beide. Die
    kan minder combinaties hebben dan elk van de twee apart.

    Een 5-kooi en een 6-kooi van elk twee vakjes zijn samen 11 in vier vakjes, en dat kan alleen {"{1,2,3,5}"} zijn.
    Geen van beide bevat een 4, en die vier cijfers vallen in de rest van de eenheid af.
joined-share =
    { $one } en { $other } liggen samen in { $house }, dus ze maken { $total } met { $count } verschillende cijfers.

killer-pair = Killerpaar
killer-pair-summary = een kooi en een vakje, of twee kooien, die samen twee cijfers van een eenheid opeisen
killer-pair-other-names = { "" }
killer-pair-lesson =
    Een 5-kooi van twee vakjes is {"{1,4}"} of {"{2,3}"}, dus er staat hoe dan ook een 1 of een 2 in. De kooi werkt
    dan net als een vakje met de kandidaten 1 en 2.

    Moet een vakje of een andere kooi in dezelfde eenheid ook een 1 of een 2 bevatten, dan eisen de twee samen beide
    cijfers op, zoals een naakt paar. Die cijfers vallen in de rest van de eenheid af.

killer-triple = Killertrio
killer-triple-summary = kooien en vakjes die samen drie cijfers van een eenheid opeisen
killer-triple-other-names = { "" }
killer-triple-lesson =
    Dit is een killerpaar met drie cijfers. Een 12-kooi van twee vakjes is {"{3,9}"}, {"{4,8}"} of {"{5,7}"}, dus er
    staat een 7, een 8 of een 9 in. Vind in dezelfde eenheid nog twee vakjes of kooien die elk een van die cijfers
    moeten bevatten, en alle drie zijn bezet. Ze vallen in de rest van de eenheid af.

    Een kooi die twee van de cijfers moet bevatten, telt dubbel.
role-shared-out = cijfers die ze samen opeisen
killer-holds =
    { $count ->
        [1] Daar zit { FORM($some, "een") } bij
       *[other] Daar zitten twee van de cijfers { $digits } bij
    }.
killer-holds-in-house =
    { $count ->
        [1] Daar zit { FORM($some, "een") } bij
       *[other] Daar zitten twee van de cijfers { $digits } bij
    }, en daarvoor is alleen plek in { $house }.
killer-subset-takes = Samen eisen ze in { $house } { FORM($digits, "de") } op.

sum-bounds = Kleinste en grootste som
sum-bounds-summary = een vakje dat begrensd wordt door wat de rest van de som minstens of hoogstens is
sum-bounds-other-names = min-max
sum-bounds-lesson =
    Je hoeft een som niet helemaal uit te werken om er iets aan te hebben. Geef alle vakjes op één na hun kleinste
    kandidaat, zonder een cijfer te herhalen in vakjes die elkaar zien. Het laatste vakje kan niet meer zijn dan wat
    er dan overblijft. Met de grootste kandidaten vind je net zo de ondergrens.

    Zijn drie buitenvakjes samen 9 en liggen er twee in één rij, dan zijn die twee minstens 1+2 = 3. Het derde is dus
    hoogstens 6. Dit werkt goed bij binnen- en buitenvakjes die ver uit elkaar liggen, want die hebben geen korte
    lijst van combinaties.
claim-at-least = { $terms } is minstens { $amount }
claim-at-most = { $terms } is hoogstens { $amount }
bound-so =
    { $claims }, dus { $cell } is { $is_most ->
        [yes] hoogstens
       *[no] minstens
    } { $limit }.

parity = Even en oneven
parity-summary = een som waarvan op één na alle vakjes zeker even of zeker oneven zijn
parity-other-names = pariteit
parity-lesson =
    Een som is precies dan oneven als er een oneven aantal oneven cijfers in zit. Hebben alle vakjes op één na alleen
    oneven of alleen even kandidaten, dan bepaalt de som dus wat het laatste vakje is.

    Zijn drie vakjes samen 15 en zijn er twee even, dan is het derde oneven. Het maakt niet uit of een vakje wordt
    opgeteld of afgetrokken, en ook niet of cijfers zich mogen herhalen.
claim-parity =
    { $cells } { COUNT($cells) ->
        [one] is
       *[other] zijn
    } { $is_odd ->
        [yes] oneven
       *[no] even
    }
parity-so =
    Om op { $total } uit te komen moet { $cell } { $is_odd ->
        [yes] oneven
       *[no] even
    } zijn.

rule-of-45 = 45-regel
rule-of-45-summary = vakjes waarvan de som volgt uit hele eenheden min hun kooien
rule-of-45-other-names = innies, outies, regel van 45
rule-of-45-lesson =
    In een rooster van 9×9 is de som van elke eenheid 45, die van twee eenheden 90, enzovoort. Trek de kooien eraf die
    er helemaal in liggen, en je hebt de som van de vakjes die overblijven: de binnenvakjes. Of tel kooien op die de
    eenheden bedekken; het overschot is dan de som van de vakjes die uitsteken: de buitenvakjes. Tel je van de kooien
    die over de rand gaan sommige wel mee en andere niet, dan krijg je het verschil tussen binnen- en buitenvakjes.

    Is het maar één vakje, dan is dat meteen opgelost. Zijn het er enkele, dan werken ze als een nieuwe kooi, al
    mogen vakjes die elkaar niet zien hetzelfde cijfer hebben. De som van een eenheid is 10 bij 4×4, 21 bij 6×6 en 136
    bij 16×16.
name-innies = Binnenvakjes
name-outies = Buitenvakjes
name-innies-and-outies = Binnen- en buitenvakjes
sum-of-houses = De cijfers in { $houses } zijn samen { $whole }.
sum-innies =
    De som van { $houses } is { $whole }, en die van { $count ->
        [one] de kooi
       *[other] de kooien
    } daarbinnen { $caged }, dus { $equation }.
sum-outies =
    De som van { $houses } is { $whole }, en die van { $count ->
        [one] de kooi die dat bedekt
       *[other] de kooien die dat bedekken
    } { $caged }, dus { $equation }.
sum-difference =
    De som van { $houses } is { $whole }. { $count ->
        [one] Een kooi met som { $caged } bedekt alles op { $innies } na, en steekt
       *[other] Kooien van samen { $caged } bedekken alles op { $innies } na, en steken
    } uit met { $outies }, dus { $equation }.
sum-recalled = Uit stap { $step } volgt { $equation }.
sum-recalled-with = Uit stap { $step } volgt, met { $held }, { $equation }.

split-cage = Gesplitste kooi
split-cage-summary = wat er van een kooi of som overblijft zonder de binnen- of buitenvakjes die erin liggen
split-cage-other-names = kooien splitsen
split-cage-lesson =
    Binnen- of buitenvakjes met een bekende som zijn zo goed als een kooi, en je kunt er nieuwe sommen mee vinden.
    Liggen ze in een echte kooi, dan splitsen ze die: van een 20-kooi waarin twee vakjes samen 7 zijn, blijft 13 over
    voor de rest.

    Net zo kunnen ze een langere reeks binnen- of buitenvakjes splitsen, bijvoorbeeld die van een blok als ze zelf van
    een rij komen. Kijk opnieuw als er cijfers bij komen, want elk cijfer maakt een paar sommen korter.
sum-split = Vul het ene in het andere in, en je krijgt { $equation }.
sum-splits-cage = Ze splitsen { $cage }, en voor de rest blijft { $equation } over.

substitution = 45-regel met tekens
substitution-summary = vakjes waarvan de som uit hele eenheden volgt, met hulp van pijlen, sommen of gelijke vakjes
substitution-other-names = substitutie
substitution-lesson =
    Elke eenheid van een rooster van 9×9 is samen 45. Een X daarin is 10 en een V is 5, dus een blok met vier X'en
    heeft een 5 in zijn laatste vakje. De diagonaal van een kleine killer trek je op dezelfde manier af.

    Andere tekens ruilen vakjes voor andere. Een cirkel kan zijn pijl vervangen, een stuk van een gebiedsomlijn een
    ander stuk, en een vakje van een palindroom of kloon zijn tweeling. Zoek eenheden waar zo maar een paar vakjes
    overblijven, waarvan je dan de som kent.
substitution-piece = { $name } geeft { $equation }
substitution-leaves = Vul je dat in, dan blijft { $equation } over.

## What a sum asks of its open cells

sum-held = een { $digit } in { $cell }
sum-rest = Met { FORM($held, "de") } erin geeft dat { $equation }.
cage-says = Voor { $cage } geldt: { $equation }.
cage-rest = { $cage } heeft al { FORM($held, "een") }, dus { $equation }.
claim-no-digit-left = { $cell } heeft geen cijfer meer over

## Combinations

combinations-of-cage = { $cage } is { $sets }{ $recall }.
combinations-of-rest = { $cage } heeft al { FORM($held, "een") }, dus de rest is { $sets }{ $recall }.
combinations-of-total = Dat is { $sets }{ $recall }.
combinations-in-group = Ze liggen samen in { $group }, dus ze zijn { $sets }.
combinations-in-sight = Ze zien elkaar, dus ze zijn { $sets }.
sum-in-group = Ze liggen samen in { $group }, dus ze zijn verschillend.
sum-in-sight = Ze zien elkaar, dus ze zijn verschillend.
look-at-cage = Kijk naar { $cage }.
combinations-recalled = { " " }(stap { $step })
combinations-counted =
    Van de { $count } combinaties { $left ->
        [one] past
       *[other] passen
    } er { $left } bij de kandidaten.
claim-already-has = { $group } heeft al { FORM($digits, "een") }
claim-no-cell-can-be =
    { $cells ->
        [2] geen van beide vakjes kan { $digits } zijn
       *[other] geen van de vakjes kan { $digits } zijn
    }
claim-confined =
    { FORM($digits, "de") } { COUNT($digits) ->
        [one] kan
       *[other] kunnen
    } alleen in { $places } staan
claim-cells-hold-only = in { $cells } passen alleen { $digits }
combinations-left = { $reasons }, dus { $sets } blijft over.
combinations-left-of-noted = { $reasons }, dus van de notities{ $recall } blijft over: { $sets }.

## Why a cell of a sum cannot be some digits

pair-so-is = { $reason }, dus { $cell } is { $digits }.
pair-so-remove = { $reason }, dus schrap { $digits } uit { $cell }.
pair-then = Dan is { $cell } { $digits }.
misfit-needs =
    Bij { $digits } in { $cell } hoort { FORM($needed, "een") }, en daarvoor is in de andere vakjes geen plek.
misfit-starves = Met { $digits } in { $cell } blijft { $sets } over, en daar zit niets voor { $other } bij.
misfit-unfit = Met { $digits } in { $cell } blijft { $sets } over, en dat past niet in { $others }.
misfit-no-room = Met { $digits } in { $cell } kunnen de andere vakjes de rest niet maken.
misfit-unmakeable =
    Met { $digits } in { $cell } zou { $terms } moeten uitkomen op { $needed }, en dat lukt met die vakjes niet.
misfit-repeats =
    Met { $digits } in { $cell } zou { $terms } moeten uitkomen op { $needed }, en dat lukt alleen door dat cijfer in
    zijn eenheid of kooi te herhalen.

## Two links on one digit

skyscraper = Wolkenkrabber
skyscraper-summary = twee gelijksoortige eenheden met twee plekken voor een cijfer, aan één kant verbonden
skyscraper-other-names = skyscraper, turbot fish
skyscraper-lesson =
    Twee eenheden van dezelfde soort, bijvoorbeeld twee rijen, hebben elk maar twee plekken voor een cijfer. Een plek
    van de eerste ziet een plek van de tweede, dus het cijfer kan niet op allebei staan. Het staat dan op minstens één
    van de twee andere plekken, en valt af in een vakje dat die allebei ziet.

    In rijen of kolommen lijkt het op een X-wing waarvan één hoek is opgeschoven. De algemene vorm gebruikt in plaats
    daarvan twee blokken, vensters of diagonalen.

two-string-kite = Vlieger
two-string-kite-summary = twee kruisende lijnen met twee plekken voor een cijfer, aan één kant verbonden
two-string-kite-other-names = two-string kite, turbot fish
two-string-kite-lesson =
    Een rij en een kolom hebben elk twee plekken voor een cijfer: dat zijn de twee touwtjes van de vlieger. Van elk
    ligt één uiteinde in hetzelfde blok, dus het cijfer kan niet in die twee uiteinden tegelijk staan. Het staat dan in
    minstens één van de verre uiteinden, en valt af in een vakje dat die allebei ziet.

    Een uiteinde mag uit enkele vakjes naast elkaar bestaan, een diagonaal kan een touwtje zijn, en ook een venster
    of kooi kan de touwtjes aan elkaar knopen.

empty-rectangle = Lege rechthoek
empty-rectangle-summary = een blok of venster dat een schakel voor één cijfer de hoek om leidt
empty-rectangle-other-names = empty rectangle, turbot fish
empty-rectangle-lesson =
    In een blok of venster liggen alle plekken voor een cijfer op twee armen, meestal één rij en één kolom, zodat er
    een rechthoek van vakjes leeg blijft. Een andere eenheid heeft twee plekken, en een daarvan ziet een hele arm.

    Staat het cijfer op die plek, dan moet het blok zijn andere arm gebruiken. Zo niet, dan staat het op de tweede
    plek. Een vakje dat zowel de andere arm als de tweede plek ziet, raakt het cijfer kwijt.

    In de algemene vorm heeft de andere eenheid meer dan twee plekken, of neemt een verborgen venster de rol van het
    blok over. De plekken van elke eenheid vallen uiteen in twee groepen, en een groep van de ene eenheid ziet een
    groep van de andere. Het cijfer staat dus in een van de twee overige groepen.

form-general = algemene vorm
role-first-foot = verbonden uiteinde in de eerste eenheid
role-first-tip = vrije uiteinde in de eerste eenheid
role-second-foot = verbonden uiteinde in de tweede eenheid
role-second-tip = vrije uiteinde in de tweede eenheid

two-links-share =
    Het cijfer kan niet zowel in { $foot } als in { $other_foot } staan, want die vakjes liggen samen in { $group }.
two-links-see =
    Het cijfer kan niet zowel in { $foot } als in { $other_foot } staan, want die vakjes zien elkaar{ $via }.
two-links-tips = In een van de twee eenheden staat het dus ergens anders: in { $tips }.

## Colouring

simple-coloring = Eenvoudig kleuren
simple-coloring-summary = twee groepen vakjes, waarvan er één overal hetzelfde cijfer krijgt
simple-coloring-other-names = kleuren, simple colouring
simple-coloring-lesson =
    Heeft een eenheid maar twee plekken voor een cijfer, dan staat het op precies één daarvan. Geef de twee plekken
    elk een andere kleur, en ga zo door in elke aansluitende eenheid met twee plekken. Het cijfer staat in alle vakjes
    van de ene kleur, en in geen enkel vakje van de andere.

    Een vakje dat beide kleuren ziet, raakt het cijfer kwijt: dat heet een kleurval. Zien twee vakjes van dezelfde
    kleur elkaar, dan is die hele kleur onwaar: dat heet een kleurbotsing.
form-wrap = kleurbotsing
form-trap = kleurval
role-first-colour = eerste groep vakjes
role-second-colour = tweede groep vakjes

coloring-groups =
    De { $digit } heeft telkens maar twee plekken in { $links }. De { $digit } staat dus óf in { $one }, óf in
    { $other }.
coloring-trap =
    Schrap { $removals }, want { $targets ->
        [one] dat vakje ziet
       *[other] elk van die vakjes ziet
    } uit elke groep een vakje{ $via }.
coloring-wrap = Maar { $cells } liggen samen in { $group }, dus hun groep is de verkeerde.

## Almost locked sets

role-first-set = eerste set
role-second-set = tweede set
role-third-set = derde set

als-one-cell =
    De { $ordinal ->
        [1] eerste
        [2] tweede
       *[3] derde
    } set, alleen { $cell }, is { $digits }.
als-cells =
    De { $ordinal ->
        [1] eerste
        [2] tweede
       *[3] derde
    } set, { $cells } in { $group }, krijgt de cijfers { $digits } op één na.
als-rivals =
    { $here } { COUNT($here) ->
        [one] ziet
       *[other] zien
    } { $there }{ $via }, en een andere plek hebben ze er niet voor
als-holders = De { $digit } staat dus in { $holders }.

als-xz = ALS-XZ
als-xz-summary = twee bijna gesloten sets die om een cijfer strijden
als-xz-other-names = WXYZ-wing, almost locked sets, ALS
als-xz-lesson =
    Een bijna gesloten set (ALS) bestaat uit N vakjes van één eenheid of kooi met samen N + 1 kandidaten: de set krijgt
    al die cijfers op één na. De kleinste is een vakje met twee kandidaten.

    Neem twee van zulke sets die niet allebei X kunnen hebben, omdat al hun plekken voor X elkaar zien. Een van de
    twee moet het zonder X doen, en krijgt dus al zijn andere cijfers. Is Z in beide een kandidaat, dan staat Z in een
    van de twee, en valt Z af in vakjes die alle plekken voor Z in beide sets zien. Zijn er twee cijfers zoals X, dan
    liggen beide sets vast en valt er meer af.
wxyz-wing = WXYZ-wing
form-doubly-linked = dubbel geschakeld
role-links = cijfer dat niet in beide sets kan staan
als-xz-not-both = Ze kunnen niet allebei een { $link } hebben, want { $why }.
als-xz-other-digits = De set zonder { $link } heeft al zijn andere cijfers nodig, dus ook { FORM($z, "de") }.
als-xz-doubly-linked = Elke set heeft dus precies één van de cijfers { $links }, en al zijn andere cijfers.
als-xz-removal =
    De { $digit } staat in { $holders }, dus schrap { $removals }: { $targets ->
        [one] dat vakje ziet
       *[other] elk van die vakjes ziet
    } { COUNT($holders) ->
        [1] die plek
        [2] ze allebei
        [3] ze alle drie
       *[other] ze allemaal
    }{ $via }.

als-xy-wing = ALS-XY-wing
als-xy-wing-summary = drie bijna gesloten sets achter elkaar
als-xy-wing-other-names = { "" }
als-xy-wing-lesson =
    Dit is een XY-wing waarvan de drie vakjes zijn uitgegroeid tot bijna gesloten sets: N vakjes van één eenheid of
    kooi die N + 1 cijfers op één na krijgen.

    De middelste set kan X niet tegelijk met de eerste hebben, en Y niet tegelijk met de laatste. Hij mist maar één
    cijfer, dus hij heeft X of Y. Dan raakt de eerste of de laatste set een cijfer kwijt, en krijgt die al zijn andere
    cijfers. Is Z in beide een kandidaat, dan valt Z af in vakjes die alle plekken voor Z in die twee sets zien.
role-first-link = cijfer dat niet in set één én twee kan staan
role-second-link = cijfer dat niet in set twee én drie kan staan
als-xy-wing-middle = De tweede moet een { $x } of een { $y } hebben.
als-xy-wing-end =
    { $ordinal ->
        [1] Heeft de tweede een { $link }, dan de eerste niet, want { $why }. De eerste
       *[3] Heeft de tweede een { $link }, dan de derde niet, want { $why }. De derde
    } heeft dan al zijn andere cijfers nodig, dus ook { FORM($z, "de") }.

sue-de-coq = Sue de Coq
sue-de-coq-summary = vakjes in twee eenheden die samen al hun kandidaten opgebruiken
sue-de-coq-other-names = SDC
sue-de-coq-lesson =
    Neem twee of drie vakjes in de overlap van twee eenheden, en nog enkele vakjes uit elke eenheid, met in totaal
    evenveel kandidaten als vakjes. Stel dat voor elk cijfer de plekken in die vakjes binnen één van de twee eenheden
    liggen, zodat geen cijfer twee keer gebruikt kan worden.

    Dan wordt elk cijfer gebruikt, en valt het af in de rest van de eenheid waarin het ligt. Het kleinste geval is
    twee vakjes in de overlap met vier kandidaten, en in elke eenheid een vakje met twee kandidaten.
role-first-side = eerste eenheid, met de cijfers die ze krijgt
role-second-side = tweede eenheid, met de cijfers die ze krijgt
sue-de-coq-cells = { $cells } kunnen alleen { $digits } bevatten. Binnen deze vakjes geldt: { $groups }.
sue-de-coq-in-house =
    { FORM($digits, "de") } { COUNT($digits) ->
        [one] kan
       *[other] kunnen
    } alleen in { $house } staan
sue-de-coq-in-both =
    { FORM($digits, "de") } { COUNT($digits) ->
        [one] kan
       *[other] kunnen
    } alleen in de overlap van beide staan
sue-de-coq-once = Geen enkel cijfer kan dus twee keer voorkomen.
sue-de-coq-twice =
    Alleen { FORM($digits, "de") } { COUNT($digits) ->
        [one] kan
       *[other] kunnen
    } dus twee keer voorkomen, één keer in elk van de twee eenheden.
sue-de-coq-end =
    De { $count } vakjes hebben al die cijfers nodig, dus in de rest van { $house } { COUNT($digits) ->
        [one] valt
       *[other] vallen
    } { FORM($digits, "de") } af, en in de rest van { $other_house } { FORM($others, "de") }.

## Singles

full-house = Laatste vakje
full-house-summary = het laatste lege vakje van een eenheid
full-house-other-names = full house, laatste cijfer
full-house-lesson =
    Elke eenheid moet elk cijfer één keer bevatten. Heeft een eenheid nog maar één leeg vakje, dan komt daar dus het
    enige cijfer dat nog ontbreekt.

    Zoek een eenheid die bijna vol is, en loop de cijfers langs tot je het ontbrekende vindt.
full-house-step = { $house } heeft nog één leeg vakje, en alleen de { $digit } ontbreekt.

hidden-single = Verborgen single
hidden-single-summary = een cijfer met nog maar één plek in een eenheid
hidden-single-other-names = hidden single, unieke kandidaat
hidden-single-lesson =
    Elke eenheid heeft elk cijfer nodig. Mist een eenheid een cijfer, en vallen daarvoor alle lege vakjes op één na
    af, dan komt het in het vakje dat overblijft. Dat geldt ook als daar nog andere cijfers lijken te passen.

    Kies een cijfer, en een blok waarin het ontbreekt. Streep in gedachten elk leeg vakje van het blok door dat dit
    cijfer ergens anders op het bord ziet. Blijft er één vakje over, vul het cijfer daar dan in. Blokken zijn het
    makkelijkst te overzien, maar het werkt in elke eenheid.
needs-digit = In { $house } moet nog een { $digit }.
leaves-cells = Dan blijft { $cells } over.
leaves-one-place = Zo blijft er in { $house } één plek over voor de { $digit }.

naked-single = Naakte single
naked-single-summary = een vakje waarin nog maar één cijfer kan
naked-single-other-names = naked single, enige kandidaat
naked-single-lesson =
    In een vakje kan geen cijfer staan dat al in een van zijn eenheden staat. Zijn alle cijfers op één na
    uitgesloten, dan krijgt het vakje het cijfer dat overblijft.

    Kies een leeg vakje waarvan de eenheden goed gevuld zijn. Loop de cijfers langs, en laat elk cijfer vallen dat
    het vakje ziet. Schrijf je in elk vakje de kandidaten als kleine notities, zoek dan een vakje met maar één
    notitie.
leaves-only = Dan blijft alleen { FORM($digits, "de") } over.

hyper-only-cell = Hypervakje
hyper-only-cell-summary = een venstervakje dat zonder de vensters niet uit zijn rij, kolom en blok zou volgen
hyper-only-cell-other-names = { "" }
hyper-only-cell-lesson =
    Dit is de typische zet van hypersudoku: een gekleurd venster legt een van zijn vakjes vast, terwijl de rij, de kolom
    en het blok van dat vakje in een klassieke puzzel niet genoeg waren geweest.

    Er zijn twee vormen. In de ene heeft het venster nog maar één plek voor een cijfer. In de andere laten rij, kolom en
    blok meerdere kandidaten over, die op één na allemaal al in het venster staan. Kom je met gewoon speuren niet
    verder, loop dan de vier vensters na alsof het blokken zijn.
hyper-only-place =
    Zonder de vensters waren rij, kolom en { $jigsaw ->
        [yes] gebied
       *[no] blok
    } daarvoor niet genoeg geweest.
hyper-only-every-digit =
    Rij, kolom en { $jigsaw ->
        [yes] gebied
       *[no] blok
    } laten voor { $cell } nog elk cijfer toe.
leaves-digits = Dan blijft { $digits } over.

## The reasons that a single gives

reason-blocks = de { $digit } in { $cell } sluit { $cells } uit
reason-blocks-by-way = de { $digit } in { $cell } sluit via { $ways } { $unusual } uit
reason-blocks-both-ways = de { $digit } in { $cell } sluit { $cells } uit (en { $unusual } via { $ways })
reason-has = { $group } heeft al { $digits }
reason-step = stap { $step } heeft { $options } uitgesloten
reason-steps = de stappen { $steps } hebben { $options } uitgesloten
reason-notes = de notities sluiten { $options } uit

## Subsets

naked-pair = Naakt paar
naked-pair-summary = twee vakjes met dezelfde twee kandidaten
naked-pair-other-names = naked pair, open paar
naked-pair-lesson =
    Stel dat twee vakjes elkaar zien, en dezelfde twee kandidaten hebben en verder geen. Het ene vakje krijgt het
    ene cijfer en het andere het andere, al weet je nog niet welk waar komt. Schrap beide cijfers dus uit elk vakje
    dat ze allebei ziet, zoals de rest van een eenheid waarin ze samen liggen.

    Schrijf in elk vakje de kandidaten als kleine notities. Zoek dan in elke eenheid naar twee vakjes met dezelfde
    twee notities.

naked-triple = Naakt trio
naked-triple-summary = drie vakjes met samen drie kandidaten
naked-triple-other-names = naked triple, naakte drieling
naked-triple-lesson =
    Drie vakjes van één eenheid of kooi met samen maar drie kandidaten krijgen alle drie die cijfers. Elk cijfer valt
    dus af in elk vakje dat alle plekken van dat cijfer binnen het trio ziet.

    Geen enkel vakje hoeft alle drie de kandidaten te hebben: 1 of 2, 2 of 3, en 1 of 3 is ook een trio.

naked-quad = Naakt kwartet
naked-quad-summary = vier vakjes met samen vier kandidaten
naked-quad-other-names = naked quad
naked-quad-lesson =
    Vier vakjes van één eenheid of kooi met samen maar vier kandidaten krijgen alle vier die cijfers. Elk cijfer valt
    dus af in elk vakje dat alle plekken van dat cijfer binnen het kwartet ziet.

    Het is weer het idee van het naakte paar. Begin bij de vakjes met de minste notities.

role-subset = cijfers die deze vakjes onderling verdelen
naked-subset-step =
    { $cells } liggen samen in { $group } en kunnen alleen { $digits } bevatten, dus ze verdelen die { COUNT($cells) ->
        [2] twee
        [3] drie
       *[4] vier
    } cijfers onder elkaar.
naked-pair-reach = In een vakje dat ze allebei ziet, kan geen van beide cijfers staan{ $via }.
naked-subset-reach = Elk van die cijfers valt af in vakjes die alle plekken van dat cijfer in deze groep zien{ $via }.

hidden-pair = Verborgen paar
hidden-pair-summary = twee cijfers met dezelfde twee plekken in een eenheid
hidden-pair-other-names = hidden pair
hidden-pair-lesson =
    Kunnen twee cijfers in een eenheid alleen in dezelfde twee vakjes staan, dan vullen ze die allebei. Schrap daar
    dus alle andere kandidaten.

    Ga na waar elk cijfer in een eenheid kan staan, en zoek twee cijfers met dezelfde twee plekken. Soms laat het
    paar meteen één plek in de eenheid over voor een derde cijfer. Dat is de directe vorm. Die is makkelijker, want
    je vindt hem zonder kandidaten op te schrijven.

hidden-triple = Verborgen trio
hidden-triple-summary = drie cijfers met samen drie plekken in een eenheid
hidden-triple-other-names = hidden triple, verborgen drieling
hidden-triple-lesson =
    Kunnen drie cijfers in een eenheid alleen in dezelfde drie vakjes staan, dan vullen ze die alle drie. Alle andere
    kandidaten vallen daar dus af.

    Geen enkel cijfer hoeft alle drie de plekken te hebben. Begin bij de cijfers met de minste plekken. Net als bij
    het verborgen paar is er een directe vorm, die meteen een verborgen single oplevert en score 2.5 heeft.

hidden-quad = Verborgen kwartet
hidden-quad-summary = vier cijfers met samen vier plekken in een eenheid
hidden-quad-other-names = hidden quad
hidden-quad-lesson =
    Kunnen vier cijfers in een eenheid alleen in dezelfde vier vakjes staan, dan vullen ze die alle vier. Alle andere
    kandidaten vallen daar dus af.

    Het is zeldzaam: tenzij de eenheid bijna leeg is, vormen de andere vakjes een naakte subset die makkelijker te
    zien is.

hidden-subset-step =
    In { $house } kunnen { FORM($digits, "de") } alleen in { $cells } staan, dus die cijfers vullen die vakjes.

## The tridagon

tridagon = Tridagon
tridagon-summary = twaalf vakjes in vier blokken die niet met drie cijfers te vullen zijn
tridagon-other-names = Thor's hammer, trivalue oddagon
tridagon-lesson =
    Neem vier blokken op de hoeken van een rechthoek, en in elk blok een drietal vakjes in drie verschillende rijen en
    kolommen. Een drietal daalt naar rechts, zoals de hoofddiagonaal vanaf linksboven, of het stijgt naar rechts; het
    mag daarbij over de rand van zijn blok lopen en aan de overkant verdergaan.

    Stel dat in alle twaalf vakjes een 1, 2 of 3 stond. Op volgorde gelezen loopt een drietal vooruit (123, 231 of
    312) of achteruit. Twee drietallen in dezelfde rijen moeten van boven naar beneden dezelfde kant op lopen, anders
    staat er in een rij een cijfer dubbel. Twee in dezelfde kolommen moeten van links naar rechts dezelfde kant op
    lopen. Een stijgend drietal loopt van boven naar beneden de ene kant op, en van links naar rechts de andere. Met
    één of drie stijgende drietallen verandert "vooruit" na een rondje langs de vier blokken dus in "achteruit", en dat
    kan niet.

    Heeft maar één van de twaalf vakjes nog andere kandidaten, dan moet het een daarvan krijgen, en raakt het de drie
    cijfers kwijt. Zijn het er meer, dan zijn die andere kandidaten de bewakers. Minstens één bewaker is waar, dus een
    kandidaat die ze allemaal zou uitsluiten, is onwaar. De meeste van de moeilijkste puzzels die nu bekend zijn, draaien om dit patroon.
role-pattern = patroon
role-guardian = bewaker

tridagon-trio-rises = { $trio } lopen stijgend door { $house }
tridagon-trio-falls = { $trio } lopen dalend door { $house }
tridagon-step =
    { $trios }. Op { $guardian } na kunnen al deze vakjes alleen { $digits } bevatten. Drietallen in dezelfde rijen
    zouden die cijfers van boven naar beneden in dezelfde cyclische volgorde moeten hebben, en drietallen in dezelfde
    kolommen van links naar rechts. Bij een stijgend drietal zijn die twee volgordes tegengesteld, en het aantal
    stijgende drietallen is oneven, dus drie cijfers kunnen niet alle twaalf vakjes vullen.
tridagon-one-guardian = { $guardian } krijgt dus een ander cijfer.
tridagon-guardians = Minstens één van hun andere kandidaten, de bewakers, is dus waar: { $guardians }.
form-several-guardians = meerdere bewakers

## Uniqueness

unique-rectangle = Unieke rechthoek
unique-rectangle-summary = vier vakjes die niet mogen uitkomen op twee verwisselbare cijfers
unique-rectangle-other-names = unique rectangle, UR
unique-rectangle-lesson =
    Neem vier lege vakjes op de hoeken van een rechthoek, waarbij elke eenheid of kooi die een hoek bevat, ook een
    aangrenzende hoek bevat. Kwamen daar maar twee cijfers in, dan kon je die verwisselen en had de puzzel twee
    oplossingen. In minstens één hoek staat dus een ander cijfer. Vensters, diagonalen en kooien bederven veel
    rechthoeken die in klassieke sudoku wel zouden werken.

    Type 1: maar één hoek heeft andere kandidaten, dus die raakt het paar kwijt. Type 2 en 5: er is maar één andere
    kandidaat, dus dat cijfer valt af in vakjes die alle hoeken met die kandidaat zien. Type 3: de andere kandidaten
    van twee hoeken tellen samen als één vakje van een naakte subset. Type 4 en 6, en de verborgen vorm: in sommige
    eenheden moet een cijfer van het paar in de rechthoek staan, dus een kandidaat die het patroon compleet zou maken,
    valt af.
form-type-1 = type 1
form-type-2 = type 2
form-type-3 = type 3
form-type-4 = type 4
form-type-5 = type 5
form-type-6 = type 6
form-hidden = verborgen
role-rectangle = de twee cijfers die zouden kunnen wisselen

rectangle-deadly =
    Stonden in { $cells } alleen { $pair }, dan kon je die twee cijfers verwisselen en had je een tweede oplossing.
rectangle-one-way-out = Alleen { $roof } heeft nog een andere kandidaat.
rectangle-one-extra = De enige uitweg is { FORM($extras, "een") } in { $roof }.
rectangle-subset =
    Dus { $roof } is { $extras }. In { $house } kan dat vakje samen met { $cells } alleen { $digits } bevatten, dus ze
    verdelen die cijfers onder elkaar.
rectangle-hidden =
    { $opposite } heeft geen andere kandidaten. In { $houses } kan de { $digit } alleen in de rechthoek staan. Met een
    { $partner } in { $target } zou er een { $digit } in { $beside } komen en een { $partner } in { $opposite }, en dan
    was het patroon compleet.
rectangle-floor = { $floor } hebben geen andere kandidaten.
rectangle-type-4 =
    In { $houses } kan de { $digit } alleen in { $roof } staan. Welk van de twee de { $digit } ook krijgt, een
    { $partner } in het andere zou het patroon compleet maken.
rectangle-type-6 =
    In { $houses } kan de { $digit } alleen in de rechthoek staan, dus een { $digit } in { $roof } zou ook in het
    andere vakje een { $digit } afdwingen, en zo het patroon compleet maken.

bug-plus-one = BUG+1
bug-plus-one-summary = de ene extra kandidaat in een rooster waarin alle andere lege vakjes er twee hebben
bug-plus-one-other-names = BUG, bivalue universal grave
bug-plus-one-lesson =
    Stel dat elk leeg vakje twee kandidaten heeft, en elke eenheid twee plekken voor elk ontbrekend cijfer. Dan heeft
    elke oplossing een tweeling, waarin elk vakje zijn andere kandidaat krijgt. Die toestand heet BUG (bivalue universal
    grave), en een geldige puzzel kan er niet in terechtkomen.

    Scheelt het nog maar één extra kandidaat, dan moet die kandidaat waar zijn. Het is de kandidaat die in zijn eenheden
    drie plekken heeft. Kooisommen bederven de tweeling, dus in killersudoku wordt dit niet gebruikt.
bug-plus-one-step =
    Elk leeg vakje behalve { $cell } heeft twee kandidaten. Zonder de { $digit } in { $cell } zou ook elke eenheid
    precies twee plekken hebben voor elk ontbrekend cijfer, en had elke oplossing een tweeling waarin elke keuze
    andersom uitvalt. De puzzel heeft één oplossing, dus { $cell } is een { $digit }.

## Wings

xy-wing = XY-wing
xy-wing-summary = een vakje met twee kandidaten dat een cijfer afdwingt in een van twee andere vakjes
xy-wing-other-names = Y-wing, XY-vleugel
xy-wing-lesson =
    Een vakje, de spil, is X of Y. Het ziet twee grijpers: de ene is X of Z, de andere Y of Z. Welk cijfer de spil ook
    krijgt, voor een van de grijpers blijft alleen Z over. Een vakje dat beide grijpers ziet, kan dus geen Z zijn.

    Zoek onder de vakjes met twee kandidaten naar drie vakjes die samen drie cijfers hebben.

xyz-wing = XYZ-wing
xyz-wing-summary = drie vakjes waarvan er één een bepaald cijfer moet bevatten
xyz-wing-other-names = XYZ-vleugel
xyz-wing-lesson =
    Een vakje, de spil, is X, Y of Z. Het ziet twee grijpers: de ene is X of Z, de andere Y of Z. Of de spil is Z, of
    hij laat voor een grijper alleen Z over. Een vakje dat ze alle drie ziet, kan dus geen Z zijn.

    Het is een XY-wing waarvan de spil een derde kandidaat heeft, en daardoor bereikt hij minder vakjes.

role-pivot = spil: het vakje dat de andere twee ziet
role-pincers = grijpers: de twee buitenste vakjes
wing-pincer = Is het een { $shared }, dan is { $pincer } ({ $pair }) een { $digit }{ $via }.
wing-holders = Dus { $holders } is een { $digit }.

w-wing = W-wing
w-wing-summary = twee gelijke paren, verbonden door een eenheid
w-wing-other-names = W-vleugel
w-wing-lesson =
    Twee vakjes zijn elk X of Y, en zien elkaar niet. In een bepaalde eenheid kan X alleen in vakjes staan die het ene
    of het andere zien. Waren beide vakjes X, dan had die eenheid er geen plek meer voor. Minstens één is dus Y, en
    een vakje dat ze allebei ziet, kan geen Y zijn.

    Zoek twee gelijke paren, en dan een eenheid met twee plekken die ze verbindt.
role-wings = de twee vakjes met dezelfde kandidaten
role-bridge = eenheid die de twee vakjes verbindt
w-wing-step =
    { $wings } zijn elk { $pair }. Waren ze allebei een { $joining }, dan sloten ze { $places } uit{ $via }, en had
    { $house } geen plek meer voor de { $joining }. Minstens één van de twee is dus een { $other }.

## Hints

hint-kind = { $name }: { $summary }.
hint-key-move = De sleutelzet is stap { $step } van { $steps }.

hint-builds-on =
    Deze zet bouwt voort op { $count ->
        [one] een
       *[other] { $count }
    } { $easier ->
        [yes] makkelijkere
       *[no] eerdere
    } { $count ->
        [one] stap
       *[other] stappen
    } ({ $names }), { $advice ->
        [fill] waarmee je eerst andere vakjes invult
        [update] dus werk je notities bij
       *[pencil] dus noteer de kandidaten
    }.
hint-opens =
    { $goal ->
        [cell] Daarna kun je jouw vakje invullen ({ $name }).
       *[digit] Daarna kun je het volgende cijfer invullen ({ $name }).
    }
hint-takes-more =
    Voor { $goal ->
        [cell] jouw vakje
       *[digit] het volgende cijfer
    } { $others ->
        [one] is nog { $others } andere stap
       *[other] zijn nog { $others } andere stappen
    } nodig, dus noteer wat deze zet oplevert en vraag het dan opnieuw.
hint-earlier-removals = De eerdere stappen schrappen { $removals }.
hint-then-one-place = Daarna heeft een cijfer nog maar één plek in { $house }.
hint-then-one-candidate = Daarna heeft een vakje in { $house } nog maar één kandidaat.
hint-then-one-step = Met nog één stap vul je daarna een vakje in { $house } in.

hint-look-at = Kijk naar { $houses }.
hint-start-in = Begin in { $houses }.
hint-add-up =
    { $rule ->
        [cage] Tel de kooien van { $houses } op.
       *[other] Tel de sommen in { $houses } op.
    }
hint-set-against = Vergelijk die met de rest van { $houses }.
hint-cage-in =
    Kijk naar de kooi van { $size ->
        [one] één vakje
       *[other] { $size } vakjes
    } met som { $sum } in { $house }.
hint-cage-starts-in =
    Kijk naar de kooi van { $size ->
        [one] één vakje
       *[other] { $size } vakjes
    } met som { $sum } die in { $house } begint.

hint-where =
    Waar { COUNT($digits) ->
        [one] kan
       *[other] kunnen
    } { FORM($digits, "de") } staan?
hint-total = Wat blijft er van de som over voor { $cells }?
hint-totals = Wat blijft er van de sommen over voor { $first }, en voor { $second }? Bekijk ze samen.
hint-total-and-cells = Wat blijft er van de som over voor { $cells }, gezien wat er in { $others } kan?
hint-total-and-where = Wat blijft er van de som over voor { $cells }, en waar is in { $houses } plek voor { FORM($digits, "de") }?
hint-constraint =
    Wat { $count ->
        [one] laat
       *[other] laten
    } { $name } toe in { $cells }?
hint-constraint-whole =
    Wat { $count ->
        [one] laat
       *[other] laten
    } { $name } toe?
hint-constraint-and-where =
    Waar { $count ->
        [one] laat
       *[other] laten
    } { $name } { $digits } toe?
hint-the-marks = de voorwaarden daar
hint-ruled-out = Wat wordt er nog meer uitgesloten door { $cells }?
hint-stands-out = Wat is er bijzonder aan { $cells }?
hint-two-pieces = Wat betekenen de kandidaten van { $first } voor die van { $second }?
hint-three-pieces = Wat betekenen de kandidaten van { $first } voor die van { $second }, en voor die van { $third }?
hint-what = Wat kan er in { $cells } staan?
hint-what-and-where =
    Wat kan er in { $cells } staan, en waar { COUNT($digits) ->
        [one] kan
       *[other] kunnen
    } { FORM($digits, "de") } in { $houses } staan?
hint-suppose = Wat gebeurt er als { $cell } een { $digit } is?
hint-try-each = Probeer { $digits } in { $cells }, één mogelijkheid tegelijk. Wat sluiten ze allemaal uit?
hint-suppose-not = Wat gebeurt er als de { $digit } niet in { $cells } staat?

hint-solved = Het rooster is vol en alles klopt. Er is niets meer te doen.
hint-stuck = De toegestane technieken leveren geen nieuw cijfer op.
hint-stuck-in-cell = De toegestane technieken leveren daar geen cijfer op.
hint-nothing-available = De toegestane technieken vinden hier niets.
hint-available =
    { $count ->
        [one] Er is één zet mogelijk.
       *[other] Er zijn { $count } zetten mogelijk; de makkelijkste staat voorop.
    }
hint-uses-notes = Dit gaat uit van je notities.
read-as-box-notes = Je notities worden gelezen als bloknotities: de laatste plekken van een cijfer in zijn blok.
notes-set-aside = Sommige notities noemen misschien niet alles wat er in hun vakje kan, dus die tellen niet mee.
notes-set-aside-in = Je notities in { $cells } noemen misschien niet alles wat daar kan staan, dus die tellen niet mee.
hint-crux =
    { $placed ->
        [0] Het lastigste moment komt meteen.
       *[other] Het lastigste moment komt als er nog { $empty ->
            [one] één vakje leeg is
           *[other] { $empty } vakjes leeg zijn
        }.
    }

## Mistakes

mistake-in-box-note = In een bloknotitie ontbreekt de juiste plek van het cijfer.
mistake-in-notes = In sommige notities ontbreekt het juiste cijfer van het vakje.
mistake-in-digits =
    { $count ->
        [one] Een cijfer op het bord is fout.
       *[other] Sommige cijfers op het bord zijn fout.
    }
mistake-in-digits-and-notes =
    { $count ->
        [one] Een cijfer op het bord is fout, en sommige notities ook.
       *[other] Sommige cijfers op het bord zijn fout, en sommige notities ook.
    }
mistake-check-work = Kijk je werk na voordat je verdergaat.
mistake-check-houses = Controleer { $houses }.
mistake-how-notes-are-read = De notities in een vakje worden gelezen als alles wat er nog in kan.

mistake-statement = Er klopt iets niet: { $faults }.
fault-entries =
    { COUNT($cells) ->
        [one] het cijfer in { $cells } is fout
       *[other] de cijfers in { $cells } zijn fout
    }
fault-notes = in de notities van { $cells } ontbreekt het juiste cijfer
fault-box-notes =
    volgens de bloknotities van { $house } kan de { $digit } alleen in { $cells }, maar die staat ergens anders

mistake-clash = De { $digit } in { $here } botst met de { $digit } in { $there }: ze staan allebei in { $group }.
mistake-clash-apart = De { $digit } in { $here } botst met de { $digit } in { $there }: ze staan { $apart } uit elkaar.
mistake-wrong-sum = In { $cage } staat { $addition }, en niet { $wanted }.
mistake-sum-too-high = In { $cage } staat al { $addition }, en de kooi is nog niet vol.
mistake-unmarked-places =
    Een bloknotitie moet alle overgebleven plekken aangeven, en niets op het bord sluit de { $digit } uit in
    { $others }.

## Why a cell cannot be some digits

why-not-true = Niets sluit dat uit: { $cell } is een { $digit }.
why-not-blocked = { $cell } kan geen { $digit } zijn: { $group } heeft al een { $digit }, in { $blocker }.
why-not-blocked-apart = { $cell } kan geen { $digit } zijn: de { $digit } in { $blocker } staat er { $apart } vandaan.
why-not-stuck = De toegestane technieken sluiten een { $digit } in { $cell } niet uit.
verdict-seen = { $cell } kan geen { $digits } zijn: het ziet dat al in een ander vakje staan.
verdict-from-correct-work = Uitgaande van wat je goed hebt, { FORM($verdict, "inversie") }.
verdict-shown =
    { $steps ->
        [one] deze stap laat
       *[other] deze stappen laten
    } zien dat { $cell } geen { $digits } kan zijn
    .inversie =
        { $steps ->
            [one] laat deze stap
           *[other] laten deze stappen
        } zien dat { $cell } geen { $digits } kan zijn
verdict-placed =
    { $steps ->
        [one] deze stap zet
       *[other] deze stappen zetten
    } een { $digit } in { $place }, dus { $cell } kan geen { $digits } zijn
    .inversie =
        { $steps ->
            [one] zet deze stap
           *[other] zetten deze stappen
        } een { $digit } in { $place }, dus { $cell } kan geen { $digits } zijn
verdict-placed-nearby =
    { $steps ->
        [one] deze stap zet
       *[other] deze stappen zetten
    } een { $digit } in { $place }, dat net als { $cell } in { $group } ligt, dus { $cell } kan geen { $digits } zijn
    .inversie =
        { $steps ->
            [one] zet deze stap
           *[other] zetten deze stappen
        } een { $digit } in { $place }, dat net als { $cell } in { $group } ligt, dus { $cell } kan geen { $digits }
        zijn
verdict-placed-apart =
    { $steps ->
        [one] deze stap zet
       *[other] deze stappen zetten
    } een { $digit } in { $place }, dat { $apart } van { $cell } ligt, dus { $cell } kan geen { $digits } zijn
    .inversie =
        { $steps ->
            [one] zet deze stap
           *[other] zetten deze stappen
        } een { $digit } in { $place }, dat { $apart } van { $cell } ligt, dus { $cell } kan geen { $digits }
        zijn
check-justified = Goed, en terecht.
check-follows =
    { $steps ->
        [one] Eén stap ({ $name }) laat
       *[other] { $steps } stappen (de moeilijkste: { $name }) laten
    } zien dat { $cell } { $places ->
        [yes] een { $digit } is
       *[no] geen { $digit } kan zijn
    }.
check-lucky = Goed, maar met geluk: het volgt nog niet uit een paar stappen op het niveau van deze puzzel.
check-comes-first = Eerst komt een andere zet. { $kind }
check-wrong = Dat is fout.
check-true-digit = { $cell } is een { $digit }, dus die kandidaat moet blijven staan.
check-other-mistakes = Elders in je werk zit een fout, en de zet is zonder die fout beoordeeld.

## What a puzzle is called

title-classic = Klassieke sudoku
puzzle-kind =
    { COUNT($rules) ->
        [0] { $jigsaw ->
            [yes] Vormsudoku{ FORM($variant, "met") }
           *[no] { COUNT($variant) ->
                [0] Sudoku
               *[other] { $variant }
            }
        }
       *[other] { $jigsaw ->
            [yes] { $rules }-vormsudoku
           *[no] { $rules }sudoku
        }{ FORM($variant, "met") }
    }{ $side ->
        [9] { "" }
       *[other] { " " }{ $side }×{ $side }
    }
title-of-rules = { $before }-{ $title }
title-many-rules = Variant
title-hyper = Hypersudoku
    .met = { " " }met vensters
title-x = X-sudoku
    .met = { " " }met diagonalen
title-hyper-x = Hyper-X-sudoku
    .met = { " " }met vensters en diagonalen
title-percent = Procentsudoku
    .met = { " " }met procentteken
title-disjoint-groups = Positiesudoku
    .met = { " " }met positiegroepen
title-asterisk = Asterisksudoku
    .met = { " " }met asterisk
title-centre-dot = Middenstipsudoku
    .met = { " " }met middenstippen
title-girandola = Girandolasudoku
    .met = { " " }met girandola
with-remark = { $words } ({ $remark })

## How to read a board

board-houses = { $houses } is een eenheid, en bevat elk cijfer één keer.
board-regions = Een gebied heeft dikke randen, en zijn letter staat boven in zijn eerste vakje.
board-diagonal = De stijgende diagonaal is een eenheid.
board-groups =
    Vakjes op dezelfde positie in de gewone blokken vormen een eenheid, een positiegroep: { $house } bestaat uit
    { $cells }.
board-extra-house = { $house } bestaat uit { $cells }, en bevat elk cijfer één keer.
board-cage-without-sum = Een kooi met een ? heeft geen som.
board-split-cage = Stukken met dezelfde letter vormen één kooi.
board-cell-names = Het vakje { $cell } ligt in rij { $row } en kolom { $column }.
board-cell-in = in { $name }

## The signs of a text board

key-window = { "[ ]" } is een vakje van een venster.
key-shaded = { "[ ]" } is een vakje van een gekleurde eenheid.
key-diagonal = ( ) is een vakje van een diagonaal.
key-both = { "{ }" } is een vakje van allebei.
key-white-dot = ○ is een witte stip.
key-black-dot = ● is een zwarte stip.
key-cage = Doorgetrokken lijnen omsluiten een kooi, met de som bovenaan.
key-box-edge = Een stippellijn is een blokrand binnen een kooi.
key-region-edge = Een stippellijn is een gebiedsrand binnen een kooi.
key-uncaged = Een vlak zonder label hoort bij geen enkele kooi.
key-candidates = In lege vakjes staan hun kandidaten.
key-unmarked = In een vakje met een punt kan nog bijna elk cijfer.
key-used = { "*" } staat bij de vakjes die de stap gebruikt.
key-removed = De kandidaten na - vallen af.
key-placed = { "=" } staat bij het ingevulde cijfer.

shapes-listed = { $heading }: { $items }.
shapes-thermometers = Thermometers, vanaf de bol
shapes-arrows = Pijlen, vanaf de cirkel
shapes-dumbbells = Lijnen tussen cirkels
shapes-lines =
    { $colour ->
        [green] Groene
        [purple] Paarse
        [blue] Blauwe
        [orange] Oranje
       *[grey] Grijze
    } lijnen
shapes-circles = Grijze cirkels
shapes-squares = Grijze vierkanten
shapes-chevrons =
    Vakjes met pijltjes naar { $point_out ->
        [yes] buiten
       *[no] binnen
    }
shapes-corners = Cirkels op hoekpunten
shapes-twins = Gekleurde vlakken, vakje voor vakje
shapes-marks = Gegeven kandidaten
shapes-sides = Tekens tussen vakjes
shapes-clues = Aanwijzingen buiten het rooster

key-jump = Een gestippelde boog zet een lijn voort in een vakje verderop; de vakjes onderweg liggen niet op de lijn.
key-twins = Gekleurde vlakken die bij elkaar horen, hebben dezelfde letter.
key-numbered-cells = Een getal na een letter geeft de plaats van het vakje in zijn vlak of zijn cirkels.
key-stray = Een teken dat geen eigen plek heeft, staat in elk van zijn vakjes, na een letter die ze delen.
key-pattern =
    { $colour ->
        [green] Een lijn met witte streepjes erin staat voor een groene lijn.
        [purple] Een lijn met een witte streep in de lengte staat voor een paarse lijn.
        [blue] Een lijn met witte stippen erin staat voor een blauwe lijn.
        [orange] Een lijn met witte dwarsstrepen staat voor een oranje lijn.
       *[grey] Een grijze lijn is effen en heeft geen bol.
    }

## A picture's legend

legend-house = Een eenheid waar de stap van uitgaat
legend-other-house = Een eenheid die de stap noemt
legend-constraint = Een teken waarvan de stap de regel gebruikt
legend-cell = Een vakje waar de stap over gaat
legend-blocker = Een cijfer op het bord dat de stap gebruikt
legend-sight-line = De rij of kolom waarlangs het blokkeert
legend-closed = Een vakje dat daardoor afvalt
legend-used = Een kandidaat die de stap gebruikt
legend-true = Waar, volgens de aanname; van een groep is er één waar
legend-false = Onwaar, volgens de aanname
legend-removed = Een kandidaat die afvalt
legend-strong-link = Als dat onwaar is, is dit waar
legend-weak-link = Als dat waar is, is dit onwaar
legend-group = Een groep: waar zodra één ervan waar is
legend-line-number = De regel waaruit het volgt
legend-placed = Het ingevulde cijfer
legend-placed-in-run = Een ingevuld cijfer, onder zijn stapnummer
legend-combination = Een combinatie voor alle lege vakjes binnen de rand
legend-runs-on = De lijst loopt door over de vakjes binnen de rand
legend-unmarked = Geen notities of combinaties: hier kan bijna elk cijfer
legend-total = { $cells } zijn samen { $sum }:
legend-struck = { $left } (geschrapt: { $sets })

## A picture's title and description

picture-row = Rij { $row }: { $digits }.
picture-blank = leeg
picture-places = Zet { $digits }.
picture-removes = Schrapt { $removals }.
picture-position = Jouw stelling
picture-hint = Hint, niveau { $level }
picture-line = Regel { $number }
picture-link = afbeelding

## A solve's headings and chapters

heading-puzzle = De puzzel
heading-position = De stelling
heading-solution = Oplossing
heading-reached = Bereikte stelling
heading-key-moves = Sleutelzetten
heading-singles = Singles
heading-lesson = Les: { $name }
heading-step = Stap { $number }: { $name }
key-step-name = { $name } (sleutelzet)
heading-steps =
    { $count ->
        [one] Stap { $numbers }
       *[other] Stappen { $numbers }
    }
heading-run =
    { $count ->
        [one] Stap { $numbers }: { $count } makkelijk cijfer
       *[other] Stappen { $numbers }: { $count } makkelijke cijfers
    }
chapter-repeat = Het patroon van stap { $earlier } geldt ook voor de { $digit }. Schrap { $digit } uit { $cells }.
summary-of-case = Als { $cell } een { $digit } is, leiden { $lines } regels tot een tegenspraak bij { $cells }.
summary-of-net-in-full = Bij het normale detailniveau staan alle regels in stap { $number }.
chapter-chains = Onder deze stappen: { $techniques }.
chapter-placed =
    { $count ->
        [one] { $count } cijfer ingevuld
       *[other] { $count } cijfers ingevuld
    }
chapter-removed =
    { $count ->
        [one] { $count } kandidaat geschrapt
       *[other] { $count } kandidaten geschrapt
    }
more-steps =
    { $count ->
        [one] Er volgt nog één stap.
       *[other] Er volgen nog { $count } stappen.
    }

## The overview

overview-singles-solve = Deze puzzel los je met alleen singles op: bij elke stap vul je een cijfer in.
overview-sticking-point =
    Het knelpunt is stap { $number } ({ $name }), waar je { $open ->
        [one] maar één vakje
       *[other] { $open } vakjes
    } kunt invullen.
overview-singles-finish = Deze stelling maak je met alleen singles af: bij elke stap vul je een cijfer in.
overview-no-single = Aan het begin is er geen enkele single.
overview-singles-run-out =
    { $count ->
        [one] Met singles vind je { $count } cijfer, en dan houdt het op.
       *[other] Met singles vind je { $count } cijfers, en dan houdt het op.
    }
overview-singles-first =
    { $count ->
        [one] Een single levert het eerste cijfer op.
       *[other] Singles leveren de eerste { $count } cijfers op.
    }
overview-one-key-move = Eén sleutelzet is genoeg: { $moves }.
overview-harder-steps =
    { $stuck ->
        [yes] Tot het vastloopt, kost het oplossen
       *[no] Het oplossen kost
    } naast de singles { $count ->
        [one] { $count } stap
       *[other] { $count } stappen
    }{ $keys ->
        [0] { "" }
        [one] , en het draait om { $moves }
       *[other] , waarvan { $keys } sleutelzetten: { $moves }
    }.
overview-key-move =
    { $opened ->
        [0] stap { $number } ({ $name })
        [one] stap { $number } ({ $name }, goed voor { $opened } cijfer)
       *[other] stap { $number } ({ $name }, goed voor { $opened } cijfers)
    }
overview-singles-last = Na stap { $step } maak je het af met singles.

## The summary

summary-solved =
    { $steps ->
        [one] Opgelost in { $steps } stap.
       *[other] Opgelost in { $steps } stappen.
    }
summary-partial =
    { $steps ->
        [one] Gedeeltelijk opgelost: er is { $steps } stap nodig om { $cell } in te vullen.
       *[other] Gedeeltelijk opgelost: er zijn { $steps } stappen nodig om { $cell } in te vullen.
    }
summary-partial-without-cell =
    { $steps ->
        [one] Gedeeltelijk opgelost, in { $steps } stap.
       *[other] Gedeeltelijk opgelost, in { $steps } stappen.
    }
summary-stuck =
    { $steps ->
        [one] Vastgelopen na { $steps } stap: geen enkele toegestane techniek komt verder.
       *[other] Vastgelopen na { $steps } stappen: geen enkele toegestane techniek komt verder.
    }
summary-backtracking =
    { $steps ->
        [one] Bij { $steps } stap was uitproberen nodig: dat is zoekwerk, geen logica.
       *[other] Bij { $steps } stappen was uitproberen nodig: dat is zoekwerk, geen logica.
    }
summary-techniques = Technieken, van makkelijk naar moeilijk: { $techniques }.
summary-grade =
    { $from_progress ->
        [yes] Beoordeling van wat je nog te doen hebt
       *[no] Beoordeling
    }: { $level }, score { $rating }, ongeveer { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    } voor een doorsneespeler.
summary-extrapolated = De minuten zijn geëxtrapoleerd uit klassieke puzzels.

## Lessons

lessons-title = Sudokutechnieken
lessons-introduction =
    Elke les leert je één manier om een cijfer in te vullen of uit te sluiten. De score zegt hoe moeilijk de gewone
    vorm van de techniek is, op een schaal van 1 tot 12.
lessons-technique = Techniek
lessons-id = Id
lessons-rating = Score
lessons-summary = Waar je op let
lessons-entry = { $name }: { $summary }
lesson-other-names = Spelers kennen deze techniek, of een vorm ervan, ook als { $names }.
lesson-rating = Moeilijkheid: { $rating }, op een schaal van 1 tot 12.
lesson-terms =
    Twee vakjes zien elkaar als ze in dezelfde { $rule ->
        [cage] eenheid of kooi
       *[other] eenheid
    } liggen. De kandidaten van een vakje zijn de cijfers die er nog in kunnen, en de plekken van een cijfer zijn de
    vakjes waar het nog kan staan.
lesson-cannot-occur = Deze techniek kan niet voorkomen in { $asked }, dus de voorbeelden komen uit { $shown }.
lesson-no-example = Er is geen voorbeeld uit { $asked } bij de hand, dus de voorbeelden komen uit { $shown }.
lesson-example = Voorbeeld { $number }: { $name } in { $puzzle }
lesson-map = De vijf verborgen vensters
lesson-map-key = De vakjes met dezelfde letter bevatten elk cijfer één keer: { $windows }.
lesson-map-letter = { $letter } is { $window }

## A drill's question, which follows the technique's name and summary

drill-where = Waar komt de { $digit } in { $house }?
drill-look-at = Kijk naar { $house }.
drill-look-at-digit = Kijk waar de { $digit } kan staan.
drill-place = Welk cijfer kun je daar invullen, en in welk vakje?
drill-remove = Welke kandidaten kun je schrappen, en waarom?

## The controls of a page

viewer-back = ← Vorige
viewer-next = Volgende →
viewer-go-to = Ga naar
viewer-all = Alles
viewer-steps = Stappen
viewer-close-up = Inzoomen
viewer-earlier-line = ↑ Regel
viewer-later-line = ↓ Regel
viewer-line = Regel { $line } van { $lines }
viewer-all-lines = Alle regels
viewer-more = Meer ↓
viewer-more-across = Meer →

## Books

book-contents =
    { $count } { $count ->
        [one] puzzel
       *[other] puzzels
    }{ COUNT($kind) ->
        [0] { "" }
       *[other] { " " }({ $kind })
    }: { $levels }
book-title = Sudoku
book-rules = De spelregels
book-numbered-houses =
    Staat er in vakjes een klein nummer, zoals #1, dan vormen de vakjes met hetzelfde nummer nog een groep die elk
    cijfer één keer bevat, los van andere gekleurde vakjes.
book-one-solution = Elke puzzel heeft precies één oplossing.
book-solutions = Oplossingen

## Sheets

sheet-rules = { $kind }. { $rules }
sheet-numbered = { $number }. { $name }
sheet-tip = Tip: { $tip }
sheet-your-answer = Antwoord:
sheet-lesson = Les { $number }: { $name }
sheet-example = Voorbeeld: { $name }
sheet-entries = De dunne blauwe cijfers zijn eerder ingevuld.
sheet-exercises = Oefeningen: { $name }
sheet-answers = Antwoorden
sheet-other-answer = Ook goed: { $words }

## Errors

error-unsupported-rule = de puzzel heeft een spelregel die niet wordt ondersteund: { $rule }
error-several-puzzles = de invoer bevat meerdere puzzels; dat mag er maar één zijn
error-not-a-trace = dit is geen oplosverslag: { $cause }
error-doubtful-picture =
    { $count ->
        [one] { $cells } is op de afbeelding niet goed te zien
       *[other] { COUNT($cells) ->
            [0] { $count } vakjes
           *[other] { $cells }
        } zijn op de afbeelding niet goed te zien
    }
error-handwriting =
    op de afbeelding is in { $count ->
        [one] één vakje
       *[other] { $count } vakjes
    } met de hand geschreven, en alleen gedrukte cijfers worden gelezen
error-unread-marks =
    op de afbeelding staan { $kind ->
        [cages] kooien
        [regions] onregelmatige gebieden
       *[marks] lijnen, stippen of andere tekens
    }; die worden niet gelezen, en de cijfers alleen vormen geen geldige puzzel
gridless-not-found = op de afbeelding is geen volledig rooster van 9×9 gevonden; het moet er helemaal en scherp op staan
gridless-other-size =
    op de afbeelding staat een rooster van een andere maat, of maar een deel ervan; alleen een volledig rooster van 9×9
    wordt gelezen
gridless-empty = het rooster op de afbeelding heeft te weinig cijfers voor een puzzel
picture-settled =
    De afbeelding is onduidelijk bij { $cells }, en is gelezen op de enige aannemelijke manier die een geldige puzzel geeft.
picture-unread-notes =
    De notities in { $count ->
        [one] één vakje
       *[other] { $count } vakjes
    } zijn onduidelijk en zijn weggelaten.
picture-unread-marks =
    Op de afbeelding staan kooien of andere tekens, die niet worden gelezen. De cijfers alleen vormen een geldige puzzel.
error-not-a-cell = "{ $typed }" is geen vakje: schrijf een vakje als { $examples }
error-cell-off-grid = een rooster van { $side }×{ $side } heeft geen vakje { $cell }
error-digit-out-of-range = { $value } is geen cijfer van 1 tot en met { $side }
error-unknown-symbol = "{ $symbol }" is geen cijfer van deze puzzel
error-grid-length = `{ $key }` heeft { $found } vakjes; dat moeten er { $expected } zijn
error-grid-symbol = `{ $key }` heeft { $sign } in { $cell }; verwacht: `.` of een van de tekens { $symbols }
error-symbol-count = er zijn { $found } symbolen voor { $side } cijfers
error-unusable-symbol = { $sign } kan niet het symbool van een cijfer zijn
error-repeated-symbol = het symbool { $sign } staat voor twee cijfers
error-entry-on-given = wat in { $cell } is ingevuld, wijkt af van het startcijfer daar
error-progress-size = de voortgang is { $found }×{ $found }, en de puzzel { $side }×{ $side }
error-variant-size = voor { $variant } is een rooster van 9×9 nodig, en dit is { $side }×{ $side }
error-needs-regions = een rooster van { $side }×{ $side } heeft geen blokken, dus het heeft `regions` nodig
error-groups-need-boxes = positiegroepen volgen de blokken, en die heeft een rooster van { $side }×{ $side } niet
error-region-labels = de gebieden hebben { $found } labels; dat moeten er { $expected } zijn
error-region-size =
    het gebied bij { $first } heeft { $found ->
        [one] { $found } vakje
       *[other] { $found } vakjes
    }; dat moeten er { $side } zijn
error-house-size =
    extra eenheid { $number } heeft { $found ->
        [one] { $found } vakje
       *[other] { $found } vakjes
    }; dat moeten er { $side } zijn
error-unknown-house = { $id } is bij deze spelregels geen eenheid
error-house-repeats-cell = een extra eenheid noemt { $cell } twee keer
error-too-many-houses =
    de puzzel heeft { $found } eenheden, inclusief rijen, kolommen, blokken en eventuele verborgen vensters; dat mogen
    er hoogstens { $most } zijn
error-no-cages = een killersudoku heeft kooien nodig, en deze puzzel heeft er geen
error-empty-cage = een kooi heeft geen vakjes
error-cage-repeats-cell = een kooi noemt { $cell } twee keer
error-cages-overlap = twee kooien overlappen elkaar in { $cell }
error-cage-size = de kooi bij { $first } heeft { $cells } vakjes, maar er zijn maar { $side } verschillende cijfers
error-cage-sum =
    de kooi bij { $first } heeft een onmogelijke som, { $sum }: met { $cells ->
        [one] één vakje
       *[other] { $cells } vakjes
    } is de som minstens { $least } en hoogstens { $most }
error-givens-clash = in { $house } staat twee keer een { $digit }: in { $one } en in { $other }
error-no-solution =
    geen startcijfer staat dubbel, maar toch heeft de puzzel als { $variant } geen oplossing{ $count ->
        [0] { "" }
       *[other] ; als maar één startcijfer fout is, { COUNT($suspects) ->
            [0] komen er { $count } in aanmerking
           *[other] is het { $suspects }
        }
    }
error-multiple-solutions =
    de puzzel heeft als { $variant } meer dan één oplossing: { $cell } is in de ene een { $one } en in een andere een
    { $other }{ $unread ->
        [drawings] ; de tekeningen erbij zijn niet gelezen, en kunnen nog een spelregel bevatten
        [prose] ; de uitgeschreven spelregels erbij zijn niet gelezen, en kunnen nog een regel bevatten
        [both] ; de tekeningen en uitgeschreven spelregels erbij zijn niet gelezen, en kunnen nog een regel bevatten
       *[nothing] { "" }
    }
error-wrong-solution = de meegeleverde oplossing heeft een { $found } in { $cell }, waar een { $digit } hoort
error-unfinished-solution = de meegeleverde oplossing heeft niets in { $cell }, waar een { $digit } hoort
error-solution-length = de meegeleverde oplossing heeft { $found } vakjes; verwacht: { $expected }
error-stuck = met de toegestane technieken is de puzzel niet af te maken
error-unsound-placement =
    de techniek { $technique } deugt niet: die zet een { $digit } in { $cell }, waar de oplossing een ander cijfer
    heeft
error-unsound-removal =
    de techniek { $technique } deugt niet: die schrapt { $digit } uit { $cell }, waar de oplossing dat cijfer wel heeft
error-internal = interne fout: { $cause }
error-unknown-call = er is geen aanroep "{ $name }"
error-options-not-an-object = de opties moeten een object zijn
error-unknown-option = deze aanroep heeft geen optie "{ $name }"
error-bad-option = `{ $name }`: { $cause }
error-unknown-technique =
    er is geen techniek "{ $typed }"{ COUNT($nearest) ->
        [0] { "" }
       *[other] ; bedoel je { $nearest }?
    }
error-technique-left-out = { $id } hoort bij de weggelaten technieken
error-several-questions = een hint beantwoordt één vraag: alle zetten, één vakje, waarom een cijfer niet kan, of het lastigste moment
error-no-move = er is geen zet om te controleren: geef er een, zoals r4c5=6 of r4c5-6
error-level-too-low = die vraag geeft de hele redenering, en kan dus alleen met niveau 4
error-all-steps-conflict = alleen de volledige makkelijkste route heeft overbodige stappen om te bewaren
error-cell-filled = { $cell } is al ingevuld, met een { $digit }, dus er valt niets uit te leggen
error-no-such-step =
    de uitwerking heeft { $count ->
        [one] { $count } stap
       *[other] { $count } stappen
    }, dus geen { $asked ->
        [one] stap { $first }
       *[other] stappen { $first } tot en met { $last }
    }
error-form-too-plain =
    het formaat { $form } kan geen kooien, gebieden of extra eenheden bevatten; gebruik json of f-puzzles
error-form-lacks-rule = het formaat { $form } wordt niet geschreven met voorwaarden van het type { $rule }; gebruik json
error-form-lacks-constraint =
    f-puzzles kan voorwaarde { $number } ({ $rule }) niet met dezelfde betekenis weergeven; gebruik json
error-no-rules-to-make = de variant auto is er om puzzels te lezen; geef op welke variant je wilt maken
error-unknown-rule = er is geen spelregel "{ $typed }" om puzzels mee te maken; kies { $known }
error-unfillable-rules = geen enkel rooster van deze grootte en variant is in te vullen met { $rules }
error-unknown-size = grootte { $side } bestaat niet; kies 4 tot en met 16
error-size-with-layout = een indeling heeft al een eigen grootte
error-drill-needs-one = een oefening traint één techniek
error-level-too-easy = een puzzel waarvoor { $id } nodig is, heeft minstens niveau { $least }, dus { $asked } kan niet
error-minutes-out-of-range = de bovengrens van de minuten moet groter zijn dan 0
error-minutes-above-level = een puzzel die zo lang duurt, heeft minstens niveau { $least }, dus { $asked } kan niet
error-never-needed = er is geen puzzel van deze soort bekend waarvoor { $id } nodig is: andere technieken doen dat werk
error-clues-against-symmetry = met deze symmetrie is dat aantal startcijfers niet mogelijk
error-clues-out-of-range = deze puzzels hebben minstens { $least } en hoogstens { $most } startcijfers
error-technique-does-not-apply = { $id } is bij deze spelregels niet van toepassing
error-empty-book = het boek heeft geen puzzels
error-title-too-long = de titel overschrijdt de limiet van { $most } tekens
error-unprintable-title = de titel bevat { $sign }, en dat kan het lettertype van het boek niet afdrukken
error-unprintable-symbol = puzzel { $number } bevat { $sign }, en dat kan het lettertype van het boek niet afdrukken
error-cells-too-small =
    met { $per_page ->
        [one] { $per_page } puzzel
       *[other] { $per_page } puzzels
    } per pagina zouden de vakjes van puzzel { $number } kleiner worden dan 3 mm
error-pdf-failed = kan de pdf niet maken: { $cause }
error-counting-limit = het zoeken bereikte zijn limiet voordat de oplossingen geteld waren
error-proof-limit = het bewijs kost meer rekenwerk dan de limiet toestaat
error-too-symmetrical = het rooster is te symmetrisch om de standaardvorm te vinden
error-no-puzzle-found = geen enkele poging voldeed aan het verzoek: zulke puzzels zijn zeldzaam of bestaan niet
error-no-regions-found = er zijn geen gebieden gevonden die bij deze spelregels passen
error-no-grid-found = er is geen vol rooster gevonden met { $rules }: zulke roosters zijn zeldzaam of bestaan niet
error-too-few-puzzles =
    er { $found ->
        [one] is
       *[other] zijn
    } maar { $found } van zulke puzzels gevonden, hun vermommingen niet meegeteld
error-unknown-language = er is geen taal "{ $typed }"; kies { $known }, of een andere taalcode met je eigen teksten
error-language-not-loaded = de taal { $tag } is niet geladen
error-unknown-band =
    er is geen klasse "{ $typed }"; { COUNT($known) ->
        [0] klassen komen uit een profiel
       *[other] kies { $known }
    }
error-band-out-of-reach = een puzzel waarvoor { $id } nodig is, valt in een hogere klasse dan { $band }
error-unprintable-text = het boek bevat { $sign }, en dat kan het lettertype niet afdrukken
error-tip-too-long = de tip en de vraag onder een rooster mogen samen hoogstens { $most } tekens hebben
error-nothing-to-ask = de stelling heeft een vraag, maar er is geen zet gevonden die haar beantwoordt
error-bad-font = het lettertype is niet te lezen; verwacht: TrueType of OpenType
error-other-version = verwacht: een { $format } van versie { $version }

## What goes before and after an error

error-at = { $place }: { $error }
error-proper-under = { $error }; zoals hij er staat, is de puzzel wel geldig als { $variants }
error-needs-killer = { $error }; daar is een killersudoku voor nodig

## The place of an error

at-line = regel { $line }
at-progress =
    de voortgang{ $line ->
        [0] { "" }
       *[other] , regel { $line }
    }
at-key = `{ $key }`
at-field = veld { $number }
at-rules = als { $variant }
at-layout = de indeling
at-step = stap { $number } ({ $technique })
at-picture = stap { $number } is niet te tekenen
at-highlights = de markeringen vallen buiten het rooster
at-arrow = een pijl eindigt nergens
at-profile = het profiel
at-messages = de teksten

## Layouts that no grid can fill

layout-regions =
    deze indeling is niet in te vullen, wat de startcijfers ook zijn: de gebieden kunnen niet allemaal elk cijfer
    bevatten als de rijen en kolommen dat ook moeten
layout-variant =
    deze indeling is niet in te vullen, wat de startcijfers ook zijn: de gebieden gaan niet samen met de eenheden van
    { $variant }
layout-extra-house =
    deze indeling is niet in te vullen, wat de startcijfers ook zijn: extra eenheid { $number } kan niet elk cijfer
    bevatten als de eenheden ervoor dat ook moeten

## Input that cannot be read

input-empty = de invoer is leeg; verwacht: een puzzel, zoals 81 vakjes op één regel of negen rijen van negen
input-no-puzzle =
    geen puzzel in "{ $text }"; verwacht: een puzzel, zoals 81 vakjes op één regel of negen rijen van negen
input-only-comments =
    geen puzzel in "{ $text }", want dat is commentaar; verwacht: een puzzel, zoals 81 vakjes op één regel of negen
    rijen van negen
input-read-failed = kan de invoer niet lezen: { $cause }
input-unmarked-utf16 = de tekst lijkt UTF-16 zonder BOM te zijn; sla het bestand op als UTF-8
input-not-utf8 = een vakje is geen UTF-8, zoals de middenpunt van Latin-1; sla het bestand op als UTF-8
input-other-format = dit heeft niet het formaat { $format }
input-several-progresses = de voortgang moet één rooster bevatten
input-not-a-picture = de bytes zijn geen PNG-, JPEG- of WebP-afbeelding
input-broken-picture = de afbeelding is beschadigd: { $cause }
input-unknown-line =
    "{ $text }" bevat misschien een puzzel, maar niet in een bekend formaat; als het commentaar is, zet er dan # voor
input-cell-count =
    de puzzel heeft { $found ->
        [one] { $found } vakje
       *[other] { $found } vakjes
    }; dat moeten er { $nearest ->
        [4] 16 zijn voor 4×4
        [6] 36 zijn voor 6×6
        [9] 81 zijn
        [16] 256 zijn voor 16×16
       *[0] 81 zijn, of het kwadraat van een andere zijde van 4 tot en met 16
    }
input-short-line =
    de puzzel heeft { $found } vakjes; dat moeten er 81 zijn; als de regel is afgebroken, voeg de delen dan samen
input-full-stop = de puzzel heeft { $found } vakjes; als de laatste punten alleen een zin afsluiten, haal ze dan weg
input-second-puzzle = de regel bevat een tweede puzzel; er mag er maar één op een regel staan
input-bad-cell =
    { $cell } is "{ $text }"; verwacht: een cijfer van { $first } tot en met { $last }, of "{ $blank }" voor een leeg
    vakje
input-row-length =
    rij { $row } heeft { $found ->
        [one] { $found } vakje
       *[other] { $found } vakjes
    }; dat moeten er { $side } zijn
input-row-count =
    het rooster heeft { $found ->
        [one] { $found } rij
       *[other] { $found } rijen
    }; dat moeten er { $side } zijn
input-empty-row-unclear =
    het rooster heeft { $found } rijen; dat moeten er { $side } zijn; als een rij leeg is, zet dan 0 of . in de vakjes
input-unparted-grids =
    { $found } rijen achter elkaar vormen geen hele roosters van { $side } rijen; zet een lege regel tussen de roosters
    om het beschadigde te vinden
input-side-by-side = de rijen zijn zo breed als meerdere roosters; zet de roosters onder elkaar
input-regions-alone =
    dit zijn de gebieden van een vormsudoku, zonder de startcijfers; zet beide op één regel, of geef twee roosters
input-broken-json = de JSON is ongeldig: { $cause }
input-unclosed-json = de JSON houdt te vroeg op; er ontbreekt een afsluitend aanhalingsteken of haakje
input-broken-xml = de XML is ongeldig: een <game>-tag of de aanhalingstekens erin zijn niet gesloten
input-no-game = de XML bevat geen puzzel; verwacht: <game data=…> van OpenSudoku
input-embedded =
    deze { $kind } eindigt niet op dezelfde regel, en mag alleen aan het begin van de invoer meerdere regels beslaan;
    zet alles op één regel, of in een eigen bestand
input-no-givens = de JSON heeft geen `givens`; verwacht: een object met een tekenreeks van vakjes
input-bad-value = { $cause }
input-unclear-numbering =
    het is onduidelijk of de rijen en kolommen van de kooien vanaf 0 of vanaf 1 tellen; schrijf elk vakje als r1c1
input-bad-sum = de som van een kooi is "{ $text }"; dat moet een getal zijn
input-sum-count =
    de kooi bij { $first } heeft { $found ->
        [one] { $found } som
       *[other] { $found } sommen
    }; dat moet er 1 zijn
input-no-regions = de puzzel zou een vormsudoku zijn, maar heeft geen `regions`
input-no-column = geen enkele kopregel heeft een kolom "{ $name }"
input-unclosed-quote = een aanhalingsteken in de rij is niet gesloten
input-field-count =
    de rij heeft { $found ->
        [one] { $found } veld
       *[other] { $found } velden
    }, en de kopregel { $expected }; een puzzel staat buiten zijn kolom
input-rounded-number = "{ $text }" is een afgerond getal; sla de kolom op als tekst
input-bad-part = de { $format }-code bevat "{ $text }"; verwacht: iets als { $example }
input-list-length =
    de { $format }-code bevat een lijst van { $found ->
        [one] { $found } element
       *[other] { $found } elementen
    }; verwacht: { $expected }
input-broken-link = de f-puzzles-link is afgekapt of beschadigd
input-arrow-off-grid = de pijl in { $cell } wijst het rooster uit
input-two-givens = { $cell } heeft twee startcijfers
input-no-candidates = { $cell } heeft geen kandidaat meer

## Formats that are not read

format-file = de invoer is geen platte tekst maar { $kind }; sla die op als .txt- of .csv-bestand
format-picture = een afbeelding in { $kind } wordt niet gelezen; sla die op als JPEG of PNG
format-no-pictures = dit programma is gebouwd zonder het onderdeel dat afbeeldingen leest
format-program =
    het formaat van { $name } wordt niet ondersteund; geef de puzzel als een regel met vakjes, of als f-puzzles-link
format-short-link =
    een korte link van { $site } wordt niet ondersteund, want er zit geen puzzel in; gebruik een f-puzzles-link met
    ?load= erin
format-solo-seed = dit is een startwaarde van Solo; verwacht: een spel-id, met een dubbele punt erin
format-drawn-cages =
    op het bord zijn kooien getekend, en die worden niet gelezen; geef de puzzel als JSON of als killer-tekenreeks
format-drawn-regions =
    op het bord zijn de gebieden van een vormsudoku getekend, en die worden niet gelezen; zet er een tweede rooster
    onder, met in elk vakje het nummer van zijn gebied
format-drawn-houses = op het bord zijn extra eenheden gemarkeerd, en die worden niet gelezen; geef de puzzel als JSON

## Rules that are not supported

rule-named = "{ $name }"
rule-unlisted = "{ $name }", tenzij die in `constraints` staat
rule-only-in-words = "{ $name }", als die alleen in woorden is gegeven
rule-large-pill = een pijl vanuit een getal van meerdere vakjes, op een rooster met cijfers boven de 9
rule-backward-pill = een pijl vanuit een getal waarvan de vakjes niet in leesvolgorde staan
rule-loose-arrow = een pijl die niet in zijn cirkel begint
rule-no-box = een vakje dat in geen enkel blok ligt
rule-boxes = blokken van { $rows } rijen bij { $columns } kolommen
rule-side = een rooster van { $side }×{ $side }

## Limits on input

limit-line = de regel overschrijdt de limiet van { $kib } KiB
limit-document = het document overschrijdt de limiet van { $mib } MiB; zet elke puzzel op een eigen regel
limit-value = de waarde overschrijdt de limiet van { $kib } KiB
limit-depth = de JSON overschrijdt de limiet van { $levels } niveaus
limit-keys = het object overschrijdt de limiet van { $keys } sleutels
limit-link = de link overschrijdt de limiet van { $chars } tekens
limit-unpacked = de link overschrijdt na het uitpakken de limiet van { $chars } tekens
limit-noise = geen puzzel binnen de limiet van { $mib } MiB of { $lines } regels
limit-picture = de afbeelding is groter dan de limiet van { $mib } MiB
limit-pixels = de afbeelding is groter dan de limiet van { $megapixels } megapixel

## What can be false in a saved trace

flaw-unknown-key = de puzzel bevat `{ $key }`, en dat is misschien een onbekende spelregel
flaw-other-rules = het oplosverslag volgt de regels van { $found }, terwijl om die van { $asked } is gevraagd
flaw-two-variants = de `variant` van het oplosverslag is niet die van de puzzel erin
flaw-no-cages = het oplosverslag heeft geen kooien, terwijl om een killersudoku is gevraagd
flaw-unknown-house = { $id } is bij deze spelregels geen eenheid
flaw-wrong-solution = de oplossing is fout
flaw-wrong-position = de stelling bevat een fout cijfer of een foute notitie
flaw-not-solved = de stappen vullen het rooster niet
flaw-stuck-but-full = de status is `stuck`, maar de stappen vullen het rooster
flaw-stuck-but-graded = de status is `stuck`, maar alleen een voltooide uitwerking heeft een beoordeling
flaw-partial-but-solved = de status is `partial`, maar de stappen bereiken de oplossing
flaw-several-placements = de stap vult meer dan één cijfer in
flaw-no-effect = de stap verandert niets
flaw-backtracking-removes = uitproberen mag alleen een cijfer invullen
flaw-unknown-assumption = de stap gaat uit van { $assumption }, en die aanname is onbekend
flaw-does-not-follow = de stap volgt niet uit zijn premissen
flaw-not-a-candidate = { $digit } is geen kandidaat van { $cell }
flaw-false-placement = { $cell } is geen { $digit }
flaw-false-removal = { $cell } is juist wel een { $digit }
flaw-too-many-cells = een lijst heeft meer vakjes dan welk rooster ook
flaw-sum-repeats-cell = een som telt een vakje twee keer
flaw-false-sum = de som { $total } volgt niet uit de eenheden, kooien en ingevulde vakjes
flaw-unknown-highlight = de stap markeert { $id }, en dat is geen eenheid
flaw-arrow-without-end = een pijl mist een uiteinde
flaw-false-arrow =
    de { $link ->
        [strong] sterke
       *[weak] zwakke
    } pijl van de { $from_digit } in { $from } naar de { $to_digit } in { $to } is niet af te leiden
flaw-needless-need = de stap zegt stap { $step } nodig te hebben, maar dat is niet zo
flaw-missing-need = in `needs` ontbreekt stap { $step }
flaw-rating-too-low =
    de uitwerking heeft stappen nodig met een hogere score dan de opgegeven { $grade }; stap { $step } heeft score
    { $rating }
flaw-wrong-level = score { $rating } en { $minutes } minuten geven niet het niveau { $level }
flaw-no-progress = de beoordeling zou uitgaan van de voortgang van de speler, maar die is er niet
flaw-fallback-not-used = volgens de beoordeling was uitproberen nodig, maar geen enkele stap doet dat
flaw-fallback-hidden = volgens de beoordeling was uitproberen niet nodig, maar een stap doet dat wel
flaw-wrong-field = de stappen kloppen niet met `{ $field }` in de beoordeling

## What a value should have been

expected-whole-number = dat moet een klein geheel getal zijn
expected-hint-level = dat moet een niveau van 1 tot en met 4 zijn
expected-step-number = dat moet een stapnummer zijn, vanaf 1
expected-cell-and-digit = geef een vakje en een cijfer, zoals r4c4=5
expected-move = geef een zet, zoals r4c5=6 om een cijfer in te vullen of r4c5-6 om een kandidaat te schrappen
expected-bounds = geef een getal, of twee in oplopende volgorde, zoals 24-30

## Faults in a publisher's profile

profile-unreadable = dit is niet te lezen: { $cause }
profile-unknown-key = er is geen sleutel "{ $key }"; verwacht: { $known }
profile-too-long = het bestand overschrijdt de limiet van { $kib } KiB
profile-repeated-technique = { $id } wordt twee keer genoemd
profile-ordered-and-left-out = { $id } staat in `order`, maar ook in `without`
profile-ordered-fallback = uitproberen (`backtracking`) komt altijd als laatste, en hoort dus niet in `order`
profile-band-name = de naam van een klasse moet één regel van 1 tot en met { $most } tekens zijn
profile-repeated-band = twee klassen heten "{ $name }"
profile-first-band-limited =
    de eerste klasse, "{ $name }", is voor puzzels die geen andere klasse halen, en krijgt dus geen `minutes` of
    `rating`
profile-band-unlimited = de klasse "{ $name }" heeft `minutes` of `rating` nodig
profile-band-limit = `minutes` of `rating` van de klasse "{ $name }" moet groter zijn dan 0
profile-bands-fall = de klasse "{ $name }" moet hoger beginnen dan de klassen ervoor; zet de makkelijkste voorop
profile-too-many-bands = er mogen hoogstens { $most } klassen zijn

## Faults in a catalogue of messages

catalogue-syntax = dit is geen tekst in de syntaxis van Fluent: { $cause }
catalogue-unknown =
    er is geen tekst "{ $id }"{ COUNT($nearest) ->
        [0] { "" }
       *[other] ; bedoel je { $nearest }?
    }
catalogue-repeated = er is al een tekst "{ $id }"
catalogue-no-words = de tekst "{ $id }" bevat geen woorden
catalogue-lost-forms = de tekst "{ $id }" heeft ook { $forms } nodig, want daar vragen andere teksten om
catalogue-unknown-variable =
    de tekst heeft geen variabele ${ $name }; { COUNT($known) ->
        [0] hij heeft helemaal geen variabelen
       *[other] verwacht: { $known }
    }
catalogue-unknown-function = { $name } is zo niet aan te roepen; verwacht: COUNT($x), KIND($x) of FORM($x, "vorm")
catalogue-unusable = de tekst "{ $id }" is niet samen te stellen: { $cause }
catalogue-control-character = de tekst bevat een stuurteken
catalogue-not-utf8 = de tekst is geen UTF-8; sla het bestand op als UTF-8
catalogue-too-long = de teksten overschrijden de limiet van { $kib } KiB
catalogue-too-deep = haakjes zijn dieper genest dan de limiet van { $levels }

## The command line

cli-on-line = regel { $line }: { $words }
cli-rules-read = Gelezen als { $variant }.
cli-picture-as-read =
    zo is het rooster gelezen, als { $variant }, met ? achter elk vakje dat je moet nakijken{ $has_entries ->
        [yes] { " " }en u voor elk ingevuld cijfer
       *[no] { "" }
    }:{ $grid }
cli-next-puzzle =
    Puzzel { $number }{ $line ->
        [0] { "" }
       *[other] , regel { $line }
    }
cli-mistake = Er klopt iets niet: { $error }. `hyper hint --level 4` legt uit waarom.
cli-partial-notes = Zijn je notities onvolledig, gebruik dan --ignore-notes.

## An error, and what to type next

cli-advice-other-rules = { $error } (gebruik daarvoor { $flags })
cli-advice-ignore-notes = { $error } (zijn de notities onvolledig, gebruik dan --ignore-notes)
cli-advice-add-cages = { $error }, dus gebruik --cages
cli-advice-name-technique = { $error }, dus geef er een op met --needs
cli-advice-list-techniques = { $error } (`hyper techniques` toont ze allemaal)
cli-advice-another-seed = { $error }, dus probeer een andere --seed, of stel minder eisen
cli-advice-another-font = { $error }; geef met --font een lettertype op dat het wel kan
cli-advice-leave-out = { $error }; laat { $flags } weg

## The table of grades

cli-column-line = regel
cli-column-level = niveau
cli-column-band = klasse
cli-column-rating = score
cli-column-minutes = minuten
cli-column-why = waarom

cli-unchecked-solution = de oplossing is niet gecontroleerd: { $cause }
cli-grade-rules = { $variant }
cli-grade-from-progress = alleen wat de speler nog te doen heeft
cli-grade-extrapolated = minuten geëxtrapoleerd
cli-grade-box-notes = notities gelezen als bloknotities
cli-grade-notes-set-aside = sommige notities tellen niet mee
cli-grade-full = het rooster is vol
cli-grade-hardest =
    { $technique } bij stap { $step }, met nog { $empty ->
        [one] { $empty } leeg vakje
       *[other] { $empty } lege vakjes
    }; gebruikt { $uses }
cli-grade-no-windows = heeft de vensters niet nodig
cli-grade-technique = { $name }
cli-grade-failed = { $error }

cli-summary =
    { $count ->
        [one] { $count } puzzel
       *[other] { $count } puzzels
    }{ $from_progress ->
        [0] { "" }
       *[other] , waarvan { $from_progress } beoordeeld vanaf de voortgang van de speler
    }
cli-summary-no-grade = niet beoordeeld

## Progress bars

cli-graded = { $count } beoordeeld
cli-graded-and-left = { $count } beoordeeld, nog { $time }
cli-made = { $count } van { $total } gemaakt, in { $time }

## Proofs

cli-all-proved =
    { $proved ->
        [one] { $proved } stap, en die is bewezen
       *[other] alle { $proved } stappen bewezen
    }
cli-some-proved =
    { $proved ->
        [one] { $proved } stap
       *[other] { $proved } stappen
    } bewezen; { $searched } door uitproberen, in overeenstemming met de oplossing
cli-rating-unchecked =
    de score is niet gecontroleerd, want door de volgorde van een profiel zijn stappen met een hogere score gekozen
cli-no-trace = de invoer bevat geen oplosverslag
cli-trace-limit = een oplosverslag mag hoogstens { $mib } MiB groot zijn

## Files

cli-no-input =
    geen invoer: geef een bestand op, typ de puzzel als argument, of geef hem door via een pipe (`-` leest van de
    terminal)
cli-cannot-read = kan { $path } niet lezen: { $cause }
cli-file-limit = het overschrijdt de limiet van { $mib } MiB
cli-cannot-write = kan { $path } niet schrijven: { $cause }
cli-cannot-write-output = kan de uitvoer niet schrijven: { $cause }
cli-is-input = dat is de invoer; kies een andere naam
cli-read-only = het is alleen-lezen
cli-output-is-input = de uitvoer gaat naar het invoerbestand; stuur die naar een ander bestand
cli-backup = wat er eerst stond, is bewaard als { $path }
cli-saved-tutorial =
    { $file } opgeslagen, met { $count ->
        [one] { $count } afbeelding
       *[other] { $count } afbeeldingen
    } in { $folder }
cli-saved-pictures =
    { $count ->
        [one] { $count } afbeelding
       *[other] { $count } afbeeldingen
    } opgeslagen in { $folder }; bewaar de Markdown naast die map
cli-worker-stopped = interne fout: een rekentaak is gestopt

## Flags that do not go together

cli-output-needs-markdown = --output werkt alleen met --format markdown; leid andere formaten om met >
cli-json-is-whole = JSON bevat altijd het hele oplosverslag, dus --steps en --title zijn daarbij niet toegestaan
cli-name-is-for-one =
    --name is voor één puzzel, en de invoer heeft een tweede{ $line ->
        [0] { "" }
       *[other] { " " }op regel { $line }
    }
cli-one-puzzle-only =
    { $document ->
        [html] een HTML-pagina
       *[svg] een SVG-afbeelding
    } toont één puzzel, en de invoer heeft een tweede{ $line ->
        [0] { "" }
       *[other] { " " }op regel { $line }
    }
cli-columns-need-csv = --keep-columns werkt alleen met --format csv
cli-columns-need-header =
    --keep-columns werkt alleen met CSV of TSV met een kopregel, en boven regel { $line } staat er geen; heet de kolom
    niet `puzzle`, `quizzes` of `grid`, geef de naam dan op met --column

## Books on the command line

cli-needs-pdf = de naam bij --output moet op .pdf eindigen
cli-same-puzzle = dezelfde puzzel als op regel { $earlier }, misschien in vermomming
cli-same-puzzle-in-list = dezelfde puzzel als nummer { $earlier } van de invoer, misschien in vermomming
cli-lessons-need-drills = --lessons heeft oefeningen nodig, zoals `hyper generate --drill --format json` ze maakt
cli-no-book = er is geen boek geschreven; verbeter of verwijder die puzzels

## The playground's menu and controls

play-page-title = Hypersudoku
play-new = Nieuw
play-games = Spellen
play-solve = Oplossen
play-learn = Leren
play-share = Delen

play-undo = Ongedaan
play-redo = Opnieuw
play-erase = Wissen
play-blank = Leeg
play-back = Terug
play-done = Klaar
play-clear = Alles weg
play-all-notes = Notities
play-why-not = Kan dit?
play-hint = Hint
play-hint-where = Waar?
play-hint-which = Welke?
play-hint-show = Laat zien

play-pen-digit = Cijfer
play-pen-cell-note = Vaknotitie
play-pen-box-note = Bloknotitie
play-coach = Coach

play-close = Sluiten
play-cancel = Annuleren
play-play = Spelen
play-open = Openen
play-lesson = Les
play-apply = Toepassen
play-delete = Verwijderen
play-new-puzzle = Nieuwe puzzel

## Names for a screen reader

play-menu = Menu
play-language = Taal
play-board = Bord
play-messages = Meldingen
play-controls = Bediening
play-pens = Wat een cijfertoets invult
play-digits = Cijfers
play-zoom = Inzoomen op het bord
play-link = Link
play-rules = Spelregels
play-earlier-step = Vorige stap
play-later-step = Volgende stap
play-cell = Rij { $row }, kolom { $column }
play-cell-given = startcijfer { $digit }
play-cell-entry = jouw { $digit }
play-cell-empty = leeg
play-cell-notes = notities { $digits }
play-cell-box-notes = bloknotities { $digits }
play-cell-at-fault = fout
play-cell-region = gebied { $letter }
play-comma = { ", " }

## Kinds of puzzle, in menus

play-kind-classic = Klassiek
play-kind-hyper = Hyper
play-kind-x = X
play-kind-hyper-x = Hyper-X
play-kind-percent = Procent
play-kind-disjoint-groups = Positiegroepen
play-kind-asterisk = Asterisk
play-kind-centre-dot = Middenstip
play-kind-girandola = Girandola
play-kind-killer = Killer
play-kind-jigsaw = Vormsudoku
play-detect-rules = Spelregels herkennen

## While the player waits

play-making = Puzzel maken…
play-reading = Lezen…
play-checking = Puzzel controleren…
play-grading = Beoordelen…
play-thinking = Even denken…
play-solving = Oplossen…
play-finding-example = Voorbeeld zoeken…
play-finding-position = Stelling zoeken…
play-reviewing = Je zetten nalopen…

## Playing

play-level = { $level } · ongeveer { $minutes } min
play-how-to =
    Kies een vakje en dan een cijfer. Vaknotities zijn alles wat er nog in een vakje kan; bloknotities zijn de enige
    plekken voor een cijfer in zijn blok.
play-solved = Opgelost. Goed gedaan!
play-unsaved = Niet opgeslagen
play-cannot-save =
    Deze browser slaat het spel niet op. Bewaar het met Delen, of maak ruimte door onder Spellen oude spellen te
    verwijderen.
play-save-damaged = Je opgeslagen spel was niet te lezen en is daarom opzijgezet. Hier is een ander.
play-link-copied = De link naar deze stelling is gekopieerd.
play-link-to-copy = Kopieer deze link naar de stelling.
play-restarted = De puzzel staat weer aan het begin. Met Ongedaan krijg je je werk terug.

## Hints in the playground

play-ask-why-not = Kies een leeg vakje, en dan het cijfer waarover je twijfelt.
play-pick-empty-cell = Kies eerst een leeg vakje, en dan het cijfer.
play-step = Stap { $number } van { $steps }: { $name }
play-key-step = Stap { $number } van { $steps }, de sleutelzet: { $name }
play-key-step-later = De zet uit de hint is stap { $number }. Dit komt eerst.
play-notes-will-move =
    Je vaknotities worden gelezen als bloknotities, dus Toepassen maakt er bloknotities van, en schrijft wat overblijft
    op als vaknotities.
play-notes-moved = Je vaknotities zijn nu bloknotities. Met Ongedaan draai je dat terug.
play-erase-mistakes = Fouten wissen

## When something fails

play-failed = Dat is niet gelukt: { $error }.
play-unplayable = Dit is nog niet te spelen: { $error }.
play-advice-other-rules = Probeer { $rules } in het menu met spelregels.
play-advice-ignore-notes =
    Heb je maar een deel van de cijfers genoteerd, vul dan de rest aan, of wis ze en gebruik bloknotities.
play-advice-another-seed = Probeer het opnieuw, of vraag iets anders.
play-error-no-solver = de oplosser kon niet worden geladen; laad de pagina opnieuw
play-error-no-puzzle = er staat geen puzzel in de tekst
play-error-bad-link = de link is beschadigd of afgekapt, dus vraag er opnieuw om
play-error-mistake = er staat een fout op je bord. Met Hint spoor je die op

## A new puzzle

play-make-one = Laten maken
play-kind = Soort
play-level-label = Niveau
play-further-rules = Voorwaarden erbij
play-paste-one = Plakken
play-from-picture = Inlezen van een afbeelding
play-take-photo = Foto maken
play-pick-picture = Afbeelding kiezen
play-picture-how-to = Je kunt ook een schermafbeelding plakken. De afbeelding blijft op dit apparaat.
play-check-reading = Rooster nakijken
play-your-picture = Jouw afbeelding
play-check-reading-how-to = Wijkt een vakje af van je afbeelding, tik er dan op en kies het cijfer.
play-reading-doubt = Kijk de gemarkeerde vakjes na: { $error }.
play-reading-handwriting = Tik op een gemarkeerd vakje om je cijfer in te vullen: { $error }.
play-reading-marks = Druk op Spelen om de rest zelf te tekenen: { $error }.
play-several-grids = Op de afbeelding staan { $count } roosters. Dit is nummer { $number }.
play-next-grid = Volgend rooster
play-as-given = Startcijfer
play-as-entry = Van mij
play-paste-example = Een regel van 81 vakjes, een rooster, JSON, of een link van f-puzzles of sudokuwiki
play-type-one = Zelf intypen
play-size = Grootte
play-empty-grid = Leeg rooster
play-restart = Deze opnieuw beginnen
play-edit = Deze bewerken
play-rules-guessed =
    De tekst noemt geen spelregels, en de startcijfers passen bij de variant { $rules }. Wil je dat wijzigen, druk dan
    op Nieuw en daarna op Deze bewerken.
play-several-puzzles = De tekst bevat { $count } puzzels. Dit is de eerste.
play-resumed = Je was al aan deze puzzel begonnen, en hier was je gebleven. Via Nieuw kun je opnieuw beginnen.

## Typing a puzzle in

play-typing = Een puzzel intypen
play-typing-how-to =
    Typ de startcijfers in en druk op Spelen. Met Leeg, 0 of de spatiebalk laat je een vakje leeg. Kooien, gebieden en
    tekens staan onder Teken.
play-typing-windows = De vensters van Hyper blijven zichtbaar zolang de startcijfers erbij passen.
play-typing-keeps-work = Je cijfers en notities blijven staan.
play-mend-guessed = De spelregels waren een gok. Kies de juiste of verbeter de startcijfers, en druk dan op Spelen.
play-mend = Verbeter de startcijfers of de spelregels, en druk dan op Spelen.
play-put-aside = Opzijzetten
play-typed-kept = Wat je hebt ingetypt, is bewaard onder Spellen.

play-draw = Teken
play-tool-givens = Startcijfers
play-tool-regions = Gebieden
play-whole-grid = Heel rooster
play-draw-pair = Sleep van een vakje naar zijn buur, of tik ze allebei aan.
play-draw-set = Sleep over de vakjes, of tik ze aan. Met Klaar rond je af.
play-draw-line = Sleep langs de vakjes, of tik ze op volgorde aan en druk op Klaar.
play-draw-circle = Begin in de cirkel. Beslaat die meer dan één vakje, typ dan hoeveel.
play-draw-copy = Teken daarna de kopie in dezelfde volgorde.
play-draw-value = Typ daarna het getal.
play-draw-other-value = Typ het getal, tenzij dat { $usual } is.
play-draw-digits = Typ daarna de cijfers.
play-draft = { $name }: { $cells }
play-mark-refused = Nog niet getekend: { $error }.
play-erasing = Tik op een vakje om te wissen wat erop getekend is. Druk nog eens op Wissen om verder te tekenen.
play-region-progress = Gebied { $letter }: { $count } van de { $side } vakjes
play-draw-regions =
    Sleep over de vakjes, of tik ze aan. Is het vol, dan begint het volgende. Met een letter kies je een ander.
play-finish-regions = Maak eerst de gebieden af: elk heeft { $side } vakjes nodig.

play-live-proper = Eén oplossing: { $level }, ca. { $minutes } min
play-live-several = Meerdere oplossingen
play-live-none = Geen oplossing
play-live-unknown = Niet te controleren
play-live-faulty = Er klopt iets niet
play-live-regions = Gebieden niet af

## The list of games

play-your-games = Jouw spellen
play-game-typing = wordt ingetypt, tot nu toe { $count }
play-game-solved = opgelost
play-game-filled = { $filled } van { $cells } ingevuld
play-game-not-begun = nog niet begonnen
play-game-unsaved = niet opgeslagen
play-game-open = Op het bord
play-game-damaged = Een onleesbaar opgeslagen spel
play-game-the-damaged = het onleesbare spel
play-delete-game = Verwijder { $game }
play-delete-confirm = Wil je { $game } verwijderen? Dit kun je niet ongedaan maken.
play-course = De cursus
play-course-progress = { $count } van { $lessons } geleerd
play-course-next = Volgende: { $name }
play-learned = Geleerd
play-stage-first = De eerste stappen
play-stage-notes = Kandidaten schrappen
play-stage-patterns = Moeilijkere patronen
play-stage-chains = Ketens en verder
play-stage-hyper = Voor Hyper
play-stage-killer = Voor Killer
play-stage-jigsaw = Voor vormsudoku's
play-stage-constraints = Voor stippen, lijnen en andere tekens

## Lessons, grades and walk-throughs

play-techniques = Technieken
play-practise = Oefenen
play-practice-title = Oefening: { $name }
play-practice-place = Antwoord door het cijfer in te vullen.
play-practice-remove = Antwoord door een kandidaat te schrappen: kies daarvoor Vaknotitie.
play-practice-found = Je hebt het gevonden!
play-practice-shown = Dat is de zet. Vind er een voordat hij wordt getoond, dan wordt de les afgevinkt.
play-practice-other = Dat klopt, maar het eenvoudigste bewijs gebruikt niet de techniek die je oefent.
play-another = Nog een
play-next-lesson = Volgende les
play-try-again = Opnieuw
play-coach-on = De coach beoordeelt elk cijfer dat je invult en elke vaknotitie die je schrapt.
play-show-why = Waarom?
play-take-back = Neem terug
play-none-lucky = Geen van je zetten was een gelukkige gok.
play-some-lucky =
    { $count ->
        [one] Bij één zet had je geluk: hij was goed, maar volgde nog niet. Kies hem om het bord van toen te zien.
       *[other] Bij { $count } zetten had je geluk: ze waren goed, maar volgden nog niet. Kies er een om het bord van toen te zien.
    }
play-move-place = { $digit } in { $cell }
play-move-remove = Geen { $digit } in { $cell }
play-grade-and-solve = Beoordelen en oplossen
play-walk-introduction =
    Loop de uitwerking stap voor stap door. Je eigen bord blijft zoals het is. De beoordeling hieronder geldt vanaf het
    begin.
play-from-here = Vanaf waar ik ben
play-from-start = Vanaf het begin
play-walk-through = Uitwerking
play-grade-level = { $level }, op basis van de tijd en de moeilijkste stap
play-time = Tijd
play-grade-time = Ongeveer { $minutes } min voor een doorsneespeler
play-hardest-step = Moeilijkste stap
play-grade-hardest = { $name }, score { $rating }
play-grade-no-step = Geen
