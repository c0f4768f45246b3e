# Ported from Java by protoshim (format 1, checksum 3c0a95125b16).
from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar, overload

from shim.java import accepts, dispatch, int32, nested_in, nonnull, settable, to_string
from shim.java.lang import Iterable, String, System
from shim.java.util import HashMap, Iterator, List, Map, Set, TreeSet
from shim.org.tensorflow.proto import NodeDef

# isort: split
from geo.point import Point

T = TypeVar("T", bound="Point")
__ported__ = "example.geo.routes.Route"


@settable(route_name="String")
class Route(Iterable["Point"]):
    _stops: list[Point]
    _visits: dict[str, int]
    route_name: str

    @accepts("String")
    def __init__(self, route_name: str = "none") -> None:
        self._stops = []
        self._visits = {}
        self.route_name = route_name

    @overload
    @accepts("Point")
    def add_stop(self, stop: Point) -> Route:
        self._stops.append(stop)
        key = str(nonnull(stop))
        self._visits[key] = int32(self._visits.get(key, 0) + 1)
        return self

    @overload
    @accepts("int, int")
    def add_stop(self, x: int, y: int) -> Route:
        return self.add_stop(Point(x, y))

    @dispatch
    def add_stop(self, *args: Any, **kwargs: Any) -> Any: ...

    @accepts("String")
    def visits_to(self, id_: str | None) -> int:
        if not id_:
            return 0
        return self._visits.get(id_, 0)

    def eastings(self) -> list[int]:
        return [p.x for p in self._stops if p.x > 0]

    def rows(self) -> Map[str, Set[int]]:
        """Its order is that of Java's table."""
        rows: Map[str, Set[int]] = HashMap()
        for stop in self._stops:
            rows.computeIfAbsent(f"y{stop.y}", lambda k: TreeSet()).add(stop.x)
        for key, value in rows.items():
            System.err.println(key + to_string(value))
        return rows

    @staticmethod
    @accepts("List<Point>")
    def first(points: Sequence[T]) -> T:
        return points[0]

    def as_node(self) -> NodeDef:
        return NodeDef.newBuilder().setName(self.route_name).build()

    def iterator(self) -> Iterator[Point]:
        return List.copyOf(self._stops).iterator()


@nested_in(Route)
class Loop(Route):
    @staticmethod
    @accepts("Object")
    def around(centre: object) -> Route:
        return Route(centre) if isinstance(centre, String) else Loop()
