import contextlib
import os
import signal
import sys

import click


@click.command()
@click.option("--demo", is_flag=True, help="Serve a simulated school, from a data folder of its own.")
@click.option("--port", type=click.IntRange(0, 65535), help="The port. Default: the first free one from 8000.")
@click.option("--lan", is_flag=True, help="Let phones on this network in, over HTTPS.")
@click.option("--no-browser", is_flag=True, help="Do not open a browser.")
def command(demo: bool, port: int | None, lan: bool, no_browser: bool) -> None:
    """Serve the student pages and the teachers' dashboard."""
    from classroom.settings import use_demo_folder

    if demo:
        use_demo_folder()
    # The server's own arithmetic is small. Idle BLAS threads would only cost memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGTERM, lambda _number, _frame: sys.exit())
    from classroom.server import serve

    with contextlib.suppress(KeyboardInterrupt):
        serve(port=port, lan=lan, open_browser=not no_browser, say=click.echo)
