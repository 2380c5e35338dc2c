"""Lists what programs can rely on, one promise to a line. The editor's routes have their own test.

To record a release, run `python tests/public_surface.py > tests/released/COMMIT.txt` with that release installed.
"""

import argparse
import contextlib
import dataclasses
import inspect
import io
import json
import tempfile
from importlib import import_module
from pathlib import Path

import whilst
from whilst.api.demo import demo_case
from whilst.cli.main import COMMANDS, main

JSON_COMMANDS = (
    "check draft.txt --corpus corpus --me Truman --deep",
    "check draft.txt --mine corpus/Truman",
    "rewrite draft.txt --corpus corpus --me Truman --seed 1 -o edited.txt",
    "clean draft.txt -o cleaned.txt",
    "corpus corpus",
    "attribute draft.txt --corpus corpus --method delta",
    "verify draft.txt --corpus corpus --author Truman --method delta",
    "evaluate --corpus corpus --method delta",
)


def python_surface():
    for name in whilst.__all__:
        thing = getattr(whilst, name)
        yield name
        if not (inspect.isclass(thing) and issubclass(thing, Exception)):
            yield from _arguments(name, thing)
        if inspect.isclass(thing):
            fields = [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
            for member in {*fields, *dir(thing)} - set(dir(Exception)):
                if not member.startswith("_"):
                    yield f"{name}.{member}"
                    if callable(method := getattr(thing, member, None)):
                        yield from _arguments(f"{name}.{member}", method)


def _arguments(name, function):
    for place, argument in enumerate(inspect.signature(function).parameters.values()):
        yield f"{name}({argument.name})"
        if argument.kind is argument.POSITIONAL_OR_KEYWORD:
            yield f"{name}({argument.name}) in place {place}"
        if argument.default is not argument.empty:
            yield f"{name}({argument.name}) is optional"


def command_surface():
    for command in COMMANDS:
        import_module(f"whilst.cli.{command}").configure(parser := argparse.ArgumentParser())
        yield from _flags(f"whilst {command}", parser)


def _flags(command, parser):
    yield command
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                yield from _flags(f"{command} {name}", inner)
        for flag in action.option_strings:
            yield f"{command} {flag}{'' if action.nargs == 0 else ' VALUE'}"
            yield from (f"{command} {flag} {choice}" for choice in action.choices or ())


def json_surface():
    draft, corpus, _ = demo_case()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("draft.txt").write_text(f"{draft.text}\n\nWrite to ann@example.org\u200b, teh clerk .", "utf-8")
        for author, documents in corpus.documents.items():
            Path("corpus", author).mkdir(parents=True)
            for document in documents:
                Path("corpus", author, f"{document.name}.txt").write_text(document.text, "utf-8")
        for command in JSON_COMMANDS:
            with contextlib.redirect_stdout(io.StringIO()) as printed:
                assert main([*command.split(), "--json"]) == 0, command
            yield from _fields(f"JSON of {command.split()[0]}: ", json.loads(printed.getvalue()), corpus.authors)


def _fields(path, value, authors):
    if isinstance(value, list):
        for item in value:
            yield from _fields(f"{path}[]", item, authors)
    elif isinstance(value, dict):
        for key, item in value.items():
            yield (field := f"{path}.{'AUTHOR' if key in authors else key}")
            yield from _fields(field, item, authors)


def surface():
    return {*python_surface(), *command_surface(), *json_surface()}


if __name__ == "__main__":
    print(*sorted(surface()), sep="\n")
