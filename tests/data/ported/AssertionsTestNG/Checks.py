@staticmethod
def c0(x: int) -> None:
    assert x == 1
@staticmethod
def c1(x: int) -> None:
    assert x == 1, 'why'
@staticmethod
def c2(x: int) -> None:
    assert x != 1
@staticmethod
def c3(x: int) -> None:
    assert x > 0, 'why'
@staticmethod
def c4(x: int) -> None:
    assert x <= 0
@staticmethod
def c5(x: int) -> None:
    if x == 0:
        raise JavaAssertionError('no')
@staticmethod
def c6(x: int) -> None:
    thrown_by(IllegalStateException, lambda: Checks.act(x))
@staticmethod
def c7(x: int) -> None:
    thrown_by(IllegalStateException, lambda: Checks.act(x))
@staticmethod
def c8(x: float) -> None:
    assert is_close(1.0, x, 0.1)
@staticmethod
def c9(x: str | None) -> None:
    assert x == 'a'
@staticmethod
def c10(x: str | None) -> None:
    assert x == 'a', 'why'
@staticmethod
def c11(x: str | None) -> None:
    assert x is None
@staticmethod
def c12(x: str | None) -> None:
    assert x is not None, 'why'
@staticmethod
def c13(x: IntArray | None) -> None:
    assert deep_equals(IntArray([1, 2]), x)
@staticmethod
def c14(x: List[str] | None) -> None:
    assert has_exactly(ArrayDeque(['a', 'b']), x, in_order=True)
@staticmethod
def c15(x: AbstractSet[str]) -> None:
    assert set(['b', 'a']) == x