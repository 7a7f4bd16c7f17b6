"""Carries a call into the native module, and its result or failure back."""

import json
import os
from collections.abc import Mapping
from typing import Any

from . import _native
from .types import Failure


class HyperError(Exception):
    """A call that has no answer."""

    def __init__(self, result: Failure) -> None:
        super().__init__(result)
        self.result = result
        """The line of JSON that the command line prints for it."""
        self.status = result["status"]
        """Such as `invalid`, `no-solution`, `multiple-solutions` or `mistake`."""
        self.code = result["code"]
        """A stable id of the exact failure, such as `cages-overlap`."""
        self.advice = result.get("advice")
        """What the user might do about it, for you to put into words."""
        self.cells = result.get("cells", [])
        """The cells at fault, if any are known."""

    def __str__(self) -> str:
        return self.result.get("error") or self.result.get("text") or self.status


def _plain(value: object) -> object:
    """NumPy's arrays and numbers, as lists and numbers."""
    if hasattr(value, "tolist"):
        return value.tolist()
    advice = "; pass the file's text or bytes" if isinstance(value, os.PathLike) else ""
    raise TypeError(f"a {type(value).__name__} is not JSON data{advice}")


def as_text(value: object) -> str:
    """Text as it is, and anything else as JSON."""
    if isinstance(value, str):
        # Half of a surrogate pair cannot be passed on.
        return value.encode(errors="replace").decode()
    try:
        return json.dumps(value, default=_plain)
    except (TypeError, ValueError, RecursionError) as error:
        raise HyperError({"status": "invalid", "code": "not-json", "error": str(error)}) from None


def as_bytes(value: object) -> bytes:
    """A call's input, which may be a picture."""
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    return as_text(value).encode()


def call(name: str, subject: object, options: Mapping[str, object]) -> Any:
    [(has_answer, text)] = _native.call_each(name, [as_bytes(subject)], as_text(options))
    if not has_answer:
        raise HyperError(json.loads(text))
    return json.loads(text)
