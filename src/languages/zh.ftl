### Simplified Chinese, model-translated from the English messages.
###
### house 区域, box 宫, jigsaw region 锯齿宫 (named A宫), window 窗口, hidden window 隐藏窗口, cage 笼, to see 看到,
### place 位置, candidate 候选数, note 标记, given 已知数, single 基础出数, direct form 直观形式, step 步,
### a chain's numbered line 条, a line of input 文本第N行, level 难度, rating 难度分, band 档位, trace 解题记录.
### Of the rules: mark 符号, sign 不等号, bulb 圆泡, tip 末端, between line 区间线, renban 连番线, run 连续数组,
### whisper 耳语线, low 低段, high 高段, quadruple 四格提示, minimum 极小格, maximum 极大格, ladder 阶梯.
###
### No space stands between Chinese and a number or a variable, and a line break counts as nothing.
### 不是1或2 can be read two ways, so a denied list takes 不能 or 中的任何一个.
### The form .is puts 是 in a digit or a limit, where it belongs: 是3, but 至少是3.

## The language

between-sentences = { "" }
sentence = { $clauses }。
aside = （{ $note }）

## Lists

list-comma = 、
list-and = 和
list-or = 或
# Every message that holds such a list must open it with 不能是.
list-nor = ，也不能是
list-second-clause = ；
list-semicolon = ；
list-last-clause = ；
list-second-phrase = ；
list-last-label = 、

## Digits

digit = { $digit }
    .is = 是{ $digit }

## Rules beyond houses

constraint-leaves-no-room = { $name }使{ $cell }不能填{ $digits }。
constraint-broken = { $held }，这不符合{ $name }。
constraint-cell-holds = { $cell }是{ $digit }
cage = 杀手笼
title-cage = 杀手
at-constraint = 第{ $number }个约束（{ $rule }）
at-mark = { $cell }处的`{ $name }`
flaw-unknown-constraint = 题目中没有索引为{ $index }的约束
constraint-too-many = 一道题最多只能有{ $most }个约束
constraint-missing-key = 缺少`{ $key }`
constraint-other-key = 不能带有`{ $key }`
constraint-repeats-cell = 两次列出了{ $cell }
constraint-not-neighbours = 需要两个共边的格子
constraint-not-outside = 它必须位于盘面之外、所指格子的起点处
constraint-too-many-digits = 最多只能列出{ $most }个数字
constraint-repeated = 被列出了两次
constraint-too-long = 最多只能有{ $most }格，而不是{ $count }格

cells-see-each-other = { $cells }互相看得到
digits-from-to = { $first }到{ $last }
    .is = 是{ $first }到{ $last }
claim-among =
    { $cells }{ $count ->
        [1] 是
       *[other] 都只能是
    }{ $digits }
claim-not-among =
    { $cells }{ $count ->
        [1] 不能是
       *[other] 都不能是
    }{ $digits }
so-claim = 所以{ $claim }。
suppose-digit-lacking =
    { COUNT($places) ->
        [1] 假设{ $places }不是{ $digit }。
       *[other] 假设{ $places }中的任何一格都不是{ $digit }。
    }
cell-would-starve = 这样{ $cell }就无数可填了。

error-givens-in-sight = { $one }和{ $other }相隔{ $distance }，却都是{ $digit }
cells-apart = { $cells }相隔{ $distance }
by-conditions = 根据{ $names }
reason-in-sight = { $there }的{ $digit }与它相隔{ $distance }
coloring-wrap-apart = 但{ $note }，所以它们所在的那一组为假。

title-anti-knight = 无马
anti-knight = 无马
anti-king = 无缘
anti-knight-rule = 相隔一个马步的两格不能填相同的数字。
anti-knight-move = 一个马步

title-arrow = 箭头
arrow = 箭头
arrow-summary = 对箭头及其圆圈来说太大或太小的数字
arrow-other-names = 箭头和
arrow-lesson =
    箭头上的数字之和等于圆圈里的数。先看它的最小和：同一宫里的三格至少是1+2+3 = 6，所以圆圈不小于6。互相看不到的格可以重复数字，和就更小。

    再倒过来算：一格至多是圆圈最大的候选数减去箭头其余部分的最小和。圆圈确定以后，箭头就很像一个笼。占几格的圆圈表示一个多位数，高位在前。
arrow-rule = 箭头上的数字之和等于圆圈里的数，数字可以重复。
arrow-name = 从{ $circle }到{ $tip }的箭头
arrow-long-circle = 圆圈最多只能有3格
arrow-out-of-reach = 各格之和是{ $least }到{ $most }，而圆圈是{ $lowest }到{ $highest }
arrow-circle = { $cells }的圆圈
arrow-rest = 箭头的其余部分
arrow-rest-of-circle = 圆圈的其余部分
arrow-place =
    { $cell }是圆圈的{ $weight ->
        [1] 个
        [10] 十
       *[other] 百
    }位。
arrow-notes-circle =
    { $count }格的箭头若{ $sight ->
        [all] 各格互相看到
        [none] 各格互相看不到
       *[some] 有些格互相看到
    }，和至少是{ $amount }，圆圈也是如此。
arrow-notes-cells = 箭头上的一格至多是{ $highest }减去其余各格的最小和。

title-little-killer = 小杀手
little-killer = 小杀手
little-killer-summary = 对斜线的和来说太大或太小的数字
little-killer-other-names = 斜线和
little-killer-lesson =
    盘面外的提示数是它所指斜线上的数字之和。斜线上的数字可以重复，但在同一宫里不能。先看相对于长度特别小或特别大的提示数。

    让除一格以外的各格都取最小值，最后一格就不能超过剩下的数。如果同一宫里的三格和为8，其中两格至少是1+2 = 3，所以第三格至多是5。同样，由最大值可以得到它的下限。
little-killer-rule = 带小箭头的提示数是它所指斜线上的数字之和，数字可以重复。
little-killer-name = 从{ $first }起和为{ $total }的斜线
little-killer-rest = 从{ $first }起和为{ $total }的斜线的其余部分
little-killer-out-of-reach = 各格之和是{ $least }到{ $most }，不可能是{ $value }

title-region-sum = 区域和线
region-sum = 区域和线
region-sum-summary = 会使线上一段的和与另一段不等的数字
region-sum-other-names = 等和线
region-sum-lesson =
    宫的边界把线分成几段，各段的和都相等。把最短的一段和最长的一段比较：三格至少是1+2+3 = 6，一格至多是9，所以兼有这两种段的线，和是6到9。

    一旦知道了一段，其余每段就都是和值相同的笼。如果线再次进入同一宫，每次进入都单独算一段。
region-sum-rule = 宫的边界把蓝线分成几段，各段的和都相等。
region-sum-name = 经过{ $cells }的区域和线
region-sum-out-of-reach = { $short }格的一段与{ $long }格的一段不可能和相等
region-sum-alone = { $cell }自成一段。
region-sum-stretch = 线上的一段{ $terms }
region-sum-rest = { $terms }这一段的其余部分
region-sum-notes =
    { $other }格的一段{ $is_most ->
        [yes] 至多是{ $amount }，所以同一条线上{ $own }格的一段里没有大于
       *[no] 至少是{ $amount }，所以同一条线上{ $own }格的一段里没有小于
    }{ $limit }的数字。

balance-part =
    { $part }{ $how ->
        [least] 至少是
        [most] 至多是
        [not] 不能是
       *[just] 是
    }{ $amount }
balance-all-in = 同在{ $house }
balance-peers-differ = 互相看到的格数字不同
balance-so =
    所以{ $cells }{ $count ->
        [1] { "" }
       *[other] 都
    }{ $is_most ->
        [yes] 至多
       *[no] 至少
    }是{ $limit }。
balance-one-cell = { $name }只有一格。
balance-combinations =
    { $name }{ $count ->
        [0] { "" }
       *[other] 已有{ $held }，还
    }需要{ $cells }{ $differ }凑出{ $totals }：{ $sets }。
balance-ways = { $name }只能是{ $sums }。
balance-sees = { $cells }能看到{ $held }。
balance-repeats = 若{ $cells }是{ $digits }，{ $name }就只能靠在互相看到的格里重复数字来凑成。
balance-repeats-in = 若{ $cells }是{ $digits }，{ $name }就得是{ $sums }，可相同的数字会互相看到。

title-sandwich = 三明治
sandwich = 三明治
sandwich-summary = 三明治的两端能在哪里，夹心能是什么
sandwich-other-names = 夹心和
sandwich-lesson =
    提示数是该行或该列中夹在最小数字和最大数字之间的数字之和。这两个数字是两端，中间的是夹心。先找两端。在9×9的盘面上，和为10的夹心有两格或三格，所以1和9相距三格或四格。提示数为0时它们相邻，为35时在两头。

    两端确定以后，夹心就是一个不含1和9的笼。夹心必有的数字，可以从两端以外的格里删去。
sandwich-rule = 行或列旁的提示数是其中夹在最小数字和最大数字之间的数字之和。
sandwich-name = { $house }和为{ $total }的三明治
sandwich-needs-line = 它需要按顺序列出完整的一行或一列
sandwich-out-of-reach = 最小数字和最大数字之间的数字凑不出{ $value }
sandwich-crusts-are = { $name }，两端在{ $cells }。
sandwich-widths =
    { $name }，两端{ $most ->
        [0] 相邻
       *[other] 之间有{ $widths }格
    }。
sandwich-no-room = 一端若在{ $cells }，另一端就放不下。
sandwich-other-crust = { $other }在{ $places }，所以{ $own }在{ $cells }。
sandwich-no-partner = 若{ $own }在{ $cells }，{ $other }就得在{ $places }，可那里不能填。
sandwich-third-crust = 两端若在{ $cells }，{ $cell }就无数可填。
sandwich-past-total =
    在{ $cells }之间，夹心{ $is_most ->
        [yes] 至多
       *[no] 至少
    }是{ $amount }。
sandwich-unfit = 在{ $cells }之间，夹心得是{ $sets }，可各格的候选数不允许。
sandwich-no-filling = 在{ $cells }之间，各格的候选数凑不出这样的夹心。
sandwich-placings = 从一端到另一端，它只能是{ $pairs }。
sandwich-is-crust = 所以{ $cells }是它的端点。
sandwich-inside =
    { $is_sure ->
        [yes] 夹心包含{ $cells }，
       *[no] 夹心若包含{ $cells }，就
    }只能是{ $filling }。
sandwich-outside =
    { $is_sure ->
        [yes] 夹心不含{ $cells }，
       *[no] 夹心若不含{ $cells }，就
    }只能是{ $filling }，所以会用掉{ $digits }。
sandwich-made-from = 由{ $digits }中的数字组成的
sandwich-misfit = 若{ $cells }是{ $digits }，夹心的其余各格就放不下剩下的数字。

title-xv = XV
xv = X或V
xv-summary = 在X或V另一侧找不到配对数字的候选数
xv-other-names = XV数对
xv-lesson =
    V两侧的数字之和是5，所以是1和4，或2和3。X两侧之和是10：1和9、2和8、3和7，或4和6。两者都不会有5。

    每个数字只有一个配对数字。一侧少了某个数字，另一侧就少了它的配对。夹在V和X之间的格是1到4，X另一侧的格是6到9。
xv-rule = X两侧的两格之和是10，V两侧的是5。
xv-name = { $cells }之间的{ $letter }
xv-across = { $letter }另一侧
xv-pairs = 每个{ $letter }都是{ $sets }。
xv-bad-value = 它的值必须是5或10
xv-out-of-reach = 这个盘面上没有两个数字之和是10

no-xv = 无X或V
no-xv-summary = 在没有X或V的地方会与邻格凑成5或10的数字
no-xv-other-names = 缺失的X、缺失的V
no-xv-lesson =
    在这条规则下，所有的X和V都已标出。所以3会使每个与它之间没有字母的邻格不能填2和7。

    候选数也有同样的作用。一格若是3或7，这些邻格就两个都不能填，因为不是与它相同，就是与它凑成10。一格若是4或9，邻格就不能填1。
no-xv-rule = 之间没有X或V的邻格，和既不是5也不是10。
no-xv-name = X和V全部标出的规则
no-xv-rules-out =
    { $other }是{ $digits }。{ $cell }与它之间没有X或V，不能{ $equal ->
        [yes] 与它相同，也不能与它
       *[no] 与它
    }凑成5或10。这就排除了{ $lost }。

title-anti-king = 无缘
anti-king-rule = 相隔一个王步（即有边或角相接）的两格不能填相同的数字。
anti-king-move = 一个王步

title-kropki = 黑白点
dot-bad-value = 它的值必须在{ $least }到{ $most }之间，而不是{ $value }
dot-allows = { $other }是{ $digits }，所以{ $across }的{ $cell }是{ $allowed }。
dot-needs = 若{ $cell }是{ $digits }，{ $across }就得是{ $needed }，而{ $other }不可能是。
dot-never = 所以它两侧的格子都不能填{ $digits }。

white-dot = 白点
white-dot-summary = 在白点另一侧找不到连续数字的候选数
white-dot-other-names = 差值点
white-dot-lesson =
    白点两侧的数字相差1，或相差点里标的数。所以一侧的每个候选数都要在另一侧有搭档：4需要3或5，1需要2。

    每当其中一格填上数字或少了候选数，就再看一遍。没有搭档的候选数也要删去，这可以沿着一串点传下去。
white-dot-rule =
    { $value ->
        [1] 白点两侧是连续的数字。
       *[other] 标有{ $value }的白点两侧的数字相差{ $value }。
    }
white-dot-name = { $cells }之间的白点
white-dot-across =
    { $value ->
        [1] 白点另一侧
       *[other] 标有{ $value }的白点另一侧
    }

black-dot = 黑点
black-dot-summary = 在黑点另一侧找不到一半或两倍的候选数
black-dot-other-names = 倍数点
black-dot-lesson =
    黑点一侧的数字是另一侧的两倍。用1到9时，只能是1和2、2和4、4和8，或3和6。
    所以5、7、9不会出现在黑点旁，黑点因此是很好的入手处。

    一侧的每个候选数都需要另一侧有它的一半或两倍，否则就删去。点里标有数时，倍数就是那个数。
black-dot-rule =
    { $value ->
        [2] 黑点一侧的数字是另一侧的两倍。
       *[other] 标有{ $value }的黑点一侧的数字是另一侧的{ $value }倍。
    }
black-dot-name = { $cells }之间的黑点
black-dot-across =
    { $value ->
        [2] 黑点另一侧
       *[other] 标有{ $value }的黑点另一侧
    }

no-dot-rules-out =
    { $other }是{ $digits }。{ $cell }{ $dots ->
        [yes] 与它之间没有点
       *[no] 与它相邻
    }，{ $equal ->
        [yes] 不能与它相同，也
       *[no] { "" }
    }{ $relation ->
        [consecutive] 不能与它连续
       *[double] 不能是它的两倍或一半
    }，这就排除了{ $lost }。

title-non-consecutive = 不连续
non-consecutive = 不连续
non-consecutive-summary = 在没有点的地方会与邻格连续的候选数
non-consecutive-other-names = 无白点
non-consecutive-lesson =
    在这条规则下，只有标了点的相邻两格才连续。所以4会从每个与它之间没有点的邻格中排除3和5。

    候选数也有同样的作用。一格若是4或6，就从这些邻格中排除5；若是4或5，就把4和5都排除，因为两者不是相同就是连续。
non-consecutive-rule = 之间没有点的相邻两格不能是连续的数字。
non-consecutive-name = 不连续规则

title-no-doubles = 无两倍
no-doubles = 无两倍
no-doubles-summary = 在没有点的地方会是邻格两倍或一半的候选数
no-doubles-other-names = 无黑点
no-doubles-lesson =
    在这条规则下，只有标了点的相邻两格才是两倍关系。所以4会从每个与它之间没有点的邻格中排除2和8。

    候选数也有同样的作用。一格若是2或8，就从这些邻格中排除4；若是3或6，就把3和6都排除。1和2之间的点可以是任一种颜色。
no-doubles-rule = 之间没有点的相邻两格，一格不能是另一格的两倍。
no-doubles-name = 无两倍规则

constrained-single = 约束出数
constrained-single-by = { $name }出数
constraint-rules-out = 这就排除了{ $cells }。
twins-equal = 根据{ $name }，这两格的数字相同。
twins-kept-out = 对{ $cell }来说，{ $reasons }。
constrained-single-summary = 由线、点或其他约束连同盘面上的数字确定的数字
constrained-single-other-names = { "" }
constrained-single-lesson =
    紧挨着数字的约束往往只给一格留下很少的选择：4旁边的白点另一侧只能是3或5。
    如果这些数字除了一个以外都已在该格的区域中，它就填剩下的那个。

    区域缺某个数字时也一样：先划去看得到该数字的格子，再划去约束不允许的格子。
    两种方法都不需要标记，所以每填一个数字，就看看它的周围。

constraint-must-hold = 约束必含数
constraint-must-hold-summary = 线、点或其他约束的每种填法都含有的数字
constraint-must-hold-other-names = { "" }
constraint-must-hold-lesson =
    列出一个约束还剩哪些填法。比如一个白点只剩4和5，或5和6。如果每种填法都含有某个数字，它就在这个约束的某一格中。

    所以能看到它在其中所有位置的格子都不能填它。点两侧的格子同行或同列，常常还同宫。
constraint-ways = { $name }只允许{ $ways }，所以{ $places }是{ $digit }。
role-needed-digit = 必含数字的位置
constraint-so-one-is = 所以{ $places }中必有一格是{ $digit }。

constraint-notes = 初始标记
constraint-notes-summary = 线、点和其他约束本身允许的数字
constraint-notes-other-names = { "" }
constraint-notes-lesson =
    有些约束在盘面还空着时就能排除数字。黑点旁不会有5、7、9，因为它们都不是其他数字的一半或两倍。

    把这些格子剩下的候选数一次标好。它们的候选数最少，接下来就从这里看起。
constraint-notes-many = 据此给{ $count }个格子做标记。例如，{ $claim }。

constraint-string = 约束串
constraint-string-summary = 由点或其他符号连起来的几格仅有的几种填法
constraint-string-other-names = 点链
constraint-string-lesson =
    沿着三个或更多依次由符号相连的格子看。如果两侧的邻格互相看得到，中间那格就需要两个不同的搭档。
    所以排成一行的两个黑点只允许1-2-4或2-4-8，正反均可。

    写出这一串的每种填法。哪种填法都没有的候选数可以删去。每种填法都有的数字必在串中，能看到它在串中所有位置的格子都不能填它。
string-ways =
    沿着{ $cells }之间的符号看。互相看得到的格子不能相同{ $via }，所以只能是{ $ways }{ $reversible ->
        [yes] ，正反均可
       *[no] { "" }
    }。
string-holds-digit = 无论哪种，{ $places }中都有一格是{ $digit }。

common-conflict = 共同冲突
common-conflict-summary = 与一格或一个区域的每种选择都冲突的候选数
common-conflict-other-names = { "" }
common-conflict-lesson =
    如果约束不允许两个候选数同时成立，它们就相互冲突，比如没有点却相邻的4和5。
    找一个候选数很少的格子，或某个数字位置很少的区域。这些选择中必有一个成立。

    所以与每个选择都冲突的候选数不成立。它可以因为是同一区域里的同一数字而与一些选择冲突，又因为约束而与另一些冲突。
common-conflict-step = 无论哪种情况都可以删去{ $removals }{ $via }。

## Between lines

title-between = 区间线
between = 区间线
between-summary = 不能介于线两端圆圈之间的候选数
between-other-names = Between Line
between-lesson =
    区间线的一个圆圈比线上的每个数字都小，另一个比它们都大。所以最小和最大的数字不会出现在两个圆圈之间。
    线上同在一个区域的格子要填不同的数字，这会拉大两个圆圈的差距。

    先弄清哪个圆圈较小：填好一个圆圈后，线上的任何一个数字都能告诉你。之后每填一个数字，都会缩小线上或圆圈的范围。
between-rule = 两端各有一个圆圈的线上，数字都大于一个圆圈里的数字，且小于另一个圆圈里的数字。
between-name = 从{ $first }到{ $last }的区间线
between-notes = 区间线上的数字需要一个圆圈比它小，另一个圆圈比它大。
between-differs = 区间线上的数字不能与圆圈里的相同，而{ $other }是{ $digit }。所以{ $cell }不是{ $digit }。
between-circles = { $name }两端是{ $one }和{ $other }，其余各格严格介于两者之间。
between-room = { $different }，所以两个圆圈之间必须容得下{ $count }个不同的数字。
between-slope = 因此{ $low }是区间线较小的一端，{ $high }是较大的一端，其余各格严格介于两者之间。
between-either-way = 无论{ $first }和{ $last }哪个较小，线上其余各格都严格介于两者之间。

## Palindromes and clones

twin-is =
    { $mark ->
        [palindrome] 在回文线上，{ $cell }与{ $twin }对称。
       *[clone] { $cell }是{ $twin }的克隆格。
    }{ $twin }是{ $digits }，所以{ $cell }也是。
twin-is-not =
    { $mark ->
        [palindrome] 在回文线上，{ $cell }与{ $twin }对称
       *[clone] { $cell }是{ $twin }的克隆格
    }，而{ $twin }不能是{ $digits }。

title-palindrome = 回文
palindrome = 回文线
palindrome-summary = 回文线上的对称格不能填的候选数
palindrome-other-names = 回文、灰线
palindrome-lesson =
    回文线从两端读起来都一样。所以第一格与最后一格相同，第二格与倒数第二格相同，依此类推。正中间的格子没有对称格。

    把每一对看成同时处在两个位置的一格。两格中任何一格看得到的数字，它都不能填；填出一格，另一格也就确定了。
palindrome-rule = 灰线是回文线：正读反读都一样。
palindrome-name = 经过{ $cells }的回文线

title-clone = 克隆
clone = 克隆
clone-summary = 克隆的对应格不能填的候选数
clone-other-names = { "" }
clone-lesson =
    互为克隆的两块阴影在相同的位置上填相同的数字。把一块里的每个数字和标记都抄到另一块里。

    把每一对看成同时处在两个位置的一格。两格中任何一格看得到的数字，它都不能填。
clone-rule = 相互对应的阴影部分互为克隆：相同位置上的数字相同。
clone-name = { $cells }的克隆关系
clone-lengths = `cells`和`copy`的长度必须相同，而不是{ $cells }和{ $copy }

## Odd and even cells, and given pencil marks

title-odd-even = 奇偶

odd = 奇数格
odd-summary = 奇数格里的偶数候选数
odd-other-names = 灰色圆圈
odd-lesson =
    有灰色圆圈的格子填奇数，所以删去其中的偶数。

    再数一数。用1到9时，每个区域有五个奇数。如果已有五格是奇数，另外四格就是偶数。
    在有圆圈的区域里，偶数的位置更少，所以可以在那里试试排除法。
odd-rule = 灰色圆圈里填奇数。
odd-name = { $cell }的奇数符号
odd-step = { $cell }有灰色圆圈，所以是奇数。

even = 偶数格
even-summary = 偶数格里的奇数候选数
even-other-names = 灰色方块
even-lesson =
    有灰色方块的格子填偶数。用1到9时只剩2、4、6、8，所以看得到其中三个的格子就能确定。

    在有方块的区域里，奇数的位置更少，所以也可以在那里试试排除法。
even-rule = 灰色方块里填偶数。
even-name = { $cell }的偶数符号
even-step = { $cell }有灰色方块，所以是偶数。

title-one-of = 候选数
one-of = 给定候选数
one-of-summary = 不在格子的给定候选数之列的数字
one-of-other-names = Sukaku、候选数数独
one-of-lesson =
    格子里印着的小数字就是它仅有的选择。与你自己做的标记不同，它们是规则，不会有错。

    以它们为起点做标记，再删去该格看得到的数字。
one-of-rule = 印有小数字的格子必须填其中的一个。
one-of-name = { $cell }的给定候选数（{ $digits }）
one-of-step = 根据给定候选数，{ $cell }是{ $digits }。

## Thermometers, signs, and minimum and maximum cells

at-least-digit = 至少{ $digit }
    .is = 至少是{ $digit }
at-most-digit = 至多{ $digit }
    .is = 至多是{ $digit }
# 和 cannot join clauses, so a list of these takes the form .item.
claim-limit = { $cell }{ FORM($limit, "is") }
    .item = { $cell }（{ $limit }）
order-bound =
    根据{ $mark ->
        [sign] 不等号
        [minimum] 极小格符号
       *[maximum] 极大格符号
    }，{ $cell }{ $greater ->
        [yes] 大于
       *[no] 小于
    }{ $other }{ COUNT($limit) ->
        [0] ，
       *[other] ，而{ $other }{ FORM($limit, "is") }。
    }所以{ $cell }{ FORM($bound, "is") }。

title-greater = 数比
greater = 不等号
greater-summary = 对不等号来说太小或太大的候选数
greater-other-names = 数比、大于号、Futoshiki
greater-lesson =
    不等号开口一侧的数字较大。所以这一格大于另一格最小的候选数，另一格则小于这一格最大的候选数。

    从两头的数字入手。1只能填在没有开口朝向它的格子里，最大的数字只能填在没有尖端指向它的格子里。
    一个区域有了1之后，再用同样的方法找2。
greater-rule = 两格之间的不等号，尖端指向较小的数字。
greater-name = { $cells }之间的不等号
greater-notes = 不等号开口的一侧不能是{ $lowest }，尖端的一侧不能是{ $highest }。

title-thermo = 温度计
thermo = 温度计
thermo-summary = 在温度计上留不出足够余地的候选数
thermo-other-names = Thermo
thermo-lesson =
    数字从圆泡起递增，每格至少加1。所以每一格都要给两侧的格子留出余地。
    用1到9时，六格温度计的第四格只能是4到7。温度计越长，选择越少，所以从长的入手。

    每当一格最小的候选数变大，就从它往上数：下一格至少大1，再下一格至少大2。同样，也可以从它最大的候选数往下数。
thermo-rule = 温度计上的数字从圆泡起递增。
thermo-name = 从{ $first }到{ $last }的温度计
thermo-notes = 温度计的每一格都要给圆泡一侧较小的数字和末端一侧较大的数字留出余地。
thermo-digit-room =
    { $before ->
        [0] 在温度计上，只有圆泡能填{ $digit }。
       *[other] { $after ->
            [0] 在温度计上，只有末端能填{ $digit }。
           *[other] 在温度计上，从{ $digit }往圆泡方向最多只能有{ $before }格，往末端方向最多只能有{ $after }格。
        }
    }
thermo-limits = 在温度计上，从{ $cell }{ $reasons }。所以{ $cell }{ FORM($digits, "is") }。
thermo-place = 在温度计上，从{ $cell }往圆泡方向还有{ $before }格，往末端方向还有{ $after }格，所以它是{ $digits }。
thermo-room =
    往{ $up ->
        [yes] 圆泡
       *[no] 末端
    }方向还有{ $count }格
thermo-from =
    往{ $up ->
        [yes] 圆泡
       *[no] 末端
    }方向数第{ $gap }格的{ $other }{ FORM($limit, "is") }
thermo-spread =
    { $other }{ FORM($limit, "is") }。从这里沿温度计{ $up ->
        [yes] 往上
       *[no] 往下
    }数，可得{ FORM($claims, "item") }。

title-extreme = 极值
extreme-rule =
    { $greater ->
        [yes] 箭头朝外的阴影格是极大格：它大于每个与它共边的格子，其他极大格除外。
       *[no] 箭头朝内的阴影格是极小格：它小于每个与它共边的格子，其他极小格除外。
    }
extreme-name =
    { $greater ->
        [yes] 极大格{ $cell }
       *[no] 极小格{ $cell }
    }
extreme-notes =
    { $greater ->
        [yes] 极大格要给邻格留出足够多更小的数字
       *[no] 极小格要给邻格留出足够多更大的数字
    }，而互相看得到的邻格不能相同。
extreme-neighbour-notes =
    { $greater ->
        [yes] 必须小于极大格的格子不能是{ $digit }。
       *[no] 必须大于极小格的格子不能是{ $digit }。
    }
extreme-past-several =
    { $different }，所以{ $greater ->
        [yes] 极大格{ $cell }要大于
       *[no] 极小格{ $cell }要小于
    }那里的{ $count }个不同数字。因此它{ FORM($bound, "is") }。
extreme-spread =
    { $greater ->
        [yes] 极大格
       *[no] 极小格
    }{ $cell }{ FORM($limit, "is") }，所以它的邻格{ $others }{ COUNT($others) ->
        [1] { "" }
       *[other] 都
    }{ FORM($bound, "is") }。

minimum = 极小格
minimum-summary = 对极小格来说太大，或对它的邻格来说太小的候选数
minimum-other-names = { "" }
minimum-lesson =
    极小格小于每个与它共边的格子，其他极小格除外。所以这些邻格都不是1，这常常使一个区域只剩一个位置能填1。

    互相看得到的邻格要填不同的数字。用1到9时，宫中央的极小格要小于四个这样的邻格，所以至多是5。
maximum = 极大格
maximum-summary = 对极大格来说太小，或对它的邻格来说太大的候选数
maximum-other-names = 堡垒
maximum-lesson =
    极大格大于每个与它共边的格子，其他极大格除外。所以这些邻格都不是最大的数字，这常常使一个区域只剩一个位置能填它。

    互相看得到的邻格要填不同的数字。宫中央的极大格要大于四个这样的邻格，所以至少是5。

## Quadruples

title-quadruple = 四格提示
quadruple = 四格提示
quadruple-summary = 交点上的圆圈要求周围格子填入的数字
quadruple-other-names = Quad
quadruple-lesson =
    圆圈里的每个数字都在它周围四格中的某一格里。如果列出了四个，这四格就不能填别的数字。
    列出两次的数字要填在对角上，因为其他任意两格不是同行就是同列。

    看看每个数字能填在哪里。只剩一个位置，就能确定；只剩同行或同列的两个位置，就从该行或该列的其他格中删去它。
    如果两个数字只能填在同样的两格里，它们就占满这两格。
quadruple-rule = 交点上圆圈里的数字都要出现在它周围的格子中。
quadruple-name = { $first }处的四格提示（{ $digits }）
quadruple-overfull = 列出了{ $digits }个数字，但只容得下{ $cells }个
quadruple-notes = 四格提示列出的数字与格子一样多时，就容不下其他数字。
quadruple-lacks = { $name }容不下{ $digit }。
quadruple-is-full = { $name }已列出全部{ $count }格的数字。
quadruple-only-in =
    { $name }需要{ $digits }，{ $count ->
        [1] 而它只能填在{ $places }。
       *[other] 而它们只能填在{ $places }，正好占满这几格。
    }
quadruple-apart = { $name }需要{ $count }个{ $digit }。它们只能填在{ $places }，而{ $different }。
quadruple-needs = { $name }需要一个{ $digit }。
quadruple-needs-more = { $name }需要{ $times }个{ $digit }，其中最多只有{ $room }个能填在{ $others }。

## Renbans

title-renban = 连番
renban = 连番线
renban-summary = 不在连番线任何一种可能的连续数组里的候选数
renban-other-names = Renban、紫线
renban-lesson =
    连番线上是一组连续的数字，顺序不限，所以不会有重复。列出还有可能的连续数组。
    三格的连番线上有7时，它们是5–7、6–8和7–9。哪一组里都没有的数字可以删去。

    每一组里都有的数字必在线上。用1到9时，五格或更长的连番线上一定有5。
renban-rule = 紫线上是一组连续且不重复的数字，顺序不限。
renban-name = 从{ $first }到{ $last }的连番线
renban-runs = { $name }有{ $count }格，只能填连续数组{ $runs }。
renban-span = { $name }上，任意两个数字最多相差{ $most }。
renban-has = 经过{ $cell }的连番线上已有{ $digits }，不能重复。
renban-no-repeat = { $name }上已有{ $digits }，不能重复。
renban-no-other-cell = 除{ $cell }外，这条连番线上的格子都不能是{ $digits }，所以线上若有这样的数字，就只能填在那一格。
renban-no-cell = { $name }上，每一格都不能是{ $digits }。
renban-needs =
    { $runs ->
        [1] 这一组里
       *[other] 每一组里都
    }有{ $digit }。
renban-needs-all = { $name }的长度正好容纳所有数字，所以线上必有{ $digit }。

## Whispers

title-whisper = 耳语线
whisper = 耳语线
whisper-summary = 与耳语线上的邻格相差太小的候选数
whisper-other-names = 德国耳语、荷兰耳语、绿线
whisper-lesson =
    耳语线上相邻两格至少相差5。用1到9时，5没有搭档，所以不会出现在线上。
    其余数字分为低段（1到4）和高段（6到9），两者交替出现。所以知道一格是高是低，就知道了每一格。

    4的旁边必须是9，6的旁边必须是1。所以它们都不能夹在两个互相看得到的格子之间。线上标有数时，最小的差就是那个数。
whisper-rule =
    { $value ->
        [5] 绿线上相邻两格至少相差5。
       *[other] 标有{ $value }的绿线上，相邻两格至少相差{ $value }。
    }
whisper-name = 从{ $first }到{ $last }的耳语线
whisper-stays = 连续两次列出了同一格
whisper-middle = 要求至少相差{ $gap }的耳语线上不能填{ $digits }，因为没有数字与之相差这么多。
whisper-one-partner = 要至少相差{ $gap }，{ $digit }的两侧都得是{ $partner }，所以它不能夹在互相看得到的两格之间。
whisper-allows = { $other }是{ $digits }，它在耳语线上的邻格与它至少相差{ $gap }。所以{ $cell }是{ $allowed }。
whisper-needs = 若{ $cell }是{ $digits }，它在耳语线上的邻格就得是{ $needed }，而{ $other }不可能是。
whisper-both-sides =
    { COUNT($lacking) ->
        [0] 在耳语线上，
       *[other] { $cell }在耳语线上的两个邻格都不能是{ $lacking }。所以
    }若{ $cell }是{ $digit }，两侧就都得是{ $needed }，但{ $different }。
whisper-turns =
    这条耳语线上低段（{ $low }）和高段（{ $high }）交替出现。{ $other }在{ $starts_low ->
        [yes] 低段
       *[no] 高段
    }，所以{ $claims }。
whisper-half =
    { $cells }{ $count ->
        [1] 在
       *[other] 都在
    }{ $low ->
        [yes] 低段
       *[no] 高段
    }

## Cells that the marks put in order, or make equal

ladder = 阶梯
ladder-summary = 沿着多个不等号或温度计传递下去的上限或下限
ladder-other-names = 不等式链
ladder-lesson =
    沿着一路变大的符号看：一格小于第二格，第二格又小于第三格。每一格都比前一格至少大1。
    所以如果第一格至少是3，第三格就至少是5。这些符号可以是不等号、相连的温度计，或极小格和极大格。

    反过来也一样，从最高一格最大的候选数往下数。阶梯越长，选择越少。
form-rising = 递增
form-falling = 递减
role-rungs = 阶梯上的格子
ladder-step =
    根据符号，{ $cells }依次{ $way ->
        [rising] 递增
       *[falling] 递减
    }。{ $first }，由此可得{ FORM($claims, "item") }。
ladder-limit =
    { $cell }{ $way ->
        [rising] 至少
       *[falling] 至多
    }是{ $digit }
    .item =
        { $cell }（{ $way ->
            [rising] 至少
           *[falling] 至多
        }{ $digit }）

outranking = 大小计数
outranking-summary = 根据符号，比同一区域中的好几格都大或都小的格子
outranking-other-names = { "" }
outranking-lesson =
    从一格出发，沿不等号的每条分支往小的方向走，数一数能到达同一区域中的几格。
    它们各不相同，而这一格比它们都大。所以比本宫三格都大的格子至少是4。

    还可以利用它们的候选数。如果其中两格都只能是3、4或7，就必有一格至少是4，所以这一格至少是5。
    对于比好几格都小的格子，反过来也一样。
role-passed = 与它比较大小的格子及其候选数
outranking-step =
    根据符号，{ $cell }比{ $cells }都{ $way ->
        [rising] 大
       *[falling] 小
    }。这几格同在{ $house }，需要{ $count }个不同的数字，而它们{ $way ->
        [rising] 最小
       *[falling] 最大
    }的几个候选数是{ $digits }。所以{ $claim }。

equal-cells = 等值格
equal-cells-summary = 所有位置都能借助必须相同的格子看到的数字
equal-cells-other-names = { "" }
equal-cells-lesson =
    因回文线或克隆而相同的两格，就像同时处在两个位置的一格。
    如果它们合起来能看到某个数字在一个区域中的所有位置，两格就都不能填这个数字。

    反过来也成立。如果一个区域的某个数字必在某几格之一，它也就必在这几格的对应格之一。能看到所有这些对应格的格子不能填它。
form-twin-sight = 共同看到
form-carried-over = 转移
equal-cells-see = 两格合起来能看到上述所有位置{ $via }。
equal-cells-carry = 根据{ $names }，{ $holders }中必有一格是{ $digit }。

## Houses and cages

house-row = 第{ $label }行
house-rows = 第{ $labels }行
house-column = 第{ $label }列
house-columns = 第{ $labels }列
house-region = { $label }宫
house-regions = { $labels }宫
house-box = { $place }宫
house-large-box = 第{ $top }至{ $bottom }行第{ $left }至{ $right }列的宫
house-window = { $place }窗口
house-top-left-window = 左上窗口
house-bottom-right-window = 右下窗口
house-hidden-rows = 第{ $first }至{ $last }行隐藏窗口
house-hidden-columns = 第{ $first }至{ $last }列隐藏窗口
house-hidden-corners = 四角隐藏窗口
house-falling-diagonal = 主对角线
house-rising-diagonal = 副对角线
house-asterisk = 星号区域
house-dot-group = 中心点区域
house-girandola = 烟花轮区域
house-extra = 额外区域
house-numbered-extra = 第{ $number }个额外区域
house-group = { $place }同位组
house-large-group = 从第{ $row }行第{ $column }列起的同位组
house-cage = { $head }处和为{ $sum }的笼
house-cage-without-sum = { $head }处的笼

## Places

place-top-left = 左上
place-top-middle = 中上
place-top-right = 右上
place-middle-left = 左中
place-centre = 中央
place-middle-right = 右中
place-bottom-left = 左下
place-bottom-middle = 中下
place-bottom-right = 右下

## Before a hidden window is first used

teach-hidden-window =
    每个数字在{ $band }中共出现三次，{ $side ->
        [top] 上方
        [bottom] 下方
        [left] 左侧
       *[right] 右侧
    }的两个窗口各占一次。所以在这三{ $side ->
        [top] 行
        [bottom] 行
       *[other] 列
    }与{ $across }相交的九格里，每个数字恰好出现一次。这九格就叫“{ $window }”。
teach-corner-window =
    每个数字在穿过窗口的六行中共出现六次。四个窗口各占一次，剩下两次落在{ $columns }，而这三列一共要有三次。
    所以在这三列与{ $rows }相交的九格里，每个数字恰好出现一次。这九格就叫“{ $window }”。

## Rules

variant-classic = 标准数独
variant-hyper = 窗口数独
variant-x = 对角线数独
variant-hyper-x = 窗口对角线数独
variant-percent = 百分号数独
variant-disjoint-groups = 同位数独
variant-asterisk = 星号数独
variant-centre-dot = 中心点数独
variant-girandola = 烟花轮数独

## Levels

level-easy = 简单
level-medium = 中等
level-hard = 困难
level-expert = 专家
level-extreme = 极难

## The rules, for a player

each-row = 每行
each-column = 每列
each-box = 每宫
each-region = 每个锯齿宫
each-window = 每个带底色的窗口
each-diagonal = 每条大对角线

rules-fill = 填满盘面，使{ $symbols }在{ $houses }中都恰好各出现一次。
symbols-run = { $first }至{ $last }
rules-shaded-cells = 带底色的格子合在一起也是如此。
rules-shaded-windows = 每个带底色的窗口也是如此。
rules-diagonal = 标出的那条对角线也是如此。
rules-groups =
    { $jigsaw ->
        [yes] 按普通的宫来划分，各宫中位置相同的格子（比如所有左上角的格子）合在一起也是如此。
       *[no] 各宫中位置相同的格子（比如所有左上角的格子）合在一起也是如此。
    }
rules-regions = 粗线围出的是锯齿宫。
rules-cages = 虚线围出的是笼，笼内数字不能重复，加起来等于角上的和值。
rules-shaded-houses = 每组带底色的格子中，每个数字都恰好出现一次。

## What many steps say

name-with-form = { $name }（{ $form }）
form-direct = 直观

cell-is = { $cell }是{ $digits }。
so-cell-is = 所以{ $cell }是{ $digit }。
look-at-cell = 观察{ $cell }。

# The form "do" gives each of several removals its own verb, so that they do not run together.
removal = { $cells }的{ $digits }
    .do = 删去{ $cells }的{ $digits }
remove = { FORM($removals, "do") }。
remove-seeing =
    { FORM($removals, "do") }{ COUNT($removals) ->
        [1] ，因为
       *[other] 。这是因为
    }{ $targets ->
        [1] 这一格能
       *[other] 这些格子都能
    }{ $holders ->
        [1] 看到前面那一格
        [2] 同时看到前面那两格
        [3] 同时看到前面那三格
       *[other] 同时看到前面那几格
    }{ $via }。
cells-share = { $cells }同在{ $group }
eureka = Eureka记法：{ $chain }
heading-hidden-window = 先认识一个隐藏窗口

## The fallback

backtracking = 回溯法
backtracking-summary = 没有技巧可用时，靠试数来搜索
backtracking-other-names = 试数、试错法、穷举
backtracking-lesson =
    回溯法是搜索，不是推理。先试一个候选数，一直往下填，直到填满盘面或违反规则；违反了规则，就退回来换一个再试。
    这个办法总能奏效，但从中学不到什么。

    只有可用的技巧全都无法推进时才会用到它。它挑一个候选数最少的格子，只确定这一格，然后接着用技巧解题。
backtracking-step =
    可用的技巧已经填不出新的数字，所以这一步靠的是搜索，不是推理。逐个试{ $cell }的候选数，只有{ $digit }能填满盘面。

## Chains

remote-pair = 远程数对
remote-pair-summary = 一串格子，都只有相同的两个候选数
remote-pair-other-names = 遥控数对
remote-pair-lesson =
    找一串格子，它们都只有相同的两个候选数，而且每一格都能看到下一格。这两个数字必然交替出现。
    如果格数是偶数（至少四格），两端就不相同，正好各占一个数字。

    两端就像一个隔得很远的显性数对：能同时看到两端的格子，这两个数字都不能填。
remote-pair-alternate = { $cells }都只能是{ $pair }，而且每一格都能看到下一格{ $via }，所以这两个数字交替出现。
remote-pair-ends = 两端的{ $ends }各占其中一个。

x-chain = X链
x-chain-summary = 只用一个数字连成的链
x-chain-other-names = 同数链、单数链、X环
x-chain-lesson =
    某个数字在一个区域里只有两个位置，就形成一条强链：它不在这个位置，就在那个位置。
    X链把同一个数字的强链接起来，每条强链的尾都能看到下一条的头。

    如果第一格不是这个数字，顺着链推下去，最后一格就必须是它。所以两端至少有一端是它，能同时看到两端的格子就不能是它。
    几个格子合成一组，也可以当作一格来用。

xy-chain = XY链
xy-chain-summary = 由双值格（只有两个候选数的格子）连成的链
xy-chain-other-names = 双值格链
xy-chain-lesson =
    找一串只有两个候选数的格子，每一格都能看到下一格。如果第一格不是Z，它就是另一个候选数。
    于是第二格只剩一个数字，依此类推，直到最后一格只剩Z。

    所以链的两端至少有一端是Z，能同时看到两端的格子就不能是Z。XY-Wing就是只有三格的XY链。

aic = 交替推理链
aic-summary = 强链与弱链交替相接，数字不限
aic-other-names = AIC、强弱交替链、连续环
aic-lesson =
    交替推理链由两种链轮流接成。强链是说“不是这个，就是那个”：比如一格只有两个候选数，
    或者某个数字在一个区域里只有两个位置。弱链是说“是这个，就不是那个”：也就是两个互相冲突的候选数。

    以强链开头、以强链结尾，链的两端就至少有一端为真。与两端都冲突的候选数可以删去。
    如果两端本身互相冲突，链就成了环，环上每条弱链的两端也至少有一端为真，可以照此删数。
    同一区域里的一组格子，也可以当作一个位置来用。
form-loop = 环

## Claims

claim-cell-is = { $cell }是{ $digits }
claim-cell-is-not =
    { COUNT($digits) ->
        [1] { $cell }不是{ $digits }
       *[other] { $cell }不是{ $digits }中的任何一个
    }
claim-digit-is-in = { $digit }在{ $cells }
claim-digit-is-not-in =
    { COUNT($cells) ->
        [1] { $digit }不在{ $cells }
       *[other] { $digit }不在{ $cells }中的任何一格
    }
claim-house-has = { $house }的{ $digit }在{ $cells }
claim-it-is = 它就是{ $digit }

## The lines of a chain

chain-start = 从{ $start }出发，顺着链推。
chain-first-link = 如果{ $denial }，那么{ $consequence }。
chain-next-link = 于是{ $denial }{ $via }，所以{ $consequence }。
chain-contradicts = 这与第{ $line }条矛盾，所以{ $claim }。
chain-ends-agree = 所以{ $claim }。
chain-ends-differ =
    所以“{ $claim }”和“{ $other }”至少有一个成立。无论哪个成立，都可以{ FORM($removals, "do") }{ $via }。
chain-loop =
    于是{ $denial }{ $via }，正好回到第{ $line }条的起点，所以这条链成了环。要么{ $denial }，以上推论全部成立；
    要么{ $claim }，以上推论全部反过来。
chain-loop-digit = 两种情况下都可以确定：{ $claim }。
chain-loop-cell = 两种情况下，{ $cell }都只能是{ $digits }。删去{ $cell }的{ $others }。

## Fish

x-wing = 二链列
x-wing-summary = 两个区域里的某个数字，必然落在另外两个区域里
x-wing-other-names = X-Wing、X翼、四角对角线
x-wing-lesson =
    二链列也叫X-Wing。找两行，某个数字在这两行里都只能填在相同的两列。两行一共要填两个，而一列容不下两个，
    所以这两列的这个数字都来自这两行。两列的其余格子都可以删去它。

    行和列可以对调，任何一方也都可以换成别的区域。先找某个数字只有两个位置的区域。

swordfish = 三链列
swordfish-summary = 三个区域里的某个数字，必然落在另外三个区域里
swordfish-other-names = 剑鱼、Swordfish
swordfish-lesson =
    三链列也叫剑鱼，是二链列的推广：某个数字在三行里都只能填在相同的三列。这三列的这个数字都来自这三行，
    所以三列的其余格子都可以删去它。

    某一行只用到其中两列也可以。任何一方也都可以换成别的区域。

jellyfish = 四链列
jellyfish-summary = 四个区域里的某个数字，必然落在另外四个区域里
jellyfish-other-names = 水母、Jellyfish
jellyfish-lesson =
    四链列也叫水母，是二链列的推广：某个数字在四行里都只能填在相同的四列。这四列的这个数字都来自这四行，
    所以四列的其余格子都可以删去它。

    只有几乎每一行都还缺某个数字时，才会出现四链列。

finned-x-wing = 带鳍二链列
finned-x-wing-summary = 只比二链列多出几个位置
finned-x-wing-other-names = 鳍二链列、退化二链列
finned-x-wing-lesson =
    它只比二链列多出几个位置，多出的位置叫鱼鳍。要么某个鱼鳍是这个数字，要么二链列成立。
    一个格子如果在二链列的删数范围内，又能看到所有鱼鳍，那么两种情况下都不能是这个数字。

    二链列缺了一个角也照样适用，这种形式叫退化鱼。

finned-swordfish = 带鳍三链列
finned-swordfish-summary = 只比三链列多出几个位置
finned-swordfish-other-names = 鳍三链列、退化三链列
finned-swordfish-lesson =
    它只比三链列多出几个位置，多出的位置叫鱼鳍。要么某个鱼鳍是这个数字，要么三链列成立。
    一个格子如果在三链列的删数范围内，又能看到所有鱼鳍，那么两种情况下都不能是这个数字。

    鱼鳍通常集中在同一个宫或窗口里。

finned-jellyfish = 带鳍四链列
finned-jellyfish-summary = 只比四链列多出几个位置
finned-jellyfish-other-names = 鳍四链列、退化四链列
finned-jellyfish-lesson =
    它只比四链列多出几个位置，多出的位置叫鱼鳍。要么某个鱼鳍是这个数字，要么四链列成立。
    一个格子如果在四链列的删数范围内，又能看到所有鱼鳍，那么两种情况下都不能是这个数字。

    等更小的鱼都用不上了，再来找它。

form-mixed = 混合区域
role-base = 必须填入这个数字的区域
role-cover = 与之相交、用来删数的区域
role-fins = 鱼鳍：多出来的位置

## Fish on rows and columns

fish-on-lines = 在{ $bases }中，{ $digit }只能填在{ $covers }。无论怎么填，{ $supply }。
finned-fish-on-lines =
    在{ $bases }中，{ $digit }只能填在{ $covers }，或者填在鱼鳍{ $fins }上。要么{ COUNT($fins) ->
        [1] 鱼鳍
       *[other] 某个鱼鳍
    }是{ $digit }，要么{ $supply }。
fish-lines-supply =
    这{ $size ->
        [2] 两
        [3] 三
       *[4] 四
    }{ $lines ->
        [rows] 列
       *[columns] 行
    }的{ $digit }都落在这{ $size ->
        [2] 两
        [3] 三
       *[4] 四
    }{ $lines ->
        [rows] 行
       *[columns] 列
    }里

## Fish on mixed houses

fish-on-houses = 这些格子都在{ $covers }里。无论怎么填，{ $supply }。
finned-fish-on-houses =
    除了鱼鳍{ $fins }，这些格子都在{ $covers }里。要么{ COUNT($fins) ->
        [1] 鱼鳍
       *[other] 某个鱼鳍
    }是{ $digit }，要么{ $supply }。
fish-houses-supply =
    { $size ->
        [2] 这两个{ $digit }正好落在后两个区域里，每个区域一个
        [3] 这三个{ $digit }正好落在后三个区域里，每个区域一个
       *[4] 这四个{ $digit }正好落在后四个区域里，每个区域一个
    }
cells-in-house = { $house }（{ $cells }）

finned-fish-targets =
    { COUNT($targets) ->
        [1] { $targets }在{ $covers }，又能看到
       *[other] { $targets }都在{ $covers }，又都能看到
    }{ $fins ->
        [1] 鱼鳍
       *[other] 所有鱼鳍
    }{ $via }。所以无论哪种情况，都可以{ FORM($removals, "do") }。

## Forcing chains

forcing-chain = 强制链
forcing-chain-summary = 几种可能的情况，都会排除同一个候选数
forcing-chain-other-names = 单元格强制链、区域强制链
forcing-chain-lesson =
    选一个有三四个候选数的格子，或者选一个在某区域里有三四个位置的数字。从每种可能出发，各推一条链。
    如果每条链都排除了同一个候选数，那么不管哪种可能是真的，这个候选数都为假。

    每个分支都是一条普通的链：每条推论都只依据它的上一条。
forcing-try-each = 逐个来试。
suppose = 假设{ $claim }。
forcing-branch-end = 这就排除了{ $cell }的{ $digit }{ $via }。
forcing-agree = 每种情况的结论都一样。

## Forcing nets

forcing-net = 强制网
forcing-net-summary = 某个候选数会导致矛盾
forcing-net-other-names = 动态强制链
forcing-net-lesson =
    假设某个候选数为真，看看能推出什么：先用基础出数，再用笼的和值、区块和数组。
    如果推到某一格无数可填、某个数字在一个区域里无处可填，或者某个和值怎么也凑不出，这个候选数就为假。

    与链不同，网里的一条推论可以同时依据前面的好几条。这是推理的最后手段。讲解时只列出得到矛盾所需的推论。
    遇到最难的盘面，还要在推理途中再作一个假设，并把它推翻。在杀手数独里，一步可以依次试一格的几个数字。
net-start = 试试{ $cell }能不能是{ $digit }。
net-start-several = 把{ $digits }逐个放进{ $cell }试一试。
net-end = 出现矛盾。
net-side-trial = 在此基础上，再临时假设{ $claim }。
net-side-trial-fails = 出现矛盾，所以撤回第{ $first }至{ $last }条，得出{ $cell }不是{ $digit }。

net-loss = { $options }{ $reference }
net-guardian = { $cell }的{ $digit }
net-no-guardian = 这样守护者就全被排除了：{ $lost }。
net-reference = （见第{ $line }条）
net-reference-with-note = （见第{ $line }条；{ $note }）

net-cell-empty = { $cell }不能是{ $lost }，所以它无数可填。
net-cell-only = { $cell }只能是{ $digit }。
net-cell-left = { $cell }不能是{ $lost }，所以只能是{ $digit }。
net-house-empty = { $house }中，{ $digit }的位置不能是{ $lost }，而它已经没有别的位置了。
net-house-only = { $house }的{ $digit }只能填在{ $left }。
net-house-left = { $house }中，{ $digit }的位置不能是{ $lost }，所以只能是{ $left }。

net-after = 根据第{ $lines }条{ $via }
net-hidden-subset =
    { COUNT($after) ->
        [0] { $house }
       *[other] { $after }，{ $house }
    }的{ $digits }只能填在{ $cells }，所以这几格不能填别的数字。
net-naked-subset =
    { COUNT($after) ->
        [0] { $group }
       *[other] { $after }，{ $group }
    }中的{ $cells }只剩{ $digits }可填，所以这几个数字被它们占用。

net-condition =
    { COUNT($after) ->
        [0] { $reason }
       *[other] { $after }：{ $reason }
    }
net-condition-fails = { $options }。这不符合{ $name }。
net-same-sum = 与第{ $line }条一样，{ $equation }。
net-sum-options =
    { COUNT($after) ->
        [0] 此时{ $options }。
       *[other] { $after }，{ $options }。
    }
claim-cage-is = { $cage }是{ $sets }
claim-their-digits-are = 这几格的数字是{ $sets }
net-combinations-and = 所以{ $finding }，{ $claim }。
net-cage-gives = 于是在{ $cage }里，{ $claim }。
net-cage-fails = 所以{ $cage }凑不出来。
net-total-gives = 所以{ $claim }。
claim-total-fails = 这个和凑不出来
claim-cells-are-not = { $cells }都不能是{ $digits }

## Cage chains

cage-chain = 笼链
cage-chain-summary = 以笼或短算式为一环的链
cage-chain-other-names = 杀手链
cage-chain-lesson =
    笼可以作为链的一环。和为5的两格是{"{1,4}"}或{"{2,3}"}，所以如果它们没有1，就一定有2和3，
    能同时看到这两格的格子就要删去2和3。少数几个内格或外格也可以这样用。

    先假设某个数字不在某一格，或者不在某个笼里。每一条都只由前一条推出。
    所以要么这个数字其实就在那里，要么最后一条成立。两种情况都会排除的候选数就可以删去。
cage-chain-first-link = 那么{ $claim }。
cage-chain-then = 于是{ $options }{ $via }。
claim-cells-are = { $cells }是{ $set }

## A net for a beginner's mistake

what-if = 假设验证
what-if-no-digit = 这一格就无数可填了。
what-if-no-place = 这个数字就无处可填了。
what-if-loses = { $claim }{ $reference }，从而排除了这一格的{ $lost }
what-if-cannot-go = { $claim }{ $reference }，从而排除了{ $lost }
what-if-taken = { $cell }已经填了{ $digit }{ $reference }
what-if-sees = 这一格能看到{ $cell }的{ $digit }{ $reference }
what-if-rules-out = { $cell }的{ $digit }{ $reference }排除了{ $lost }
claim-one-of = { $cells }中有一格是{ $digit }
claim-cells-take = { $cells }占用了{ $digits }

## Intersections

confined = 在{ $house }中，{ $digit }只能填在{ $places }。

locked-candidates = 区块
locked-candidates-summary = 某个数字在一个区域里的位置，全都落在另一个区域里
locked-candidates-other-names = 宫区块、行列区块、区块排除、区块摒除
locked-candidates-lesson =
    假设某个数字在一个宫里的位置都在同一行。这一宫必须有这个数字，所以它一定在这几格之中。而它在这一行只能出现一次，
    所以这一行在宫外的格子都可以删去它。这叫宫区块，沿着列也一样。

    行列区块正好反过来：如果某个数字在一行或一列里的位置都在同一宫，这一宫的其余格子就可以删去它。
    任何两个相交的区域都可以这样用。

    这一步只删除候选数。不过有时删除之后，这个数字在另一个区域里立刻只剩一个位置。这就是直观形式，它更容易，
    因为不用标候选数就能找到。
pointing = 宫区块
claiming = 行列区块
locked-candidates-step =
    在{ $house }中，{ $digit }只能填在{ $places }，{ COUNT($places) ->
        [2] 这两格
       *[other] 这几格
    }都在{ $cover }。所以{ $cover }的其余格子都不能填这个数字。

hidden-window = 隐藏窗口
hidden-window-summary = 由窗口推出的五个没有底色的区域之一
hidden-window-other-names = { "" }
hidden-window-lesson =
    窗口数独除了画出来的区域，还藏着五个区域。穿过上方两个窗口的三行里共有三个7。两个窗口各占一个，
    第三个就在这三行没有底色的九格里。每个数字都是如此，所以这九格里每个数字恰好出现一次：这就是一个隐藏窗口。

    同样，穿过下方窗口的三行、穿过左侧窗口的三列、穿过右侧窗口的三列，也各有一个隐藏窗口。
    剩下的就是第五个：与任何窗口都不同行、也不同列的九格。隐藏窗口里已有的数字，可以从它的其余格子里删去；
    某个数字在其中只剩一个位置，就填在那里。在更难的技巧里，隐藏窗口和其他区域的用法完全一样。
role-hidden-window = 隐藏窗口
window-already-has = { $window }里已经有{ $held }。
digit-held-in = { $cell }的{ $digit }

common-peer = 共同作用格
common-peer-summary = 一个格子能看到某个数字在某区域里的所有位置
common-peer-other-names = { "" }
common-peer-lesson =
    一个区域里的某个数字，总要填在它的某个位置上。如果一个格子能看到所有这些位置，那么不管数字最后填在哪里，
    这一格都不能是它。

    这是区块的推广：这一格可以沿着行看到一个位置，再通过窗口、对角线或笼看到另一个位置。
    在较难的窗口数独里，除了基础出数，就数它最常见。多留意某个数字只有两三个位置的区域。

## Jigsaws

leftovers = 割补法
leftovers-summary = 把锯齿数独切开，凸出去的格子与凹进来的格子数字相同
leftovers-other-names = LoL
leftovers-lesson =
    把锯齿数独横着切一刀，让一侧正好有三行。每个数字在这三行里出现三次，在大部分位于这一侧的三个锯齿宫里也出现三次。
    这三行和这三个宫覆盖的格子几乎一样：只是别的宫有几格越过切线伸了进来，这三个宫也有同样多的格子伸了出去。
    这些就是割补格，也叫内格和外格。

    去掉双方共有的格子，剩下的两组割补格所含的数字必然相同。一组里不可能有的数字，可以从另一组删去；
    一组里已有的数字，另一组里也一定有。换成列、换成别的行数列数，或者取两条切线之间的一段，道理都一样。
role-first-leftovers = 第一组区域及其割补格
role-second-leftovers = 第二组区域及其割补格

leftovers-compare =
    每个数字在{ $first }中共出现{ $count ->
        [2] 两
        [3] 三
       *[4] 四
    }次，在{ $second }中也是如此。两者覆盖的格子几乎相同，只是{ KIND($first) ->
        [row] 这几行
        [column] 这几列
       *[region] 这几个宫
    }多出{ $first_cells }，而{ KIND($second) ->
        [row] 这几行
        [column] 这几列
       *[region] 这几个宫
    }多出{ $second_cells }。{ COUNT($first_cells) ->
        [1] 所以这两个割补格的数字相同。
       *[other] 所以这两组割补格所含的数字相同。
    }
leftovers-same-digit = { $standing }是{ $digit }，所以{ $cell }也是。
leftovers-one-place = { $standing }是{ $digit }，而另一组里只有{ $cell }能填这个数字。
leftovers-absent =
    { $cells }里{ COUNT($cells) ->
        [1] 不
       *[other] 都不
    }可能有{ $digits }。

## Killer

cage-last-cell = 笼内最后一格
cage-last-cell-summary = 笼里只剩一个空格，用和值就能算出来
cage-last-cell-other-names = { "" }
cage-last-cell-lesson =
    笼内的数字加起来，等于角上的和值。笼里只剩一个空格时，用和值减去其他数字，得到的差就填在这一格。

    只有一格的笼，和值就是这一格的数字。
cage-of-one = { $cage }只有一格，所以{ $cell }是{ $digit }。
cage-last-digit = { $cage }里已经有{ $held }。所以{ $cell } = { $total } − { $taken } = { $digit }。

cage-notes = 笼内标记
cage-notes-summary = 每个笼的和值允许哪些数字
cage-notes-other-names = 唯一组合、和值表
cage-notes-lesson =
    笼内的数字不能重复，所以能凑出和值的数字搭配并不多。这样的一组数字叫组合，写作{"{1,3}"}，不分先后。
    两格和为4只能是{"{1,3}"}，三格和为7只能是{"{1,2,4}"}，两格和为10则一定没有5。

    先把全盘看一遍，在每个笼里只标记它的组合用得到的数字。特别小和特别大的和值最有用。组合也记下来，随着解题逐个划掉。
notes-start = 先标记每个笼的和值允许的数字。
notes-of-size = { $count }格的笼：{ $sums }。
notes-are = 和为{ $sum }是{ $sets }
notes-lack = 和为{ $sum }不能有{ $digits }
notes-example = 例如，{ $claim }。
notes-of-cage = { $cage }的组合里不能有{ $digits }。

cage-combinations = 笼内组合
cage-combinations-summary = 按现有候选数，笼的和值只剩少数几种凑法
cage-combinations-other-names = 唯一组合、和值组合
cage-combinations-lesson =
    列出笼的组合，划掉它的格子已经填不下的那些。两格和为12，是{"{3,9}"}、{"{4,8}"}或{"{5,7}"}。
    如果所在的宫里已经有7和8，就只剩{"{3,9}"}，这两格的其他数字都可以删去。如果其中一格能看到3，它就是9。

    也可以只从一格删数：如果这一格填某个数字，组合里其余的数字在别的格子里放不下，就从这一格删去它。
cage-cell-sees = { $cell }能看到{ $held }{ $via }，所以它是{ $digit }。
cage-cell-takes = 这些数字里，{ $cell }只能填{ $digit }。
remove-other-digits = 删去{ $cells }的其他数字。

cage-must-hold = 笼内必含数
cage-must-hold-summary = 无论用哪种组合凑出笼的和值，都少不了某个数字
cage-must-hold-other-names = { "" }
cage-must-hold-lesson =
    如果一个笼剩下的每种组合里都有某个数字，笼里就一定有它。三格和为8，只能是{"{1,2,5}"}或{"{1,3,4}"}，所以其中必有一格是1。
    能互相看到的内格或外格也是如此。

    接下来和区块一样：能看到它在笼内所有位置的格子，都可以删去这个数字。
role-held = 笼内必含的数字
cage-holds-in-cell = 其中必有{ $digit }，而它只能填在{ $cell }。
cage-holds = 每种组合里都有{ $digits }。
cage-confined = 在这几格里，{ $digits }只能填在{ $places }。
cage-confined-to-house = 其中的{ $digits }只能填在{ $house }里。

locked-in-cage = 锁定在笼内的数字
locked-in-cage-summary = 某个数字在一个区域里的位置全在同一个笼里
locked-in-cage-other-names = { "" }
locked-in-cage-lesson =
    每个区域都需要每个数字。如果某个数字在区域里的位置全在同一个笼里，这个笼就一定有它，不含它的组合都可以划掉。

    比如某一行的9只能填在一个两格和为13的笼里，那么{"{4,9}"}、{"{5,8}"}、{"{6,7}"}当中只剩{"{4,9}"}。
claim-locked-in =
    { $house }的{ $digit }只能填在{ $is_cage ->
        [yes] 这个笼里
       *[no] 这几格里
    }

cage-blocker = 冲突组合
cage-blocker-summary = 某种组合会使同一区域里的某一格或另一个笼无数可填
cage-blocker-other-names = 组合冲突
cage-blocker-lesson =
    笼与同一区域里的其他格子和笼共用数字，必须给它们留下余地。如果同一行有一格是1或2，笼里就不能同时有这两个数字，{"{1,2,9}"}可以划掉。

    另一个笼也能这样起作用。两格和为5是{"{1,4}"}或{"{2,3}"}，所以旁边和为6的笼不能是{"{2,4}"}，否则这两种组合都会少一个数字。
    如果笼伸到了区域之外，只有不能填在外面的那些数字才算数。
claim-starves-cell = 在{ $house }里，{ $sets }会使只能填{ $digits }的{ $cell }无数可填
claim-starves-cage = 在{ $house }里，{ $sets }与{ $cage }的每种组合都冲突
combinations-blocked = { $claims }。所以只剩{ $sets }。

joined-cages = 合并笼
joined-cages-summary = 把同一区域里的两个笼看成一个大笼
joined-cages-other-names = 组合笼
joined-cages-lesson =
    同一区域里的两个笼不能有相同的数字，所以合起来就像一个笼，和值是两者之和。这个大笼的组合可能比单独任何一个都少。

    两格和为5的笼与两格和为6的笼，合起来是四格和为11，只能是{"{1,2,3,5}"}。两个笼里都没有4，区域里其余的格子也可以删去这四个数字。
joined-share = { $one }与{ $other }同在{ $house }，所以合起来是{ $count }个不同的数字，和为{ $total }。

killer-pair = 杀手数对
killer-pair-summary = 一个笼加一格，或者两个笼，合起来占用区域里的两个数字
killer-pair-other-names = { "" }
killer-pair-lesson =
    两格和为5是{"{1,4}"}或{"{2,3}"}，无论哪种都含有1或2。这时它就相当于一个候选数为1和2的格子。

    如果同一区域里还有一格或另一个笼也必须含有1或2，两者就像显性数对一样占用了这两个数字，区域里其余的格子都可以删去它们。

killer-triple = 杀手三数组
killer-triple-summary = 几个笼和格子合起来占用区域里的三个数字
killer-triple-other-names = { "" }
killer-triple-lesson =
    这是三个数字的杀手数对。两格和为12是{"{3,9}"}、{"{4,8}"}或{"{5,7}"}，所以必含7、8、9中的一个。
    在同一区域里再找到两个也各自必含其中之一的格子或笼，这三个数字就都被占用了，区域里其余的格子可以删去它们。

    必含其中两个数字的笼，算作两个。
role-shared-out = 共同占用的数字
killer-holds =
    { $count ->
        [1] 其中必有{ $some }
       *[other] 其中必有{ $digits }里的两个
    }。
killer-holds-in-house =
    { $count ->
        [1] 其中必有{ $some }
       *[other] 其中必有{ $digits }里的两个
    }，而且只能填在{ $house }里。
killer-subset-takes = 它们合起来占用了{ $house }的{ $digits }。

sum-bounds = 最小和与最大和
sum-bounds-summary = 其余格子的和有下限或上限，从而限定某一格的范围
sum-bounds-other-names = 极值法
sum-bounds-lesson =
    一个和不必完全算清也能派上用场。除一格之外，让其余各格都取最小的候选数，能互相看到的格子不重复，最后一格就不会大于剩下的差。
    同样，让其余各格取最大的候选数，就得到它的下限。

    如果三个外格的和是9，其中两格同在一行，这两格至少是1+2 = 3，所以第三格至多是6。分散的内格和外格列不出简短的组合，用这个办法正合适。
claim-at-least = { $terms }至少是{ $amount }
claim-at-most = { $terms }至多是{ $amount }
bound-so =
    { $claims }，所以{ $cell }{ $is_most ->
        [yes] 至多
       *[no] 至少
    }是{ $limit }。

parity = 奇偶性
parity-summary = 一个和里只剩一格的奇偶还不确定
parity-other-names = 奇偶分析
parity-lesson =
    一个和是奇数，当且仅当其中有奇数个奇数。所以，如果除一格之外，每格的候选数都全是奇数或全是偶数，最后一格的奇偶就由和决定。

    三格的和是15，其中两格是偶数，第三格就是奇数。格子是加还是减，数字能不能重复，都没有影响。
claim-parity =
    { $cells }是{ $is_odd ->
        [yes] 奇数
       *[no] 偶数
    }
parity-so =
    要得到{ $total }，{ $cell }必须是{ $is_odd ->
        [yes] 奇数
       *[no] 偶数
    }。

rule-of-45 = 45法则
rule-of-45-summary = 用完整区域的总和与笼的和值相减，算出几个格子的和
rule-of-45-other-names = 内格、外格、45规则
rule-of-45-lesson =
    在9×9的盘面上，一个区域的总和是45，两个区域是90，依此类推。减去完全位于其中的各笼的和值，就得到剩下那些格子的和，
    这些格子叫内格。也可以把覆盖这些区域的各笼的和值加起来，多出的部分就是伸到外面那些格子的和，这些格子叫外格。
    跨越边界的那些笼，如果有的算进去、有的不算，得到的就是内格与外格的差。

    这样的格子如果只有一个，就能直接算出来。如果有几个，可以把它们看成一个新的笼，只是互相看不到的格子可以填相同的数字。
    一个区域的总和，在4×4的盘面上是10，在6×6上是21，在16×16上是136。
name-innies = 内格
name-outies = 外格
name-innies-and-outies = 内外格之差
sum-of-houses = { $houses }的总和是{ $whole }。
sum-innies =
    { $houses }的总和是{ $whole }，完全在其中的{ $count ->
        [1] 笼
       *[other] 各笼
    }和为{ $caged }，所以{ $equation }。
sum-outies =
    { $houses }的总和是{ $whole }，覆盖这个范围的{ $count ->
        [1] 笼
       *[other] 各笼
    }和为{ $caged }，所以{ $equation }。
sum-difference =
    { $houses }的总和是{ $whole }。和为{ $caged }的{ $count ->
        [1] 一个笼
       *[other] 几个笼
    }覆盖了除{ $innies }以外的部分，还伸到了{ $outies }，所以{ $equation }。
sum-recalled = 由第{ $step }步可知，{ $equation }。
sum-recalled-with = 由第{ $step }步，代入{ $held }，得到{ $equation }。

split-cage = 拆分笼
split-cage-summary = 从笼或某个和里减去其中的内格或外格，得到剩余部分的和
split-cage-other-names = 虚拟笼
split-cage-lesson =
    和已知的内格或外格相当于一个笼，可以用来推出更多的和。如果它们位于一个真正的笼里，就把这个笼拆开了：和为20的笼里有两格的和是7，其余格子的和就是13。

    它们也能这样拆分更长的一组内格或外格，比如用某一行得到的和去拆某个宫得到的和。每填出一个数字都会让一些和变短，所以值得再看一遍。
sum-split = 把前者代入后者，得到{ $equation }。
sum-splits-cage = 它们把{ $cage }拆开了，剩下{ $equation }。

substitution = 借助符号的45法则
substitution-summary = 借助箭头、和值或相等的格，由完整区域推出总和的格
substitution-other-names = 代入法
substitution-lesson =
    9×9盘面的每个区域总和都是45。其中的X是10，V是5，所以有四个X的宫，最后一格是5。小杀手的斜线也可以这样减去。

    其他符号则把一些格换成另一些格：圆圈可以代替它的箭头，区域和线的一段可以代替另一段，回文线或克隆的一格可以代替与它对应的格。找那些代换以后只剩几格的区域，就知道了这几格的总和。
substitution-piece = 由{ $name }得{ $equation }
substitution-leaves = 代入后得到{ $equation }。

## What a sum asks of its open cells

sum-held = { $cell }的{ $digit }
sum-rest = 代入已填的{ $held }，得到{ $equation }。
cage-says = 由{ $cage }可知，{ $equation }。
cage-rest = { $cage }里已经有{ $held }，所以{ $equation }。
claim-no-digit-left = { $cell }无数可填

## Combinations

combinations-of-cage = { $cage }是{ $sets }{ $recall }。
combinations-of-rest = { $cage }里已经有{ $held }，其余是{ $sets }{ $recall }。
combinations-of-total = 组合是{ $sets }{ $recall }。
combinations-in-group = 它们同在{ $group }，所以是{ $sets }。
combinations-in-sight = 它们能互相看到，所以是{ $sets }。
sum-in-group = 它们同在{ $group }，所以各不相同。
sum-in-sight = 它们能互相看到，所以各不相同。
look-at-cage = 看{ $cage }。
combinations-recalled = （第{ $step }步）
combinations-counted = 在{ $count }种组合中，有{ $left }种符合现有的候选数。
claim-already-has = { $group }里已经有{ $digits }
claim-no-cell-can-be =
    { $cells ->
        [2] 这两格都不能是{ $digits }
       *[other] 这几格都不能是{ $digits }
    }
claim-confined = { $digits }都只能填在{ $places }
claim-cells-hold-only = { $cells }只能填{ $digits }这几个数字
combinations-left = { $reasons }，所以只剩{ $sets }。
combinations-left-of-noted = { $reasons }，所以记下的组合{ $recall }只剩{ $sets }。

## Why a cell of a sum cannot be some digits

pair-so-is = { $reason }，所以{ $cell }是{ $digits }。
pair-so-remove = { $reason }，所以删去{ $cell }的{ $digits }。
pair-then = 于是{ $cell }是{ $digits }。
misfit-needs = { $cell }填{ $digits }就需要{ $needed }，可其他格子都不能填。
misfit-starves = { $cell }填{ $digits }就剩下{ $sets }，{ $other }会无数可填。
misfit-unfit = { $cell }填{ $digits }就剩下{ $sets }，可{ $others }放不下。
misfit-no-room = { $cell }填{ $digits }，其他格子就凑不出剩下的和。
misfit-unmakeable = 如果{ $cell }是{ $digits }，{ $terms }就得等于{ $needed }，可它们凑不出来。
misfit-repeats =
    如果{ $cell }是{ $digits }，{ $terms }就得等于{ $needed }，可要凑出来，{ $cell }的数字就得在它所在的区域或笼里重复。

## Two links on one digit

skyscraper = 摩天楼
skyscraper-summary = 某个数字在两个同类区域里各有两个位置，其中一端相连
skyscraper-other-names = 多宝鱼、双强链
skyscraper-lesson =
    某个数字在两个同类区域（比如两行）里各只有两个位置。前一个区域的一个位置能看到后一个区域的一个位置，
    所以这两格不能都是它。那么另外两个位置至少有一个是它，能同时看到那两格的格子就可以删去它。

    出现在行或列上时，它就像一个角错了位的二链列。一般形式则是换成两个宫、两个窗口或两条对角线。

two-string-kite = 双线风筝
two-string-kite-summary = 某个数字在两条相交的线上各有两个位置，其中一端相连
two-string-kite-other-names = 风筝、多宝鱼、双强链
two-string-kite-lesson =
    某个数字在一行和一列里各有两个位置，这就是风筝的两条线。两条线各有一端落在同一宫，所以这两端不能都是它。
    那么远处的两端至少有一端是它，能同时看到那两端的格子就可以删去它。

    线的一端可以是并排的几格，对角线也可以当作一条线，窗口或笼也能把两条线系在一起。

empty-rectangle = 空矩形
empty-rectangle-summary = 一个宫或窗口让同一数字的链拐了个弯
empty-rectangle-other-names = ER、多宝鱼
empty-rectangle-lesson =
    某个数字在一个宫或窗口里的位置全都落在两条臂上，通常是一行和一列，两条臂以外的格子就空出一个矩形。
    这个数字在另一个区域里有两个位置，其中第一个能看到一整条臂。

    如果第一个位置是这个数字，宫里就只能把它填在另一条臂上；否则，第二个位置就是这个数字。
    所以，能同时看到另一条臂和第二个位置的格子，可以删去这个数字。

    在一般形式里，另一个区域的位置不止两个，或者由隐藏窗口代替宫。每个区域的位置都分成两组，
    一个区域的某一组能看到另一个区域的某一组。所以剩下的两组中，至少有一组含有这个数字。

form-general = 一般形式
role-first-foot = 第一个区域中相连的一端
role-first-tip = 第一个区域中的另一端
role-second-foot = 第二个区域中相连的一端
role-second-tip = 第二个区域中的另一端

two-links-share = 它不能既在{ $foot }，又在{ $other_foot }，因为这些格子同在{ $group }。
two-links-see = 它不能既在{ $foot }，又在{ $other_foot }，因为两边能互相看到{ $via }。
two-links-tips = 所以两个区域中，至少有一个要把它填在别处，也就是{ $tips }。

## Colouring

simple-coloring = 简单染色
simple-coloring-summary = 格子分成两组，其中一组全都是某个数字
simple-coloring-other-names = 染色法、涂色法
simple-coloring-lesson =
    某个数字在一个区域里只有两个位置时，恰好有一个位置是它。给这两个位置涂上不同的颜色，
    再顺着所有相连的这类区域继续涂下去。结果是一种颜色的格子全都是这个数字，另一种颜色的全都不是。

    一个格子如果能同时看到两种颜色，就可以删去这个数字，这叫异色夹击。
    如果同色的两格能互相看到，这种颜色就全部为假，这叫同色矛盾。
form-wrap = 同色矛盾
form-trap = 异色夹击
role-first-colour = 第一组格子
role-second-colour = 第二组格子

coloring-groups =
    { $digit }在{ $links }中各只有两个位置。所以要么{ $one }{ COUNT($one) ->
        [1] 是
       *[other] 都是
    }{ $digit }，要么{ $other }{ COUNT($other) ->
        [1] 是
       *[other] 都是
    }{ $digit }。
coloring-trap =
    { FORM($removals, "do") }，因为{ $targets ->
        [1] 这一格
       *[other] 其中每一格都
    }既能看到前一组的格子，又能看到后一组的格子{ $via }。
coloring-wrap = 但{ $cells }同在{ $group }，所以它们所在的那一组为假。

## Almost locked sets

role-first-set = 第一组
role-second-set = 第二组
role-third-set = 第三组

als-one-cell =
    第{ $ordinal ->
        [1] 一
        [2] 二
       *[3] 三
    }组只有{ $cell }一格，它是{ $digits }。
als-cells =
    第{ $ordinal ->
        [1] 一
        [2] 二
       *[3] 三
    }组是{ $group }中的{ $cells }，候选数{ $digits }中恰好有一个用不上。
als-rivals = 这个候选数在一组里只出现在{ $here }，在另一组里只出现在{ $there }，而两边能互相看到{ $via }
als-holders = 所以{ $digit }一定在{ $holders }。

als-xz = ALS-XZ
als-xz-summary = 两个待定数组争夺同一个数字
als-xz-other-names = WXYZ-Wing、待定数组、ALS
als-xz-lesson =
    同一区域或笼里的N个格子，总共只有N+1个候选数，就叫待定数组（ALS）：这些数字里恰好有一个用不上，其余都要填进去。
    最小的待定数组，就是一个只有两个候选数的格子。

    找两个待定数组，一组里X的每个位置都能看到另一组里X的每个位置，所以两组不能都填X。总有一组不填X，
    它就要用上其余所有数字。如果两组都有候选数Z，那么至少有一组要填Z，能看到两组中Z的所有位置的格子就可以删去Z。
    如果像X这样的数字有两个，两组就都被锁定，能删的也就更多。
wxyz-wing = WXYZ-Wing
form-doubly-linked = 双连接
role-links = 两组不能同时含有的数字
als-xz-not-both = 两组不能都填{ $link }，因为{ $why }。
als-xz-other-digits = 哪一组不填{ $link }，就得用上自己其余的所有数字，其中包括{ $z }。
als-xz-doubly-linked = 所以每组恰好填入{ $links }中的一个，并且要用上自己其余的所有数字。
als-xz-removal =
    { $digit }一定在{ $holders }。{ FORM($removals, "do") }{ COUNT($removals) ->
        [1] ，因为
       *[other] 。这是因为
    }{ $targets ->
        [1] 这一格能
       *[other] 这些格子都能
    }{ COUNT($holders) ->
        [1] 看到前面那一格
        [2] 同时看到前面那两格
        [3] 同时看到前面那三格
       *[other] 同时看到前面那几格
    }{ $via }。

als-xy-wing = ALS-XY-Wing
als-xy-wing-summary = 三个待定数组连成一串
als-xy-wing-other-names = { "" }
als-xy-wing-lesson =
    把XY-Wing的三个格子都扩大成待定数组，就是这个技巧。待定数组是同一区域或笼里的N个格子，
    它们的N+1个候选数中恰好有一个用不上。

    中间一组不能与第一组都填X，也不能与最后一组都填Y。它用不上的数字只有一个，所以X和Y至少要填一个。
    于是第一组或最后一组就少了一个数字，必须用上其余所有数字。如果这两组都有候选数Z，
    能看到两组中Z的所有位置的格子就可以删去Z。
role-first-link = 第一、二组不能同时含有的数字
role-second-link = 第二、三组不能同时含有的数字
als-xy-wing-middle = 第二组至少要填入{ $x }和{ $y }中的一个。
als-xy-wing-end =
    { $ordinal ->
        [1] 如果第二组填了{ $link }，第一组就不能再填，因为{ $why }。这样第一组
       *[3] 如果第二组填了{ $link }，第三组就不能再填，因为{ $why }。这样第三组
    }就得用上自己其余的所有数字，其中包括{ $z }。

sue-de-coq = 融合待定数组
sue-de-coq-summary = 横跨两个区域的一组格子，正好用完它们所有的候选数
sue-de-coq-other-names = Sue de Coq、SDC
sue-de-coq-lesson =
    在两个区域相交的部分取两三格，再从两个区域里各取几格，使候选数的种数正好等于格数。
    如果每个数字在这些格子里的位置，要么全在前一个区域，要么全在后一个区域，那么哪个数字都不能用两次。

    于是每个数字都必须用上，它集中在哪个区域，就可以从那个区域的其余格子里删去。
    最小的情形是：相交处的两格共有四个候选数，两个区域里再各有一个只有两个候选数的格子。
role-first-side = 第一个区域及其分到的数字
role-second-side = 第二个区域及其分到的数字
sue-de-coq-cells = { $cells }只能填{ $digits }。在这些格子里，{ $groups }。
sue-de-coq-in-house = { $digits }只能填在{ $house }
sue-de-coq-in-both = { $digits }只能填在两个区域相交的部分
sue-de-coq-once = 所以哪个数字都不能用两次。
sue-de-coq-twice = 所以只有{ $digits }可以用两次，两个区域里各一次。
sue-de-coq-end =
    要填满这{ $count }格，这些数字就得全部用上，所以{ $house }的其余格子要排除{ $digits }，
    { $other_house }的其余格子要排除{ $others }。

## Singles

full-house = 同区剩余
full-house-summary = 一个区域里的最后一个空格
full-house-other-names = 最后一格、唯一解
full-house-lesson =
    每个区域里，每个数字都必须恰好出现一次。所以一个区域只剩一个空格时，这一格就填区域里还缺的那个数字。

    找一个快要填满的区域，把数字挨个数一遍，看看缺哪一个。
full-house-step = { $house }只剩一个空格，而且只缺{ $digit }。

hidden-single = 排除法
hidden-single-summary = 某个数字在一个区域里只剩一个位置
hidden-single-other-names = 摒除法、宫排除、行列排除、隐性唯一
hidden-single-lesson =
    每个区域都要有每个数字。如果一个区域还缺某个数字，而它的空格里只剩一格能填这个数字，它就填在这一格。
    即使这一格看上去还能填别的数字，也是如此。

    选一个数字，再选一个还缺它的宫。这一宫的空格，凡是能在别处看到这个数字的，都在心里划掉。如果只剩一格，
    就把数字填进去。从宫找起最容易，不过在任何区域里都可以这样找。
needs-digit = { $house }还缺{ $digit }。
leaves-cells = 所以只能填在{ $cells }。
leaves-one-place = 这样，{ $house }的{ $digit }就只剩一个位置了。

naked-single = 唯一余数
naked-single-summary = 一个格子只剩一个数字可填
naked-single-other-names = 唯余、余数法、显性唯一
naked-single-lesson =
    一个格子所在的区域里已经有的数字，不能再填在这一格。其他数字都被排除之后，这一格就填剩下的那一个。

    选一个所在区域都填得比较满的空格，把数字挨个数一遍，去掉它能看到的那些。如果你在每一格里用小字标出了候选数，
    就找只有一个标记的格子。
leaves-only = 所以只能填{ $digits }。

hyper-only-cell = 窗口出数
hyper-only-cell-summary = 窗口里的某一格，不靠窗口、只看行列宫就定不下来
hyper-only-cell-other-names = { "" }
hyper-only-cell-lesson =
    这是窗口数独特有的一招：带底色的窗口能定下其中的某一格，而在标准数独里，只凭这一格的行、列、宫是定不下来的。

    它有两种形式。一种是某个数字在窗口里只剩一个位置；另一种是行、列、宫排除之后还剩几个候选数，
    再用窗口里已有的数字一排除，就只剩一个了。照常观察找不到数时，就把四个窗口当成宫再看一遍。
hyper-only-place =
    如果没有窗口，只凭这一格的行、列、{ $jigsaw ->
        [yes] 锯齿宫
       *[no] 宫
    }还定不下来。
hyper-only-every-digit =
    只看行、列、{ $jigsaw ->
        [yes] 锯齿宫
       *[no] 宫
    }，{ $cell }什么数字都能填。
leaves-digits = 到这里还剩{ $digits }可填。

## The reasons that a single gives

reason-blocks = { $cell }的{ $digit }排除了{ $cells }
reason-blocks-by-way = { $cell }的{ $digit }通过{ $ways }排除了{ $unusual }
reason-blocks-both-ways = { $cell }的{ $digit }排除了{ $cells }（还通过{ $ways }排除了{ $unusual }）
reason-has = { $group }已有{ $digits }
reason-step = 第{ $step }步排除了{ $options }
reason-steps = 第{ $steps }步排除了{ $options }
reason-notes = 标记中已排除{ $options }

## Subsets

naked-pair = 显性数对
naked-pair-summary = 两个格子都只有相同的两个候选数
naked-pair-other-names = 数对、显式数对
naked-pair-lesson =
    假设两个格子能互相看到，又都只有相同的两个候选数。那么两格各填其中一个，只是还不知道哪格填哪个。
    所以能同时看到这两格的格子，比如它们共同所在区域的其余格子，都可以删去这两个数字。

    在每一格里用小字标出候选数，然后在每个区域里找两个标记完全相同、都只有两个数字的格子。

naked-triple = 显性三数组
naked-triple-summary = 三个格子总共只有三个候选数
naked-triple-other-names = 三数组、显式三数组
naked-triple-lesson =
    同一区域或笼里的三个格子，总共只有三个候选数，这三个数字就全被它们占用了。
    所以一个格子只要能看到其中某个数字在这三格里的所有位置，就可以删去那个数字。

    不必每格都有三个候选数：“1或2”“2或3”“1或3”也是一个三数组。

naked-quad = 显性四数组
naked-quad-summary = 四个格子总共只有四个候选数
naked-quad-other-names = 四数组、显式四数组
naked-quad-lesson =
    同一区域或笼里的四个格子，总共只有四个候选数，这四个数字就全被它们占用了。
    所以一个格子只要能看到其中某个数字在这四格里的所有位置，就可以删去那个数字。

    道理和显性数对一样。从候选数最少的格子找起。

role-subset = 被这几格占用的数字
naked-subset-step =
    { $cells }同在{ $group }，又只能填{ $digits }，所以这{ COUNT($cells) ->
        [2] 两
        [3] 三
       *[4] 四
    }个数字都被它们占用。
naked-pair-reach = 能同时看到这两格的格子，这两个数字都不能填{ $via }。
naked-subset-reach = 一个格子只要能看到其中某个数字在这几格里的所有位置，就不能填那个数字{ $via }。

hidden-pair = 隐性数对
hidden-pair-summary = 两个数字在一个区域里只有相同的两个位置
hidden-pair-other-names = 数对占位、隐式数对
hidden-pair-lesson =
    如果两个数字在一个区域里都只能填在相同的两格，这两格就被它们占满了。所以这两格的其他候选数都可以删去。

    记下每个数字在区域里能填的位置，看看有没有两个数字都只剩相同的两个位置。有时数对一占位，
    第三个数字在这个区域里立刻只剩一个位置。这就是直观形式，它更容易，因为不用标候选数就能找到。

hidden-triple = 隐性三数组
hidden-triple-summary = 三个数字在一个区域里总共只有三个位置
hidden-triple-other-names = 隐式三数组
hidden-triple-lesson =
    如果三个数字在一个区域里都只能填在相同的三格之内，这三格就被它们占满了。所以这三格的其他候选数都可以删去。

    不必每个数字都有三个位置。从位置最少的数字找起。和隐性数对一样，它也有直观形式，能立刻用排除法出数，难度分为2.5。

hidden-quad = 隐性四数组
hidden-quad-summary = 四个数字在一个区域里总共只有四个位置
hidden-quad-other-names = 隐式四数组
hidden-quad-lesson =
    如果四个数字在一个区域里都只能填在相同的四格之内，这四格就被它们占满了。所以这四格的其他候选数都可以删去。

    它很少见：除非这个区域几乎全空，否则其余的格子会构成一个更容易发现的显性数组。

hidden-subset-step =
    在{ $house }中，{ $digits }只能填在{ $cells }，正好把这{ COUNT($cells) ->
        [2] 两
        [3] 三
       *[4] 四
    }格占满。

## The tridagon

tridagon = 三值死环
tridagon-summary = 四个宫里的十二格，只用三个数字填不满
tridagon-other-names = Tridagon、雷神之锤
tridagon-lesson =
    取位于矩形四角的四个宫，每宫取一组三个格子，它们互不同行、互不同列。每一组要么向右下斜，
    就像从左上角出发的大对角线，要么向右上斜；斜线碰到宫的边缘，可以绕到另一边接着走。

    假设这十二格都只填1、2或3。按顺序读，每一组不是正序（123、231或312）就是逆序。
    位于相同三行的两组，从上往下读必须同为正序或同为逆序，否则某一行就会有重复。位于相同三列的两组，从左往右读也是如此。
    而向右上斜的一组，竖着读和横着读的顺序正好相反。所以，如果向右上斜的有一组或三组，绕四个宫走一圈，正序就变成了逆序，
    这是不可能的。

    如果十二格中只有一格还有别的候选数，它就必须填别的候选数，这三个数字都可以从这一格删去。
    如果这样的格子不止一个，那些别的候选数就叫守护者。守护者至少有一个为真，所以会把它们全部排除的候选数一定为假。
    目前已知最难的题目，大多以这个结构为关键。
role-pattern = 结构
role-guardian = 守护者

tridagon-trio-rises = { $trio }在{ $house }里向右上斜
tridagon-trio-falls = { $trio }在{ $house }里向右下斜
tridagon-step =
    { $trios }。除了{ $guardian }，这些格子都只能填{ $digits }。要是全用这三个数字，位于相同三行的两组，
    从上往下的循环顺序必须一致；位于相同三列的两组，从左往右的循环顺序也必须一致。向右上斜的一组，两种读法的顺序相反，
    而这样的组有奇数个，所以三个数字填不满这十二格。
tridagon-one-guardian = 因此{ $guardian }必须填别的数字。
tridagon-guardians = 因此它们的其他候选数，也就是守护者，至少有一个为真：{ $guardians }。
form-several-guardians = 多个守护者

## Uniqueness

unique-rectangle = 唯一矩形
unique-rectangle-summary = 四个格子不能只填两个可以互换的数字
unique-rectangle-other-names = UR、致命矩形、隐性唯一矩形
unique-rectangle-lesson =
    取位于矩形四角的四个空格，要求任何区域或笼只要含有一个角，就同时含有与它相邻的一个角。
    如果这四格最后只填了两个数字，把两个数字互换也同样成立，题目就有两个解了。所以必有一个角填的是别的数字。
    不少在标准数独里成立的矩形，会因为窗口、对角线或笼而不再成立。

    类型1：只有一个角有额外的候选数，所以从这个角删去那对数字。类型2和类型5：额外的候选数只有一种，
    一个格子如果能看到含有它的每一个角，就可以删去它。
    类型3：把两个角的额外候选数看成一格，与其他格子构成显性数组。
    类型4、类型6和隐性形式：那对数字中的一个，在某些区域里只能填在矩形上，于是会凑成致命结构的候选数可以删去。
form-type-1 = 类型1
form-type-2 = 类型2
form-type-3 = 类型3
form-type-4 = 类型4
form-type-5 = 类型5
form-type-6 = 类型6
form-hidden = 隐性
role-rectangle = 可能互换的两个数字

rectangle-deadly = 如果{ $cells }只填{ $pair }，两个数字一互换就会得到第二个解，这是致命结构。
rectangle-one-way-out = 只有{ $roof }还有别的候选数。
rectangle-one-extra = 要避免它，只能让{ $roof }填{ $extras }。
rectangle-subset =
    所以{ $roof }中必有一格是{ $extras }。在{ $house }中，这一格连同{ $cells }只能填{ $digits }，
    所以这几个数字都被它们占用。
rectangle-hidden =
    { $opposite }没有别的候选数。在{ $houses }中，{ $digit }都只能填在矩形的角上。如果{ $target }是{ $partner }，
    那么{ $beside }就都是{ $digit }，{ $opposite }就是{ $partner }，正好凑成致命结构。
rectangle-floor = { $floor }没有别的候选数。
rectangle-type-4 =
    在{ $houses }中，{ $digit }只能填在{ $roof }。无论哪一格是{ $digit }，另一格再填{ $partner }就会凑成致命结构。
rectangle-type-6 =
    在{ $houses }中，{ $digit }都只能填在矩形的角上，所以{ $roof }只要有一格是{ $digit }，另一格也必须是{ $digit }，
    就会凑成致命结构。

bug-plus-one = BUG+1
bug-plus-one-summary = 其余空格都只有两个候选数时，唯一多出来的那个候选数
bug-plus-one-other-names = BUG、全双值格致死解法、全双值坟墓
bug-plus-one-lesson =
    假设每个空格都恰好有两个候选数，每个区域里所缺的每个数字也都恰好有两个位置。那么只要有一个解，
    把每一格都换成另一个候选数，就得到另一个解。有唯一解的题目不会走到这种局面，它叫全双值坟墓（BUG）。

    如果盘面只比这种局面多一个候选数，这个候选数就必然为真。它就是在所在区域里有三个位置的那个数字。
    笼的和值会让另一个解不成立，所以杀手数独不用这个技巧。
bug-plus-one-step =
    除了{ $cell }，每个空格都恰好有两个候选数。如果去掉{ $cell }的{ $digit }，每个区域里所缺的每个数字就都恰好有两个位置。
    这样一来，只要有一个解，把每一格都换成另一个候选数，就得到另一个解。题目只有一个解，所以{ $cell }是{ $digit }。

## Wings

xy-wing = XY-Wing
xy-wing-summary = 一个双值格无论填什么，另外两格中总有一格是某个数字
xy-wing-other-names = Y-Wing、XY翼、双分支匹配
xy-wing-lesson =
    枢纽格是X或Y。它能看到两个翼格：一个是X或Z，另一个是Y或Z。无论枢纽格填哪个数字，总有一个翼格只剩Z。
    所以能同时看到两个翼格的格子不能是Z。

    在只有两个候选数的格子里，找总共只用到三个数字的三格。

xyz-wing = XYZ-Wing
xyz-wing-summary = 三个格子中必有一格是某个数字
xyz-wing-other-names = XYZ翼、三分支匹配
xyz-wing-lesson =
    枢纽格是X、Y或Z。它能看到两个翼格：一个是X或Z，另一个是Y或Z。要么枢纽格自己是Z，要么它使某个翼格只剩Z。
    所以能同时看到这三格的格子不能是Z。

    它就是枢纽格多了一个候选数的XY-Wing，所以能删数的格子更少。

role-pivot = 枢纽格：能看到另外两格的格子
role-pincers = 翼格：两端的格子
wing-pincer = 如果它是{ $shared }，那么{ $pincer }（{ $pair }）就是{ $digit }{ $via }。
wing-holders = 所以{ $holders }中至少有一格是{ $digit }。

w-wing = W-Wing
w-wing-summary = 两个相同的双值格，由一个区域连起来
w-wing-other-names = W翼
w-wing-lesson =
    两个格子都是X或Y，但互相看不到。在某个区域里，X的每个位置都能看到这两格之一。如果两格都是X，
    这个区域的X就无处可填了。所以两格中至少有一格是Y，能同时看到这两格的格子不能是Y。

    先找两个相同的双值格，再找一个能用两个位置把它们连起来的区域。
role-wings = 候选数相同的两格
role-bridge = 连接这两格的区域
w-wing-step =
    { $wings }都只能是{ $pair }。如果两格都是{ $joining }，就会排除{ $places }{ $via }，
    { $house }的{ $joining }就无处可填了。所以两格中至少有一格是{ $other }。

## Hints

hint-kind = { $name }：{ $summary }。
hint-key-move = 一共{ $steps }步，关键是第{ $step }步。

hint-builds-on =
    它要以{ $easier ->
        [yes] 更简单
       *[no] 前面
    }的{ $count }步（{ $names }）为基础，{ $advice ->
        [fill] 得先填出别的格子
        [update] 所以请先更新标记
       *[pencil] 所以请先标出候选数
    }。
hint-opens =
    { $goal ->
        [cell] 有了它，就能填出你问的那一格（{ $name }）。
       *[digit] 有了它，就能填出下一个数字（{ $name }）。
    }
hint-takes-more =
    { $goal ->
        [cell] 要填出你问的那一格
       *[digit] 要填出下一个数字
    }，另外还需要{ $others }步，所以请先把这一步的结果标好，再来看提示。
hint-earlier-removals = 前面的步骤会{ FORM($removals, "do") }。
hint-then-one-place = 之后，{ $house }里会有一个数字只剩一个位置。
hint-then-one-candidate = 之后，{ $house }里会有一格只剩一个候选数。
hint-then-one-step = 之后再走一步，就能填出{ $house }里的一格。

hint-look-at = 看看{ $houses }。
hint-start-in = 从{ $houses }入手。
hint-add-up =
    { $rule ->
        [cage] 把{ $houses }的笼加起来。
       *[other] 把{ $houses }里的和值加起来。
    }
hint-set-against = 再对照{ $houses }的其余部分。
hint-cage-in = 看看{ $house }里那个共{ $size }格、和为{ $sum }的笼。
hint-cage-starts-in = 看看从{ $house }开始的那个共{ $size }格、和为{ $sum }的笼。

hint-where = { $digits }能填在哪里？
hint-total = 根据和值，{ $cells }还能填什么？
hint-totals = 根据和值，{ $first }还能填什么？{ $second }呢？把它们合起来看。
hint-total-and-cells = 结合{ $others }的候选数，根据和值，{ $cells }还能填什么？
hint-total-and-where = 根据和值，{ $cells }还能填什么？在{ $houses }中，{ $digits }又能填在哪里？
hint-constraint = 根据{ $name }，{ $cells }能填什么？
hint-constraint-whole = 根据{ $name }，能推出什么？
hint-constraint-and-where = 根据{ $name }，{ $digits }能填在哪里？
hint-the-marks = 那里的各个约束
hint-ruled-out = 利用{ $cells }，还能排除什么？
hint-stands-out = { $cells }有什么与众不同？
hint-two-pieces = { $first }的候选数，与{ $second }的候选数有什么关系？
hint-three-pieces = { $first }的候选数，与{ $second }的候选数有什么关系？与{ $third }的呢？
hint-what = { $cells }能填什么？
hint-what-and-where = { $cells }能填什么？在{ $houses }中，{ $digits }又能填在哪里？
hint-suppose = 如果{ $cell }是{ $digit }，能推出什么？
hint-try-each = 在{ $cells }填{ $digits }，每种填法都试一试。它们都排除了什么？
hint-suppose-not =
    { COUNT($cells) ->
        [1] 如果{ $digit }不在{ $cells }，能推出什么？
       *[other] 如果{ $digit }不在{ $cells }中的任何一格，能推出什么？
    }

hint-solved = 盘面已经填满，全部正确。大功告成。
hint-stuck = 用允许的技巧填不出新的数字。
hint-stuck-in-cell = 用允许的技巧填不出那一格。
hint-nothing-available = 用允许的技巧在这里找不到任何结论。
hint-available =
    { $count ->
        [1] 现在有一处可以推理。
       *[other] 现在有{ $count }处可以推理，从易到难排列。
    }
hint-uses-notes = 这里用到了你的标记。
read-as-box-notes = 你的标记按宫标记来理解：标出的是某个数字在宫里仅剩的位置。
notes-set-aside = 有些标记可能没有列出所在格子能填的全部数字，所以暂不采用。
notes-set-aside-in = { $cells }里的标记可能没有列出能填的全部数字，所以暂不采用。
hint-crux =
    { $placed ->
        [0] 最难的一步就在眼前。
       *[other] 最难的一步出现在还剩{ $empty }个空格的时候。
    }

## Mistakes

mistake-in-box-note = 有一处宫标记漏掉了那个数字的正确位置。
mistake-in-notes = 有的标记漏掉了那一格的正确数字。
mistake-in-digits =
    { $count ->
        [1] 盘面上有一个数字填错了。
       *[other] 盘面上有几个数字填错了。
    }
mistake-in-digits-and-notes =
    { $count ->
        [1] 盘面上有一个数字填错了，有的标记也不对。
       *[other] 盘面上有几个数字填错了，有的标记也不对。
    }
mistake-check-work = 请先检查一遍，再往下做。
mistake-check-houses = 请检查{ $houses }。
mistake-how-notes-are-read = 一格里的标记，会被当作这一格还能填的全部数字。

mistake-statement = 发现错误：{ $faults }。
fault-entries = { $cells }填错了
fault-notes = { $cells }的标记里漏掉了正确的数字
fault-box-notes = 按{ $house }的宫标记，{ $digit }只能在{ $cells }，可它其实在别处

mistake-clash = { $here }的{ $digit }与{ $there }的{ $digit }冲突：两格同在{ $group }。
mistake-clash-apart = { $here }的{ $digit }与{ $there }的{ $digit }冲突：两格相隔{ $apart }。
mistake-wrong-sum = { $cage }里填的是{ $addition }，而不是{ $wanted }。
mistake-sum-too-high = { $cage }还没填满，就已经是{ $addition }了。
mistake-unmarked-places = 宫标记必须标出所有剩下的位置，而从盘面上看，没有理由说{ $digit }不能填在{ $others }。

## Why a cell cannot be some digits

why-not-true = 排除不了：{ $cell }就是{ $digit }。
why-not-blocked = { $cell }不能是{ $digit }：{ $group }里已经有{ $digit }了，就在{ $blocker }。
why-not-blocked-apart = { $cell }不能是{ $digit }：{ $blocker }的{ $digit }与它相隔{ $apart }。
why-not-stuck = 用允许的技巧排除不了{ $cell }的{ $digit }。
verdict-seen = { $cell }不能是{ $digits }：它能看到的格子里已经有了。
verdict-from-correct-work = 从你做对的部分出发，{ $verdict }。
verdict-shown =
    { $steps ->
        [1] 下面这一步
       *[other] 下面几步
    }说明{ $cell }不能是{ $digits }
verdict-placed =
    { $steps ->
        [1] 下面这一步
       *[other] 下面几步
    }推出{ $place }是{ $digit }，所以{ $cell }不能是{ $digits }
verdict-placed-nearby =
    { $steps ->
        [1] 下面这一步
       *[other] 下面几步
    }推出{ $place }是{ $digit }，而这一格与{ $cell }同在{ $group }，所以{ $cell }不能是{ $digits }
verdict-placed-apart =
    { $steps ->
        [1] 下面这一步
       *[other] 下面几步
    }推出{ $place }是{ $digit }，而这一格与{ $cell }相隔{ $apart }，所以{ $cell }不能是{ $digits }
check-justified = 正确，而且有理有据。
check-follows =
    { $steps ->
        [1] 只需一步（{ $name }）
       *[other] 用{ $steps }步（最难的是{ $name }）
    }就能说明{ $cell }{ $places ->
        [yes] 是
       *[no] 不能是
    }{ $digit }。
check-lucky = 正确，但靠的是运气：用这道题难度以内的几步，现在还推不出来。
check-comes-first = 得先走别的一步。{ $kind }
check-wrong = 这一步错了。
check-true-digit = { $cell }就是{ $digit }，所以这个候选数必须保留。
check-other-mistakes = 你在别处还有错误，判断这一步时没有把它算进去。

## What a puzzle is called

title-classic = 标准数独
puzzle-kind =
    { $side ->
        [9] { "" }
       *[other] { $side }×{ $side }
    }{ COUNT($variant) ->
        [0] { "" }
       *[other] { $variant }
    }{ $jigsaw ->
        [yes] 锯齿
       *[no] { "" }
    }{ COUNT($rules) ->
        [0] { "" }
       *[other] { $rules }
    }数独
title-of-rules = { $before }{ $title }
title-many-rules = 变型
title-hyper = 窗口
title-x = 对角线
title-hyper-x = 窗口对角线
title-percent = 百分号
title-disjoint-groups = 同位
title-asterisk = 星号
title-centre-dot = 中心点
title-girandola = 烟花轮
with-remark = { $words }（{ $remark }）

## How to read a board

board-houses = { $houses }都是一个区域，其中每个数字恰好出现一次。
board-regions = 锯齿宫用粗线围出，它的字母标在第一格的上方。
board-diagonal = 副对角线（从左下到右上）是一个区域。
board-groups = 按普通的宫来划分，各宫中位置相同的格子组成一个区域，叫同位组：{ $house }就是{ $cells }。
board-extra-house = { $house }由{ $cells }组成，其中每个数字恰好出现一次。
board-cage-without-sum = 标有“?”的笼没有和值。
board-split-cage = 字母相同的几块属于同一个笼。
board-cell-names = { $cell }表示第{ $row }行第{ $column }列的格子。
board-cell-in = 在{ $name }里

## The signs of a text board

key-window = { "[ ]" }表示窗口里的格子。
key-shaded = { "[ ]" }表示带底色区域里的格子。
key-diagonal = ( )表示对角线上的格子。
key-both = { "{ }" }表示同时属于两者的格子。
key-white-dot = ○是白点。
key-black-dot = ●是黑点。
key-cage = 实线围出的是笼，和值标在上方。
key-box-edge = 点线是笼内的宫界。
key-region-edge = 点线是笼内的锯齿宫边界。
key-uncaged = 没有标注的地方不属于任何笼。
key-candidates = 空格里列出的是候选数。
key-unmarked = 标着“.”的格子几乎还能填任何数字。
key-used = “*”标出这一步用到的格子。
key-removed = “-”后面是要删去的候选数。
key-placed = “=”标出填入的数字。

shapes-listed = { $heading }：{ $items }。
shapes-thermometers = 温度计（从圆泡起）
shapes-arrows = 箭头（从圆圈起）
shapes-dumbbells = 两圆之间的线
shapes-lines =
    { $colour ->
        [green] 绿
        [purple] 紫
        [blue] 蓝
        [orange] 橙
       *[grey] 灰
    }线
shapes-circles = 灰色圆形
shapes-squares = 灰色方块
shapes-chevrons =
    尖角朝{ $point_out ->
        [yes] 外
       *[no] 内
    }的格子
shapes-corners = 交点上的圆圈
shapes-twins = 逐格对应的阴影部分
shapes-marks = 给定的候选数
shapes-sides = 格子之间的符号
shapes-clues = 盘外的提示数

key-jump = 点状弧线把一条线接到不相邻的格子，途经的格子不在线上。
key-twins = 相互对应的阴影部分标有相同的字母。
key-numbered-cells = 字母后的数字表示该格在所属阴影部分或圆圈中的次序。
key-stray = 没有合适位置的标记写在它的每个格子里，前面是这些格子共用的字母。
key-pattern =
    { $colour ->
        [green] 带白色虚线的线代表绿线。
        [purple] 带一道白色纵纹的线代表紫线。
        [blue] 带白点的线代表蓝线。
        [orange] 带白色横纹的线代表橙线。
       *[grey] 灰线没有花纹，也没有圆泡。
    }

## A picture's legend

legend-house = 这一步所依据的区域
legend-other-house = 这一步提到的区域
legend-constraint = 这一步用到其规则的标记
legend-cell = 这一步涉及的格子
legend-blocker = 这一步用到的已填数字
legend-sight-line = 该数字的排除线（行或列）
legend-closed = 被排除的格子
legend-used = 这一步用到的候选数
legend-true = 在假设下为真；若是一组，则其中一个为真
legend-false = 在假设下为假
legend-removed = 要删去的候选数
legend-strong-link = 起点为假，则终点为真
legend-weak-link = 起点为真，则终点为假
legend-group = 一组候选数，任何一个为真即为真
legend-line-number = 由第几条推出
legend-placed = 填入的数字
legend-placed-in-run = 填入的数字，上方是它的步号
legend-combination = 框线内所有空格的一种数字组合
legend-runs-on = 组合较多，分写在框线内的几个格子里
legend-unmarked = 没有标记或组合：几乎任何数字都可能
legend-total = { $cells }之和为{ $sum }：
legend-struck = { $left }（已排除：{ $sets }）

## A picture's title and description

picture-row = 第{ $row }行：{ $digits }。
picture-blank = 空
picture-places = 填出{ $digits }。
picture-removes = 删去{ $removals }。
picture-position = 你的盘面
picture-hint = 第{ $level }级提示
picture-line = 第{ $number }条
picture-link = 图

## A solve's headings and chapters

heading-puzzle = 题目
heading-position = 当前盘面
heading-solution = 答案
heading-reached = 目前解到的盘面
heading-key-moves = 关键步骤
heading-singles = 基础出数
heading-lesson = 教程：{ $name }
heading-step = 第{ $number }步：{ $name }
key-step-name = { $name }【关键步骤】
heading-steps = 第{ $numbers }步
heading-run = 第{ $numbers }步：轻松填出{ $count }个数字
chapter-repeat = 第{ $earlier }步的结构对{ $digit }同样成立。删去{ $cells }的{ $digit }。
summary-of-case = 如果{ $cell }是{ $digit }，推{ $lines }条之后会在{ $cells }出现矛盾。
summary-of-net-in-full = 完整推理见普通详细程度下的第{ $number }步。
chapter-chains = 其中用到：{ $techniques }。
chapter-placed = 填出{ $count }个数字
chapter-removed = 删去{ $count }个候选数
more-steps = 后面还有{ $count }步。

## The overview

overview-singles-solve = 这道题只靠基础出数就能解完：每一步都填出一个数字。
overview-sticking-point = 卡点在第{ $number }步（{ $name }），这时能直接填出的格子有{ $open }个。
overview-singles-finish = 这个盘面只靠基础出数就能解完：每一步都填出一个数字。
overview-no-single = 开局时，靠基础出数填不出任何数字。
overview-singles-run-out = 靠基础出数能填出{ $count }个数字，之后就填不下去了。
overview-singles-first =
    { $count ->
        [1] 第一个数字靠基础出数就能填出。
       *[other] 前{ $count }个数字靠基础出数就能填出。
    }
overview-one-key-move = 只需要一个关键步骤：{ $moves }。
overview-harder-steps =
    { $stuck ->
        [yes] 卡住之前，
       *[no] 整个解法中，
    }有{ $count }步要用到基础出数以外的技巧{ $keys ->
        [0] { "" }
        [1] ，关键是{ $moves }
       *[other] ，其中{ $keys }步是关键：{ $moves }
    }。
overview-key-move =
    { $opened ->
        [0] 第{ $number }步（{ $name }）
       *[other] 第{ $number }步（{ $name }，随后能填出{ $opened }个数字）
    }
overview-singles-last = 第{ $step }步之后，靠基础出数就能解完。

## The summary

summary-solved = 共用{ $steps }步解完。
summary-partial = 只解了一部分：填出{ $cell }需要{ $steps }步。
summary-partial-without-cell = 只解了一部分，共{ $steps }步。
summary-stuck = 走了{ $steps }步后卡住：允许的技巧都无法继续推进。
summary-backtracking = 有{ $steps }步用了回溯法：那是搜索，不是推理。
summary-techniques = 用到的技巧（从易到难）：{ $techniques }。
summary-grade =
    { $from_progress ->
        [yes] 按你的进度，剩余部分的评级
       *[no] 评级
    }：{ $level }，难度分{ $rating }，一般玩家约需{ $minutes }分钟。
summary-extrapolated = 用时是根据标准数独推算的。

## Lessons

lessons-title = 数独技巧
lessons-introduction = 每一课讲一种填入数字或排除数字的方法。难度分表示该技巧的普通形式有多难，范围从1到12。
lessons-technique = 技巧
lessons-id = ID
lessons-rating = 难度分
lessons-summary = 观察要点
lessons-entry = { $name }：{ $summary }
lesson-other-names = 这个技巧或它的某些形式，也叫{ $names }。
lesson-rating = 难度分：{ $rating }（范围从1到12）。
lesson-terms =
    两个格子同在{ $rule ->
        [cage] 一个区域或一个笼
       *[other] 一个区域
    }里，就说它们能互相“看到”。一个格子还可能填的数字，叫它的候选数；
    一个数字还可能填入的格子，叫它的位置。
lesson-cannot-occur = 这个技巧不会出现在{ $asked }中，所以例题用的是{ $shown }。
lesson-no-example = 手头没有{ $asked }的例题，所以例题用的是{ $shown }。
lesson-example = 例题{ $number }：{ $puzzle }中的{ $name }
lesson-map = 五个隐藏窗口
lesson-map-key = 在字母相同的格子里，每个数字恰好出现一次：{ $windows }。
lesson-map-letter = { $letter }是{ $window }

## A drill's question, which follows the technique's name and summary

drill-where = { $house }的{ $digit }应该填在哪一格？
drill-look-at = 看看{ $house }。
drill-look-at-digit = 看看{ $digit }能填在哪里。
drill-place = 那里可以填入哪个数字？填在哪一格？
drill-remove = 可以删除哪些候选数？为什么？

## The controls of a page

viewer-back = ← 上一步
viewer-next = 下一步 →
viewer-go-to = 跳转
viewer-all = 全部
viewer-steps = 步骤
viewer-close-up = 放大
viewer-earlier-line = ↑ 上一条
viewer-later-line = ↓ 下一条
viewer-line = 第{ $line }条，共{ $lines }条
viewer-all-lines = 全部推论
viewer-more = 更多 ↓
viewer-more-across = 更多 →

## Books

book-contents =
    { COUNT($kind) ->
        [0] { "" }
       *[other] { $kind }
    }共{ $count }题：{ $levels }
book-title = 数独
book-rules = 规则
book-numbered-houses =
    有的格子带有小编号（如#1）。编号相同的格子另成一组，其中每个数字恰好出现一次，与其他带底色的格子分开算。
book-one-solution = 每道题都有唯一解。
book-solutions = 答案

## Sheets

sheet-rules = { $kind }。{ $rules }
sheet-numbered = { $number }. { $name }
sheet-tip = 提示：{ $tip }
sheet-your-answer = 答：
sheet-lesson = 第{ $number }课：{ $name }
sheet-example = 例题：{ $name }
sheet-entries = 蓝色细体数字是此前填入的。
sheet-exercises = 练习：{ $name }
sheet-answers = 答案
sheet-other-answer = 另一个正确答案：{ $words }

## Errors

error-unsupported-rule = 题目含有不支持的规则：{ $rule }
error-several-puzzles = 输入里有多道题，应当只有一道
error-not-a-trace = 这不是解题记录：{ $cause }
error-doubtful-picture =
    图片里{ COUNT($cells) ->
        [0] 有{ $count }格
       *[other] 的{ $cells }
    }看不清楚
error-handwriting = 图片里有{ $count }格是手写的，而目前只能识别印刷的数字
error-unread-marks =
    图片里有{ $kind ->
        [cages] 笼
        [regions] 不规则的区域
       *[marks] 线、点或其他记号
    }，这些无法识别，而只凭数字题目没有唯一解
gridless-not-found = 图片里没有找到完整的9×9盘面；请把整个盘面拍全、拍清楚
gridless-other-size = 图片里的盘面是其他尺寸，或者只拍到了一部分；只能识别完整的9×9盘面
gridless-empty = 图片里的盘面数字太少，不能构成题目
picture-settled = 图片里的{ $cells }不太清楚，已按唯一一种能让题目有唯一解的合理读法识别。
picture-unread-notes = 有{ $count }格的标记不清楚，已略去。
picture-unread-marks = 图片里有笼或其他记号，这些没有识别。只凭数字，题目就有唯一解。
error-not-a-cell = “{ $typed }”不是格子的坐标，请写成{ $examples }这样的形式
error-cell-off-grid = { $side }×{ $side }的盘面上没有{ $cell }这一格
error-digit-out-of-range = { $value }不是1至{ $side }的数字
error-unknown-symbol = “{ $symbol }”不是这道题所用的数字
error-grid-length = `{ $key }`有{ $found }格，应为{ $expected }格
error-grid-symbol = `{ $key }`在{ $cell }处是{ $sign }，应为`.`或{ $symbols }中的一个
error-symbol-count = 数字有{ $side }个，符号却有{ $found }个
error-unusable-symbol = { $sign }不能用作数字的符号
error-repeated-symbol = 符号{ $sign }同时代表了两个数字
error-entry-on-given = { $cell }填的数字与该格的已知数不同
error-progress-size = 进度是{ $found }×{ $found }的，题目却是{ $side }×{ $side }的
error-variant-size = { $variant }规则需要9×9的盘面，而这个盘面是{ $side }×{ $side }
error-needs-regions = { $side }×{ $side }的盘面没有标准的宫，所以需要`regions`
error-groups-need-boxes = 同位组要按标准的宫来划分，而{ $side }×{ $side }的盘面没有这样的宫
error-region-labels = 锯齿宫的标号有{ $found }个，应为{ $expected }个
error-region-size = { $first }处的锯齿宫有{ $found }格，应为{ $side }格
error-house-size = 第{ $number }个额外区域有{ $found }格，应为{ $side }格
error-unknown-house = { $id }不是这套规则中的区域
error-house-repeats-cell = 有一个额外区域把{ $cell }列了两次
error-too-many-houses = 连同行、列、宫和隐藏窗口在内，题目共有{ $found }个区域，而最多只能有{ $most }个
error-no-cages = 杀手数独要有笼，这道题却没有
error-empty-cage = 有一个笼不含任何格子
error-cage-repeats-cell = 有一个笼把{ $cell }列了两次
error-cages-overlap = 两个笼在{ $cell }重叠
error-cage-size = { $first }处的笼有{ $cells }格，但不同的数字只有{ $side }个
error-cage-sum = { $first }处的笼，和值不可能是{ $sum }：{ $cells }格笼的和值只能从{ $least }到{ $most }
error-givens-clash = { $one }和{ $other }同在{ $house }，却都是{ $digit }
error-no-solution =
    已知数没有重复，但按{ $variant }规则，题目无解{ $count ->
        [0] { "" }
       *[other] ；如果只错了一个已知数，那么它{ COUNT($suspects) ->
            [0] 是其中某{ $count }个之一
           *[other] 是{ $suspects }
        }
    }
error-multiple-solutions =
    按{ $variant }规则，题目不止一个解：{ $cell }在一个解里是{ $one }，在另一个解里是{ $other }{ $unread ->
        [drawings] ；题目附带的图形没有读取，其中可能还有别的规则
        [prose] ；题目附带的文字规则没有读取，其中可能还有别的规则
        [both] ；题目附带的图形和文字规则没有读取，其中可能还有别的规则
       *[nothing] { "" }
    }
error-wrong-solution = 题目附带的答案在{ $cell }填了{ $found }，那里应为{ $digit }
error-unfinished-solution = 题目附带的答案在{ $cell }没有填数，那里应为{ $digit }
error-solution-length = 题目附带的答案有{ $found }格，应为{ $expected }格
error-stuck = 用允许的技巧解不完这道题
error-unsound-placement = 技巧{ $technique }推理有误：它在{ $cell }填了{ $digit }，而答案里那一格是别的数字
error-unsound-removal = 技巧{ $technique }推理有误：它删去了{ $cell }的{ $digit }，而答案里那一格正是这个数字
error-internal = 内部错误：{ $cause }
error-unknown-call = 没有名为“{ $name }”的调用
error-options-not-an-object = 选项必须是一个对象
error-unknown-option = 这个调用没有“{ $name }”选项
error-bad-option = `{ $name }`：{ $cause }
error-unknown-technique =
    没有名为“{ $typed }”的技巧{ COUNT($nearest) ->
        [0] { "" }
       *[other] ；你要找的是不是{ $nearest }？
    }
error-technique-left-out = { $id }属于已停用的技巧
error-several-questions = 一次提示只回答一个问题：有哪些走法、某一格怎么填、为什么不能填某个数字，或者哪里最难
error-no-move = 没有要检查的走法：请给出一步，如r4c5=6或r4c5-6
error-level-too-low = 这个问题会给出完整的推理，所以只能用第4级提示
error-all-steps-conflict = 只有完整的最简单路径，才有多余的步骤可以保留
error-cell-filled = { $cell }已经填了{ $digit }，不需要讲解
error-no-such-step =
    解法共有{ $count }步，所以没有{ $asked ->
        [1] 第{ $first }步
       *[other] 第{ $first }至{ $last }步
    }
error-form-too-plain = { $form }格式存不下笼、锯齿宫或额外区域，请改用json或f-puzzles
error-form-lacks-rule = { $form }格式写不出{ $rule }约束，请改用json
error-form-lacks-constraint = f-puzzles无法按原意写出第{ $number }条约束（{ $rule }），请改用json
error-no-rules-to-make = 变体auto只用于读取题目；出题时请指明规则
error-unknown-rule = 没有“{ $typed }”这种可用于出题的规则，应为{ $known }
error-unfillable-rules = 这种尺寸和变体的盘面在{ $rules }规则下无法填满
error-unknown-size = 没有{ $side }这种尺寸，应为4至16
error-size-with-layout = 布局自带尺寸，不能另行指定
error-drill-needs-one = 专项练习只练一种技巧
error-level-too-easy = 需要{ $id }的题目，难度至少是“{ $least }”，不可能是“{ $asked }”
error-minutes-out-of-range = 分钟数的上限必须大于0
error-minutes-above-level = 用时这么长的题目，难度至少是“{ $least }”，不可能是“{ $asked }”
error-never-needed = 目前没有已知的这类题目需要{ $id }：其他技巧已能代替它
error-clues-against-symmetry = 在这种对称方式下，已知数不可能是这个数量
error-clues-out-of-range = 这类题目的已知数只能有{ $least }至{ $most }个
error-technique-does-not-apply = { $id }不适用于这套规则
error-empty-book = 题集里没有题目
error-title-too-long = 标题超过了{ $most }个字符的上限
error-unprintable-title = 标题里有{ $sign }，题集的字体印不出来
error-unprintable-symbol = 第{ $number }题里有{ $sign }，题集的字体印不出来
error-cells-too-small = 每页排{ $per_page }题，第{ $number }题的格子就会小于3毫米
error-pdf-failed = 无法生成PDF：{ $cause }
error-counting-limit = 还没数清有多少个解，搜索就达到了上限
error-proof-limit = 证明所需的计算量超过了上限
error-too-symmetrical = 盘面过于对称，求不出它的标准形式
error-no-puzzle-found = 每次尝试都不符合要求：这样的题目很少见，或者根本不存在
error-no-regions-found = 找不到与这套规则相容的锯齿宫
error-no-grid-found = 在{ $rules }规则下没有找到填满的盘面：这样的盘面很少，或者不存在
error-too-few-puzzles = 不算等价变形，这样的题目只找到{ $found }道
error-unknown-language = 没有“{ $typed }”这种语言；应为{ $known }，或者用其他语言标签并自备消息文件
error-language-not-loaded = 语言{ $tag }尚未加载
error-unknown-band =
    没有名为“{ $typed }”的档位，{ COUNT($known) ->
        [0] 档位要在配置文件里定义
       *[other] 应为{ $known }
    }
error-band-out-of-reach = 需要{ $id }的题目，档位高于{ $band }
error-unprintable-text = 题集里有{ $sign }，所用的字体印不出来
error-tip-too-long = 盘面下方的提示和问题合计最多{ $most }个字符
error-nothing-to-ask = 这个局面带有问题，但找不到可以作答的一步
error-bad-font = 无法读取字体，应为TrueType或OpenType字体
error-other-version = 应为第{ $version }版的{ $format }

## Before and after an error

error-at = { $place }：{ $error }
error-proper-under = { $error }；如果改按{ $variants }规则，它本身就是一道有唯一解的题
error-needs-killer = { $error }；它只适用于杀手数独

## The place of an error

at-line = 文本第{ $line }行
at-progress =
    进度{ $line ->
        [0] { "" }
       *[other] 的文本第{ $line }行
    }
at-key = `{ $key }`
at-field = 第{ $number }个字段
at-rules = 按{ $variant }规则
at-layout = 布局
at-step = 第{ $number }步（{ $technique }）
at-picture = 第{ $number }步画不出来
at-highlights = 它的高亮超出了盘面
at-arrow = 有一个箭头没有落点
at-profile = 配置文件
at-messages = 消息文件

## Layouts that no grid can fill

layout-regions = 无论给什么已知数，这个布局都填不满：无法让每行、每列和每个锯齿宫都包含全部数字
layout-variant = 无论给什么已知数，这个布局都填不满：它的锯齿宫与{ $variant }规则的区域不相容
layout-extra-house =
    无论给什么已知数，这个布局都填不满：无法让第{ $number }个额外区域和它之前的区域都包含全部数字

## Input that cannot be read

input-empty = 输入为空；应为一道题目，比如一行81格，或者九行、每行九格
input-no-puzzle = “{ $text }”里没有题目；应为一道题目，比如一行81格，或者九行、每行九格
input-only-comments = “{ $text }”是注释，里面没有题目；应为一道题目，比如一行81格，或者九行、每行九格
input-read-failed = 无法读取输入：{ $cause }
input-unmarked-utf16 = 文本似乎是没有字节顺序标记的UTF-16，请把文件另存为UTF-8
input-not-utf8 = 有一格不是UTF-8字符（比如Latin-1的间隔点），请把文件另存为UTF-8
input-other-format = 这不是{ $format }格式
input-several-progresses = 进度里必须恰好有一个盘面
input-not-a-picture = 这些字节不是PNG、JPEG或WebP图片
input-broken-picture = 图片已损坏：{ $cause }
input-unknown-line = “{ $text }”里可能有题目，但格式无法识别；如果它是注释，请以#开头
input-cell-count =
    题目有{ $found }格，{ $nearest ->
        [4] 4×4的题目应为16格
        [6] 6×6的题目应为36格
        [9] 应为81格
        [16] 16×16的题目应为256格
       *[0] 应为81格，其他尺寸则为边长（4至16）的平方
    }
input-short-line = 题目有{ $found }格，应为81格；如果这一行被折成了几段，请把它们接起来
input-full-stop = 题目有{ $found }格；如果末尾的点只是句末的标点，请把它们去掉
input-second-puzzle = 这一行里还有第二道题，每行应当只有一道
input-bad-cell = { $cell }是“{ $text }”，应为{ $first }至{ $last }的数字，或者用“{ $blank }”表示空格
input-row-length = 盘面第{ $row }行有{ $found }格，应为{ $side }格
input-row-count = 盘面有{ $found }行，应为{ $side }行
input-empty-row-unclear = 盘面有{ $found }行，应为{ $side }行；如果某一行全空，请在它的每一格写上“0”或“.”
input-unparted-grids = 连续的{ $found }行无法按每{ $side }行一个盘面正好分完；请在盘面之间加上空行，以便找出损坏的那个
input-side-by-side = 每行的宽度相当于好几个盘面，请把盘面上下排列
input-regions-alone = 这里只有锯齿数独的分宫，没有已知数；请把两者写在同一行，或者写成两个盘面
input-broken-json = JSON有误：{ $cause }
input-unclosed-json = JSON不完整，缺少结尾的引号或括号
input-broken-xml = XML有误：<game>标签或其中的引号没有闭合
input-no-game = XML里没有题目，应含有OpenSudoku的<game data=…>
input-embedded =
    这段{ $kind }没有在本行结束，而只有位于输入开头时才可以跨行；请把它写在一行里，或者单独存成文件
input-no-givens = JSON里没有`givens`；应为一个对象，其中用字符串列出各格
input-bad-value = { $cause }
input-unclear-numbering = 无法判断笼的行号、列号是从0还是从1数起，请把每一格写成r1c1的形式
input-bad-sum = 有一个笼的和值是“{ $text }”，应为数值
input-sum-count = { $first }处的笼有{ $found }个和值，应为1个
input-no-regions = 题目标明是锯齿数独，却没有`regions`
input-no-column = 表头里没有“{ $name }”这一列
input-unclosed-quote = 这一行里有引号没有闭合
input-field-count = 这一行有{ $found }个字段，表头却有{ $expected }个；有题目不在它应在的那一列
input-rounded-number = “{ $text }”是经过舍入的数值，请把这一列存为文本
input-bad-part = { $format }代码里出现了“{ $text }”，应为{ $example }这样的形式
input-list-length = { $format }代码里有一个列表含{ $found }项，应为{ $expected }项
input-broken-link = f-puzzles链接不完整或已损坏
input-arrow-off-grid = { $cell }的箭头指向了盘面之外
input-two-givens = { $cell }有两个已知数
input-no-candidates = { $cell }已经没有候选数

## Formats that are not read

format-file = 输入不是纯文本，而是{ $kind }；请另存为.txt或.csv文件
format-picture = 无法读取{ $kind }格式的图片；请另存为JPEG或PNG
format-no-pictures = 这个程序在构建时没有包含识别图片的功能
format-program = 不支持{ $name }的格式；请把题目的各格写成一行，或者提供f-puzzles链接
format-short-link = 不支持{ $site }的短链接，因为里面不含题目；请使用带有?load=的f-puzzles链接
format-solo-seed = 这是Solo的随机种子；应为带冒号的游戏ID
format-drawn-cages = 盘面上画的笼无法读取；请用JSON或杀手数独字符串提供题目
format-drawn-regions = 盘面上画的锯齿宫无法读取；请在下方再写一个盘面，用数字标出每一格属于哪个宫
format-drawn-houses = 盘面上标出的额外区域无法读取；请用JSON提供题目

## Unsupported rules

rule-named = “{ $name }”
rule-unlisted = 没有列在`constraints`里的“{ $name }”
rule-only-in-words = 只用文字说明的“{ $name }”
rule-large-pill = 数字大于9的盘面上，从多格数出发的箭头
rule-backward-pill = 从多格数出发、但各格不按阅读顺序排列的箭头
rule-loose-arrow = 不从圆圈出发的箭头
rule-no-box = 不属于任何宫的格子
rule-boxes = { $rows }行{ $columns }列的宫
rule-side = { $side }×{ $side }的盘面

## Limits on input

limit-line = 这一行超过了{ $kib } KiB的上限
limit-document = 文档超过了{ $mib } MiB的上限，请改为每行一道题
limit-value = 这个值超过了{ $kib } KiB的上限
limit-depth = JSON的嵌套超过了{ $levels }层的上限
limit-keys = 对象超过了{ $keys }个键的上限
limit-link = 链接超过了{ $chars }个字符的上限
limit-unpacked = 链接解压后超过了{ $chars }个字符的上限
limit-noise = 读到{ $mib } MiB或{ $lines }行的上限，仍没有找到题目
limit-picture = 图片超过了{ $mib } MiB的上限
limit-pixels = 图片超过了{ $megapixels }百万像素的上限

## What can be false in a saved trace

flaw-unknown-key = 题目里有`{ $key }`，它可能是一条未知的规则
flaw-other-rules = 解题记录用的是{ $found }规则，要求的却是{ $asked }规则
flaw-two-variants = 解题记录的`variant`与其题目的不一致
flaw-no-cages = 要求的是杀手数独，解题记录里却没有笼
flaw-unknown-house = { $id }不是这套规则中的区域
flaw-wrong-solution = 答案有误
flaw-wrong-position = 盘面上有填错的数字或错误的标记
flaw-not-solved = 这些步骤没有填满盘面
flaw-stuck-but-full = 状态是“卡住”，这些步骤却填满了盘面
flaw-stuck-but-graded = 状态是“卡住”，但只有解完的题才有评级
flaw-partial-but-solved = 状态是“只解了一部分”，这些步骤却得出了答案
flaw-several-placements = 这一步填了不止一个数字
flaw-no-effect = 这一步没有带来任何变化
flaw-backtracking-removes = 回溯法只能用来填数
flaw-unknown-assumption = 这一步用了未知的假定{ $assumption }
flaw-does-not-follow = 从这一步的前提推不出它的结论
flaw-not-a-candidate = { $digit }不是{ $cell }的候选数
flaw-false-placement = { $cell }不是{ $digit }
flaw-false-removal = { $cell }其实就是{ $digit }
flaw-too-many-cells = 有一个列表里的格子比任何盘面的都多
flaw-sum-repeats-cell = 有一个算式把同一格算了两次
flaw-false-sum = 从区域、笼和已填的格子，推不出这一步所说的和{ $total }
flaw-unknown-highlight = 这一步高亮的{ $id }不是区域
flaw-arrow-without-end = 有一个箭头缺少端点
flaw-false-arrow =
    从{ $from }的{ $from_digit }指向{ $to }的{ $to_digit }的{ $link ->
        [strong] 强链
       *[weak] 弱链
    }箭头不成立
flaw-needless-need = 这一步声称需要第{ $step }步，其实并不需要
flaw-missing-need = 这一步的`needs`漏掉了第{ $step }步
flaw-rating-too-low = 解法需要的步骤，难度分超过了评级所说的{ $grade }：第{ $step }步的难度分是{ $rating }
flaw-wrong-level = 难度分{ $rating }、用时{ $minutes }分钟，对应的难度不是“{ $level }”
flaw-no-progress = 评级声称是按玩家的进度得出的，却没有进度
flaw-fallback-not-used = 评级说需要回溯法，却没有哪一步用到它
flaw-fallback-hidden = 评级说不需要回溯法，却有一步用到了它
flaw-wrong-field = 这些步骤与评级中的`{ $field }`不符

## What a value should have been

expected-whole-number = 应为较小的非负整数
expected-hint-level = 应为1至4的级别
expected-step-number = 应为步号，从1数起
expected-cell-and-digit = 应为一个格子和一个数字，如r4c4=5
expected-move = 应为一步走法，如r4c5=6表示填入数字，r4c5-6表示删去候选数
expected-bounds = 应为一个数，或者从小到大的两个数，如24-30

## Faults in a publisher's profile

profile-unreadable = 无法读取：{ $cause }
profile-unknown-key = 没有“{ $key }”这个键，应为{ $known }
profile-too-long = 文件超过了{ $kib } KiB的上限
profile-repeated-technique = { $id }列了两次
profile-ordered-and-left-out = { $id }既在`order`里，又在`without`里
profile-ordered-fallback = 回溯法总是排在最后，所以不能写进`order`
profile-band-name = 档位的名称只能有一行，长1至{ $most }个字符
profile-repeated-band = 有两个档位都叫“{ $name }”
profile-first-band-limited = 第一个档位“{ $name }”用于达不到其他档位的题目，所以不能设置`minutes`或`rating`
profile-band-unlimited = 档位“{ $name }”需要设置`minutes`或`rating`
profile-band-limit = 档位“{ $name }”的`minutes`或`rating`必须大于0
profile-bands-fall = 档位“{ $name }”的起点必须高于前面的档位，请从易到难排列
profile-too-many-bands = 档位最多只能有{ $most }个

## Faults in a catalogue of messages

catalogue-syntax = 这条消息不符合Fluent语法：{ $cause }
catalogue-unknown =
    没有名为“{ $id }”的消息{ COUNT($nearest) ->
        [0] { "" }
       *[other] ；你要找的是不是{ $nearest }？
    }
catalogue-repeated = 已经有名为“{ $id }”的消息了
catalogue-no-words = 消息“{ $id }”没有内容
catalogue-lost-forms = 消息“{ $id }”还需要{ $forms }，其他消息会用到
catalogue-unknown-variable =
    这条消息没有变量${ $name }，{ COUNT($known) ->
        [0] 它不带任何变量
       *[other] 应为{ $known }
    }
catalogue-unknown-function = { $name }不能这样调用，应为COUNT($x)、KIND($x)或FORM($x, "form")
catalogue-unusable = 无法生成消息“{ $id }”：{ $cause }
catalogue-control-character = 文本里有控制字符
catalogue-not-utf8 = 文本不是UTF-8编码，请把文件另存为UTF-8
catalogue-too-long = 消息文件超过了{ $kib } KiB的上限
catalogue-too-deep = 括号的嵌套超过了{ $levels }层的上限

## The command line

cli-on-line = 文本第{ $line }行：{ $words }
cli-rules-read = 已按{ $variant }规则读取。
cli-picture-as-read =
    下面是按{ $variant }规则识别出的盘面，需要核对的格子后面标有?{ $has_entries ->
        [yes] ，玩家填的数字前面标有u
       *[no] { "" }
    }：{ $grid }
cli-next-puzzle =
    第{ $number }题{ $line ->
        [0] { "" }
       *[other] ，文本第{ $line }行
    }
cli-mistake = 发现错误：{ $error }。用 `hyper hint --level 4` 可以查看原因。
cli-partial-notes = 如果你的标记只标了一部分，请加上 --ignore-notes 选项。

## An error, and what to type next

cli-advice-other-rules = { $error }（要这样做，请加上 { $flags } 选项）
cli-advice-ignore-notes = { $error }（如果标记只标了一部分，请加上 --ignore-notes 选项）
cli-advice-add-cages = { $error }，所以请加上 --cages 选项
cli-advice-name-technique = { $error }，所以请用 --needs 指定一种
cli-advice-list-techniques = { $error }（用 `hyper techniques` 可以列出所有技巧）
cli-advice-another-seed = { $error }；请换一个 --seed 再试，或者放宽要求
cli-advice-another-font = { $error }；请用 --font 指定一种含有该字符的字体
cli-advice-leave-out = { $error }；请去掉 { $flags } 选项

## The table of grades

cli-column-line = 行号
cli-column-level = 难度
cli-column-band = 档位
cli-column-rating = 难度分
cli-column-minutes = 分钟
cli-column-why = 依据

cli-unchecked-solution = 未核对附带的答案：{ $cause }
cli-grade-rules = { $variant }规则
cli-grade-from-progress = 只评玩家进度之后剩余的部分
cli-grade-extrapolated = 用时为推算值
cli-grade-box-notes = 标记按宫标记理解
cli-grade-notes-set-aside = 部分标记未采用
cli-grade-full = 盘面已填满
cli-grade-hardest = 第{ $step }步用到{ $technique }，当时还有{ $empty }个空格；所用技巧：{ $uses }
cli-grade-no-windows = 不靠窗口也能解
cli-grade-technique = { $name }
cli-grade-failed = { $error }

cli-summary =
    共{ $count }题{ $from_progress ->
        [0] { "" }
       *[other] ，其中{ $from_progress }题按玩家的进度评级
    }
cli-summary-no-grade = 无评级

## Progress bars

cli-graded = 已评级{ $count }题
cli-graded-and-left = 已评级{ $count }题，还需{ $time }
cli-made = 已生成{ $count }题，共{ $total }题，用时{ $time }

## Proofs

cli-all-proved = 全部{ $proved }步均已证明
cli-some-proved = 已证明{ $proved }步；另有{ $searched }步用了回溯法，结果与答案一致
cli-rating-unchecked = 未核对难度分，因为按配置文件的顺序选用了分数更高的步骤
cli-no-trace = 输入里没有解题记录
cli-trace-limit = 一份解题记录最多只能有{ $mib } MiB

## Files

cli-no-input = 没有输入：请指定文件、把题目写成参数，或者通过管道传入（用`-`可从终端读取）
cli-cannot-read = 无法读取{ $path }：{ $cause }
cli-file-limit = 超过了{ $mib } MiB的上限
cli-cannot-write = 无法写入{ $path }：{ $cause }
cli-cannot-write-output = 无法写出结果：{ $cause }
cli-is-input = 它是输入文件，请换一个名字
cli-read-only = 它是只读的
cli-output-is-input = 输出指向了输入文件，请改为输出到别的文件
cli-backup = 原有内容已保留为{ $path }
cli-saved-tutorial = 已保存{ $file }，另有{ $count }张图片保存在{ $folder }
cli-saved-pictures = 已把{ $count }张图片保存到{ $folder }；请把Markdown文件与这个文件夹放在同一目录下
cli-worker-stopped = 内部错误：有一个工作线程中止了

## Flags that do not go together

cli-output-needs-markdown = --output 需要与 --format markdown 一起使用；其他格式请用 > 重定向
cli-json-is-whole = JSON总是包含完整的解题记录，所以不能使用 --steps 或 --title 选项
cli-name-is-for-one =
    --name 只能用于一道题，而{ $line ->
        [0] { "" }
       *[other] 文本第{ $line }行
    }还有第二道
cli-one-puzzle-only =
    { $document ->
        [html] 一个HTML页面
       *[svg] 一张SVG图片
    }只能显示一道题，而{ $line ->
        [0] { "" }
       *[other] 文本第{ $line }行
    }还有第二道
cli-columns-need-csv = --keep-columns 需要与 --format csv 一起使用
cli-columns-need-header =
    --keep-columns 需要带表头的CSV或TSV，而文本第{ $line }行上方没有表头；
    如果题目所在的列不叫puzzle、quizzes或grid，请用 --column 指定列名

## Books

cli-needs-pdf = --output 指定的文件名必须以.pdf结尾
cli-same-puzzle = 与文本第{ $earlier }行是同一道题，可能经过了等价变形
cli-same-puzzle-in-list = 与输入中的第{ $earlier }题是同一道题，可能经过了等价变形
cli-lessons-need-drills = --lessons需要练习题，可用`hyper generate --drill --format json`生成
cli-no-book = 没有生成题集；请修正或去掉这些题目

## The playground's menu and controls

play-page-title = 窗口数独
play-new = 新题
play-games = 存档
play-solve = 解题
play-learn = 学习
play-share = 分享

play-undo = 撤销
play-redo = 重做
play-erase = 擦除
play-blank = 留空
play-back = 退格
play-done = 完成
play-clear = 清空
play-all-notes = 全部标记
play-why-not = 为何不行
play-hint = 提示
play-hint-where = 在哪？
play-hint-which = 哪个？
play-hint-show = 看讲解

play-pen-digit = 数字
play-pen-cell-note = 格标记
play-pen-box-note = 宫标记
play-coach = 教练

play-close = 关闭
play-cancel = 取消
play-play = 开始
play-open = 打开
play-lesson = 教程
play-apply = 应用
play-delete = 删除
play-new-puzzle = 新题目

## Names for a screen reader

play-menu = 菜单
play-language = 语言
play-board = 盘面
play-messages = 消息
play-controls = 操作区
play-pens = 数字的输入方式
play-digits = 数字
play-zoom = 放大盘面
play-link = 链接
play-rules = 规则
play-earlier-step = 上一步
play-later-step = 下一步
play-cell = 第{ $row }行第{ $column }列
play-cell-given = 已知数{ $digit }
play-cell-entry = 你填的{ $digit }
play-cell-empty = 空格
play-cell-notes = 标记{ $digits }
play-cell-box-notes = 宫标记{ $digits }
play-cell-at-fault = 有误
play-cell-region = { $letter }宫
play-comma = ，

## Kinds of puzzle, in menus

play-kind-classic = 标准
play-kind-hyper = 窗口
play-kind-x = 对角线
play-kind-hyper-x = 窗口对角线
play-kind-percent = 百分号
play-kind-disjoint-groups = 同位
play-kind-asterisk = 星号
play-kind-centre-dot = 中心点
play-kind-girandola = 烟花轮
play-kind-killer = 杀手
play-kind-jigsaw = 锯齿
play-detect-rules = 自动识别

## While the player waits

play-making = 正在出题…
play-reading = 正在读取…
play-checking = 正在检查题目…
play-grading = 正在评级…
play-thinking = 正在思考…
play-solving = 正在解题…
play-finding-example = 正在找例题…
play-finding-position = 正在找合适的盘面…
play-reviewing = 正在复盘…

## Playing

play-level = { $level } · 约{ $minutes }分钟
play-how-to = 先选格子，再选数字。格标记是一格还能填的全部数字；宫标记是某个数字在宫里仅剩的位置。
play-solved = 解完了，真棒！
play-unsaved = 未保存
play-cannot-save = 这个浏览器无法保存本局。可以用“分享”把它留下，或者在“存档”里删除旧的存档，腾出空间。
play-save-damaged = 你的存档无法读取，已经另行保留。先换一道题吧。
play-link-copied = 已复制当前盘面的链接。
play-link-to-copy = 请复制当前盘面的链接。
play-restarted = 题目已回到开局。按“撤销”可以找回刚才的进度。

## Hints in the playground

play-ask-why-not = 先选一个空格，再选你想问的数字。
play-pick-empty-cell = 请先选一个空格，再选数字。
play-step = 第{ $number }步（共{ $steps }步）：{ $name }
play-key-step = 第{ $number }步（共{ $steps }步），关键步骤：{ $name }
play-key-step-later = 刚才提示的是第{ $number }步。在那之前，要先走这一步。
play-notes-will-move = 你的格标记是按宫标记来理解的，所以按“应用”会把它们改成宫标记，再把剩下的候选数写成格标记。
play-notes-moved = 你的格标记已改成宫标记。按“撤销”可以改回来。
play-erase-mistakes = 擦除错误

## When something fails

play-failed = 操作失败：{ $error }。
play-unplayable = 这道题暂时还不能玩：{ $error }。
play-advice-other-rules = 可以在规则菜单里试试“{ $rules }”。
play-advice-ignore-notes = 如果你只标了一部分候选数，请补全，或者擦掉后改用宫标记。
play-advice-another-seed = 请再试一次，或者换个要求。
play-error-no-solver = 解题器加载失败，请刷新页面
play-error-no-puzzle = 文本里没有题目
play-error-bad-link = 链接已损坏或不完整，请让对方重新发一次
play-error-mistake = 你的盘面上有错误，按“提示”可以帮你找到它

## A new puzzle

play-make-one = 自动出题
play-kind = 类型
play-level-label = 难度
play-further-rules = 添加约束
play-paste-one = 粘贴题目
play-from-picture = 从图片识别
play-take-photo = 拍照
play-pick-picture = 选择图片
play-picture-how-to = 也可以直接粘贴截图。图片不会离开这台设备。
play-check-reading = 核对盘面
play-your-picture = 你的图片
play-check-reading-how-to = 如果某一格与图片不符，请点这一格，再选正确的数字。
play-reading-doubt = 请核对标出的格子：{ $error }。
play-reading-handwriting = 请点标出的格子，填上你写的数字：{ $error }。
play-reading-marks = 请按“开始”，自己画上其余的部分：{ $error }。
play-several-grids = 图片里有{ $count }个盘面，这是第{ $number }个。
play-next-grid = 下一个盘面
play-as-given = 已知数
play-as-entry = 我填的
play-paste-example = 一行81格、一个盘面、JSON，或者f-puzzles、sudokuwiki的链接
play-type-one = 手动录入
play-size = 尺寸
play-empty-grid = 空白盘面
play-restart = 重新开始
play-edit = 编辑本题
play-rules-guessed = 文本没有写明规则，其中的已知数符合“{ $rules }”规则。如需更改，请按“新题”，再按“编辑本题”。
play-several-puzzles = 文本里有{ $count }道题，这是第一道。
play-resumed = 这道题你之前做过一部分，已回到上次的进度。在“新题”里可以从头再来。

## Typing a puzzle in

play-typing = 录入题目
play-typing-how-to = 输入已知数，然后按“开始”。按“留空”、0或空格键，可以让一格空着。笼、锯齿宫和各种记号在“绘制”里。
play-typing-windows = 只要已知数还符合窗口数独的规则，就会显示窗口。
play-typing-keeps-work = 你填的数字和标记都会保留。
play-mend-guessed = 规则是推测出来的。请选择正确的规则，或者修改已知数，然后按“开始”。
play-mend = 请修改已知数或规则，然后按“开始”。
play-put-aside = 暂存
play-typed-kept = 你录入的内容已保存在“存档”里。

play-draw = 绘制
play-tool-givens = 已知数
play-tool-regions = 锯齿宫
play-whole-grid = 全盘约束
play-draw-pair = 从一格拖到相邻的格，或者依次点这两格。
play-draw-set = 拖过或点选它的各格，按“完成”结束。
play-draw-line = 沿着它的各格拖动，或者按顺序点选后按“完成”。
play-draw-circle = 从圆圈开始。如果圆圈不止一格，请输入格数。
play-draw-copy = 然后按同样的顺序画出副本。
play-draw-value = 然后输入它的数值。
play-draw-other-value = 如果数值不是{ $usual }，请输入数值。
play-draw-digits = 然后输入它的数字。
play-draft = { $name }：{ $cells }
play-mark-refused = 还没有画上：{ $error }。
play-erasing = 点一格，擦除画在上面的内容。再按一次“擦除”可继续绘制。
play-region-progress = { $letter }宫：已有{ $count }格，应有{ $side }格
play-draw-regions = 拖过或点选它的各格。画满后自动开始下一宫，也可以按字母选择别的宫。
play-finish-regions = 请先画完锯齿宫：每宫要有{ $side }格。

play-live-proper = 唯一解：{ $level }，约{ $minutes }分钟
play-live-several = 有多个解
play-live-none = 无解
play-live-unknown = 无法检查
play-live-faulty = 题目有误
play-live-regions = 锯齿宫未画完

## The list of games

play-your-games = 我的存档
play-game-typing = 录入中，已录入{ $count }个
play-game-solved = 已解完
play-game-filled = 已填{ $filled }格，共{ $cells }格
play-game-not-begun = 未开始
play-game-unsaved = 未保存
play-game-open = 正在玩
play-game-damaged = 无法读取的存档
play-game-the-damaged = 无法读取的存档
play-delete-game = 删除{ $game }
play-delete-confirm = 要删除“{ $game }”吗？删除后无法恢复。
play-course = 课程
play-course-progress = 已学会{ $count }课，共{ $lessons }课
play-course-next = 下一课：{ $name }
play-learned = 已学会
play-stage-first = 入门
play-stage-notes = 删除候选数
play-stage-patterns = 进阶结构
play-stage-chains = 链及更难的技巧
play-stage-hyper = 窗口数独专用
play-stage-killer = 杀手数独专用
play-stage-jigsaw = 锯齿数独专用
play-stage-constraints = 圆点、线条等约束专用

## Lessons, grades and walk-throughs

play-techniques = 技巧
play-practise = 练一练
play-practice-title = 练习：{ $name }
play-practice-place = 填入数字即可作答。
play-practice-remove = 选中“格标记”，删除一个候选数即可作答。
play-practice-found = 你找到了！
play-practice-shown = 就是这一步。在看到讲解之前自己找出一次，这一课就算学会了。
play-practice-other = 这一步是对的，但它最简单的证明没有用到你正在练习的技巧。
play-another = 再来一题
play-next-lesson = 下一课
play-try-again = 再试一次
play-coach-on = 教练会评判你填入的每个数字，以及你删除的每个格标记。
play-show-why = 为什么
play-take-back = 撤回
play-none-lucky = 你没有哪一步是靠运气猜对的。
play-some-lucky = 你有{ $count }步是靠运气：虽然对了，但当时还推不出来。选一步，看看当时的盘面。
play-move-place = { $cell }填{ $digit }
play-move-remove = { $cell }删除{ $digit }
play-grade-and-solve = 评级与解法
play-walk-introduction = 一步一步看完整个解法，你自己的盘面不会改变。下面的评级是从开局算起的。
play-from-here = 从这里讲
play-from-start = 从头讲起
play-walk-through = 逐步讲解
play-grade-level = { $level }（根据用时和最难的一步）
play-time = 用时
play-grade-time = 一般玩家约需{ $minutes }分钟
play-hardest-step = 最难的一步
play-grade-hardest = { $name }，难度分{ $rating }
play-grade-no-step = 无
