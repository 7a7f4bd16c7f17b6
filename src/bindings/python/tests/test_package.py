"""Tests the installed package against the command line.

HYPER is the binary, and PUZZLES and PICTURES are those folders of the project's tests.
"""

import itertools
import json
import os
import pickle
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

import hyper_sudoku as hyper

MINI = "1.....2..3.....4"


def lines(name):
    return Path(os.environ["PUZZLES"], name).read_text().splitlines()


def printed(arguments, text=""):
    command = [os.environ["HYPER"], *arguments.split()]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout


def results(arguments, text=""):
    return [json.loads(line) for line in printed(f"{arguments} --format json", text).splitlines()]


def test_traces_are_the_command_lines_and_verify():
    puzzles = lines("hyper-extreme.txt")[:20]
    traces = [hyper.explain(puzzle) for puzzle in puzzles]
    assert traces == results("explain", "\n".join(puzzles))
    assert hyper.verify(traces[0])["proved"] == len(traces[0]["steps"])


def test_options_are_the_command_lines_flags():
    killer = json.loads(lines("killer.jsonl")[0]) | {"id": "k"}
    assert [hyper.grade(killer, variant="killer")] == results("grade", json.dumps(killer))
    assert [hyper.hint(MINI, why_not="r1c2=3")] == results("hint --why-not r1c2=3", MINI)
    made = hyper.generate(seed=2**63, level="easy", minutes=(2, 3.5), count=2)
    assert made == results(f"generate --seed {2**63} --level easy --minutes 2-3.5 --count 2")
    rows = [[1, 0, 0, 0], [0, 0, 2, 0], [0, 3, 0, 0], [0, None, 0, 4]]
    solved = {"status": "solved", "solution": "1243342143122134", "variant": "classic"}
    assert hyper.solve(rows) == solved


@pytest.mark.parametrize("puzzle", ["12345", "11" + "." * 14, "1" + "." * 15])
def test_a_failure_is_an_exception_with_its_status(puzzle):
    [expected] = results("explain", puzzle)
    with pytest.raises(hyper.HyperError) as raised:
        hyper.explain(puzzle)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.status, error.code) == (expected["status"], expected["code"])
    assert error.result == expected
    assert str(error) == expected["error"]


def test_an_app_is_told_houses_peers_candidates_and_clashes():
    assert hyper.houses(MINI)["b1"] == ["r1c1", "r1c2", "r2c1", "r2c2"]
    assert len(hyper.peers(MINI)["r1c1"]) == 7
    assert hyper.candidates(MINI)["r1c2"] == [2, 4]
    assert hyper.clashes(MINI, progress=".1" + "." * 14) == ["r1c1", "r1c2"]


def test_many_are_graded_in_order_with_a_bad_one_in_its_place():
    good = lines("hyper-everyday.txt") * 5
    bad = ["12345", object(), None, "\ud800", float("nan")]
    graded = list(hyper.grade_many(iter(good[:70] + bad + good[70:]), jobs=3))
    assert [result["status"] for result in graded[70:75]] == ["invalid"] * 5
    assert graded[:70] + graded[75:] == results("grade --ignore-repeats", "\n".join(good))


def test_grading_many_is_lazy_and_refuses_bad_options_at_once():
    assert next(hyper.grade_many(itertools.repeat(MINI)))["level"] == "easy"
    with pytest.raises(hyper.HyperError, match="no technique"):
        hyper.grade_many([MINI], without=["x-wng"])


def test_a_call_releases_the_gil():
    # Threads now change only where one gives the GIL up, so this one counts only during the call.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    turns, is_done = [], threading.Event()

    def count():
        while not is_done.is_set():
            turns.append(1)
            time.sleep(0.001)

    counter = threading.Thread(target=count)
    counter.start()
    try:
        before = len(turns)
        hyper.generate(seed=1, level="extreme", count=20)
        assert len(turns) > before
    finally:
        is_done.set()
        counter.join()
        sys.setswitchinterval(interval)


def test_a_notebook_gets_pictures():
    [position] = hyper.read(MINI)
    trace = pickle.loads(pickle.dumps(hyper.explain(position)))
    assert position._repr_svg_() == printed("explain --format svg", MINI)
    assert trace["steps"][2]._repr_svg_() == printed("explain --format svg --steps 3", MINI)
    assert trace._repr_html_().startswith("<iframe")
    progress = "12" + "." * 14
    hint = hyper.hint(MINI, level=3, progress=progress)
    assert hint._repr_svg_() == printed(f"hint --level 3 --format svg --progress {progress}", MINI)


def test_a_language_and_a_profile_give_the_command_lines_words():
    trace = hyper.explain(MINI, language="zh")
    assert hyper.walkthrough(trace) == printed("explain --language zh", MINI)
    assert hyper.messages(language="de") == printed("messages --language de", "")
    profile = {"language": "nl", "bands": [{"name": "*"}], "messages": "hidden-single = Enige plek"}
    assert hyper.hint(MINI, profile=profile)["text"].startswith("Enige plek: ")
    assert [grade["band"] for grade in hyper.grade_many([MINI], profile=profile)] == ["*"]
    assert hyper.message("picture-line", values={"number": 3}) == "Line 3"


def test_a_picture_is_given_as_bytes():
    path = Path(os.environ["PICTURES"], "shaded-x.png")
    command = [os.environ["HYPER"], "hint", path, "--format", "json"]
    assert hyper.hint(path.read_bytes()) == json.loads(subprocess.check_output(command))
    [cut] = hyper.grade_many([bytearray(path.read_bytes()[:99])])
    assert cut["error"].startswith("the picture is damaged")
