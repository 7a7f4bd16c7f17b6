"""Options and results. Generated from the Rust types: see pyproject.toml."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Bottleneck(TypedDict):
    """
    Where a solve is hardest.
    """

    empty_cells: int
    step: int


Cell: TypeAlias = str


DetailName: TypeAlias = Literal["brief", "normal", "full"]


class Fact1(TypedDict):
    """
    These cells, each holding one of its candidates, less the `minus` cells, make this sum.
    """

    cells: list[Cell]
    minus: NotRequired[list[Cell]]
    sum: int


class Fact2(TypedDict):
    """
    This digit goes in one of its places in this house.
    """

    digit: int
    house: str


class Fact3(TypedDict):
    """
    This cell holds one of its candidates, or its digit if it is solved.
    """

    cell: Cell


Fact: TypeAlias = Fact1 | Fact2 | Fact3


FormName: TypeAlias = Literal["line", "grid", "json", "pencil-marks", "f-puzzles", "standard"]


FormatName: TypeAlias = Literal[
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
]


Clue: TypeAlias = int


class HintFocus(TypedDict):
    """
    Where a hint points.
    """

    cage: NotRequired[int | None]
    cells: NotRequired[list[Cell]]
    digits: NotRequired[list[int]]
    houses: NotRequired[list[str]]


HintLevel: TypeAlias = int


HintStatus: TypeAlias = Literal["hint", "mistake", "solved", "stuck"]


Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "extreme"]


Link: TypeAlias = Literal["strong", "weak"]


class Mark(TypedDict):
    """
    A digit in a cell.
    """

    cell: Cell
    digit: int


Notation: TypeAlias = Literal["rc", "a1"]


NotationName: TypeAlias = Literal["rc", "a1"]


PathName: TypeAlias = Literal["short", "easiest"]


Rating: TypeAlias = float


class RoleHighlight(TypedDict):
    """
    What plays one role in a pattern.
    """

    candidates: NotRequired[list[Mark]]
    houses: NotRequired[list[str]]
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


class Sign(TypedDict):
    """
    An entry of a [`Board`]'s legend.
    """

    meaning: str
    svg: str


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


SymmetryName: TypeAlias = Literal[
    "none", "rotational", "quarter-turn", "mirror", "flip", "diagonal", "full"
]


class Technique(TypedDict):
    """
    An entry of the catalogue.
    """

    id: str
    name: str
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


Step1: TypeAlias = int


class WalkthroughOptions(TypedDict):
    """
    The options of `walkthrough`.
    """

    detail: NotRequired[DetailName | None]
    format: NotRequired[Literal["text", "html", "viewer", "svg"] | None]
    steps: NotRequired[list[Step1] | None]
    title: NotRequired[str | None]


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


class ConvertOptions(TypedDict):
    """
    The options of `convert`.
    """

    ignore_notes: NotRequired[bool | None]
    input_format: NotRequired[FormatName | None]
    notation: NotRequired[NotationName | None]
    progress: NotRequired[Any]
    to: NotRequired[FormName | None]
    variant: NotRequired[RulesName | None]


class ExplainOptions(TypedDict):
    """
    The options of `explain`.
    """

    all_steps: NotRequired[bool | None]
    cell: NotRequired[str | None]
    ignore_notes: NotRequired[bool | None]
    input_format: NotRequired[FormatName | None]
    no_fallback: NotRequired[bool | None]
    notation: NotRequired[NotationName | None]
    path: NotRequired[PathName | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str] | None]


class Failure(TypedDict):
    """
    Why there is no answer, as the command line's line of JSON has it.
    """

    cells: NotRequired[list[Cell]]
    error: NotRequired[str | None]
    id: NotRequired[Any]
    line: NotRequired[int | None]
    status: str
    text: NotRequired[str | None]
    variant: NotRequired[Variant | None]


class GenerateOptions(TypedDict):
    """
    The options of `generate`.
    """

    cages: NotRequired[bool | None]
    clues: NotRequired[int | list[Clue] | str | None]
    count: NotRequired[int | None]
    drill: NotRequired[bool | None]
    jigsaw: NotRequired[bool | None]
    layout: NotRequired[Any]
    level: NotRequired[str | list[str] | None]
    minutes: NotRequired[float | list[float] | str | None]
    needs: NotRequired[str | list[str] | None]
    no_fallback: NotRequired[bool | None]
    seed: NotRequired[int | None]
    size: NotRequired[int | None]
    symmetry: NotRequired[SymmetryName | None]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str] | None]


class Grade(TypedDict):
    """
    How hard a puzzle is, and why.
    """

    bottleneck: NotRequired[Bottleneck | None]
    fallback: bool
    from_progress: NotRequired[bool]
    hardest: NotRequired[str | None]
    hyper_only_cells: NotRequired[int | None]
    level: Level
    minutes: float
    needs_windows: NotRequired[bool | None]
    rating: Rating
    read_as_box_notes: NotRequired[bool]
    scale: int
    techniques: dict[str, int]


class GradeOptions(TypedDict):
    """
    The options of `grade`.
    """

    ignore_notes: NotRequired[bool | None]
    input_format: NotRequired[FormatName | None]
    no_fallback: NotRequired[bool | None]
    notation: NotRequired[NotationName | None]
    progress: NotRequired[Any]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    without: NotRequired[str | list[str] | None]


class Graded(TypedDict):
    """
    A result, and what it says of its input.
    """

    bottleneck: NotRequired[Bottleneck | None]
    fallback: bool
    from_progress: NotRequired[bool]
    hardest: NotRequired[str | None]
    hyper_only_cells: NotRequired[int | None]
    id: NotRequired[Any]
    level: Level
    minutes: float
    needs_windows: NotRequired[bool | None]
    rating: Rating
    read_as_box_notes: NotRequired[bool]
    scale: int
    status: str
    techniques: dict[str, int]
    variant: NotRequired[Variant | None]


class Highlights(TypedDict):
    """
    What to draw for a step, a line of one, or a hint.
    """

    arrows: NotRequired[list[Arrow]]
    blockers: NotRequired[list[Cell]]
    candidates: NotRequired[list[Mark]]
    cells: NotRequired[list[Cell]]
    false: NotRequired[list[Mark]]
    houses: NotRequired[list[str]]
    roles: NotRequired[list[RoleHighlight]]
    true: NotRequired[list[Mark]]


class HintOptions(TypedDict):
    """
    The options of `hint`.
    """

    all: NotRequired[bool | None]
    cell: NotRequired[str | None]
    ignore_notes: NotRequired[bool | None]
    input_format: NotRequired[FormatName | None]
    level: NotRequired[int | None]
    no_fallback: NotRequired[bool | None]
    notation: NotRequired[NotationName | None]
    progress: NotRequired[Any]
    step: NotRequired[int | None]
    techniques: NotRequired[str | list[str] | None]
    variant: NotRequired[RulesName | None]
    why_not: NotRequired[str | None]
    without: NotRequired[str | list[str] | None]


class LessonOptions(TypedDict):
    """
    The options of `lesson`.
    """

    notation: NotRequired[NotationName | None]


class Proved(TypedDict):
    """
    A result, and what it says of its input.
    """

    id: NotRequired[Any]
    proved: int
    searched: int
    status: str
    variant: NotRequired[Variant | None]


class Puzzle(TypedDict):
    """
    A puzzle or a player's position. Only `givens` is required.
    """

    box_notes: NotRequired[dict[str, list[int]]]
    cages: NotRequired[list[Cage] | None]
    entries: NotRequired[str | None]
    extra_houses: NotRequired[list[list[Cell]] | None]
    givens: str
    id: NotRequired[Any]
    notation: NotRequired[Notation | None]
    notes: NotRequired[dict[str, list[int]]]
    numerals: NotRequired[bool]
    regions: NotRequired[str | None]
    symbols: NotRequired[str | None]
    title: NotRequired[str | None]
    variant: NotRequired[Variant | None]


class ReadOptions(TypedDict):
    """
    How to read a puzzle.
    """

    ignore_notes: NotRequired[bool | None]
    input_format: NotRequired[FormatName | None]
    notation: NotRequired[NotationName | None]
    progress: NotRequired[Any]
    variant: NotRequired[RulesName | None]


class Solved(TypedDict):
    """
    A result, and what it says of its input.
    """

    id: NotRequired[Any]
    solution: str
    status: str
    variant: NotRequired[Variant | None]


class TextLine(TypedDict):
    """
    One line of a step's text.
    """

    highlights: NotRequired[Highlights | None]
    number: NotRequired[int | None]
    spans: list[Span]
    uses: NotRequired[list[int]]


class Step(TypedDict):
    """
    One deduction, with its argument.
    """

    assumes: NotRequired[str | None]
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
    text: str


class Trace(TypedDict):
    """
    A result, and what it says of its input.
    """

    format: str
    grade: NotRequired[Grade | None]
    houses: dict[str, list[Cell]]
    id: NotRequired[Any]
    puzzle: Puzzle
    read_as_box_notes: NotRequired[bool]
    solution: NotRequired[str | None]
    status: Status
    steps: list[Step]
    variant: NotRequired[Variant | None]
    version: int


class Example(TypedDict):
    """
    One step on one position.
    """

    houses: dict[str, list[Cell]]
    position: Puzzle
    step: Step


class Hint(TypedDict):
    """
    A result, and what it says of its input.
    """

    cells: NotRequired[list[Cell]]
    focus: NotRequired[HintFocus]
    highlights: Highlights
    houses: NotRequired[dict[str, Any] | None]
    id: NotRequired[Any]
    key_technique: NotRequired[str | None]
    level: HintLevel
    position: NotRequired[Puzzle | None]
    read_as_box_notes: NotRequired[bool]
    status: HintStatus
    steps: NotRequired[list[Step] | None]
    steps_left: NotRequired[int | None]
    technique: NotRequired[str | None]
    text: str
    uses_notes: bool
    variant: NotRequired[Variant | None]


class Lesson(TypedDict):
    """
    What there is to learn about a technique.
    """

    example: NotRequired[Example | None]
    id: str
    lesson: str
    name: str
    rating: Rating
    summary: str


class PictureOptions(TypedDict):
    """
    The options of `picture` and `boards`.
    """

    hint: NotRequired[Hint | None]
    ignore_notes: NotRequired[bool | None]
    input_format: NotRequired[FormatName | None]
    notation: NotRequired[NotationName | None]
    progress: NotRequired[Any]
    variant: NotRequired[RulesName | None]
