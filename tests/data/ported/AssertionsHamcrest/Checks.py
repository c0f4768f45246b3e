@staticmethod
def c0(x: int) -> None:
    assert x == 1
@staticmethod
def c1(x: int) -> None:
    assert x != 1
@staticmethod
def c2(x: int) -> None:
    assert x != 0
@staticmethod
def c3(x: int) -> None:
    assert x > 0
@staticmethod
def c4(x: int) -> None:
    assert x <= 0
@staticmethod
def c5(x: int) -> None:
    assert x > -1 and x < 1
@staticmethod
def c6(x: int) -> None:
    assert x == 1 or x == -5
@staticmethod
def c7(x: int) -> None:
    assert x == 0 or x == 1
@staticmethod
def c8(x: int) -> None:
    assert x in List.of(1)
@staticmethod
def c9(x: float) -> None:
    assert Objects.equals(x, 0.0)
@staticmethod
def c10(x: float) -> None:
    assert abs(x - 1.0) <= 0.1
@staticmethod
def c11(x: float) -> None:
    assert compare(x, -0.0) > 0
@staticmethod
def c12(x: float) -> None:
    assert not abs(x - 1.0) <= 0.1
@staticmethod
def c13(x: str | None) -> None:
    assert x == 'a'
@staticmethod
def c14(x: str | None) -> None:
    assert x is None
@staticmethod
def c15(x: str | None) -> None:
    assert x is not None
@staticmethod
def c16(x: str | None) -> None:
    assert 'b' in x
@staticmethod
def c17(x: str | None) -> None:
    assert not (x is not None and 'b' in x)
@staticmethod
def c18(x: str | None) -> None:
    assert x.startswith('a')
@staticmethod
def c19(x: str | None) -> None:
    assert x.endswith('b')
@staticmethod
def c20(x: str | None) -> None:
    assert String.equalsIgnoreCase(x, 'a')
@staticmethod
def c21(x: str | None) -> None:
    assert x == ''
@staticmethod
def c22(x: str | None) -> None:
    assert not x
@staticmethod
def c23(x: str | None) -> None:
    assert not (x is not None and x == '')
@staticmethod
def c24(x: str | None) -> None:
    assert Pattern.compile('a.').matcher(x).matches()
@staticmethod
def c25(x: str | None) -> None:
    assert String.length(x) == 2
@staticmethod
def c26(x: object) -> None:
    assert deep_equals(x, Long.boxed(1))
@staticmethod
def c27(x: object) -> None:
    assert deep_equals(x, IntArray([1]))
@staticmethod
def c28(x: object) -> None:
    assert isinstance(x, Integer)
@staticmethod
def c29(x: object) -> None:
    assert to_string(x) == '1'
@staticmethod
def c30(x: object) -> None:
    assert not deep_equals(x, Character.boxed('a'))
@staticmethod
def c31(x: IntArray | None) -> None:
    assert deep_equals(x, IntArray([1, 2]))
@staticmethod
def c32(x: List[str] | None) -> None:
    assert 'b' in x
@staticmethod
def c33(x: List[str] | None) -> None:
    assert not (x is not None and 'b' in x)
@staticmethod
def c34(x: List[str] | None) -> None:
    assert 'a' in x and 'b' in x
@staticmethod
def c35(x: List[str] | None) -> None:
    assert any((each is not None and each.startswith('b') for each in x))
@staticmethod
def c36(x: List[str] | None) -> None:
    assert all((each == 'a' for each in x))
@staticmethod
def c37(x: List[str] | None) -> None:
    assert len(x) == 2
@staticmethod
def c38(x: List[str] | None) -> None:
    assert len(x) > 1
@staticmethod
def c39(x: List[str] | None) -> None:
    assert len(x) == 0
@staticmethod
def c40(x: List[str] | None) -> None:
    assert has_exactly(x, ['a', 'b'], in_order=True)
@staticmethod
def c41(x: List[str] | None) -> None:
    assert has_exactly(x, ['a', 'b'])
@staticmethod
def c42(x: List[int]) -> None:
    assert 1 in with_boxes(x)
@staticmethod
def c43(x: List[int]) -> None:
    assert any((each is not None and each < 2 for each in elements(with_boxes(x))))
@staticmethod
def c44(x: List[int]) -> None:
    assert has_exactly(with_boxes(x), [Long.boxed(2)], in_order=True)
@staticmethod
def c45(x: int) -> None:
    assert x >= 0
@staticmethod
def c46(x: int) -> None:
    assert x == 1
@staticmethod
def c47(x: int) -> None:
    assert x < 1
@staticmethod
def c48(x: object) -> None:
    assert isinstance(x, String)
@staticmethod
def c49(x: object) -> None:
    assert x is not None
@staticmethod
def c50(x: object) -> None:
    assert Objects.equals(x, Long.boxed(1))
@staticmethod
def c51(x: Checks.Point) -> None:
    assert x is Checks.SHARED
@staticmethod
def c52(x: Checks.Point) -> None:
    assert x is not Checks.SHARED
@staticmethod
def c53(x: type) -> None:
    assert Objects.equals(x, String)
@staticmethod
def c54(x: int) -> None:
    assert x == 0 or x == 1
@staticmethod
def c55(x: int) -> None:
    assert x in List.of(1)
@staticmethod
def c56(x: int) -> None:
    assert True and x == 1
@staticmethod
def c57(x: str | None) -> None:
    assert not x
@staticmethod
def c58(x: str | None) -> None:
    assert Pattern.compile('a.').matcher(x).matches()
@staticmethod
def c59(x: Array[str]) -> None:
    assert has_any(typed(x, String), ['a'])
@staticmethod
def c60(x: Array[str]) -> None:
    assert has_exactly(typed(x, String), ['a', 'b'], in_order=True)
@staticmethod
def c61(x: Array[str]) -> None:
    assert has_exactly(typed(x, String), ['b', 'a'])
@staticmethod
def c62(x: List[float]) -> None:
    assert any((each is not None and compare(each, 1.0) < 0 for each in elements(with_boxes(x))))
@staticmethod
def c63(x: List[float]) -> None:
    assert float32(0.1) in with_boxes(x)
@staticmethod
def c64(x: List[IntArray]) -> None:
    assert has_any(x, [IntArray([1])], deep=True)
@staticmethod
def c65(x: Map[str, int]) -> None:
    assert has_any(with_boxes(x).keySet(), ['b'])
@staticmethod
def c66(x: Map[str, int]) -> None:
    assert has_any(with_boxes(x).values(), [Long.boxed(2)])
@staticmethod
def c67(x: Map[str, int]) -> None:
    assert has_entry(with_boxes(x), 'a', Long.boxed(1), deep=True)
@staticmethod
def c68(x: Map[str, int]) -> None:
    assert len(with_boxes(x)) == 0
@staticmethod
def c69(x: Map[str, int]) -> None:
    assert any((each is not None and each.startswith('b') for each in with_boxes(x).keySet()))