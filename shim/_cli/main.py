"""The entry point: it gathers the commands, and turns errors into one line and a status."""

from __future__ import annotations

import errno
import io
import os
import sys
import traceback
from contextlib import suppress
from typing import Any

import click

from .. import __version__
from .._port.model.problems import CannotPort
from .._runtime.api import SchemaError
from .._urls import scrubbed
from ..conformance import InputError
from ..conformance._files import CannotRun
from ..jvm import JavaUnavailable
from . import (
    checking,
    comparing,
    compatibility,
    fuzzing,
    java,
    learning,
    output,
    porting,
    producing,
    teaching,
)
from .interrupts import end_on_interrupt, status_of
from .options import examples
from .report_files import report_failure

_ARGUMENTS = "arguments"
_CLOSED_PIPE = 141  # as a shell reports that signal
_FORESEEN = (CannotRun, CannotPort, InputError, SchemaError, JavaUnavailable, OSError, MemoryError)
_CLICKS_OWN = (click.ClickException, click.exceptions.Exit)


class _Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_ARGUMENTS] = [part for word in args for part in (word, word.partition("=")[2])]
        try:
            return super().parse_args(ctx, args)
        except click.ClickException as error:
            raise _without_secrets(ctx, error) from None
        except OSError as error:  # in writing the help
            ctx.exit(_failed(ctx, error))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except _CLICKS_OWN as error:
            if isinstance(error, click.ClickException):
                with suppress(OSError):
                    report_failure(ctx, _without_secrets(ctx, error).format_message())
            raise
        except KeyboardInterrupt as interrupt:
            status = status_of(interrupt)
        except Exception as error:  # Python and click would exit with 1, which is a verdict
            status = _failed(ctx, error)
        ctx.exit(status)


def _without_secrets(ctx: click.Context, error: click.ClickException) -> click.ClickException:
    """click quotes the arguments that it refuses."""
    vars(error)["message"] = scrubbed(error.message, ctx.meta[_ARGUMENTS])
    return error


def _failed(ctx: click.Context, error: Exception) -> int:
    try:
        sys.stdout.flush()
    except OSError:  # or Python would try again as it exits, and change the status
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # On Windows, writing to a closed pipe gives EINVAL.
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    if isinstance(error, BrokenPipeError) or (is_invalid and os.name == "nt"):
        return _CLOSED_PIPE
    cause = scrubbed(_explained(error), ctx.meta[_ARGUMENTS])
    with suppress(OSError):
        report_failure(ctx, cause)
    with suppress(OSError):
        if not isinstance(error, _FORESEEN):
            lines = traceback.format_exception(error)
            sys.stderr.write(scrubbed("".join(lines), ctx.meta[_ARGUMENTS]))
        output.warn(cause, "error")
    return 2


def _explained(error: BaseException) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    if isinstance(error, MemoryError):
        return "there is not enough memory"
    if isinstance(error, _FORESEEN):
        troubles = error.troubles if isinstance(error, InputError) else ()
        return "\n".join([str(error), *(trouble.describe() for trouble in troubles)])
    return f"shim itself failed, which says nothing about the data: {type(error).__name__}: {error}"


def _show_version(context: click.Context, _: click.Parameter, is_wanted: bool) -> None:
    if is_wanted:
        from .._runtime.api import IS_COMPILED

        click.echo(
            f"protoshim, version {__version__} ({'compiled' if IS_COMPILED else 'interpreted'})"
        )
        context.exit()


@click.group(
    cls=_Group,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 80},
    commands=[
        java.demo,
        porting.port,
        checking.check,
        comparing.diff,
        compatibility.compat,
        producing.convert,
        learning.learn,
        teaching.explain,
        teaching.trace,
        teaching.api,
        producing.generate,
        producing.vectors,
        fuzzing.fuzz,
        java.jars,
    ],
    epilog=examples(
        "shim demo",
        "shim port Tool.java -o out --prove",
        "shim check my_model/saved_model.pb",
        "shim learn",
    ),
)
@click.option(
    "--version",
    is_flag=True,
    expose_value=False,
    is_eager=True,
    callback=_show_version,
    help="Show the version, and whether it is compiled.",
)
def cli() -> None:
    """Java's protobuf builder API in Python, checked against the real Java classes."""


def main() -> None:
    if sys.stdout is None:
        sys.exit(_CLOSED_PIPE)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
        if isinstance(sys.stdout.buffer, io.FileIO):  # unbuffered, it would ignore a short write
            encoding, errors = sys.stdout.encoding, sys.stdout.errors
            sys.stdout = open(1, "w", 1, encoding, errors, closefd=False)  # noqa: SIM115
    if sys.argv[1:2] != ["trace"]:  # whose script may have its own use for Ctrl-C
        end_on_interrupt()
    cli(prog_name="shim")
