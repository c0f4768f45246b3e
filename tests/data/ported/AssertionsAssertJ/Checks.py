@staticmethod
def c0(x: int) -> None:
    assert x == 1
@staticmethod
def c1(x: int) -> None:
    assert x != 1
@staticmethod
def c2(x: int) -> None:
    assert x < 1
@staticmethod
def c3(x: int) -> None:
    assert x > 0
@staticmethod
def c4(x: int) -> None:
    assert x == 1
@staticmethod
def c5(x: int) -> None:
    assert x == 1
@staticmethod
def c6(x: int) -> None:
    assert x == 1 << 40
@staticmethod
def c7(x: int) -> None:
    assert x > 0
@staticmethod
def c8(x: float) -> None:
    assert x == 0.0
@staticmethod
def c9(x: float) -> None:
    assert x == 1.0
@staticmethod
def c10(x: float) -> None:
    assert x != 0.0
@staticmethod
def c11(x: float) -> None:
    assert Double.isNaN(x)
@staticmethod
def c12(x: float) -> None:
    assert not Double.isNaN(x)
@staticmethod
def c13(x: float) -> None:
    assert x == 0
@staticmethod
def c14(x: float) -> None:
    assert Double.isFinite(x)
@staticmethod
def c15(x: float) -> None:
    assert compare(x, 0.0) < 0
@staticmethod
def c16(x: float) -> None:
    assert compare(x, 1.0) > 0
@staticmethod
def c17(x: float) -> None:
    assert x == float32(0.1)
@staticmethod
def c18(x: float) -> None:
    assert compare(x, float32(0.1)) > 0
@staticmethod
def c19(x: bool) -> None:
    assert x
@staticmethod
def c20(x: bool) -> None:
    assert not x
@staticmethod
def c21(x: bool) -> None:
    assert x == True
@staticmethod
def c22(x: bool | None) -> None:
    assert x is True
@staticmethod
def c23(x: bool | None) -> None:
    assert x is False
@staticmethod
def c24(x: bool | None) -> None:
    assert x is None
@staticmethod
def c25(x: bool | None) -> None:
    assert x is not None
@staticmethod
def c26(x: int | None) -> None:
    assert nonnull(x) == 1
@staticmethod
def c27(x: int | None) -> None:
    assert nonnull(x) != 1
@staticmethod
def c28(x: int | None) -> None:
    assert x > 0
@staticmethod
def c29(x: str) -> None:
    assert x == 'a'
@staticmethod
def c30(x: str) -> None:
    assert compare(x, 'a') > 0
@staticmethod
def c31(x: str | None) -> None:
    assert x == 'a'
@staticmethod
def c32(x: str | None) -> None:
    assert x != 'a'
@staticmethod
def c33(x: str | None) -> None:
    assert x == ''
@staticmethod
def c34(x: str | None) -> None:
    assert String.length(x) != 0
@staticmethod
def c35(x: str | None) -> None:
    assert 'b' in x
@staticmethod
def c36(x: str | None) -> None:
    assert 'b' not in x
@staticmethod
def c37(x: str | None) -> None:
    assert x.startswith('a')
@staticmethod
def c38(x: str | None) -> None:
    assert x.endswith('b')
@staticmethod
def c39(x: str | None) -> None:
    assert Pattern.compile('a.').matcher(x).matches()
@staticmethod
def c40(x: str | None) -> None:
    assert not Pattern.compile('a').matcher(x).matches()
@staticmethod
def c41(x: str | None) -> None:
    assert x in List.of('a', '')
@staticmethod
def c42(x: str | None) -> None:
    assert x not in List.of('a')
@staticmethod
def c43(x: str | None) -> None:
    assert compare(x, 'ab') < 0
@staticmethod
def c44(x: object) -> None:
    assert Objects.equals(x, 1)
@staticmethod
def c45(x: object) -> None:
    assert Objects.equals(x, Long.boxed(1))
@staticmethod
def c46(x: object) -> None:
    assert Objects.equals(x, 'a')
@staticmethod
def c47(x: object) -> None:
    assert deep_equals(x, IntArray([1]))
@staticmethod
def c48(x: object) -> None:
    assert not Objects.equals(x, Long.boxed(1))
@staticmethod
def c49(x: object) -> None:
    assert x is None
@staticmethod
def c50(x: object) -> None:
    assert isinstance(x, Long)
@staticmethod
def c51(x: object) -> None:
    assert not (x is None or isinstance(x, String))
@staticmethod
def c52(x: IntArray | None) -> None:
    assert deep_equals(x, IntArray([1, 2]))
@staticmethod
def c53(x: IntArray | None) -> None:
    assert not deep_equals(x, IntArray([1, 2]))
@staticmethod
def c54(x: IntArray | None) -> None:
    assert len(x) == 0
@staticmethod
def c55(x: IntArray | None) -> None:
    assert len(x) != 0
@staticmethod
def c56(x: ByteArray) -> None:
    assert deep_equals(x, ByteArray([1, -2]))
@staticmethod
def c57(x: list[str] | None) -> None:
    assert x == ['a', 'b']
@staticmethod
def c58(x: List[str] | None) -> None:
    assert len(x) == 2
@staticmethod
def c59(x: List[str] | None) -> None:
    assert len(x) == 0
@staticmethod
def c60(x: List[str] | None) -> None:
    assert len(x) != 0
@staticmethod
def c61(x: List[str] | None) -> None:
    assert 'b' in x
@staticmethod
def c62(x: List[str] | None) -> None:
    assert 'b' not in x
@staticmethod
def c63(x: List[str] | None) -> None:
    assert has_exactly(x, ['a', 'b'], in_order=True)
@staticmethod
def c64(x: List[str] | None) -> None:
    assert has_any(x, ['b', 'c'])
@staticmethod
def c65(x: List[int]) -> None:
    assert 1 in x
@staticmethod
def c66(x: List[int]) -> None:
    assert has_exactly(x, [Long.boxed(1), Long.boxed(2)], in_order=True)
@staticmethod
def c67(x: Sequence[int]) -> None:
    assert x == [1, 2]
@staticmethod
def c68(x: Set[str]) -> None:
    assert has_any(x, ['a'])
@staticmethod
def c69(x: Set[str]) -> None:
    assert has_exactly(x, ['a', 'b'], in_order=True)
@staticmethod
def c70(x: List[List[Any]]) -> None:
    assert as_objects(x) == List.of(with_boxes(List.of(Long(1))))
@staticmethod
def c71(x: List[List[Any]]) -> None:
    assert as_objects(with_boxes(List.of(Long(1)))) in x
@staticmethod
def c72(x: List[List[Any]]) -> None:
    assert has_exactly(x, [List.of(1)], in_order=True)
@staticmethod
def c73(x: Map[str, Any]) -> None:
    assert exact(x) == Map.of('a', Long(1))
@staticmethod
def c74(x: Map) -> None:
    assert has_any(x.keySet(), ['a'])
@staticmethod
def c75(x: Optional) -> None:
    assert Objects.equals(x.orElseThrow(), Long.boxed(1))
@staticmethod
def c76(x: List[int]) -> None:
    assert None in x
@staticmethod
def c77(x: Checks.Point) -> None:
    assert Objects.equals(x, Checks.Point() if isinstance(x, Checks.Tinted) else Checks.Tinted())
@staticmethod
def c78(x: Map[str, int]) -> None:
    assert 'b' in x.keySet()
@staticmethod
def c79(x: Map[str, int]) -> None:
    assert 'b' not in x.keySet()
@staticmethod
def c80(x: Map[str, int]) -> None:
    assert has_entry(x, 'a', Long.boxed(1), deep=True)
@staticmethod
def c81(x: Map[str, int]) -> None:
    assert not has_entry(x, 'a', Long.boxed(1), deep=True)
@staticmethod
def c82(x: Map[str, int]) -> None:
    assert len(x) == 1
@staticmethod
def c83(x: Map[str, int]) -> None:
    assert len(x) == 0
@staticmethod
def c84(x: Optional[int]) -> None:
    assert x.isPresent()
@staticmethod
def c85(x: Optional[int]) -> None:
    assert not x.isPresent()
@staticmethod
def c86(x: Optional[int]) -> None:
    assert x.orElseThrow() == 1
@staticmethod
def c87(x: JavaException) -> None:
    assert isinstance(x, RuntimeException)
@staticmethod
def c88(x: NodeDef) -> None:
    assert x == Checks.node('a', 'b').build()
@staticmethod
def c89(x: NodeDef) -> None:
    assert x != Checks.node('a', 'b').build()
@staticmethod
def c90(x: Iterable[str]) -> None:
    assert len(list(x)) == 2
@staticmethod
def c91(x: Iterable[str]) -> None:
    assert has_any(x, ['b'])
@staticmethod
def c92(x: str | None) -> None:
    assert Pattern.compile('a.').matcher(x).matches()
@staticmethod
def c93(x: str | None) -> None:
    assert str(StringBuilder('b')) in x
@staticmethod
def c94(x: str | None) -> None:
    assert x == ('-' if not x else x.lower())
@staticmethod
def c95(x: object) -> None:
    assert isinstance(x, Class.cast(Class, String))
@staticmethod
def c96(x: object) -> None:
    assert deep_equals(x, IntArray([2]) if is_array(x, 'int') else x)
@staticmethod
def c97(x: float) -> None:
    assert x == 0.0
@staticmethod
def c98(x: float) -> None:
    assert compare(x, 1.0) < 0
@staticmethod
def c99(x: int) -> None:
    assert x >= 0 and x <= 1
@staticmethod
def c100(x: int) -> None:
    assert x > 0
@staticmethod
def c101(x: int) -> None:
    assert x < 0
@staticmethod
def c102(x: int) -> None:
    assert x == 0
@staticmethod
def c103(x: int) -> None:
    assert x != 0
@staticmethod
def c104(x: int) -> None:
    assert has_any([x], [1, 2], deep=True)
@staticmethod
def c105(x: int) -> None:
    assert x >= 0, 'x'
    assert x <= 0, 'x'
@staticmethod
def c106(x: int) -> None:
    assert thrown_by(Throwable, lambda: Checks.act(x)).getMessage() == 'bad state'
@staticmethod
def c107(x: int) -> None:
    assert caught_from(lambda: Checks.act(x)) is None
@staticmethod
def c108(x: int) -> None:
    assert 'bad' in thrown_by(IllegalStateException, lambda: Checks.act(x)).getMessage()
@staticmethod
def c109(x: int) -> None:
    thrown_by(IllegalArgumentException, lambda: Checks.act(int32(x + 1)))
@staticmethod
def c110(x: int) -> None:
    (lambda: Checks.act(x))()
@staticmethod
def c111(x: int) -> None:
    assert caught_from(lambda: Checks.act(x)) is None
@staticmethod
def c112(x: float) -> None:
    assert is_close(1.0, x, 0.1)
@staticmethod
def c113(x: float) -> None:
    assert not is_close(1.0, x, 0.01)
@staticmethod
def c114(x: float) -> None:
    assert x >= 0.0
@staticmethod
def c115(x: float) -> None:
    assert Objects.equals(x, Double.valueOf(0.0))
@staticmethod
def c116(x: float | None) -> None:
    assert nonnull(x) == 0.0
@staticmethod
def c117(x: float | None) -> None:
    assert x >= 0.0
@staticmethod
def c118(x: float | None) -> None:
    assert x <= -0.0
@staticmethod
def c119(x: str | None) -> None:
    assert String.length(x) == 2
@staticmethod
def c120(x: str | None) -> None:
    assert x is None or String.isBlank(x)
@staticmethod
def c121(x: str | None) -> None:
    assert not (x is None or String.isBlank(x))
@staticmethod
def c122(x: str | None) -> None:
    assert x is None or String.length(x) == 0
@staticmethod
def c123(x: str | None) -> None:
    assert String.equalsIgnoreCase(x, 'a')
@staticmethod
def c124(x: str | None) -> None:
    assert 'a' in x and 'b' in x
@staticmethod
def c125(x: str | None) -> None:
    assert not ('b' in x or 'A' in x)
@staticmethod
def c126(x: str | None) -> None:
    assert not x.startswith('a')
@staticmethod
def c127(x: str | None) -> None:
    assert Pattern.compile('b$').matcher(x).find()
@staticmethod
def c128(x: object) -> None:
    assert Class.of(x) is Integer
@staticmethod
def c129(x: object) -> None:
    assert to_string(nonnull(x)) == '1'
@staticmethod
def c130(x: IntArray | None) -> None:
    assert has_exactly(x, IntArray([1, 2]), in_order=True)
@staticmethod
def c131(x: IntArray | None) -> None:
    assert has_exactly(x, IntArray([1, 2]))
@staticmethod
def c132(x: IntArray | None) -> None:
    assert len(x) == 2
@staticmethod
def c133(x: IntArray | None) -> None:
    assert has_any(x, IntArray([1]))
@staticmethod
def c134(x: IntArray | None) -> None:
    assert is_sorted(x)
@staticmethod
def c135(x: LongArray) -> None:
    assert has_exactly(x, LongArray([2]), in_order=True)
@staticmethod
def c136(x: LongArray) -> None:
    assert not has_any(x, LongArray([1]))
@staticmethod
def c137(x: ByteArray) -> None:
    assert has_exactly(x, ByteArray([1, -2]), in_order=True)
@staticmethod
def c138(x: List[str] | None) -> None:
    assert has_exactly(x, ['a', 'b'])
@staticmethod
def c139(x: List[str] | None) -> None:
    assert has_only(x, ['a', 'b'])
@staticmethod
def c140(x: List[str] | None) -> None:
    assert has_all(x, ['a', 'b'])
@staticmethod
def c141(x: List[str] | None) -> None:
    assert has_all(x, ['a', 'b'], in_order=True)
@staticmethod
def c142(x: List[str] | None) -> None:
    assert has_exactly(x, List.of('b', 'a'), in_order=True)
@staticmethod
def c143(x: List[str] | None) -> None:
    assert has_all(x, List.of('b'))
@staticmethod
def c144(x: List[str] | None) -> None:
    assert not has_duplicates(x)
@staticmethod
def c145(x: List[str] | None) -> None:
    assert is_sorted(x)
@staticmethod
def c146(x: List[str] | None) -> None:
    assert all(map(lambda s: s == 'a', x))
@staticmethod
def c147(x: List[str] | None) -> None:
    assert any(map(lambda x, *, target='b': target == x, x))
@staticmethod
def c148(x: List[str] | None) -> None:
    assert not any(map(lambda x, *, target='b': target == x, x))
@staticmethod
def c149(x: List[str] | None) -> None:
    assert len(x) >= 1
    assert elements(x)[0] == 'a'
@staticmethod
def c150(x: List[str] | None) -> None:
    assert len(x) >= 1
    assert elements(x)[-1] == 'a'
@staticmethod
def c151(x: List[str] | None) -> None:
    assert len(x) == 1
    assert elements(x)[0] == 'a'
@staticmethod
def c152(x: List[str] | None) -> None:
    assert len(x) > 1
@staticmethod
def c153(x: List[str] | None) -> None:
    assert has_exactly(list(map(lambda s: s + '!', x)), ['a!'], in_order=True)
@staticmethod
def c154(x: List[str] | None) -> None:
    assert len(x) == 1
@staticmethod
def c155(x: List[str] | None) -> None:
    assert len(x) < 2
@staticmethod
def c156(x: List[str] | None) -> None:
    assert len(x) >= 2
@staticmethod
def c157(x: List[str] | None) -> None:
    assert len(x) <= 1
@staticmethod
def c158(x: List[str] | None) -> None:
    assert not has_any(x, List.of('b'))
@staticmethod
def c159(x: List[str] | None) -> None:
    assert has_exactly(x, List.of('b', 'a'))
@staticmethod
def c160(x: List[str] | None) -> None:
    assert has_only(x, List.of('b', 'a'))
@staticmethod
def c161(x: List[str] | None) -> None:
    assert has_any(x, List.of('b', 'c'))
@staticmethod
def c162(x: List[str] | None) -> None:
    assert not has_any(x, ['b', 'c'])
@staticmethod
def c163(x: List[str] | None) -> None:
    assert has_all(x, Array(['a', 'b']))
@staticmethod
def c164(x: List[str] | None) -> None:
    assert has_exactly(x, Array(['b', 'a']), in_order=True)
@staticmethod
def c165(x: str | None) -> None:
    assert not x.endswith('b')
@staticmethod
def c166(x: str | None) -> None:
    assert has_any([x], ['a'], deep=True)
@staticmethod
def c167(x: str | None) -> None:
    assert has_any(Array(['a', '']), [x], deep=True)
@staticmethod
def c168(x: Array[str]) -> None:
    assert has_exactly(x, ['a', 'b'], in_order=True)
@staticmethod
def c169(x: Array[str]) -> None:
    assert has_any(x, ['a'])
@staticmethod
def c170(x: List[object]) -> None:
    assert has_any(x, [IntArray([1])], deep=True)
@staticmethod
def c171(x: List[object]) -> None:
    assert has_any(x, [Long.boxed(1)], deep=True)
@staticmethod
def c172(x: List[object]) -> None:
    assert not has_any(x, [1], deep=True)
@staticmethod
def c173(x: float | None) -> None:
    assert compare(x, Double.valueOf(0.0)) >= 0
@staticmethod
def c174(x: int) -> None:
    assert thrown_by(IllegalStateException, lambda: Checks.act(x)).getMessage() == 'bad state'
@staticmethod
def c175(x: List[IntArray]) -> None:
    assert has_any(x, [IntArray([1])], deep=True)
@staticmethod
def c176(x: List[IntArray]) -> None:
    assert has_exactly(x, [IntArray([1])], in_order=True, deep=True)
@staticmethod
def c177(x: Map[str, int]) -> None:
    assert 2 in x.values()
@staticmethod
def c178(x: Map[str, int]) -> None:
    assert has_all(x.keySet(), ['a', 'b'])
@staticmethod
def c179(x: Map[str, int]) -> None:
    assert has_only(x.keySet(), ['a'])
@staticmethod
def c180(x: Map[str, int]) -> None:
    assert has_exactly(with_boxes(x).entrySet(), with_boxes(Map.of('a', Long(2))).entrySet(), in_order=True)
@staticmethod
def c181(x: Optional[int]) -> None:
    assert x.orElseThrow() == 2
@staticmethod
def c182(x: Optional[int]) -> None:
    assert not x.isPresent()
@staticmethod
def c183(x: Optional[int]) -> None:
    assert nonnull(x.get()) == 1
@staticmethod
def c184(x: JavaException) -> None:
    assert x.getMessage() == 'x'
@staticmethod
def c185(x: JavaException) -> None:
    assert x.getMessage().startswith('bad')
@staticmethod
def c186(x: JavaException) -> None:
    assert x.getMessage().endswith('x')
@staticmethod
def c187(x: JavaException) -> None:
    assert Pattern.compile('b.*').matcher(x.getMessage()).matches()
@staticmethod
def c188(x: JavaException) -> None:
    assert x.getCause() is None
@staticmethod
def c189(x: JavaException) -> None:
    assert isinstance(x.getCause(), IllegalArgumentException)
@staticmethod
def c190(x: NodeDef) -> None:
    assert NodeDef.getName(x) == 'n'
@staticmethod
def c191(x: Checks.Point) -> None:
    assert x is Checks.SHARED
@staticmethod
def c192(x: Checks.Point) -> None:
    assert x is not Checks.SHARED
@staticmethod
def c193(x: float) -> None:
    assert is_close(1.0, x, 0.1)
@staticmethod
def c194(x: int) -> None:
    assert x == 1
@staticmethod
def c195(x: int) -> None:
    if x > 0:
        raise JavaAssertionError('no')
@staticmethod
def c196(x: int) -> None:
    expected = int32(Checks.bump(1) - Checks.counter + 1)
    expected2 = int32(Checks.bump(2) - Checks.counter + x * x)
    assert x >= expected and x <= expected2
@staticmethod
def c197(x: int) -> None:

    def call() -> None:
        if x > 0:
            raise IllegalStateException(Error('deep'))
    assert thrown_by(IllegalStateException, call).getCause().getMessage() == 'deep'
@staticmethod
def c198(x: List[str] | None) -> None:
    assert len(x) == 2
@staticmethod
def c199(x: List[str] | None) -> None:
    assert len(x) == len(IntArray(2))
@staticmethod
def c200(x: List[str] | None) -> None:
    assert has_exactly(list(map(lambda s: s + '!', x)), ['a!'], in_order=True)
@staticmethod
def c201(x: JavaException) -> None:
    assert x.getMessage() == 'x'
@staticmethod
def c202(x: JavaException) -> None:
    assert x.getCause().getMessage() == 'y'