"""`shim port`."""

from __future__ import annotations

import tempfile
from keyword import iskeyword
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from . import output
from .java_options import announce_build, jars_of, java_options
from .options import EXISTING_FILE, examples, include_option, json_option, release_choice

if TYPE_CHECKING:
    from .._port.porting import Port
    from .._port.projects.project import Project
    from .._port.proof.report import Proof

_ONLY_WITH_PROVE = ("python", "workdir", "main", "stdin", "html")


class _WithProgramArguments(click.Command):
    """Click would add what follows `--` to the sources."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        at = args.index("--") if "--" in args else len(args)
        rest = super().parse_args(ctx, args[:at])
        ctx.params["arguments"] = args[at + 1 :]
        return rest


def _package_name(ctx: click.Context, option: click.Parameter, name: str | None) -> str | None:
    from .._port.back.layout import TESTS
    from .._port.back.namespace import TAKEN_PACKAGES

    if name is not None and not (name.isascii() and name.isidentifier() and not iskeyword(name)):
        raise click.BadParameter(f"Python cannot import {name!r}. Use a name such as my_library.")
    if name in (*TAKEN_PACKAGES, TESTS):
        raise click.BadParameter(f"{name} would hide another package, or be hidden by it.")
    return name


def _project_in(sources: tuple[str, ...], options: dict[str, Any], scratch: Path) -> Project | None:
    """With no sources, the first of `--maven` is what to port."""
    from .._port.projects.project import read_project
    from ..jvm._builds.asking import tool_of

    if not sources:
        if not options["maven"]:
            raise click.UsageError("Name .java files, folders or a project, or pass --maven G:A:V.")
        sources, options["maven"] = options["maven"][:1], options["maven"][1:]
    elif options["no_build"] or not any(map(tool_of, sources)):
        return None
    if sources[1:]:
        raise click.UsageError("Name a Maven or Gradle project alone, or pass --no-build.")
    announce_build(sources[0])
    project = read_project(sources[0], scratch)
    if failure := project.build.failure:
        output.warn(f"the build fails, so what it generates may be missing:\n{failure}")
    return project


def _ported(
    sources: tuple[str, ...], project: Project | None, options: dict[str, Any], scratch: Path
) -> Port:
    from .._port import porting
    from .._port.front.sources import read_sources
    from .._port.outside.ways import Asked
    from .._port.projects.libraries import PortedLibrary, read_library
    from .._port.targets import Given, targets
    from ..jvm._class_path import entries_of

    jars = jars_of(options["jar"], options["maven"])
    own = project.sources if project else read_sources(sources)
    entries = [*(project.jars if project else ()), *jars.entries]
    libraries: list[PortedLibrary] = []
    for wanted in options["port_library"]:
        class_path = [path for entry in entries for path in entries_of(entry)]
        others = [source for library in libraries for source in library.sources]
        library, jar = read_library(wanted, class_path, [*own, *others], scratch)
        libraries.append(library)
        entries.append(str(jar))
    given = Given(
        options["release"],
        options["proto"],
        options["include"],
        entries,
        jars.named,
        project.generated if project else (),
        own,
        is_project=bool(project),
    )
    earlier = (
        options["python"] if options["python"] and options["python"].is_dir() else options["out"]
    )
    asked = Asked(options["bridge"], options["replacements"], earlier and Path(earlier))
    package = options["package"] or ""
    has_scripts = bool(project or package)
    return porting.port(own, targets(given), scratch, None, has_scripts, asked, libraries, package)


def _saved(ported: Port, project: Project | None, out: Path, force: bool) -> list[Path]:
    from .._port import saving
    from .._port.projects import packaging

    written = saving.save(ported, out, force)
    is_project = project or ported.target.package
    for path in packaging.finish(project, ported.translation, out, force) if is_project else ():
        output.warn(
            f"{path} differs from the project's copy, and was kept. --force replaces it", "note"
        )
    return written


def _status(proof: Proof | None, is_whole: bool) -> int:
    if proof is None or not is_whole:
        return 0 if is_whole else 1
    methods, tests = ({each.status for each in x} for x in (proof.methods, proof.tests))
    if "differs" in methods | tests:
        return 1
    is_shown = methods & {"proved", "partly"} or "agrees" in tests
    is_hindered = any(run.obstacle for run in proof.runs) or any(
        test.status == "not run" and not test.method for test in proof.tests
    )
    return 0 if is_shown and not is_hindered else 2


@click.command(
    cls=_WithProgramArguments,
    epilog=examples(
        "shim port my-project -o out --prove",
        "shim port my-project -o out --package parcels",
        "shim port my-project -o out --port-library org.locationtech.jts:jts-core --bridge",
        "shim port PruneGraph.java -o out",
        "shim port src/main/java --proto parcel.proto -o out --prove -- in.csv out.pb",
        "shim port PruneGraph.java --prove --python mine.py",
    ),
)
@click.argument("sources", nargs=-1, type=click.Path(exists=True), metavar="SOURCES... [-- ARGS]")
@click.option("-o", "--out", type=click.Path(file_okay=False), help="The folder for the Python.")
@click.option(
    "--package",
    metavar="NAME",
    callback=_package_name,
    help="Make a Python library of this name, with modules and members in snake_case.",
)
@click.option("--no-build", is_flag=True, help="Take a project's folder as plain sources.")
@click.option("--force", is_flag=True, help="Overwrite files that have been edited.")
@java_options
@click.option("--proto", multiple=True, type=EXISTING_FILE, help="Your own .proto file.")
@include_option
@click.option(
    "--release",
    type=release_choice,
    help="TF Java's [default: the first with which it compiles], or for your own schema "
    "protobuf-java's.",
)
@click.option(
    "--port-library",
    multiple=True,
    metavar="GROUP:ARTIFACT",
    help="Port this dependency too, from its sources jar, as far as it is used.",
)
@click.option(
    "--replacements",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your own Python for some methods and classes [default: that of the last port].",
)
@click.option(
    "--skeleton",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a file of replacements for what is missing, to fill in.",
)
@click.option("--bridge", is_flag=True, help="Call what is still missing in the JVM.")
@click.option("--prove", is_flag=True, help="Run the Java and the Python, and compare them.")
@click.option(
    "--python",
    type=click.Path(exists=True, path_type=Path),
    help="Prove this file or folder, and write nothing.",
)
@click.option(
    "--workdir",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of which each side gets a copy [default: the current one].",
)
@click.option("--main", metavar="CLASS", help="The class to run [default: each with a main].")
@click.option(
    "--stdin",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Standard input for both sides.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 1e6, min_open=True),
    default=300,
    metavar="SECONDS",
    help="For each run [default: 300].",
)
@click.option(
    "--html",
    type=click.Path(dir_okay=False),
    help="Write a page with the Java beside its Python, and what was proved.",
)
@json_option
def port(
    sources: tuple[str, ...], out: str | None, prove: bool, arguments: list[str], **options: Any
) -> int:
    """Translate a Java program to Python, and prove it by running both.

    SOURCES are .java files or folders, or a Maven or Gradle project, whose build is then run. With
    none, --maven names an artifact whose sources to port. Nothing else runs without --prove, which
    runs the tests and passes ARGS to main.

    Exits with 1 if something is untranslated or differs, and with 2 if there is no verdict.
    """
    from .._output import atomic_output
    from .._port import saving
    from .._port.back.skeleton import write_skeleton
    from .._port.proof import page, proving
    from ..jvm._machine import jdk_version
    from . import port_reports

    needless = [f"--{name}" for name in _ONLY_WITH_PROVE if options[name]]
    if (needless or arguments) and not prove:
        raise click.UsageError(f"{next(iter(needless), 'ARGS')} is for --prove.")
    if (by_hand := options["python"]) and out:
        raise click.UsageError("--python writes nothing, so leave out -o.")
    if (skeleton := options["skeleton"]) and skeleton.exists():
        raise click.UsageError(f"{skeleton} is there already. Name a new file for --skeleton.")
    with tempfile.TemporaryDirectory(prefix="shim-port-") as name:
        project = _project_in(sources, options, Path(name))
        ported = _ported(sources, project, options | {"out": out}, Path(name))
        if skeleton:
            with atomic_output(skeleton) as file:
                file.write(write_skeleton(ported.translation).encode())
        written = _saved(ported, project, Path(out), options["force"]) if out else []
        left_over = saving.left_over(Path(out), written) if out else []
        if not (options["as_json"] or by_hand):
            port_reports.say_translation(ported, written, out)
            for path in left_over:
                output.say(f"{path} is from an earlier port: its class is not among these files.")
        settings = (options[key] for key in ("main", "stdin", "timeout"))
        request = proving.Request(arguments, options["workdir"] or Path(), by_hand, *settings)
        proof = proving.prove(ported, project, request, Path(name)) if prove else None
        if proof and options["html"]:
            page.write(proof, options["html"])
    failures = [] if by_hand else ported.translation.failures
    java = f"JDK {jdk_version()} with {ported.target.description}"
    if options["as_json"]:
        output.print_json(
            {
                "release": ported.target.release,
                "java": java,
                "files": list(map(str, written)),
                "left_over": list(map(str, left_over)),
                **port_reports.translation_json(ported, failures),
                **(proof.as_json() if proof else {}),
            }
        )
    elif proof:
        port_reports.say_proof(proof, java)
        if not ported.target.is_modelled and any(x.status == "differs" for x in proof.methods):
            output.warn(
                f"the shim follows release {ported.target.release}, our nearest to "
                f"{ported.target.description}. A difference may be one between those two",
                "note",
            )
    return _status(proof, not failures)
