"""Works KiCad 6's schematic editor through xdotool, since it has no command line. Needs an X display of its own."""
import json
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, Iterator

PATIENCE_SECONDS = 120
POLL_SECONDS = 2
MAIN_WINDOW = "Schematic Editor"
MENU_ERC = "alt+i Home Return"
MENU_EXPORT_NETLIST = "alt+f End Up Up Up Up Up Right Down Return"
MENU_PLOT = "alt+f End Up Return"
PLOT_SETTINGS = {"format": 5, "color": True, "background_color": True, "color_theme": "_builtin_default"}  # 5 is SVG.
# The ERC dialog's Save button has no key, so it is clicked: this far from the dialog's bottom right corner.
SAVE_BUTTON_INSET = (53, 77)


def xdotool(*arguments: object) -> str:
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def window(title: str) -> str:
    return xdotool("search", "--onlyvisible", "--limit", 1, "--name", title)


def repeat(action: Callable[[], object], until: Callable[[], object], waiting_for: str) -> None:
    """Input that arrives while the editor is busy is lost, so each step is repeated until it shows its effect."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not until():
        if time.monotonic() > deadline:
            raise SystemExit(f"eeschema: gave up waiting for {waiting_for} (these steps are written for KiCad 6)")
        action()
        time.sleep(POLL_SECONDS)


def press(title: str, keys: str) -> None:
    if found := window(title):
        xdotool("mousemove", "--window", found, 100, 100, "windowfocus", "--sync", found, "key", *keys.split())


def open_dialog(parent: str, keys: str, title: str) -> None:
    repeat(lambda: press(parent, keys), lambda: window(title), f"the window '{title}'")


def close_dialog(title: str) -> None:
    repeat(lambda: press(title, "Escape"), lambda: not window(title), f"'{title}' to close")


def confirm(title: str, output: Path) -> None:
    repeat(lambda: press(title, "Return"), output.exists, str(output))


class Editor:
    """An open schematic. Each method leaves its file beside the schematic, and returns the path."""

    def __init__(self, schematic: Path) -> None:
        self.schematic = schematic

    def run_erc(self) -> Path:
        dialog, report = "Electrical Rules Checker", self.schematic.with_name("ERC.rpt")
        open_dialog(MAIN_WINDOW, MENU_ERC, dialog)
        press(dialog, "Return")
        geometry = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", window(dialog)).split())
        x, y = int(geometry["WIDTH"]) - SAVE_BUTTON_INSET[0], int(geometry["HEIGHT"]) - SAVE_BUTTON_INSET[1]
        repeat(lambda: xdotool("mousemove", "--window", window(dialog), x, y, "click", 1),
               lambda: window("Save Report"), "ERC to finish")
        confirm("Save Report", report)
        close_dialog(dialog)
        return report

    def export_netlist(self) -> Path:
        netlist = self.schematic.with_suffix(".net")
        open_dialog(MAIN_WINDOW, MENU_EXPORT_NETLIST, "Export Netlist")
        open_dialog("Export Netlist", "Return", "Save Netlist")
        confirm("Save Netlist", netlist)
        return netlist

    def plot_svg(self) -> Path:
        dialog, picture = "Plot Schematic Options", self.schematic.with_suffix(".svg")
        open_dialog(MAIN_WINDOW, MENU_PLOT, dialog)
        confirm(dialog, picture)
        close_dialog(dialog)
        return picture


@contextmanager
def editing(schematic: Path) -> Iterator[Editor]:
    """Opens the editor with fresh settings, so that it asks no first-run questions and leaves the user's alone."""
    with tempfile.TemporaryDirectory() as home:
        settings = Path(home) / "6.0"
        settings.mkdir()
        for table in Path("/usr/share/kicad/template").glob("*-lib-table"):
            shutil.copy(table, settings)
        (settings / "kicad_common.json").write_text("{}")
        (settings / "eeschema.json").write_text(json.dumps({"meta": {"version": 1}, "plot": PLOT_SETTINGS}))
        environment = {**os.environ, "KICAD_CONFIG_HOME": home, "HOME": home, "XDG_RUNTIME_DIR": home, "TMPDIR": home,
                       "GDK_BACKEND": "x11", "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
        with subprocess.Popen(["eeschema", schematic.resolve()], cwd=schematic.parent, env=environment,
                              stderr=subprocess.DEVNULL) as process:
            try:
                repeat(lambda: None, lambda: window(f"{schematic.stem}.*{MAIN_WINDOW}"), "the schematic to open")
                yield Editor(schematic)
            finally:
                process.kill()
