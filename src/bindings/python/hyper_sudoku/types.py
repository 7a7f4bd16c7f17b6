"""Options and results. Generated from the Rust types: see pyproject.toml."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Advice2(TypedDict):
    """
    Have the notes passed over, if they were never meant to be all of a cell's candidates.
    """

    code: Literal["ignore-notes"]


class Advice3(TypedDict):
    """
    Ask for a Killer.
    """

    code: Literal["add-cages"]


class Advice4(TypedDict):
    """
    Name the one technique to practise.
    """

    code: Literal["name-technique"]


class Advice5(TypedDict):
    """
    Look the technique up in the catalogue.
    """

    code: Literal["list-techniques"]


class Advice6(TypedDict):
    """
    Try another seed, or ask for less.
    """

    code: Literal["another-seed"]


class Advice7(TypedDict):
    """
    Give a font that has the characters.
    """

    code: Literal["another-font"]


class Advice8(TypedDict):
    """
    Leave out one of some options that do not go together.
    """

    code: Literal["leave-out"]
    options: list[str]


class Band(TypedDict):
    """
    One of a publisher's levels. A puzzle is in the last band of which it reaches either limit.
    """

    minutes: NotRequired[float | None]
    name: str
    rating: NotRequired[float | None]


class Bottleneck(TypedDict):
    """
    Where a solve is hardest.
    """

    empty_cells: int
    step: int


Cell: TypeAlias = str


CellDigit: TypeAlias = str


CellName: TypeAlias = str


Cells: TypeAlias = Literal[
    "none", "neighbours", "neighbours-in-order", "set", "line", "path", "directed"
]


class Combinations(TypedDict):
    """
    The sets of different digits with which some empty cells can make their total: a cage's notes.
    """

    cells: list[Cell]
    left: list[list[int]]
    struck: NotRequired[list[list[int]]]
    sum: int


class Constraint(TypedDict):
    """
    A dot, a line, or a rule for the whole grid. Its keys depend on its `type`.
    """

    cells: NotRequired[list[Cell]]
    circle: NotRequired[list[Cell]]
    copy: NotRequired[list[Cell]]
    digits: NotRequired[list[int]]
    type: str
    value: NotRequired[int | None]


Detail: TypeAlias = Literal["brief", "normal", "full"]


ErrorKind: TypeAlias = Literal[
    "invalid",
    "no-solution",
    "multiple-solutions",
    "wrong-solution",
    "gave-up",
    "mistake",
    "stuck",
    "unproved",
    "unsound",
    "internal",
]


class Fact1(TypedDict):
    """
    These cells, each holding one of its candidates, less the `minus` cells, make this sum.
    """

    cells: list[Cell]
    minus: NotRequired[list[Cell]]
    sum: int


class Fact2(TypedDict):
    """
    This constraint holds where it touches these cells, and each holds one of its candidates.
    """

    cells: list[Cell]
    constraint: int


class Fact3(TypedDict):
    """
    This digit goes in one of its places in this house.
    """

    digit: int
    house: str


class Fact4(TypedDict):
    """
    This cell holds one of its candidates, or its digit if it is solved.
    """

    cell: Cell


Fact: TypeAlias = Fact1 | Fact2 | Fact3 | Fact4


Form: TypeAlias = Literal["line", "grid", "json", "pencil-marks", "f-puzzles", "standard"]


Corner: TypeAlias = list[float]


class FromPicture(TypedDict):
    """
    How a puzzle was read from a photo or a screenshot.
    """

    corners: list[Corner]
    remarks: NotRequired[list[str]]
    settled: NotRequired[list[Cell]]
    unread_marks: NotRequired[list[Cell]]
    unread_notes: NotRequired[list[Cell]]


Clue: TypeAlias = int


class HintFocus(TypedDict):
    """
    Where a hint points.
    """

    cage: NotRequired[int | None]
    cells: NotRequired[list[Cell]]
    constraint: NotRequired[int | None]
    digits: NotRequired[list[int]]
    houses: NotRequired[list[str]]


HintLevel: TypeAlias = int


class HintPart(TypedDict):
    """
    A sentence or two of a hint.
    """

    repeated: NotRequired[bool]
    text: str


HintStatus: TypeAlias = Literal["hint", "mistake", "solved", "stuck"]


InputFormat: TypeAlias = Literal[
    "line",
    "grid",
    "csv",
    "json",
    "f-puzzles",
    "opensudoku",
    "hodoku",
    "sudokuwiki",
    "sudokuexchange",
    "iss",
    "candidates",
    "solo",
    "andoku",
    "sumocue",
    "arrows",
    "picture",
]


Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]


Link: TypeAlias = Literal["strong", "weak"]


class Mark(TypedDict):
    """
    A digit in a cell.
    """

    cell: Cell
    digit: int


Notation: TypeAlias = Literal["rc", "a1", "eureka"]


class Original(TypedDict):
    """
    The first puzzle of an input that a later one is the same as.
    """

    id: NotRequired[Any]
    line: int
    number: int


Path: TypeAlias = Literal["short", "easiest"]


PlayerMove: TypeAlias = str


class Profile(TypedDict):
    """
    A publisher's choices. An option of the same name wins over each.
    """

    bands: NotRequired[list[Band]]
    language: NotRequired[str | None]
    messages: NotRequired[str | list[str] | None]
    notation: NotRequired[Notation | None]
    order: NotRequired[str | list[str]]
    without: NotRequired[str | list[str]]


class Proved(TypedDict):
    """
    What has been shown of a trace.
    """

    id: NotRequired[Any]
    proved: int
    rating_unchecked: NotRequired[bool]
    searched: int
    status: Literal["proved"]


Rating: TypeAlias = float


class RoleHighlight(TypedDict):
    """
    What plays one role in a pattern.
    """

    candidates: NotRequired[list[Mark]]
    houses: NotRequired[list[str]]
    name: str
    role: str


RulesName: TypeAlias = Literal[
    "classic",
    "hyper",
    "x",
    "hyper-x",
    "percent",
    "disjoint-groups",
    "asterisk",
    "centre-dot",
    "girandola",
    "killer",
    "auto",
    "windoku",
    "diagonal",
]


SecondList: TypeAlias = Literal["circle", "copy"]


class Sign(TypedDict):
    """
    An entry of a [`Board`]'s legend.
    """

    meaning: str
    struck: NotRequired[list[str]]
    svg: str


class SolveOptions(TypedDict):
    """
    Asks for the solution alone.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class Span(TypedDict):
    """
    A stretch of words, and what it names. Whatever the words call them, cells are `r4c5`, houses
    are ids and digits are numbers.
    """

    cells: NotRequired[list[Cell]]
    digits: NotRequired[list[int]]
    houses: NotRequired[list[str]]
    line: NotRequired[int | None]
    step: NotRequired[int | None]
    text: str


Status: TypeAlias = Literal["solved", "partial", "stuck"]


Symmetry: TypeAlias = Literal[
    "none", "rotational", "quarter-turn", "mirror", "flip", "diagonal", "full"
]


class Technique(TypedDict):
    """
    A technique's entry in the catalogue.
    """

    for_constraints: NotRequired[bool]
    id: str
    name: str
    other_names: list[str]
    rating: Rating
    summary: str


Variant: TypeAlias = Literal[
    "classic",
    "hyper",
    "x",
    "hyper-x",
    "percent",
    "disjoint-groups",
    "asterisk",
    "centre-dot",
    "girandola",
]


Verdict: TypeAlias = Literal["justified", "lucky", "wrong"]


WalkthroughFormat: TypeAlias = Literal["text", "html", "viewer", "svg"]


Step1: TypeAlias = int


class WalkthroughOptions(TypedDict):
    """
    How a solve is written out for people.
    """

    detail: NotRequired[Detail]
    format: NotRequired[WalkthroughFormat]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    profile: NotRequired[Profile | None]
    steps: NotRequired[int | list[Step1] | str | None]
    title: NotRequired[str | None]


class Advice1(TypedDict):
    """
    Choose other rules.
    """

    code: Literal["other-rules"]
    variants: list[Variant]


Advice: TypeAlias = Advice1 | Advice2 | Advice3 | Advice4 | Advice5 | Advice6 | Advice7 | Advice8


Arrow = TypedDict(
    "Arrow",
    {
        "from": list[Mark],
        "link": Link,
        "to": list[Mark],
    },
)


class Board(TypedDict):
    """
    A square picture of a board, with its words apart. A puzzle's boards are all the same size.
    """

    constraints: NotRequired[dict[str, list[str]]]
    legend: list[Sign]
    rules: str
    svg: str
    title: str


class Cage(TypedDict):
    """
    Cells that hold no digit twice.
    """

    cells: list[Cell]
    sum: NotRequired[int | None]


class CheckOptions(TypedDict):
    """
    Asks whether a move is right, and whether it follows from the player's position.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    move: NotRequired[PlayerMove | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class ConvertOptions(TypedDict):
    """
    Asks for a puzzle written out for another program.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    to: NotRequired[Form]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class ExplainOptions(TypedDict):
    """
    Asks for the solve, step by step.
    """

    all_steps: NotRequired[bool]
    cell: NotRequired[CellName | None]
    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    path: NotRequired[Path | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


GenerateOptions = TypedDict(
    "GenerateOptions",
    {
        "band": NotRequired[str | None],
        "cages": NotRequired[bool],
        "clues": NotRequired[int | list[Clue] | str | None],
        "column": NotRequired[str | None],
        "count": NotRequired[int | None],
        "drill": NotRequired[bool],
        "ignore_notes": NotRequired[bool],
        "input_format": NotRequired[InputFormat | None],
        "jigsaw": NotRequired[bool],
        "language": NotRequired[str | None],
        "layout": NotRequired[Any],
        "level": NotRequired[str | list[str]],
        "messages": NotRequired[str | None],
        "minutes": NotRequired[float | list[float] | str | None],
        "needs": NotRequired[str | list[str]],
        "no_fallback": NotRequired[bool],
        "notation": NotRequired[Notation | None],
        "profile": NotRequired[Profile | None],
        "progress": NotRequired[Any],
        "seed": NotRequired[int | None],
        "size": NotRequired[int | None],
        "symmetry": NotRequired[Symmetry],
        "techniques": NotRequired[str | list[str] | None],
        "variant": NotRequired[RulesName | None],
        "with": NotRequired[str | list[str]],
        "without": NotRequired[str | list[str]],
    },
)


class Grade(TypedDict):
    """
    How hard a puzzle is, and why.
    """

    band: NotRequired[str | None]
    bottleneck: NotRequired[Bottleneck | None]
    extrapolated: NotRequired[bool]
    fallback: bool
    from_progress: NotRequired[bool]
    hardest: NotRequired[str | None]
    hyper_only_cells: NotRequired[int | None]
    level: Level
    minutes: float
    needs_windows: NotRequired[bool | None]
    notes_set_aside: NotRequired[bool]
    rating: Rating
    read_as_box_notes: NotRequired[bool]
    scale: int
    techniques: dict[str, int]


class GradeOptions(TypedDict):
    """
    Asks how hard a puzzle is.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class Graded(TypedDict):
    """
    How hard a puzzle is, and why.
    """

    band: NotRequired[str | None]
    bottleneck: NotRequired[Bottleneck | None]
    extrapolated: NotRequired[bool]
    fallback: bool
    from_progress: NotRequired[bool]
    hardest: NotRequired[str | None]
    hyper_only_cells: NotRequired[int | None]
    id: NotRequired[Any]
    level: Level
    minutes: float
    needs_windows: NotRequired[bool | None]
    notes_set_aside: NotRequired[bool]
    picture: NotRequired[FromPicture | None]
    rating: Rating
    read_as_box_notes: NotRequired[bool]
    repeats: NotRequired[Original | None]
    scale: int
    status: Literal["solved"]
    techniques: dict[str, int]
    unchecked_solution: NotRequired[str | None]
    variant: NotRequired[Variant | None]
    variant_detected: NotRequired[bool]


class Highlights(TypedDict):
    """
    What to draw for a step, a line of one, or a hint.
    """

    arrows: NotRequired[list[Arrow]]
    blockers: NotRequired[list[Cell]]
    candidates: NotRequired[list[Mark]]
    cells: NotRequired[list[Cell]]
    constraints: NotRequired[list[int]]
    false: NotRequired[list[Mark]]
    houses: NotRequired[list[str]]
    roles: NotRequired[list[RoleHighlight]]
    true: NotRequired[list[Mark]]


class HintOptions(TypedDict):
    """
    Asks for help from the player's position.
    """

    all: NotRequired[bool]
    cell: NotRequired[CellName | None]
    column: NotRequired[str | None]
    crux: NotRequired[bool]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    level: NotRequired[HintLevel | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    step: NotRequired[int | None]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    why_not: NotRequired[CellDigit | None]
    without: NotRequired[str | list[str]]


class LessonOptions(TypedDict):
    """
    The options that all requests share.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class MessageOptions(TypedDict):
    """
    Asks for one message, for an app that keeps its own words in the catalogue.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    values: NotRequired[dict[str, int | str]]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class MessagesOptions(TypedDict):
    """
    Asks for a catalogue of messages, to translate or to reword.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    missing: NotRequired[bool]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class Puzzle(TypedDict):
    """
    A puzzle or a player's position. Only `givens` is required.
    """

    box_notes: NotRequired[dict[str, list[int]]]
    cages: NotRequired[list[Cage] | None]
    constraints: NotRequired[list[Constraint] | None]
    entries: NotRequired[str | None]
    extra_houses: NotRequired[list[list[Cell]] | None]
    givens: str
    id: NotRequired[Any]
    move: NotRequired[str | None]
    notation: NotRequired[Notation | None]
    notes: NotRequired[dict[str, list[int]]]
    numerals: NotRequired[bool]
    picture: NotRequired[FromPicture | None]
    question: NotRequired[str | None]
    regions: NotRequired[str | None]
    repeats: NotRequired[Original | None]
    symbols: NotRequired[str | None]
    title: NotRequired[str | None]
    unchecked_solution: NotRequired[str | None]
    variant: NotRequired[Variant | None]
    variant_detected: NotRequired[bool]


class ReadOptions(TypedDict):
    """
    The options that all requests share.
    """

    column: NotRequired[str | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]


class Rule(TypedDict):
    """
    A rule beyond houses, and the keys that its constraints have.
    """

    can_generate: bool
    cells: Cells
    digits: bool
    id: str
    list: Literal["cages", "constraints"]
    name: str
    second_list: SecondList | None
    statement: str
    usual_value: int | None
    value: Literal["none", "required", "optional"]


class Solved(TypedDict):
    """
    A puzzle's one solution.
    """

    id: NotRequired[Any]
    picture: NotRequired[FromPicture | None]
    repeats: NotRequired[Original | None]
    solution: str
    status: Literal["solved"]
    unchecked_solution: NotRequired[str | None]
    variant: NotRequired[Variant | None]
    variant_detected: NotRequired[bool]


class TextLine(TypedDict):
    """
    One line of a step's text.
    """

    highlights: NotRequired[Highlights | None]
    number: NotRequired[int | None]
    spans: list[Span]
    teaches: NotRequired[bool]
    uses: NotRequired[list[int]]


class Failure(TypedDict):
    """
    The line of JSON that stands in the place of an answer. A stuck grade also has the fields of
    its stuck trace.
    """

    advice: NotRequired[Advice | None]
    cells: NotRequired[list[Cell]]
    code: str
    error: NotRequired[str | None]
    id: NotRequired[Any]
    line: NotRequired[int | None]
    picture: NotRequired[FromPicture | None]
    position: NotRequired[Puzzle | None]
    repeats: NotRequired[Original | None]
    status: ErrorKind
    text: NotRequired[str | None]
    unchecked_solution: NotRequired[str | None]
    variant: NotRequired[Variant | None]
    variant_detected: NotRequired[bool]


class Step(TypedDict):
    """
    One deduction, with its argument.
    """

    assumes: NotRequired[Literal["unique-solution"] | None]
    combinations: NotRequired[list[Combinations]]
    eliminations: list[Mark]
    form: NotRequired[str | None]
    highlights: Highlights
    key: NotRequired[bool]
    lines: NotRequired[list[TextLine]]
    name: str
    needs: NotRequired[list[int]]
    placements: list[Mark]
    premises: list[Fact]
    rating: Rating
    technique: str
    technique_name: NotRequired[str | None]
    text: str


class Trace(TypedDict):
    """
    A solve, step by step.
    """

    format: Literal["hyper-trace"]
    grade: NotRequired[Grade | None]
    houses: dict[str, list[Cell]]
    id: NotRequired[Any]
    language: NotRequired[str]
    notes_set_aside: NotRequired[bool]
    order: NotRequired[list[str]]
    picture: NotRequired[FromPicture | None]
    puzzle: Puzzle
    read_as_box_notes: NotRequired[bool]
    repeats: NotRequired[Original | None]
    solution: NotRequired[str | None]
    status: Status
    steps: list[Step]
    unchecked_solution: NotRequired[str | None]
    variant: NotRequired[Variant | None]
    variant_detected: NotRequired[bool]
    version: Literal[1]


class Check(TypedDict):
    """
    The verdict on a move, with its reasons.
    """

    advice: NotRequired[Advice | None]
    cells: NotRequired[list[Cell]]
    crux: NotRequired[bool]
    focus: NotRequired[HintFocus]
    highlights: Highlights
    houses: NotRequired[dict[str, Any] | None]
    id: NotRequired[Any]
    key_technique: NotRequired[str | None]
    language: NotRequired[str]
    level: HintLevel
    move: str
    notes_set_aside: NotRequired[bool]
    parts: list[HintPart]
    picture: NotRequired[FromPicture | None]
    position: NotRequired[Puzzle | None]
    read_as_box_notes: NotRequired[bool]
    repeats: NotRequired[Original | None]
    status: HintStatus
    steps: NotRequired[list[Step] | None]
    steps_left: NotRequired[int | None]
    technique: NotRequired[str | None]
    text: str
    unchecked_solution: NotRequired[str | None]
    uses_notes: bool
    variant: NotRequired[Variant | None]
    variant_detected: NotRequired[bool]
    verdict: Verdict


class Example(TypedDict):
    """
    One step on one position.
    """

    houses: dict[str, list[Cell]]
    position: Puzzle
    step: Step


class Hint(TypedDict):
    """
    Help for one position. No level holds anything of a later one.
    """

    advice: NotRequired[Advice | None]
    cells: NotRequired[list[Cell]]
    crux: NotRequired[bool]
    focus: NotRequired[HintFocus]
    highlights: Highlights
    houses: NotRequired[dict[str, Any] | None]
    id: NotRequired[Any]
    key_technique: NotRequired[str | None]
    language: NotRequired[str]
    level: HintLevel
    notes_set_aside: NotRequired[bool]
    parts: list[HintPart]
    picture: NotRequired[FromPicture | None]
    position: NotRequired[Puzzle | None]
    read_as_box_notes: NotRequired[bool]
    repeats: NotRequired[Original | None]
    status: HintStatus
    steps: NotRequired[list[Step] | None]
    steps_left: NotRequired[int | None]
    technique: NotRequired[str | None]
    text: str
    unchecked_solution: NotRequired[str | None]
    uses_notes: bool
    variant: NotRequired[Variant | None]
    variant_detected: NotRequired[bool]


class Lesson(TypedDict):
    """
    What there is to learn about a technique.
    """

    example: NotRequired[Example | None]
    examples: list[Example]
    id: str
    language: NotRequired[str]
    lesson: str
    name: str
    other_names: list[str]
    rating: Rating
    remark: NotRequired[str | None]
    summary: str


class PictureOptions(TypedDict):
    """
    Asks for a picture of a position.
    """

    column: NotRequired[str | None]
    hint: NotRequired[Hint | None]
    ignore_notes: NotRequired[bool]
    input_format: NotRequired[InputFormat | None]
    language: NotRequired[str | None]
    messages: NotRequired[str | None]
    no_fallback: NotRequired[bool]
    notation: NotRequired[Notation | None]
    profile: NotRequired[Profile | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str]]
