"""The ``kortdomino`` command. Its flags are public; its Python code is not."""

import sys
from importlib.util import find_spec

__all__: list[str] = []


def main() -> None:
    if not (find_spec("click") and find_spec("rich")):
        sys.exit(
            "The kortdomino command needs the 'cli' extra. "
            "Install it with: pip install click rich (or, in a clone: pip install '.[cli]')"
        )
    # Imported late, because it cannot be without the extra.
    from kortdomino.cli._app import run

    sys.exit(run(sys.argv[1:]))
