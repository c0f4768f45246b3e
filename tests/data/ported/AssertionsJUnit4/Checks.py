@staticmethod
def c0(x: int) -> None:
    assert x == 1
@staticmethod
def c1(x: int) -> None:
    assert x != 1
@staticmethod
def c2(x: int) -> None:
    assert x > 0
@staticmethod
def c3(x: int) -> None:
    assert x <= 0
@staticmethod
def c4(x: int) -> None:
    assert 1 == x
@staticmethod
def c5(x: int) -> None:
    thrown_by(IllegalArgumentException, lambda: Checks.act(int32(x + 1)))
@staticmethod
def c6(x: int) -> None:
    thrown_by(NullPointerException, lambda: Checks.act(int32(x + 2)))
@staticmethod
def c7(x: int) -> None:
    if x == 0:
        raise JavaAssertionError('no')
@staticmethod
def c8(x: float) -> None:
    assert is_close(1.0, x, 0.1)
@staticmethod
def c9(x: float) -> None:
    assert is_close(Double.NaN, x, 0.1)
@staticmethod
def c10(x: float) -> None:
    assert Objects.equals(exact(0.0), x)
@staticmethod
def c11(x: float) -> None:
    assert is_close(float32(0.1), x, 0.0)
@staticmethod
def c12(x: int | None) -> None:
    assert x is None
@staticmethod
def c13(x: int | None) -> None:
    assert x is not None
@staticmethod
def c14(x: int | None) -> None:
    assert x == 1
@staticmethod
def c15(x: str) -> None:
    assert ord(x) == ord('a')
@staticmethod
def c16(x: str | None) -> None:
    assert x == 'a'
@staticmethod
def c17(x: str | None) -> None:
    assert x != 'a'
@staticmethod
def c18(x: str | None) -> None:
    assert x is None
@staticmethod
def c19(x: object) -> None:
    assert Objects.equals(x, 1)
@staticmethod
def c20(x: object) -> None:
    assert Objects.equals(x, Long.boxed(1))
@staticmethod
def c21(x: object) -> None:
    assert Objects.equals(x, Character.boxed('a'))
@staticmethod
def c22(x: object) -> None:
    assert Objects.equals(x, True)
@staticmethod
def c23(x: object) -> None:
    assert not Objects.equals(exact(x), IntArray([1]) if is_array(x, 'int') else x)
@staticmethod
def c24(x: object) -> None:
    assert None is x
@staticmethod
def c25(x: IntArray | None) -> None:
    assert deep_equals(IntArray([1, 2]), x)
@staticmethod
def c26(x: Map[str, Any]) -> None:
    assert exact(Map.of('a', Long(1))) == x
@staticmethod
def c27(x: Map[str, Any]) -> None:
    assert Objects.equals(exact(Map.of('a', 1)), x)
@staticmethod
def c28(x: float) -> None:
    assert Objects.equals(1.0, x)
@staticmethod
def c29(x: float) -> None:
    assert is_close(x, 1.0, 0.0)
@staticmethod
def c30(x: Checks.Point) -> None:
    assert Checks.SHARED is x
@staticmethod
def c31(x: Checks.Point) -> None:
    assert Objects.equals(x, Checks.Point())
@staticmethod
def c32(x: Checks.Point) -> None:
    assert Objects.equals(Checks.Point() if isinstance(x, Checks.Tinted) else Checks.Tinted(), x)
@staticmethod
def c33(x: Sequence[int]) -> None:
    assert [1, 2] == x
@staticmethod
def c34(x: List[int]) -> None:
    if len(x) > 1:
        assert as_objects(List.of(1, 2)) == x
@staticmethod
def c35(x: int) -> None:
    assert Checks.counter == Checks.bump(x)
@staticmethod
def c36(x: int) -> None:
    assert Checks.bump(x) == int32(Checks.counter + 1 - x)
@staticmethod
def c37(x: int) -> None:
    assert x == 1, 'why'
@staticmethod
def c38(x: int) -> None:
    old = x
    x = int32(x + 1)
    message = f'x{old}'
    assert x == 2, message
@staticmethod
def c39(x: int) -> None:
    assert x > 0, 'why'
@staticmethod
def c40(x: int) -> None:
    old = x
    x = int32(x + 1)
    actual = old > 0
    assert actual, f'x is {int32(x + 1)}'
@staticmethod
def c41(x: int) -> None:
    expected = x
    actual = (x := int32(x * 2))
    assert actual == expected
@staticmethod
def c42(x: str | None) -> None:
    assert x == 'a', 'why'
@staticmethod
def c43(x: str | None) -> None:
    assert x is None, 'why'