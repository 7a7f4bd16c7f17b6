"""Solves Sudoku the way a person does, and explains every step.

A puzzle is text in any format that `hyper` reads, a position as a dict, rows of numbers, or the
bytes of a picture. Options are the command line's flags, and results are its JSON. A failure raises
`HyperError`.
"""

import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import Unpack, cast

from . import _notebook, types
from ._batch import grade_in_order
from ._call import HyperError, as_bytes, as_text, call

__all__ = [
    "HyperError",
    "PuzzleInput",
    "candidates",
    "check",
    "clashes",
    "convert",
    "explain",
    "generate",
    "grade",
    "grade_many",
    "hint",
    "houses",
    "lesson",
    "message",
    "messages",
    "peers",
    "picture",
    "read",
    "rules",
    "solve",
    "step_picture",
    "techniques",
    "types",
    "verify",
    "walkthrough",
]

PuzzleInput = str | bytes | types.Puzzle | Sequence[int | None] | Sequence[Sequence[int | None]]


def explain(puzzle: PuzzleInput, **options: Unpack[types.ExplainOptions]) -> types.Trace:
    """The solve from the puzzle's position, step by step."""
    return cast(types.Trace, _notebook.trace(call("explain", puzzle, options)))


def hint(position: PuzzleInput, **options: Unpack[types.HintOptions]) -> types.Hint:
    """Help from the player's position. A mistake is a hint too, with the status `mistake`."""
    given = as_bytes(position)
    return cast(types.Hint, _notebook.hint(call("hint", given, options), given, options))


def check(position: PuzzleInput, **options: Unpack[types.CheckOptions]) -> types.Check:
    """Whether a move is justified, lucky or wrong. The result can be drawn as a hint is."""
    given = as_bytes(position)
    return cast(types.Check, _notebook.hint(call("check", given, options), given, options))


def grade(puzzle: PuzzleInput, **options: Unpack[types.GradeOptions]) -> types.Graded:
    """How hard the puzzle is for a person."""
    return cast(types.Graded, call("grade", puzzle, options))


def grade_many(
    puzzles: Iterable[PuzzleInput], jobs: int | None = None, **options: Unpack[types.GradeOptions]
) -> Iterator[types.Graded | types.Failure]:
    """Grades on `jobs` threads, by default one for each core, and yields the results in order.

    A bad puzzle raises nothing: its failure stands in its place, with a status other than `solved`.
    """
    if isinstance(puzzles, str | bytes | dict):
        raise TypeError("expected an iterable of puzzles; `read` gives those of a text")
    try:
        call("grade", "", options)
    except HyperError as error:
        # A fault that has no line is in the options, and would be every puzzle's.
        if "line" not in error.result:
            raise
    return grade_in_order(puzzles, as_text(options), jobs or os.cpu_count() or 1)


def solve(puzzle: PuzzleInput, **options: Unpack[types.SolveOptions]) -> types.Solved:
    """The solution, having proved that there is no other."""
    return cast(types.Solved, call("solve", puzzle, options))


def verify(trace: str | types.Trace, **options: Unpack[types.ReadOptions]) -> types.Proved:
    """Proves each step of a trace from its premises."""
    return cast(types.Proved, call("verify", trace, options))


def generate(**options: Unpack[types.GenerateOptions]) -> list[types.Puzzle]:
    """New puzzles, as positions."""
    if options.get("seed") is None:
        options["seed"] = secrets.randbits(64)
    return [_notebook.position(puzzle) for puzzle in call("generate", "", options)]


def read(
    text: PuzzleInput, **options: Unpack[types.ReadOptions]
) -> list[types.Puzzle | types.Failure]:
    """Every puzzle in the input. A damaged one is a failure in its place, which has a `status`."""
    items = call("read", text, options)
    return [item if "status" in item else _notebook.position(item) for item in items]


def convert(puzzle: PuzzleInput, **options: Unpack[types.ConvertOptions]) -> str:
    """The puzzle written out for another program."""
    return cast(str, call("convert", puzzle, options))


def houses(puzzle: PuzzleInput, **options: Unpack[types.ReadOptions]) -> dict[str, list[str]]:
    """The cells of each house, by its id. The puzzle need not be proper."""
    return cast(dict[str, list[str]], call("houses", puzzle, options))


def peers(puzzle: PuzzleInput, **options: Unpack[types.ReadOptions]) -> dict[str, list[str]]:
    """For each cell, the cells that lose a digit as soon as it is placed there."""
    return cast(dict[str, list[str]], call("peers", puzzle, options))


def candidates(position: PuzzleInput, **options: Unpack[types.ReadOptions]) -> dict[str, list[int]]:
    """For each empty cell, the digits that no peer holds. With `notes`, only those among them."""
    return cast(dict[str, list[int]], call("candidates", position, options))


def clashes(position: PuzzleInput, **options: Unpack[types.ReadOptions]) -> list[str]:
    """The cells that break a rule outright. A full grid without any is solved."""
    return cast(list[str], call("clashes", position, options))


def rules(**options: Unpack[types.LessonOptions]) -> list[types.Rule]:
    """Cages and every rule that `constraints` can name, each with the keys of its constraints."""
    return cast(list[types.Rule], call("rules", "", options))


def techniques(**options: Unpack[types.LessonOptions]) -> list[types.Technique]:
    """The catalogue of techniques, easiest first."""
    return cast(list[types.Technique], call("techniques", "", options))


def lesson(technique: str, **options: Unpack[types.LessonOptions]) -> types.Lesson:
    """A technique's lesson, by its id or any of its names, with worked examples."""
    return cast(types.Lesson, call("lesson", technique, options))


def walkthrough(trace: str | types.Trace, **options: Unpack[types.WalkthroughOptions]) -> str:
    """A trace as text, a page, the viewer's markup or SVG."""
    return cast(str, call("walkthrough", trace, options))


def picture(position: PuzzleInput, **options: Unpack[types.PictureOptions]) -> str:
    """A position as SVG, or with the option `hint`, a hint on it."""
    return cast(str, call("picture", position, options))


def step_picture(trace: str | types.Trace, index: int) -> str:
    """One step of a trace as SVG. `index` is its place in `steps`, from 0."""
    return walkthrough(trace, format="svg", steps=[index + 1, index + 1])


def messages(**options: Unpack[types.MessagesOptions]) -> str:
    """A language's catalogue of messages in Fluent, to reword or to translate."""
    return cast(str, call("messages", "", options))


def message(name: str, **options: Unpack[types.MessageOptions]) -> str:
    """One message of that catalogue, with the option `values` for its variables."""
    return cast(str, call("message", name, options))
