"""Every route: those of each module here whose name ends in `_routes`."""

from importlib import import_module
from pathlib import Path

from aiohttp import web


def all_routes() -> list[web.RouteDef]:
    names = sorted(file.stem for file in Path(__file__).parent.glob("*_routes.py"))
    return [route for name in names for route in import_module(f"{__package__}.{name}").routes]
