"""Draws one cell of a grid at random, as a newspaper or an app might, and says what it holds."""

from dataclasses import dataclass
from itertools import pairwise, product
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageOps

from fonts import Fonts, glyph

# The canvas also has a strip of each neighbouring cell.
CELL = 84
MARGIN = 18
CANVAS = CELL + 2 * MARGIN

Point = tuple[float, float]


@dataclass
class Label:
    """The fields are in the order of the model's outputs, as `Guess` in network.rs has them."""

    digit: int = 0
    quarter_turns: int = 0
    has_notes: bool = False
    is_handwritten: bool = False
    has_cage: bool = False
    has_mark: bool = False
    has_falling_line: bool = False
    has_rising_line: bool = False


def at(x: float, y: float) -> Point:
    """A place on the canvas, from one in the cell, whose side is 1."""
    return MARGIN + x * CELL, MARGIN + y * CELL


def around(x: float, y: float, radius: float) -> list[Point]:
    return [at(x - radius, y - radius), at(x + radius, y + radius)]


SIDES = [[at(x, -1), at(x, 2)] for x in (0, 1)] + [[at(-1, y), at(2, y)] for y in (0, 1)]


class Cell:
    """Always dark on light. Training turns some into their negatives."""

    def __init__(self, fonts: Fonts, random: Random) -> None:
        self.fonts = fonts
        self.random = random
        self.label = Label()
        self.paper = random.uniform(130, 250)
        self.contrast = self.paper * random.uniform(0.3, 1)
        self.image = Image.new("L", (CANVAS, CANVAS), self.ink(0))
        self.pen = ImageDraw.Draw(self.image)
        self.finest_detail = 0.6
        """The height of the smallest thing to be made out, which limits how much it is blurred."""

        # A pencil mark is cut out of its cell and enlarged, so it is seen with no lines round it.
        if self.chance(0.04):
            self.draw_digit(height=random.uniform(0.5, 0.62), slip=0.02)
            return
        self.draw_ground()
        if self.chance(0.83):
            self.draw_lines()
        else:
            self.draw_tiles()
        self.draw_selection()
        self.draw_rules()
        self.draw_content()
        self.draw_blemishes()

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def ink(self, least: float, most: float | None = None) -> int:
        """A grey, at a strength from 0 for the paper to 1 for the digits."""
        strength = least if most is None else self.random.uniform(least, most)
        return round(min(255, max(0, self.paper - strength * self.contrast)))

    def stamp(self, shape: Image.Image, centre: Point, height: float, ink: int) -> None:
        side = 2 * height * CELL
        size = round(side * self.random.uniform(0.82, 1.15)), round(side)
        x, y = at(*centre)
        corner = round(x - size[0] / 2), round(y - size[1] / 2)
        self.image.paste(ink, corner, shape.resize(size, Image.Resampling.BILINEAR))

    def print_font(self) -> Path:
        return self.random.choice(self.fonts.printed)

    def draw_ground(self) -> None:
        """Shaded cells, and the print on the back of the page."""
        if self.chance(0.3):
            shade = self.ink(-0.2, 0.5)
            for x, y in product((-1, 0, 1), repeat=2):
                if self.chance(0.5):
                    self.pen.rectangle([at(x, y), at(x + 1, y + 1)], fill=shade)
                    if x == y == 0:
                        self.contrast -= max(0, self.paper - shade)
                        self.paper = shade
        if self.chance(0.25):
            ink, height = self.ink(0.02, 0.16), self.random.uniform(0.15, 0.7)
            for _ in range(round(self.random.uniform(0.5, 1.5) / height)):
                sign = glyph(self.print_font(), self.random.choice("2345679aenrstS"), 2)
                centre = self.random.random(), self.random.random()
                self.stamp(ImageOps.mirror(sign), centre, height, ink)

    def draw_lines(self) -> None:
        thin = self.random.randint(1, 4), self.ink(0.08, 1.1)
        thick = self.random.randint(3, 10), self.ink(0.6, 1.5)
        for ends in SIDES:
            width, ink = thick if self.chance(0.3) else thin
            if self.chance(0.97):
                self.pen.line(ends, fill=ink, width=width)

    def draw_tiles(self) -> None:
        """Some apps have a tile for each cell, with gaps between them."""
        self.pen.rectangle([0, 0, CANVAS, CANVAS], fill=self.ink(-0.5, 1))
        half, radius = self.random.uniform(0.42, 0.49), self.random.randint(0, 14)
        bevel, width = self.ink(-0.4, 0.9), self.random.randint(0, 4)
        for x, y in product((-0.5, 0.5, 1.5), repeat=2):
            fill = self.ink(0) if x == y == 0.5 else self.ink(-0.2, 0.3)
            self.pen.rounded_rectangle(around(x, y, half), radius, fill, bevel, width)
        # A sunken tile has a shadow inside its rim, which is deeper on two sides.
        if self.chance(0.5):
            inner, slip = half - self.random.uniform(0.02, 0.08), self.random.uniform(-0.02, 0.02)
            shadow, width = self.ink(-0.4, 0.6), self.random.randint(1, 4)
            rim = around(0.5 + slip, 0.5 + slip, inner)
            self.pen.rounded_rectangle(rim, radius // 2, outline=shadow, width=width)
        for ends in SIDES:
            if self.chance(0.25):
                self.pen.line(ends, fill=self.ink(0.5, 1), width=self.random.randint(3, 10))

    def draw_selection(self) -> None:
        """An app's cursor and highlights are no part of the puzzle."""
        if self.chance(0.05):
            frame = around(0.5, 0.5, self.random.uniform(0.47, 0.54))
            self.pen.rectangle(frame, outline=self.ink(0.4, 1.1), width=self.random.randint(3, 11))
        elif self.chance(0.025):
            disc = around(0.5, 0.5, self.random.uniform(0.42, 0.49))
            self.pen.ellipse(disc, fill=self.ink(0.1, 0.45))
        elif self.chance(0.01):
            self.pen.polygon([at(0, 0), at(0.5, 0), at(0, 0.5)], fill=self.ink(0.1, 0.4))

    def draw_rules(self) -> None:
        if self.chance(0.08):
            self.draw_diagonals()
        elif self.chance(0.06):
            self.draw_cage()
        elif self.chance(0.08):
            self.label.has_mark = True
            self.random.choice([self.draw_path, self.draw_path, self.draw_edge_sign])()

    def draw_diagonals(self) -> None:
        falls, rises = self.random.choice([(True, False), (False, True)] * 2 + [(True, True)])
        self.label.has_falling_line, self.label.has_rising_line = falls, rises
        width, ink = self.random.randint(1, 4), self.ink(0.25, 0.9)
        dash = self.random.choice([1, 1, 1, 0.06, 0.1])
        if falls:
            self.draw_dashes((-0.2, -0.2), (1.2, 1.2), dash, width, ink)
        if rises:
            self.draw_dashes((-0.2, 1.2), (1.2, -0.2), dash, width, ink)

    def draw_dashes(self, start: Point, end: Point, dash: float, width: int, ink: int) -> None:
        """`dash` is the share of the line that one dash takes, so 1 gives a solid line."""
        steps = round(1 / dash)
        across, down = (end[0] - start[0]) / steps, (end[1] - start[1]) / steps
        points = [at(start[0] + n * across, start[1] + n * down) for n in range(steps + 1)]
        for ends in list(pairwise(points))[::2]:
            self.pen.line(ends, fill=ink, width=width)

    def draw_cage(self) -> None:
        self.label.has_cage = True
        self.finest_detail = 0.18
        inset, dash = self.random.uniform(0.06, 0.13), self.random.choice([1, 0.04, 0.06, 0.09])
        width, ink = self.random.randint(1, 2), self.ink(0.5, 1)
        # Where the cage has no wall, it runs on into the next cell.
        walls = self.random.sample(["left", "top", "right", "bottom"], self.random.randint(2, 3))
        # Without its sum, a solid wall is too like the rim of a tile.
        has_sum = dash == 1 or self.chance(0.4)
        if has_sum:
            walls = ["left", "top", *walls[:1]]
        left, top = (inset if wall in walls else -0.3 for wall in ("left", "top"))
        right, bottom = (1 - inset if wall in walls else 1.3 for wall in ("right", "bottom"))
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        for start, end in pairwise(corners):
            self.draw_dashes(start, end, dash, width, ink)
        if has_sum:
            height, place = self.random.uniform(0.13, 0.22), self.random.uniform(0.15, 0.24)
            self.pen.rectangle(around(place, place, height * 0.6), fill=self.ink(0))
            total = glyph(self.print_font(), str(self.random.randint(3, 30)))
            self.stamp(total, (place + 0.02, place), height, self.ink(0.6, 1))

    def draw_path(self) -> None:
        """A piece of a thermometer, an arrow or any other line through the middles of cells."""
        is_thin = self.chance(0.3)
        width = self.random.randint(2, 4) if is_thin else self.random.randint(7, 28)
        ink = self.ink(0.3, 0.7) if is_thin else self.ink(0.15, 0.45)
        sides = [(0.5, -0.5), (0.5, 1.5), (-0.5, 0.5), (1.5, 0.5)]
        corners = [(-0.5, -0.5), (1.5, -0.5), (-0.5, 1.5), (1.5, 1.5)]
        # One end leaves by a side, so that it is never a diagonal.
        first = self.random.choice(sides)
        for end in (first, self.random.choice([first, *sides, *corners])):
            self.pen.line([at(0.5, 0.5), at(*end)], fill=ink, width=width)
        self.pen.ellipse(around(0.5, 0.5, width / CELL / 2), fill=ink)
        if self.chance(0.3):
            bulb = around(0.5, 0.5, self.random.uniform(0.3, 0.42))
            self.pen.ellipse(bulb, fill=self.ink(0) if is_thin else ink, outline=ink, width=3)

    def draw_edge_sign(self) -> None:
        """A dot, an X, a V or an inequality between two cells."""
        self.finest_detail = 0.25
        for x, y in self.random.sample([(0.5, 0), (0.5, 1), (0, 0.5), (1, 0.5)], 2):
            dot = around(x, y, self.random.uniform(0.1, 0.16))
            if self.chance(0.7):
                fill = self.ink(self.random.choice([0, 1]))
                self.pen.ellipse(dot, fill=fill, outline=self.ink(1), width=2)
            else:
                self.pen.ellipse(dot, fill=self.ink(0))
                sign = glyph(self.print_font(), self.random.choice("XV<>"), 2)
                self.stamp(sign, (x, y), self.random.uniform(0.22, 0.3), self.ink(1))
            if self.chance(0.7):
                break

    def draw_content(self) -> None:
        is_ruled = self.label.has_cage or self.label.has_mark
        weights = {"digit": 54, "nothing": 90 if is_ruled else 20, "notes": 11, "hand": 13}
        match self.random.choices(list(weights), list(weights.values()))[0]:
            case "digit" if self.chance(0.04):
                self.draw_digit(height=self.random.uniform(0.23, 0.32), slip=0.015)
            case "digit":
                self.draw_digit(height=self.random.triangular(0.28, 0.82, 0.5), slip=0.04)
            case "notes":
                self.draw_notes()
            case "hand":
                self.draw_handwriting()

    def draw_digit(self, height: float, slip: float) -> None:
        self.label.digit = self.random.randint(1, 9)
        self.finest_detail = min(self.finest_detail, height)
        sign = glyph(self.print_font(), str(self.label.digit), self.random.choice([0, 0, 0, 1, 2]))
        if self.chance(0.12):
            self.label.quarter_turns = self.random.randint(1, 3)
            sign = sign.rotate(90 * self.label.quarter_turns)
        # Some papers set their digits well off the middle.
        if slip > 0.03 and 0.33 < height < 0.55 and self.chance(0.3):
            slip *= 2
        centre = self.random.gauss(0.5, slip), self.random.gauss(0.5, slip)
        self.stamp(sign, centre, height, self.ink(0.85, 1))

    def draw_notes(self) -> None:
        self.label.has_notes = True
        count = self.random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])
        digits = sorted(self.random.sample(range(1, 10), count))
        height = self.random.uniform(0.14, 0.28)
        self.finest_detail = min(self.finest_detail, height)
        step = self.random.uniform(0.25, 0.35)
        slots = [(0.5 + x * step, 0.5 + y * step) for y in (-1, 0, 1) for x in (-1, 0, 1)]
        match self.random.choice(["scattered", "scattered", "scattered", "packed", "in a row"]):
            case "scattered":
                slots = self.random.sample(slots, count)
            case "in a row" if count < 6:
                step = min(0.8 * height, 0.85 / count)
                slots = [(0.5 + (n - (count - 1) / 2) * step, 0.5) for n in range(count)]
        # Any larger, a lone note in the middle would be a digit in small print.
        if count == 1 and slots[0] == (0.5, 0.5):
            height = min(height, self.random.uniform(0.14, 0.2))
        is_by_hand = self.chance(0.15)
        font = self.random.choice(self.fonts.handwritten) if is_by_hand else self.print_font()
        ink = self.ink(0.45, 1)
        for digit, (x, y) in zip(digits, slots, strict=False):
            slip = 0.04 if is_by_hand else 0
            centre = self.random.gauss(x, slip), self.random.gauss(y, slip)
            self.stamp(glyph(font, str(digit)), centre, height, ink)

    def draw_handwriting(self) -> None:
        """A handwriting font, bent and slanted, since no two written digits are alike."""
        self.label.digit = self.random.randint(1, 9)
        self.label.is_handwritten = True
        height = self.random.uniform(0.42, 0.85)
        self.finest_detail = min(self.finest_detail, 0.7 * height)
        font = self.random.choice(self.fonts.handwritten)
        sign = glyph(font, str(self.label.digit), self.random.choice([0, 0, 1]))
        sign = self.bent(sign).rotate(self.random.gauss(-4, 8), Image.Resampling.BILINEAR)
        centre = self.random.gauss(0.5, 0.06), self.random.gauss(0.5, 0.06)
        self.stamp(sign, centre, height, self.ink(0.4, 1))

    def bent(self, sign: Image.Image) -> Image.Image:
        step = sign.width // 4
        moved = {
            (x, y): (self.random.gauss(x, 4.5), self.random.gauss(y, 4.5))
            for x, y in product(range(0, sign.width + 1, step), repeat=2)
        }
        mesh = []
        for x, y in product(range(0, sign.width, step), repeat=2):
            corners = [(x, y), (x, y + step), (x + step, y + step), (x + step, y)]
            source = [value for corner in corners for value in moved[corner]]
            mesh.append(((x, y, x + step, y + step), source))
        return sign.transform(sign.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)

    def draw_blemishes(self) -> None:
        """Specks of dirt, gaps in the ink, creases and the glare on a screen."""
        for _ in range(self.random.choice([0] * 8 + [1, 2])):
            place, radius = (self.random.random(), self.random.random()), self.random.random() / 28
            self.pen.ellipse(around(*place, radius), fill=self.ink(-0.1, 0.8))
        if self.chance(0.07):
            ends = [(-0.3, self.random.random()), (1.3, self.random.random())]
            if self.chance(0.5):
                ends = [(y, x) for x, y in ends]
            crease = Image.new("L", self.image.size)
            strength, width = self.random.randint(8, 55), self.random.choice([1, 2, 4, 9, 25])
            ImageDraw.Draw(crease).line([at(*end) for end in ends], fill=strength, width=width)
            self.image.paste(self.random.choice([self.ink(1), 255]), mask=crease)
