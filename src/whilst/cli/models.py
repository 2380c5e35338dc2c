"""whilst models: list, download and remove optional local models."""

import argparse
from pathlib import Path

from whilst.errors import WhilstError
from whilst.models import store
from whilst.report.safe import one_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action=_list)
    actions = parser.add_subparsers(title="actions", metavar="ACTION")
    actions.add_parser("list", help="show the models on this machine (the default)")
    download = actions.add_parser("download", help="fetch models from the Hugging Face hub, or copy one from a folder")
    download.add_argument("names", nargs="*", metavar="NAME", help="hub names (default: those that --models needs)")
    download.add_argument("--from", dest="source", type=Path, metavar="FOLDER", help="copy NAME from here, offline")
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
        print(f"  {one_line(name):{max(map(len, names))}}  {size:>8}  {store.STANDARD.get(name, 'for --embedding')}")
    if not store.has_extra():
        print('To use them, run `pip install ".[models]"` in the whilst checkout.')
    if store.STANDARD.keys() - sizes.keys():
        print("`whilst models download` gets the missing ones, which --models needs.")


def _download(args: argparse.Namespace) -> None:
    if args.source:
        if len(args.names) != 1:
            raise WhilstError("--from needs one NAME to file the model under")
        store.copy_in(args.names[0], args.source)
        print(f"Copied {args.names[0]}")
        return
    for name in args.names or store.STANDARD:
        if name in store.installed():
            print(f"Already here: {name}")
        else:
            store.download(name)
            print(f"Downloaded {name}")


def _remove(args: argparse.Namespace) -> None:
    for name in args.names:
        store.remove(name)
        print(f"Removed {name}")
