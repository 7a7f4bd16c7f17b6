"""Results that a notebook shows as pictures. In every other way they are plain dicts."""

import html
from collections.abc import Mapping
from typing import Any

from ._call import call
from .types import ReadOptions


class Pictured(dict[str, Any]):
    """A result, and the call that draws it."""

    def __init__(
        self, result: Mapping[str, Any], name: str, subject: object, options: Mapping[str, object]
    ) -> None:
        super().__init__(result)
        self._drawing = (name, self if subject is None else subject, options)

    def _repr_svg_(self) -> str:
        return str(call(*self._drawing))


class PicturedTrace(dict[str, Any]):
    def _repr_html_(self) -> str:
        page = html.escape(call("walkthrough", self, {"format": "html"}))
        style = "width: 100%; height: 36rem; border: 0"
        return f'<iframe title="Solve" sandbox="allow-scripts" style="{style}" srcdoc="{page}"></iframe>'


def position(result: Mapping[str, Any]) -> Any:
    return Pictured(result, "picture", None, {})


def hint(result: Mapping[str, Any], puzzle: object, options: Mapping[str, object]) -> Any:
    names = ReadOptions.__annotations__
    reading = {name: value for name, value in options.items() if name in names}
    return Pictured(result, "picture", puzzle, {**reading, "hint": result})


def trace(result: Mapping[str, Any]) -> Any:
    steps = [
        Pictured(step, "walkthrough", result, {"format": "svg", "steps": [number, number]})
        for number, step in enumerate(result["steps"], 1)
    ]
    return PicturedTrace(result, steps=steps)
