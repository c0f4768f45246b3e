"""`shim demo` and `shim jars`."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from .._loading.loading import load
from .._runtime.api import dialects, pools
from ..jvm import _jars, java_class
from ..jvm._machine import jdk_version
from ..jvm._values import java_bytes
from . import output
from .options import examples

_SAMPLE = Path(__file__).with_name("data") / "model.ckpt.meta"  # written by TensorFlow 2.22
Classes = Callable[[str], Any]


def _five_messages(cls: Classes) -> dict[str, Any]:
    """Runs as it stands on our classes and on Java's."""
    watch = cls("DebugTensorWatch").newBuilder().setNodeName("loss").setOutputSlot(-1)
    watch.addDebugOps("DebugNanCount").addDebugUrls("file:///tmp/dump")
    device = cls("DebuggedDevice").newBuilder().setDeviceName("/device:CPU:0").setDeviceId(300)
    graph = cls("DebuggedGraph").newBuilder().setGraphId("g1").addInstrumentedOps("MatMul")
    saver = cls("SaverDef").newBuilder().setRestoreOpName("save/restore_all").setMaxToKeep(5)
    saver.setKeepCheckpointEveryNHours(0.5).setVersion(cls("SaverDef").CheckpointFormatVersion.V2)
    options = cls("DebugOptions").newBuilder().addDebugTensorWatchOpts(watch).setGlobalStep(7)
    builders = {"DebugTensorWatch": watch, "DebugOptions": options, "DebuggedDevice": device}
    builders |= {"DebuggedGraph": graph, "SaverDef": saver}
    return {name: builder.build() for name, builder in builders.items()}


def _rewritten(cls: Classes, data: Any) -> Any:
    builder = cls("MetaGraphDef").parseFrom(data).toBuilder()
    builder.getSaverDefBuilder().setMaxToKeep(10)
    for node in builder.getGraphDefBuilder().getNodeBuilderList():
        node.setDevice("/cpu:0")
    return builder.build()


def _side_by_side(title: str, ours: bytes, javas: bytes) -> bool:
    verdict = "identical" if ours == javas else "different"
    mark = output.styled(verdict, fg=output.VERDICT_COLOURS[verdict], bold=True)
    click.echo(f"\n{output.styled(title, bold=True)}, {len(ours):,} bytes: {mark}")
    size = max(len(ours), len(javas))
    for at in range(0, min(size, 72), 12):
        left, right = ours[at : at + 12], javas[at : at + 12]
        output.say(f"  {left.hex(' '):<35}  {'=' if left == right else '!'}  {right.hex(' ')}")
    if size > 72:
        output.say(f"  ... {size - 72:,} more")
    return ours == javas


@click.command(epilog=examples("shim demo", "shim demo --release 0.5.0"))
@click.option(
    "--release",
    default="1.1.0",
    type=click.Choice(list(pools.TENSORFLOW)),
    help="TF Java's. [default: 1.1.0]",
)
def demo(release: str) -> int:
    """Build messages in Python and in real Java, and compare the bytes."""
    ours: Classes = load(release).__getitem__

    def javas(name: str) -> Any:
        return java_class(ours(name))

    sides = [_five_messages(ours), _five_messages(javas)]
    data, title = _SAMPLE.read_bytes(), f"{_SAMPLE.name} from TensorFlow, edited"
    sides[0][title], sides[1][title] = _rewritten(ours, data), _rewritten(javas, java_bytes(data))
    output.say(f"  {'Python (protoshim)':<38}  TF Java {release} on JDK {jdk_version()}")
    agreed = [_side_by_side(n, *(bytes(side[n].toByteArray()) for side in sides)) for n in sides[0]]
    output.say(f"\n{sum(agreed)} of {len(agreed)} agree byte for byte.")
    return int(not all(agreed))


@click.command(
    epilog=examples(
        "shim jars", "shim jars --copy-to offline/    # then, elsewhere: SHIM_JARS=offline/"
    )
)
@click.option(
    "--copy-to",
    type=click.Path(file_okay=False, path_type=Path),
    help="Copy them into this folder too.",
)
@click.option(
    "--classpath", type=click.Choice(_jars.RELEASES), help="Print only this release's class path."
)
def jars(copy_to: Path | None, classpath: str | None) -> int:
    """Fetch, verify and list the pinned jars and protoc."""
    if classpath:
        output.say(os.pathsep.join(map(str, _jars.class_path(classpath))))
        return 0
    groups = {
        group: _jars.jars_of(group)
        for group in (*_jars.RELEASES, _jars.SPARE, _jars.GRPC, _jars.ASM)
    }
    groups["protoc"] = [
        _jars.protoc_artifact(release) for release in (*dialects.RUNTIMES, _jars.GRPC)
    ]
    for group, artifacts in groups.items():
        output.say(group)
        for artifact in artifacts:
            path = _jars.obtain(artifact)
            output.say(f"  {artifact.coordinates:<58}  sha256 {artifact.sha256[:10]}")
            if copy_to and copy_to.resolve() != path.parent.resolve():
                copy_to.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy_to)
    output.say(f"All verified, in {os.environ.get('SHIM_JARS') or path.parent}")
    return 0
