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
    assert truth_equals(x, 0.0)
@staticmethod
def c9(x: float) -> None:
    assert x == 1.0
@staticmethod
def c10(x: float) -> None:
    assert not truth_equals(x, 0.0)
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
    assert x == 1
@staticmethod
def c27(x: int | None) -> None:
    assert x != 1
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
    assert truth_equals(x, 1)
@staticmethod
def c45(x: object) -> None:
    assert truth_equals(x, Long.boxed(1))
@staticmethod
def c46(x: object) -> None:
    assert truth_equals(x, 'a')
@staticmethod
def c47(x: object) -> None:
    assert truth_equals(x, IntArray([1]))
@staticmethod
def c48(x: object) -> None:
    assert not truth_equals(x, Long.boxed(1))
@staticmethod
def c49(x: object) -> None:
    assert x is None
@staticmethod
def c50(x: object) -> None:
    assert isinstance(x, Long)
@staticmethod
def c51(x: object) -> None:
    assert not isinstance(x, String)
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
    assert has_exactly(x, ['a', 'b'])
@staticmethod
def c64(x: List[str] | None) -> None:
    assert has_any(x, ['b', 'c'])
@staticmethod
def c65(x: List[int]) -> None:
    assert 1 in x
@staticmethod
def c66(x: List[int]) -> None:
    assert has_exactly(x, [Long.boxed(1), Long.boxed(2)])
@staticmethod
def c67(x: Sequence[int]) -> None:
    assert x == [1, 2]
@staticmethod
def c68(x: Set[str]) -> None:
    assert 'a' in x
@staticmethod
def c69(x: Set[str]) -> None:
    assert has_exactly(x, ['a', 'b'])
@staticmethod
def c70(x: List[List[Any]]) -> None:
    assert as_objects(x) == List.of(with_boxes(List.of(Long(1))))
@staticmethod
def c71(x: List[List[Any]]) -> None:
    assert as_objects(List.of(Long(1))) in x
@staticmethod
def c72(x: List[List[Any]]) -> None:
    assert has_exactly(x, [List.of(1)])
@staticmethod
def c73(x: Map[str, Any]) -> None:
    assert exact(x) == Map.of('a', Long(1))
@staticmethod
def c74(x: Map) -> None:
    assert has_any(x.keySet(), ['a'])
@staticmethod
def c75(x: Optional) -> None:
    assert truth_equals(x.orElseThrow(), Long.boxed(1))
@staticmethod
def c76(x: List[int]) -> None:
    assert None in x
@staticmethod
def c77(x: Checks.Point) -> None:
    assert truth_equals(x, Checks.Point() if isinstance(x, Checks.Tinted) else Checks.Tinted())
@staticmethod
def c78(x: Map[str, int]) -> None:
    assert 'b' in x.keySet()
@staticmethod
def c79(x: Map[str, int]) -> None:
    assert 'b' not in x.keySet()
@staticmethod
def c80(x: Map[str, int]) -> None:
    assert has_entry(x, 'a', Long.boxed(1))
@staticmethod
def c81(x: Map[str, int]) -> None:
    assert not has_entry(x, 'a', Long.boxed(1))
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
    assert truth_equals(x, '-' if not x else x.lower())
@staticmethod
def c95(x: object) -> None:
    assert isinstance(x, Class.cast(Class, String))
@staticmethod
def c96(x: object) -> None:
    assert truth_equals(x, IntArray([2]) if is_array(x, 'int') else x)
@staticmethod
def c97(x: float) -> None:
    assert truth_equals(Float.boxed(x), Float.boxed(0.0))
@staticmethod
def c98(x: float) -> None:
    assert compare(x, 1.0) < 0
@staticmethod
def c99(x: int) -> None:
    assert x >= 1
@staticmethod
def c100(x: int) -> None:
    assert x <= 0
@staticmethod
def c101(x: int) -> None:
    assert has_any([x], [1, 2])
@staticmethod
def c102(x: int) -> None:
    assert not has_any([x], [0, 2])
@staticmethod
def c103(x: int) -> None:
    assert abs(x - 2) <= 1
@staticmethod
def c104(x: int) -> None:
    assert x == 1, ('%s', x)
@staticmethod
def c105(x: int) -> None:
    if x > 0:
        raise JavaAssertionError('no')
@staticmethod
def c106(x: float) -> None:
    assert abs(x - 1.0) <= 0.1
@staticmethod
def c107(x: float) -> None:
    assert Double.isFinite(x) and Double.isFinite(1.0) and (abs(x - 1.0) > 0.01)
@staticmethod
def c108(x: float) -> None:
    assert truth_equals(x, 1)
@staticmethod
def c109(x: float) -> None:
    assert compare(x, -0.0) <= 0
@staticmethod
def c110(x: str | None) -> None:
    assert String.length(x) == 2
@staticmethod
def c111(x: str | None) -> None:
    assert Pattern.compile('b$').matcher(x).find()
@staticmethod
def c112(x: str | None) -> None:
    assert not Pattern.compile('b').matcher(x).find()
@staticmethod
def c113(x: Checks.Point) -> None:
    assert x is Checks.SHARED
@staticmethod
def c114(x: int) -> None:
    assert x == 1
@staticmethod
def c115(x: int) -> None:
    assert x >= 1, 'why'
@staticmethod
def c116(x: int) -> None:
    assert x in Set.of(1)
@staticmethod
def c117(x: int) -> None:
    assert x >= int32(Checks.bump(1) - Checks.counter + x * x)
@staticmethod
def c118(x: NodeDef) -> None:
    assert messages_match(x, Checks.node('b', 'a').build(), any_order=True, ignored=[1])
@staticmethod
def c119(x: object) -> None:
    assert truth_equals(x, Character.boxed('a'))
@staticmethod
def c120(x: object) -> None:
    assert truth_equals(x, 97)
@staticmethod
def c121(x: object) -> None:
    assert truth_equals(x, 1.0)
@staticmethod
def c122(x: IntArray | None) -> None:
    assert len(x) == 2
@staticmethod
def c123(x: IntArray | None) -> None:
    assert has_exactly(x, IntArray([1, 2]), in_order=True)
@staticmethod
def c124(x: IntArray | None) -> None:
    assert has_any(x, IntArray([1]))
@staticmethod
def c125(x: LongArray) -> None:
    assert has_exactly(x, LongArray([2]))
@staticmethod
def c126(x: List[str] | None) -> None:
    assert has_exactly(x, ['a', 'b'], in_order=True)
@staticmethod
def c127(x: List[str] | None) -> None:
    assert has_exactly(x, List.of('b', 'a'))
@staticmethod
def c128(x: List[str] | None) -> None:
    assert has_all(x, ['a', 'a'], counted=True)
@staticmethod
def c129(x: List[str] | None) -> None:
    assert has_all(x, ['a', 'b'], counted=True, in_order=True)
@staticmethod
def c130(x: List[str] | None) -> None:
    assert not has_any(x, ['b', 'c'])
@staticmethod
def c131(x: List[str] | None) -> None:
    assert not has_duplicates(x)
@staticmethod
def c132(x: List[str] | None) -> None:
    assert is_sorted(x)
@staticmethod
def c133(x: List[str] | None) -> None:
    assert is_sorted(x, strictly=True)
@staticmethod
def c134(x: List[str] | None) -> None:
    if x is not None:
        assert has_exactly(elements(x.stream()), ['a'])
@staticmethod
def c135(x: List[int]) -> None:
    assert not has_any(x, [1 if len(x) > 1 else Long.boxed(2)])
@staticmethod
def c136(x: Map[str, int]) -> None:
    assert has_exactly(with_boxes(x).entrySet(), [AbstractMap.SimpleEntry('a', Long.boxed(1))])
@staticmethod
def c137(x: Map[str, int]) -> None:
    assert has_all(with_boxes(x).entrySet(), [AbstractMap.SimpleEntry('a', Long.boxed(1))])
@staticmethod
def c138(x: Map[str, int]) -> None:
    assert has_exactly(with_boxes(x).entrySet(), with_boxes(Map.of('a', Long(2))).entrySet())
@staticmethod
def c139(x: List[str] | None) -> None:
    assert not has_any(x, List.of('b', 'c'))
@staticmethod
def c140(x: List[str] | None) -> None:
    assert has_any(x, List.of('b', 'c'))
@staticmethod
def c141(x: List[str] | None) -> None:
    assert has_all(x, List.of('a', 'a'), counted=True)
@staticmethod
def c142(x: List[str] | None) -> None:
    assert has_exactly(x, Array(['a', 'b']), in_order=True)
@staticmethod
def c143(x: Map[str, int]) -> None:
    expected = TreeMap({'a': Long(1), 'b': Long(2)})
    assert has_exactly(with_boxes(x).entrySet(), with_boxes(expected).entrySet(), in_order=True)
@staticmethod
def c144(x: NodeDef) -> None:
    assert x != x.getDefaultInstanceForType()
@staticmethod
def c145(x: NodeDef) -> None:
    assert (DescriptorProtos.UninterpretedOption.NamePart.getDefaultInstance() if not x.getName() else x).isInitialized()
@staticmethod
def c146(x: JavaException) -> None:
    assert 'bad' in x.getMessage()
@staticmethod
def c147(x: JavaException) -> None:
    assert x.getMessage() is None
@staticmethod
def c148(x: JavaException) -> None:
    assert x.getCause().getMessage() == 'y'
@staticmethod
def c149(x: NodeDef) -> None:
    assert messages_match(x, Checks.node('a', 'b').build(), any_order=True)
@staticmethod
def c150(x: NodeDef) -> None:
    assert messages_match(x, Checks.node('a', 'b').build(), ignored=[1])
@staticmethod
def c151(x: NodeDef) -> None:
    assert messages_match(x, Checks.node('a', 'b').build(), ignoring_absence=True)
@staticmethod
def c152(x: NodeDef) -> None:
    assert messages_match(x, Checks.node('a', 'b').build(), expected_only=True)
@staticmethod
def c153(x: NodeDef) -> None:
    assert not messages_match(x, Checks.node('a', 'b').build(), ignored=[1, 5])
@staticmethod
def c154(x: NodeDef) -> None:
    assert messages_match(x, Checks.node('b', 'a').putAttr('k', AttrValue.newBuilder().setI(1).build()).build(), any_order=True)
@staticmethod
def c155(x: NodeDef) -> None:
    assert x == x.getDefaultInstanceForType()
@staticmethod
def c156(x: NodeDef) -> None:
    assert x.getSerializedSize() == 6