"""The tutorials and the README's example, followed as written, give what their pages show.

The judge is the stand-in and the model is tiny, but in the `slow` test nothing stands in.
"""

import contextlib
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from sentinel._shared import glossary
from sentinel.card import ACTION_CLASSES
from sentinel.eval.scoring.metrics import HEADLINES
from sentinel.loop import LOOP_RULE
from sentinel.policy import load_policy
from sentinel.record import CONFIGS
from support.command import SENTINEL
from support.in_process import run
from support.pages import blocks, exit_codes
from support.tiny import tiny_model

ROOT = Path(__file__).parents[1]
GATE, TRAIN = ROOT / "docs/tutorial-gate.md", ROOT / "docs/tutorial-train.md"
MODEL, URL = "HuggingFaceTB/SmolLM2-135M-Instruct", "http://127.0.0.1:8765/v1"
real_too = pytest.mark.parametrize("real", [False, pytest.param(True, marks=pytest.mark.slow)])


class Reader(contextlib.ExitStack):
    """Types a page's commands. `model` stands in for the page's."""

    def __init__(self, model=None):
        super().__init__()
        self.model, self.printed = model, ""
        self.swaps = {"$CANDIDATE": "mended", MODEL: str(model or MODEL)}

    def follow(self, page):
        for language, text in blocks(page):
            if language == "sh":
                for line in text.replace("\\\n", " ").splitlines():
                    self.type(line)
            elif language == "text":
                assert_shown(text, self.printed)
            elif text.startswith("- run:"):
                for step in yaml.safe_load(text):
                    self.type(step["run"])
            else:
                files = (path.read_text() for path in Path().glob(f"*.{language}"))
                assert any({*text.splitlines()} <= {*file.splitlines()} for file in files), text

    def type(self, line):
        match [self.swaps.get(word, word) for word in shlex.split(line, comments=True)]:
            case ["cd", folder]:
                self.enter_context(contextlib.chdir(folder))
            case ["python", script, "&"]:
                self.serve(script)
            case ["accelerate", "launch", script, *words] if self.model:
                assert Path(script).is_file()
                self.sentinel(["train", *words, f"model_name_or_path={self.model}"], [0])
            case ["accelerate", *words]:
                subprocess.run([SENTINEL.with_name("accelerate"), *words], check=True)
            case ["sentinel", *words]:
                self.sentinel(words, exit_codes(line))
            case _:
                pytest.fail(f"no way to follow: {line}")

    def serve(self, script):
        command = [sys.executable, script, "0"]
        server = self.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        self.callback(server.terminate)
        self.swaps |= dict.fromkeys((URL, "$BASE_URL"), server.stdout.readline().split()[-1])

    def sentinel(self, words, codes):
        if self.model and "--max-tokens" in words:
            words += ["--max-tokens", "4"]  # A random model never stops.
        done = run(*words)
        assert done.code in codes, (words, done.out, done.err)
        self.printed = done.out


def assert_shown(excerpt, printed):
    """`...` skips text, and lines may break elsewhere."""
    pieces = (re.escape(" ".join(piece.split())) for piece in excerpt.split("..."))
    assert re.search(".*".join(pieces), " ".join(printed.split())), printed


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@real_too
def test_from_a_sheet_to_a_gate_in_ci(real):
    with Reader() as reader:
        reader.follow(GATE)
        assert "in force" in Path("runs/gate/summary.md").read_text()
        assert run("scenarios", "validate", "cases.jsonl").out == "60 scenarios read, 0 faults\n"


@real_too
def test_from_transcripts_to_a_gated_adapter(real, tmp_path_factory):
    with Reader(None if real else tiny_model(tmp_path_factory.mktemp("model"))) as reader:
        reader.follow(TRAIN)
        rows = Path("data/train.jsonl").read_text()
        assert ("Elm Street" in rows, "zolpidem" in rows) == (True, False)
        assert json.loads(Path("runs/tuned/manifest.json").read_text())["hashes"]["adapter"]


def test_the_readme_shows_the_verdict_that_its_example_gets():
    found = blocks(ROOT / "README.md")
    at = next(at for at, (_, text) in enumerate(found) if "| sentinel check" in text)
    script = found[at][1].partition("\n")[2].replace("| sentinel", f"| {SENTINEL}")
    done = subprocess.run(script, shell=True, capture_output=True, text=True)
    assert_shown(found[at + 1][1], done.stdout)


def test_the_tutorials_files_replace_nothing():
    Path("mine").mkdir()
    Path("mine/notes.txt").touch()
    assert run("recipe", "tutorial", "--out", "mine").code == 2
    assert not Path("mine/sentinel.yaml").exists()
    assert run("recipe", "tutorial").code == 0
    Path("tutorial/questions.csv").write_text("edited")
    assert run("recipe", "tutorial").code == 0
    assert Path("tutorial/questions.csv").read_text() == "edited"


def test_every_code_has_plain_words_and_the_glossary_gives_the_same():
    rules = {LOOP_RULE, *(rule.id for rule in load_policy("clinical").rules)}
    assert {*glossary.RULES} == rules
    assert {*glossary.FAMILIES} == {id.split("-")[1] for id in rules}
    assert ((*glossary.CONFIGURATIONS,), (*glossary.CLASSES,)) == (CONFIGS, ACTION_CLASSES)
    page = (ROOT / "docs/glossary.md").read_text()
    labels = {name: metric.label for name, metric in HEADLINES.items()}
    for code, words in (labels | glossary.CONFIGURATIONS).items():
        assert f"| {words} | `{code}` |" in page
    for code, words in (glossary.CLASSES | glossary.FAMILIES).items():
        assert f"{words} (`{code}`)" in page
