"""whilst models: list, download and remove optional local models."""

import argparse
from pathlib import Path

from whilst.cli.console import progress_bar
from whilst.errors import WhilstError
from whilst.models import store
from whilst.models.installing import install
from whilst.report.safe import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="show the models on this machine (the default)")
    download = actions.add_parser("download", help="fetch models from the Hugging Face hub, or copy one from a folder")
    download.add_argument("names", nargs="*", metavar="NAME", help="hub names (default: all that whilst uses)")
    download.add_argument("--from", dest="source", type=Path, metavar="FOLDER", help="copy NAME from here, offline")
    download.add_argument("--chat", action="store_true", help="NAME is a chat model, to convert for --gguf NAME")
    download.add_argument("--small", action="store_true", help="leave out the paraphraser, if you run one of your own")
    download.set_defaults(action=_download)
    remove = actions.add_parser("remove", help="delete models from this machine")
    remove.add_argument("names", nargs="+", metavar="NAME")
    remove.set_defaults(action=_remove)


def run(args: argparse.Namespace) -> None:
    args.action(args)


def _list(args: argparse.Namespace) -> None:
    sizes = store.installed()
    names = list(store.STANDARD | sizes)
    print(f"Models in {one_line(str(store.home()))}")
    for name in names:
        size = f"{sizes[name] / 1e6:.0f} MB" if name in sizes else "missing"
        _, job = store.STANDARD.get(name, (0, "for --gguf" if store.has(name, chat=True) else "for --embedding"))
        print(f"  {one_line(name):{max(map(len, names))}}  {size:>8}  {job}")
    if not store.has_extra(*store.CHAT_LIBRARIES):
        print('To use them, run `pip install ".[models]"` in the whilst checkout.')
    if megabytes := sum(size for name, (size, _) in store.STANDARD.items() if not store.has(name)):
        print(f"`whilst models download` gets the missing ones: {megabytes:,} MB.")


def _download(args: argparse.Namespace) -> None:
    if args.source and len(args.names) != 1:
        raise WhilstError("--from needs one NAME to file the model under")
    if args.chat and not args.names:
        raise WhilstError("--chat needs the NAME of a chat model")
    for name in args.names or [name for name in store.STANDARD if not (args.small and name == store.PARAPHRASER)]:
        if store.has(name, args.chat) and not args.source:
            print(f"Already here: {name}")
            continue
        with progress_bar() as progress:
            install(name, args.source, args.chat, progress)
        print(f"{'Copied' if args.source else 'Downloaded'} {name}", flush=True)


def _remove(args: argparse.Namespace) -> None:
    for name in args.names:
        store.remove(name)
        print(f"Removed {name}")
