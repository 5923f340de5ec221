"""The flags, functions, files and links that the manual names exist, in its prose too."""

import re
from functools import cache

import pytest
import typer

import folkways
from folkways.cli.app import build_app
from tests.manual.pages import CHECKOUT, FENCED, PAGES, shell_lines

pytestmark = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
FLAG = re.compile(r"(?<![\w-])--[a-z][\w-]*")


@cache
def program():
    return typer.main.get_command(build_app())


def flags_of(command):
    own = {flag for part in command.params for flag in (*part.opts, *part.secondary_opts)}
    return own.union(["--help"], *map(flags_of, getattr(command, "commands", {}).values()))


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def spans(page):
    return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose(page))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_each_command_has_its_flags(page):
    for line in (*shell_lines(page), *spans(page)):
        first, *words = line.split()
        if first == "folkways":
            command = program()
            while (
                hasattr(command, "commands") and words and words[0].isalpha() and words[0].islower()
            ):
                command = command.commands[words.pop(0)]
            assert set(FLAG.findall(line)) <= flags_of(command), line
        elif script := re.match(r"python ((?:scripts|benchmarks)/\S+)", line):
            source = (CHECKOUT / script[1]).read_text(encoding="utf-8")
            assert set(FLAG.findall(line)) <= set(FLAG.findall(source)), line


def test_a_flag_by_itself_is_one_of_some_command(page):
    scripts = [*CHECKOUT.glob("scripts/*.py"), *CHECKOUT.glob("benchmarks/*.py")]
    known = flags_of(program()).union(*(FLAG.findall(one.read_text("utf-8")) for one in scripts))
    named = {flag for span in spans(page) if span.startswith("--") for flag in FLAG.findall(span)}
    assert named - known == set()


def test_the_functions_and_files_exist(page):
    for span in spans(page):
        if name := re.fullmatch(r"(?:\w+=)?folkways\.(?!yaml|tracks)(\w+)(\(.*\))?", span):
            assert hasattr(folkways, name[1]), span
        for path in re.findall(
            r"(?<![\w/])(?:src|tests|scripts|benchmarks|examples)/[\w./-]*", span
        ):
            assert (CHECKOUT / path).exists(), span


def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
