"""Distances between players, told so coarsely that nobody's home can be found from them."""

from math import asin, cos, radians, sin, sqrt

from paiyou.protocol.proximity import Nearness, Position

_EARTH_RADIUS = 6_371_000
_CELL_DEGREES = 0.05
_CELL_DIAGONAL = 7900
_BANDS_KM = (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 21_000)


def metres_between(one: Position, other: Position) -> float:
    north, east = radians(other.latitude - one.latitude), radians(other.longitude - one.longitude)
    chord = (
        sin(north / 2) ** 2 + cos(radians(one.latitude)) * cos(radians(other.latitude)) * sin(east / 2) ** 2
    )
    return 2 * _EARTH_RADIUS * asin(min(1, sqrt(chord)))


def band_km(one: Position, other: Position) -> int:
    """About how far apart at most. It depends on the two cells alone, so it reveals no more than a cell."""
    metres = _metres_between_cells(one, other)
    return next(band for band in _BANDS_KM if metres <= 1000 * band)


def nearness(one: Position, other: Position, near_metres: int) -> Nearness:
    doubt = one.accuracy + other.accuracy
    if max(one.accuracy, other.accuracy) > near_metres:
        # Judged by cells, or a player could measure the distance by sending made-up accuracies.
        return (
            "far" if _metres_between_cells(one, other) - _CELL_DIAGONAL - doubt > near_metres else "unknown"
        )
    metres = metres_between(one, other)
    return "near" if metres < near_metres else "far" if metres - doubt >= near_metres else "unknown"


def cell_of(position: Position) -> Position:
    """The nearest point of a grid of about 5 km."""

    def snapped(degrees: float) -> float:
        return round(round(degrees / _CELL_DEGREES) * _CELL_DEGREES, 2)

    return Position(snapped(position.latitude), snapped(position.longitude), 0)


def _metres_between_cells(one: Position, other: Position) -> float:
    return metres_between(cell_of(one), cell_of(other))
