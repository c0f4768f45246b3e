"""The entry point: it gathers the commands, and turns errors into one line and a status."""

from __future__ import annotations

import io
import os
import sys
from contextlib import suppress

import click

from .. import __version__
from .._runtime.schema.specs import SchemaError
from ..conformance import InputError
from ..jvm import JavaUnavailable
from . import comparing, fuzzing, java, output, producing, teaching
from .junit import Case, write_junit
from .options import CannotRun, examples

_CLOSED_PIPE, _INTERRUPTED = 141, 130  # as a shell reports those signals


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> object:
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:  # here, since click would turn it into the status of a difference
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            status = _CLOSED_PIPE
        except KeyboardInterrupt:
            status = _INTERRUPTED
        except (CannotRun, InputError, SchemaError, JavaUnavailable, OSError, MemoryError) as error:
            output.warn(_explained(error), "error")
            if junit := ctx.meta.get("junit"):  # so that CI does not show an earlier report
                name = f"shim {ctx.invoked_subcommand}"
                with suppress(OSError):
                    write_junit(junit, name, [Case(name, "", "error", _explained(error))])
            status = 2
        ctx.exit(status)


def _explained(error: BaseException) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return "there is not enough memory" if isinstance(error, MemoryError) else str(error)


@click.group(
    cls=_Group,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 80},
    commands=[
        java.demo,
        comparing.check,
        comparing.diff,
        producing.convert,
        teaching.explain,
        teaching.trace,
        teaching.api,
        producing.generate,
        producing.vectors,
        fuzzing.fuzz,
        java.jars,
    ],
    epilog=examples("shim demo", "shim check my_model/saved_model.pb", "shim api SaverDef"),
)
@click.version_option(__version__, prog_name="protoshim")
def cli() -> None:
    """Java's protobuf builder API in Python, checked against the real Java classes."""


def main() -> None:
    if sys.stdout is None:
        sys.exit(_CLOSED_PIPE)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    cli(prog_name="shim")
