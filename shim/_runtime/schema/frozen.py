"""Frozen records. `dataclass` and `NamedTuple` compile code for each class, and start slowly."""

from __future__ import annotations

from ..light_typing import Any, NoReturn, Self, dataclass_transform


@dataclass_transform(frozen_default=True, eq_default=False)
class Frozen:
    """Its fields are its annotations, and their defaults the class's attributes."""

    def __init__(self, *values: Any, **named: Any) -> None:
        fields = type(self).__annotations__
        if len(values) + len(named) > len(fields) or not named.keys() <= fields.keys():
            raise TypeError(f"{type(self).__name__} has only the fields {', '.join(fields)}")
        named.update(zip(fields, values, strict=False))
        for name, value in named.items():
            object.__setattr__(self, name, value)

    def replace(self, **changes: Any) -> Self:
        kept = {name: getattr(self, name) for name in type(self).__annotations__}
        return type(self)(**kept | changes)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is frozen")
