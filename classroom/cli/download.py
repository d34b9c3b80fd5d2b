"""`classroom download`: install models."""

from pathlib import Path

import click

from classroom.cli._progress import progress_bar


@click.command()
@click.argument("names", nargs=-1)
@click.option(
    "--from",
    "source",
    type=click.Path(exists=True, path_type=Path),
    help="Copy from this folder (or zip archive, for Vosk and syllables) instead of the internet.",
)
@click.option("--list", "listing", is_flag=True, help="Show every model, and whether it is installed.")
@click.option("--remove", "removing", is_flag=True, help="Delete the named models.")
def command(names: tuple[str, ...], source: Path | None, listing: bool, removing: bool) -> None:
    """Download the default models, or those in NAMES. An interrupted download resumes, and files are verified.

    For a machine without the internet, carry over the folder that this command prints and give it to --from.
    """
    from speech.downloads import MODELS, is_installed, models_home
    from speech.downloads.install import install, remove

    if listing:
        for model in MODELS.values():
            size = f"{model.megabytes} MB" if model.location else "from a folder"
            click.echo(f"{model.name:24}{'installed' if is_installed(model.name) else size:15}{model.purpose}")
        return
    if len(names) == 1 and names[0] not in MODELS and Path(names[0]).is_dir():
        source = Path(names[0])
        names = ()
    for name in names:
        if name not in MODELS:
            raise click.UsageError(f"There is no model or folder {name!r}. The models are {', '.join(MODELS)}.")
    if removing:
        if not names:
            raise click.UsageError("Name the models to remove.")
        for name in names:
            remove(name)
        return
    chosen = names or [
        model.name for model in MODELS.values() if model.default or (source and (source / model.name).is_dir())
    ]
    for name in chosen:
        with progress_bar(name, "B") as progress:
            install(name, source, progress)
    if "whisper-base" in chosen:
        from speech import encoder

        encoder.prepare()
    click.echo(f"The models are ready in {models_home()}")
