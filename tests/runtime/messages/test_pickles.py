import copy
import multiprocessing
import pickle
import pickletools
from concurrent.futures import ProcessPoolExecutor

import cloudpickle
import pytest
from support import DATA, python

import shim
from shim import ByteString, SaverDef
from shim.com.google.protobuf import (
    Any,
    DynamicMessage,
    InvalidProtocolBufferException,
    TextFormat,
    TypeRegistry,
)
from shim.com.google.protobuf.util import JsonFormat
from shim.org.tensorflow.proto import AttrValue, ConfigProto, GraphDef

CONFIG = bytes.fromhex("0a050a016210010a050a01611002c03e01")  # keys b then a, and an unknown field


def raised(action):
    with pytest.raises(OSError) as caught:
        action()
    return caught.value


def values():
    return {
        "message": ConfigProto.parseFrom(CONFIG),
        "builder": SaverDef.newBuilder().setMaxToKeep(5),
        "old message": shim.load("0.5.0").SaverDef.parseFrom(b"\x20\x05"),
        "hidden class": shim.load("0.5.0")["tensorflow.data.Options"].getDefaultInstance(),
        "dynamic": DynamicMessage.parseFrom(SaverDef.getDescriptor(), b"\x20\x05"),
        "enum": SaverDef.CheckpointFormatVersion.V2,
        "unrecognized": SaverDef.CheckpointFormatVersion.UNRECOGNIZED,
        "case": AttrValue.ValueCase.VALUE_NOT_SET,
        "bytes": ByteString.copyFrom(b"\xff").concat(b"a"),
        "unknown": ConfigProto.parseFrom(CONFIG).getUnknownFields(),
        "descriptor": SaverDef.getDescriptor().findFieldByNumber(4),
        "parse error": raised(lambda: SaverDef.parseFrom(b"\x20\x05\x0a")),
        "text error": raised(lambda: TextFormat.parse("\n x", SaverDef)),
    }


def state(value):
    if isinstance(value, TextFormat.ParseException):
        return type(value), value.getMessage(), value.getLine()
    if isinstance(value, InvalidProtocolBufferException):
        return type(value), value.getMessage(), value.getUnfinishedMessage()
    built = value.build() if hasattr(value, "build") else value
    return type(value), built, built.toByteArray() if hasattr(built, "toByteArray") else None


@pytest.mark.parametrize("name", values())
def test_round_trips(name):
    value = values()[name]
    copies = [pickle.loads(pickle.dumps(value, protocol)) for protocol in range(6)]
    copies += [pickle.loads(cloudpickle.dumps(value)), copy.copy(value), copy.deepcopy(value)]
    assert [state(each) for each in copies] == [state(value)] * len(copies)


def test_a_copied_builder_is_separate():
    builder = GraphDef.newBuilder()
    versions = builder.getVersionsBuilder().setProducer(1)
    twin = copy.copy(builder)
    versions.setProducer(2)
    assert (twin.getVersions().getProducer(), builder.getVersions().getProducer()) == (1, 2)


@pytest.mark.parametrize("dumps", [pickle.dumps, cloudpickle.dumps])
def test_a_pickle_names_nothing_private(dumps, zoo):
    data = dumps([values(), zoo.Plain.getDefaultInstance(), zoo.Mood.WILD])
    names = [
        arg for _, arg, _ in pickletools.genops(data) if isinstance(arg, str) and "shim" in arg
    ]
    assert names and not [name for name in names if "._" in name]


def test_across_a_spawned_process(zoo):
    host = zoo.Host.newBuilder().addExtension(zoo.Old.tags, "a").build()
    sent = [*values().values(), host, zoo.Mood.WILD]
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        back = pool.submit(list, sent).result()
    assert list(map(state, back)) == list(map(state, sent))
    assert back[-2].getExtension(zoo.Old.tags) == ["a"]


def test_stored_pickles_of_format_1_still_open():
    stored = pickle.loads((DATA / "format-1" / "values.pickle").read_bytes())
    loaded = stored.pop("loaded")
    assert {name: state(value) for name, value in stored.items()} == {
        name: state(value) for name, value in values().items()
    }
    assert str(loaded) == 'id: 7\n[kept.note]: "hi"\n'


def test_stored_pickles_that_name_a_moved_module_still_open():
    stored = pickle.loads((DATA / "format-1" / "moved.pickle").read_bytes())
    assert (stored["text"], stored["text"].encode()) == ("\ufffd", b"\xff")
    assert isinstance(stored["error"], LookupError)
    assert "No type is named 'Zzz'" in str(stored["error"])
    assert stored["printer"].print(AttrValue.newBuilder().setI(3)) == '{"i":"3"}'
    stored["parser"].merge("i: 4 unknown: 5", builder := AttrValue.newBuilder())
    assert builder.getI() == 4
    assert (stored["optional"].get(), stored["optional"].hashCode()) == (-1, 0)
    assert stored["order"].compare("a", "b") < 0


def registries():
    types = TypeRegistry.newBuilder().add(GraphDef.getDescriptor()).build()
    return [types, TypeRegistry.getEmptyTypeRegistry()]


@pytest.mark.parametrize("stored", [False, True])
def test_a_type_registry_keeps_its_types(stored):
    sample = DATA / "format-1" / "registries.pickle"
    data = sample.read_bytes() if stored else pickle.dumps(registries())
    types, empty = pickle.loads(data)
    assert types.find("tensorflow.AttrValue") is AttrValue.getDescriptor()
    assert types.find("tensorflow.SaverDef") is None
    assert empty is TypeRegistry.getEmptyTypeRegistry()
    assert b"._" not in data


def test_a_printer_can_be_sent_to_a_worker():
    printer = JsonFormat.printer().usingTypeRegistry(registries()[0])
    packed = Any.pack(AttrValue.newBuilder().setI(3).build())
    assert printer.print(packed) == pickle.loads(pickle.dumps(printer)).print(packed)


def test_an_unpickled_registry_prints_what_javas_does(shim_java):
    java = shim.jvm.java_class
    graph = shim.jvm.to_java(GraphDef.getDefaultInstance()).getDescriptorForType()
    types = java("com.google.protobuf.TypeRegistry").newBuilder().add(graph).build()
    javas = java("com.google.protobuf.util.JsonFormat").printer().usingTypeRegistry(types)
    ours = pickle.loads(pickle.dumps(JsonFormat.printer().usingTypeRegistry(registries()[0])))
    packed = Any.pack(AttrValue.newBuilder().setI(3).build())
    assert ours.print(packed) == str(javas.print_(shim.jvm.to_java(packed)))


def test_a_later_format_is_refused_clearly():
    data = pickle.dumps(ByteString.EMPTY, 2).replace(b"K\x01", b"K\x09", 1)
    with pytest.raises(pickle.UnpicklingError, match="format 9.*Upgrade"):
        pickle.loads(data)


def test_a_pickle_opens_without_a_jvm_or_protoc(zoo, tmp_path):
    path = tmp_path / "plain.pickle"
    path.write_bytes(pickle.dumps(zoo.Plain.newBuilder().setAInt32(5).build()))
    code = "import pickle, sys; print(pickle.load(open(sys.argv[1], 'rb')), 'jpype' in sys.modules)"
    assert (
        python("-c", code, path, env={"SHIM_JARS": str(tmp_path)}).stdout == "a_int32: 5\n False\n"
    )


def test_the_jdks_values_of_the_second_release_still_open():
    values = pickle.loads((DATA / "format-2" / "jdk.pickle").read_bytes())
    assert (values["optional"].get(), values["text"].encode(), values["stats"].getSum()) == (
        1,
        b"a\xff",
        3,
    )
    assert (values["map"], values["list"], values["error"].getMessage()) == ({"a": 1}, [1], "boom")
