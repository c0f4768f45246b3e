# Ported from Java by protoshim (format 1, checksum 1428fcd4ab7b).
from __future__ import annotations

from collections.abc import Sequence

from shim.java import run, to_string

# isort: split
from geo import angles
from geo.point import Point
from geo.routes.route import Route

__ported__ = "example.geo.Tour"


def main(args: Sequence[str]) -> None:
    route = Route().add_stop(3, 1).add_stop(Point(-2, 1)).add_stop(3, 1)
    route.route_name = "north"
    print(to_string(angles.to_radians(450.0)))
    print(to_string(route.eastings()))
    print(to_string(route.rows().get("y1")))
    print(route.visits_to("3/1"))
    print(to_string(route.as_node()), end="")


def run_main() -> None:
    run(main)


if __name__ == "__main__":
    run_main()
