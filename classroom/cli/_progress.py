"""A progress bar on stderr for library functions that report `(done, total)`."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


@contextmanager
def progress_bar(label: str, unit: str) -> Iterator[Callable[[float, float], None]]:
    """The bar appears with the first report, so that work with nothing to do prints nothing."""
    from tqdm import tqdm

    with ExitStack() as stack:
        bar = None

        def report(done: float, total: float) -> None:
            nonlocal bar
            if bar is None:
                bar = stack.enter_context(tqdm(desc=label, total=total or None, unit=unit, unit_scale=unit == "B"))
            bar.update(done - bar.n)

        yield report
