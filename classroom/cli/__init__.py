"""The `classroom` command. Each public module of this package defines the subcommand of its name, as `command`.

These modules import the libraries inside their functions, so that `--help` starts quickly.
"""

import importlib
import io
import pkgutil
import sys

import click


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(__path__) if not module.name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        return importlib.import_module(f"{__name__}.{cmd_name}").command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            # Without a context, click prints the one line and no usage text.
            raise click.UsageError(error.format_message()) from error
        except (ValueError, OSError) as error:
            # Every error that the three packages raise for bad input is a ValueError.
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands)
@click.version_option(package_name="voice-classroom")
def main() -> None:
    """Voice Classroom: speaking practice in Cantonese and English, and evaluation of the teaching."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
