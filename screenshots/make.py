"""Draws every pane from a real run of the demo. Run it with `uv run python screenshots/make.py`.

The pictures need the Fira Code font (Debian: fonts-firacode).
"""

import asyncio
import os
import sys
import tempfile
from pathlib import Path

import resvg_py

from doceval_tui.workspace.project import Project
from doceval_tui.workspace.runs import execute_run
from doceval_tui.workspace.samples import prepare_demo

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parent / "tests"))
from support.app import Driver, driving  # noqa: E402

SIZES = {"": (160, 48), "-small": (80, 24)}
# Each picture, and the keys that lead to it from the one before. Text in angle brackets is typed whole.
TOUR = {
    "effects": [],
    "heat-map": ["v", "v"],
    "graph": ["1", "h", *"jjjjjj", "l", *"jjjj"],
    "questions": ["2", "h", *"jj", "l"],
    "try": ["enter", "space", "j", "j", "space", "space", "r", "<For contractors, it is $75 a day.>"],
    "runs": ["escape", "3"],
    "launch": ["n"],
    "failures": ["escape", "4", "slash", "<diagnosis=neighbouring_row>", "enter"],
}


def save(user: Driver, name: str) -> None:
    svg = user.app.export_screenshot()
    (HERE / f"{name}.png").write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=user.app.size.width * 10)))
    print(f"{name}.png")


async def tour(project: Project, run: str) -> None:
    for suffix, size in SIZES.items():
        async with driving(project, run=run, size=size) as user:
            for name, keys in TOUR.items():
                for key in keys:
                    await (user.write(key[1:-1]) if key.startswith("<") else user.press(key))
                await user.pilot.pause(0.2)
                save(user, name + suffix)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = folder
        project = Project(Path(folder), Path("store.db"))
        asyncio.run(tour(project, execute_run(project, prepare_demo(project).id).id))


if __name__ == "__main__":
    main()
