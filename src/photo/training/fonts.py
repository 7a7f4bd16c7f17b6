"""Fetches the fonts that fonts.txt lists, and draws their signs."""

import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

# A glyph is kept on a square of this side, on which the font's 8 is half as high.
GLYPH_SIDE = 128


@dataclass(frozen=True)
class Fonts:
    printed: list[Path]
    handwritten: list[Path]


def fetch(folder: Path) -> Fonts:
    """Unpacks Debian's packages into the folder, unless they are there. Nothing is installed."""
    files: dict[str, list[Path]] = {"print": [], "hand": []}
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
        if line.startswith("#"):
            continue
        use, package, _licence, pattern = line.split()
        unpacked = folder / package
        if not unpacked.exists():
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["apt-get", "download", "-qq", package], cwd=folder, check=True)
            [archive] = folder.glob(f"{package}_*.deb")
            subprocess.run(["dpkg", "--extract", archive, unpacked], check=True)
        by_name = {path.stem: path for path in sorted(unpacked.rglob("*.[ot]tf"))}
        chosen = [path for name, path in by_name.items() if re.fullmatch(pattern, name)]
        if not chosen:
            raise FileNotFoundError(f"{package} has no font like {pattern}")
        files[use] += chosen
    return Fonts(printed=files["print"], handwritten=files["hand"])


@cache
def glyph(path: Path, text: str, thickening: int = 0) -> Image.Image:
    """White on black, in the middle of its square."""
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("8")
    font = ImageFont.truetype(path, round(100 * GLYPH_SIDE / 2 / (bottom - top)))
    _, top, _, bottom = font.getbbox("8")
    corner = (GLYPH_SIDE - font.getlength(text)) / 2, (GLYPH_SIDE - top - bottom) / 2
    image = Image.new("L", (GLYPH_SIDE, GLYPH_SIDE))
    ImageDraw.Draw(image).text(corner, text, fill=255, font=font, stroke_width=thickening)
    return image
