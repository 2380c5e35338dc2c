"""The options that bring in models, shared by the commands that take them."""

import argparse

from whilst.models.options import ModelOptions


def add_model_arguments(
    parser: argparse.ArgumentParser, *, substitutes: bool = True, paraphraser: bool = False
) -> None:
    group = parser.add_argument_group("local models")
    if substitutes:
        group.add_argument(
            "--models", action="store_true", help="add substitutes from downloaded models (see `whilst models`)"
        )
    source = group.add_mutually_exclusive_group()
    if paraphraser:
        source.add_argument("--no-model", action="store_true", help="reword with the rules and your own typing only")
        source.add_argument("--gguf", metavar="FILE", help="reword with this model in place of the downloaded one")
    source.add_argument(
        "--llm", metavar="URL", help="ask your own server for paraphrases, such as http://127.0.0.1:8080/v1"
    )
    group.add_argument("--llm-model", metavar="NAME", help="the model that the server should use")


def add_paraphraser_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser, substitutes=False, paraphraser=True)


def add_embedding_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--embedding", metavar="MODEL", help="add a downloaded embedding model to the judges")


def model_options_from(args: argparse.Namespace) -> ModelOptions:
    """Options that the command does not take are off."""
    given = vars(args).get
    return ModelOptions(
        given("models", False),
        given("llm"),
        given("llm_model"),
        given("embedding"),
        given("gguf"),
        not given("no_model"),
    )
