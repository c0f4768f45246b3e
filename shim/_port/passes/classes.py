"""The bases and decorators of each class, and the members that Java supplies to a record."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ..analysis.facts import Facts
from ..analysis.forms import value_fields
from ..analysis.local_classes import must_be_one
from ..analysis.names import is_attribute
from ..library.classes import is_modelled
from ..library.conversions import may_hold_other_boxes
from ..library.inheritance import IMPLIED, MARKERS, NUMBER, check_parent, direct_parents, is_service
from ..model import nodes as n
from ..model.building import FALSE, NONE, TRUE, helper, named, string
from ..model.problems import Unsupported
from ..model.symbols import OBJECT, VOID, ClassInfo, Type, Variable, made_up
from ..model.walking import bottom_up
from ..testing import junit
from .constructors import lower_constructors
from .fields import lower_fields


def _is_base(parent: ClassInfo, facts: Facts) -> bool:
    try:
        check_parent(parent, facts.library)
    except Unsupported:  # its constructors say so
        return False
    if parent.is_own or is_service(parent, facts.library) or facts.library.outside.has(parent):
        return True
    return is_modelled(parent) and parent.name not in (*IMPLIED, *MARKERS)


def _is_only_static(cls: ClassInfo, facts: Facts) -> bool:
    is_made = any(c.method in facts.program.users for c in facts.program.constructors(cls))
    return not is_made and all(method.is_static for method in cls.methods)


def _base(parent: ClassInfo, facts: Facts) -> n.Expr:
    if parent.name == NUMBER:  # whose own class stands for Python's numbers too
        return named("java:NumberObject")
    return n.ClassRef(parent) if parent.is_own else facts.library.required(parent).expression


def _bases(cls: ClassInfo, facts: Facts) -> list[n.Expr]:
    parents = [parent for parent in direct_parents(cls) if _is_base(parent, facts)]
    # One order everywhere, since Python refuses a class whose bases disagree about it.
    parents.sort(key=lambda parent: (parent.is_interface, not parent.is_own, parent.name))
    bases = [_base(parent, facts) for parent in parents]
    if cls.kind == "enum":
        return [
            *bases,
            named("java:SimpleEnum" if cls in facts.statics.simple_enums else "java:OpenEnum"),
        ]
    if cls.kind == "record":
        return [named("java.lang:Record"), *bases]
    if any(method in facts.callables for method in cls.methods):
        return [n.Imported("typing", "Protocol")]
    superclass = next((parent for parent in parents if not parent.is_interface), None)
    if (
        cls.is_interface
        or junit.has_tests(cls)
        or _is_only_static(cls, facts)
        or (superclass and superclass.is_own)
    ):
        return bases
    if superclass is None:
        return [*[named("java.lang:Object")] * cls.has_object_base, *bases]
    methods = (method for heir in facts.program.heirs[cls] for method in heir.methods)
    has_equality = any(method.is_objects_own and method.name != "toString" for method in methods)
    is_whole = superclass.is_a("java.util.Collection", "java.util.Map") or (
        superclass.is_a("java.lang.Throwable") and not has_equality
    )
    return bases if is_whole else [*bases[:1], named("java.lang:Object"), *bases[1:]]


def _mark_of(component: Type) -> str | None:
    """What a record's `equals` and its kin need, to tell the class of a box."""
    if component.unboxed.name in ("long", "float"):
        return f"java.lang:{component.unboxed.boxed}"
    unknown = component.bound(
        {part.variable: OBJECT for part in component.parts() if part.variable}
    )
    return "java:exact" if may_hold_other_boxes(unknown, unknown) else None


def _record_members(declared: n.ClassDecl, facts: Facts) -> list[n.Stmt]:
    cls, fields = declared.cls, {field.name: field for field in declared.components}
    found: list[n.Stmt] = [
        n.MethodDecl(
            method, (), (n.Return(n.Field(n.This(cls), fields[method.name])),), made_up("self")
        )
        for method in cls.methods
        if method.name in fields
        and not method.parameters
        and method not in facts.program.methods
        and not is_attribute(method, facts.program)
    ]
    marks = {f.python: mark for f in declared.components if (mark := _mark_of(f.type))}
    if marks:
        boxes = (n.Operation(":", string(name), named(mark)) for name, mark in marks.items())
        table = Variable("_boxes", owner=cls, is_static=True, is_made_up=True, python="_boxes")
        found.append(n.FieldDecl(table, n.Display(tuple(boxes), "{}")))
    if any(field.python.strip("_") != field.name for field in declared.components):
        table = Variable("_names", owner=cls, is_static=True, is_made_up=True, python="_names")
        found.append(n.FieldDecl(table, n.Display(tuple(map(string, fields)), "()")))
    return found


def _enums_own(declared: n.ClassDecl, facts: Facts) -> Iterator[n.Stmt]:
    """Python puts an enum's interfaces first, so their methods would hide `name()`."""
    cls = declared.cls
    written = {method.python for method in cls.methods}
    above = (method for parent in cls.ancestors.values() for method in parent.methods)
    for method in (each for each in above if each.is_abstract or each.owner.is_interface):
        is_given = method.is_objects_own or any(
            o.owner.is_a("java.lang.Enum") and not o.owner.is_own for o in method.overrides
        )
        if is_given and method.python not in written:
            alias = Variable(
                method.name, owner=cls, is_static=True, is_made_up=True, python=method.python
            )
            yield n.FieldDecl(alias, n.Attribute(declared.bases[-1], method.name))


def _for_reflection(cls: ClassInfo, facts: Facts) -> Iterator[n.Stmt]:
    """What `Class.newInstance` calls. Where Java might deny it access, it is told nothing."""
    packages = facts.program.reflecting_packages
    if (
        not packages
        or cls.kind != "class"
        or cls.form == "module"
        or cls.is_local
        or cls.library
        or junit.has_tests(cls)
    ):
        return
    plain = [each.method for each in facts.program.constructors(cls) if not each.parameters]
    value = NONE
    if plain and not (cls.is_abstract or cls.is_inner):
        is_open = plain[0].is_public and cls.is_public
        if plain[0].is_private or not (is_open or packages == {cls.package}):
            return
        value = string(plain[0].python)
    elif not any(each.named.cls is cls for each in facts.program.all(n.ClassLiteral)):
        return
    yield n.FieldDecl(
        Variable("_new", owner=cls, is_static=True, is_made_up=True, python="_new"), value
    )


def _local_name(cls: ClassInfo, facts: Facts) -> Iterator[n.Stmt]:
    """javac numbers a local class, so its name cannot be told from where it stands."""
    if cls.is_local and (cls.is_a("java.lang.Throwable") or facts.program.shows_class_names):
        name = Variable(
            "_java_name", owner=cls, is_static=True, is_made_up=True, python="_java_name"
        )
        yield n.FieldDecl(name, string(cls.name))


def _dataclass(option: n.Keyword) -> n.Expr:
    return n.Apply(n.Imported("dataclasses", "dataclass"), (option, n.Keyword("eq", FALSE)))


def _as_dataclass(declared: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    """Its fields change places, since their order is that of the arguments."""
    components = tuple(value_fields(declared.cls, facts) or ())
    fields = {x.variable: x for x in declared.members if isinstance(x, n.FieldDecl)}
    ordered = (fields[each] for each in components)
    members = tuple(
        next(ordered) if isinstance(x, n.FieldDecl) and x.variable in components else x
        for x in declared.members
    )
    decorators = (_dataclass(n.Keyword("frozen", TRUE)),)
    return replace(declared, members=members, components=components, decorators=decorators)


def _without_absorbed(declared: n.ClassDecl) -> n.ClassDecl:
    """A getter that has become an attribute leaves its Javadoc to the field."""
    methods = [x for x in declared.members if isinstance(x, n.MethodDecl)]
    gone = {x for x in methods if x.method.is_absorbed}
    docs = {x.method.attribute: x.doc for x in methods if x.method.returns != VOID and x.doc}
    members = (
        replace(x, doc=x.doc or docs.get(x.variable, ())) if isinstance(x, n.FieldDecl) else x
        for x in declared.members
        if x not in gone
    )
    return replace(declared, members=tuple(members))


def _lower_class(declared: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    declared = replace(declared, bases=tuple(_bases(declared.cls, facts)))
    declared = replace(
        declared,
        members=(
            *declared.members,
            *_for_reflection(declared.cls, facts),
            *_local_name(declared.cls, facts),
        ),
    )
    if declared.cls.kind == "enum":
        return replace(declared, members=(*declared.members, *_enums_own(declared, facts)))
    if declared.cls.form == "dataclass":
        return _as_dataclass(declared, facts)
    if declared.cls.kind != "record":
        return declared
    methods = (member.method for member in declared.members if isinstance(member, n.MethodDecl))
    sets_fields = any(method.python == "__init__" for method in methods)
    decorator = _dataclass(n.Keyword("init", FALSE) if sets_fields else n.Keyword("frozen", TRUE))
    return replace(
        declared,
        members=(*declared.members, *_record_members(declared, facts)),
        decorators=(decorator,),
    )


def lower_classes(tree: n.ClassDecl, facts: Facts) -> n.ClassDecl:
    def lowered(node: n.Node) -> n.Node:
        if not isinstance(node, n.ClassDecl):
            return node
        node = _lower_class(
            lower_fields(lower_constructors(_without_absorbed(node), facts), facts), facts
        )
        if must_be_one(node.cls, facts.program):
            once = helper("java:made_once", string(node.cls.name))
            return replace(node, decorators=(once, *node.decorators))
        return node

    return bottom_up(tree, lowered)
