"""Turns a drawn cell into what the model sees of it in a photo or a screenshot."""

import io
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cells import CANVAS, CELL, Cell

# The model sees the cell and a little more, as `Board::glimpse` in board.rs gives it.
VIEW = 96
SIDE = 32


def capture(cell: Cell, random: Random) -> NDArray[np.uint8]:
    is_photo = random.random() < 0.7
    image = misplaced(cell.image, random, error=random.choice([0.6, 1, 1.4]) if is_photo else 0.4)
    if is_photo:
        image = blurred(image, random, most=min(5.6, 0.14 * CELL * cell.finest_detail))
    # The smallest thing in the cell is at least six pixels high.
    fewest = max(14, 6 / cell.finest_detail)
    side = round(random.triangular(fewest, 64, 44) * VIEW / CELL)
    image = image.resize((side, side), Image.Resampling.BOX)
    if is_photo:
        image = lit(image, random, noise=cell.contrast * random.uniform(0, 0.05))
        if random.random() < 0.3:
            sharpen = ImageFilter.UnsharpMask(random.uniform(1, 3), random.randint(50, 200), 0)
            image = image.filter(sharpen)
    if random.random() < (0.8 if is_photo else 0.2):
        saved = io.BytesIO()
        image.save(saved, "JPEG", quality=random.randint(35, 95))
        image = Image.open(saved)
    pixels = np.array(image.resize((VIEW, VIEW), Image.Resampling.BILINEAR).reduce(VIEW // SIDE))
    if random.random() < 0.04:
        cut_off(pixels, random)
    return pixels


def misplaced(image: Image.Image, random: Random, error: float) -> Image.Image:
    """The grid's corners are never found exactly."""
    xx, xy, yx, yy = (random.gauss(mean, 0.035 * error) for mean in (1, 0, 0, 1))
    x, y = (random.gauss(CANVAS / 2, 0.03 * CELL * error) for _ in range(2))
    matrix = (xx, xy, x - (xx + xy) * VIEW / 2, yx, yy, y - (yx + yy) * VIEW / 2)
    return image.transform((VIEW, VIEW), Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)


def blurred(image: Image.Image, random: Random, most: float) -> Image.Image:
    """Out of focus, or shaken."""
    radius = most * random.random()
    if random.random() < 0.2:
        angle = random.uniform(0, 90)
        padded = Image.fromarray(np.pad(np.array(image), VIEW // 4, mode="edge"))
        length = [1.7 * most * random.random(), 0]
        random.shuffle(length)
        shaken = padded.rotate(angle, Image.Resampling.BILINEAR).filter(ImageFilter.BoxBlur(length))
        box = (VIEW // 4, VIEW // 4, VIEW // 4 + VIEW, VIEW // 4 + VIEW)
        image, radius = shaken.rotate(-angle, Image.Resampling.BILINEAR).crop(box), radius * 0.6
    return image.filter(ImageFilter.GaussianBlur(radius))


def lit(image: Image.Image, random: Random, noise: float) -> Image.Image:
    """Dim or uneven light, perhaps the edge of a shadow, and the sensor's noise."""
    y, x = np.mgrid[-1 : 1 : image.height * 1j, -1 : 1 : image.width * 1j]
    slope = random.gauss(0, 1) * x + random.gauss(0, 1) * y
    light = 1 + 0.03 * slope
    if random.random() < 0.12:
        edge = np.tanh((slope + random.gauss(0, 0.5)) * random.uniform(1, 6))
        light *= 1 - random.uniform(0.03, 0.22) * (1 + edge)
    grain = np.random.default_rng(random.getrandbits(32)).normal(0, noise, light.shape)
    pixels = (np.array(image) * light + grain) * random.uniform(0.35, 1)
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def cut_off(pixels: NDArray[np.uint8], random: Random) -> None:
    """Beyond the edge of a picture, its last row of pixels is repeated."""
    turned, depth = np.rot90(pixels, random.randrange(4)), random.randint(2, 11)
    turned[:depth] = turned[depth]
