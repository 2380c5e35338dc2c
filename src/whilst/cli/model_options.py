"""The options that bring in models, shared by the commands that take them."""

import argparse

from whilst.models.options import ModelOptions


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("local models")
    group.add_argument(
        "--models", action="store_true", help="add substitutes from downloaded models (see `whilst models`)"
    )
    group.add_argument(
        "--llm", metavar="URL", help="ask your own server for paraphrases, such as http://127.0.0.1:8080/v1"
    )
    group.add_argument("--llm-model", metavar="NAME", help="the model that the server should use")


def add_embedding_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--embedding", metavar="MODEL", help="add a downloaded embedding model to the judges")


def model_options_from(args: argparse.Namespace) -> ModelOptions:
    """Options that the command does not take are off."""
    given = vars(args)
    return ModelOptions(given.get("models", False), given.get("llm"), given.get("llm_model"), given.get("embedding"))
