"""Writes the generated files into the folder named, for packagers and readers."""

import sys
from pathlib import Path

from passage.install.xscreensaver import dialog, manual, system

if __name__ == "__main__":
    texts = {"xml": dialog.xml(), "6": manual.page(), "desktop": system.desktop_entry()}
    for suffix, text in texts.items():
        Path(sys.argv[1], f"passage.{suffix}").write_text(text, "utf-8")
