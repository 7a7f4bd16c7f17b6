# /// script
# requires-python = ">=3.12"
# dependencies = ["numpy==2.5.4", "pillow==12.3.0", "torch==2.13.0"]
# ///
"""Trains the digit model on cells that it draws itself, and writes ../vision/network.bin."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import astuple
from functools import partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from camera import SIDE, capture
from cells import Cell
from fonts import Fonts, fetch

HERE = Path(__file__).resolve().parent
LOTS, LOT = 100, 4000
EPOCHS, BATCH = 7, 128

# network.rs has these too.
CHANNELS = [1, 16, 24, 48, 64]
HIDDEN = 96
DIGITS, TURNS, FLAGS = 10, 4, 6
CONTRAST_FLOOR = 2


def draw_lot(fonts: Fonts, seed: int) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    random = Random(seed)
    pictures, labels = [], []
    for _ in range(LOT):
        cell = Cell(fonts, random)
        pictures.append(capture(cell, random))
        labels.append(astuple(cell.label))
    return np.stack(pictures), np.array(labels, dtype=np.int64)


def build_network() -> nn.Sequential:
    layers: list[nn.Module] = []
    for index in range(1, len(CHANNELS)):
        layers.append(nn.Conv2d(CHANNELS[index - 1], CHANNELS[index], 3, padding=1, bias=False))
        if index < len(CHANNELS) - 1:
            layers.append(nn.MaxPool2d(2))
        layers += [nn.BatchNorm2d(CHANNELS[index]), nn.ReLU()]
    # A filter that covers all that is left is a dense layer.
    layers += [nn.Conv2d(CHANNELS[-1], HIDDEN, SIDE // 8, bias=False), nn.BatchNorm2d(HIDDEN)]
    layers += [nn.ReLU(), nn.Conv2d(HIDDEN, DIGITS + TURNS + FLAGS, 1), nn.Flatten()]
    return nn.Sequential(*layers).to(memory_format=torch.channels_last)


def standardised(pictures: Tensor) -> Tensor:
    """With a mean of 0 and about the same contrast, and a quarter of them light on dark."""
    pixels = pictures.float().unsqueeze(1)
    spread, mean = torch.std_mean(pixels, dim=(2, 3), keepdim=True, correction=0)
    sign = torch.where(torch.rand_like(mean) < 0.25, -1.0, 1.0)
    return sign * (pixels - mean) / (spread + CONTRAST_FLOOR)


def loss_of(outputs: Tensor, labels: Tensor) -> Tensor:
    digits, turns, flags = outputs.split([DIGITS, TURNS, FLAGS], dim=1)
    digit, turn, flag = labels[:, 0], labels[:, 1], labels[:, 2:].float()
    # Only an upright digit is named, and only a digit shows which way is up.
    of_digit = functional.cross_entropy(digits, digit, reduction="none") * (turn == 0)
    of_turn = functional.cross_entropy(turns, turn, reduction="none") * (digit > 0)
    of_flags = functional.binary_cross_entropy_with_logits(flags, flag, reduction="none").sum(1)
    return (of_digit + 0.3 * of_turn + 0.5 * of_flags).mean()


def train(network: nn.Sequential, pictures: Tensor, labels: Tensor) -> None:
    """The first lot is kept back, to measure on."""
    steps = (len(pictures) - LOT) // BATCH
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, EPOCHS * steps, pct_start=0.1)
    for epoch in range(EPOCHS):
        network.train()
        for batch in (LOT + torch.randperm(steps * BATCH)).split(BATCH):
            optimiser.zero_grad()
            loss_of(network(standardised(pictures[batch])), labels[batch]).backward()
            optimiser.step()
            schedule.step()
        network.eval()
        with torch.no_grad():
            outputs, truth = network(standardised(pictures[:LOT])), labels[:LOT]
        is_upright_print = (truth[:, 1] == 0) & (truth[:, 3] == 0)
        is_right = (outputs[:, :DIGITS].argmax(1) == truth[:, 0])[is_upright_print]
        loss, right = loss_of(outputs, truth), is_right.float().mean()
        print(f"epoch {epoch + 1}: loss {loss:.4f}, {right:.2%} of printed cells right", flush=True)


def packed(network: nn.Sequential) -> bytes:
    """The layers, as `Layer::unpack` in network.rs reads them."""
    filters = [layer for layer in network if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in network if isinstance(layer, nn.BatchNorm2d)]
    data = b""
    for layer, norm in zip(filters, [*norms, None], strict=True):
        if norm is None:
            gain, bias = torch.ones(layer.out_channels), layer.bias
        else:
            gain = norm.weight / (norm.running_var + norm.eps).sqrt()
            bias = norm.bias - gain * norm.running_mean
        weights = layer.weight.permute(2, 3, 1, 0)
        unit = weights.abs().amax(dim=(0, 1, 2)) / 127
        for numbers in (unit * gain, bias):
            data += numbers.detach().numpy().astype("<f4").tobytes()
        data += (weights / unit).round().detach().numpy().astype(np.int8).tobytes()
    return data


def main() -> None:
    fonts = fetch(HERE.parents[2] / "target" / "fonts")
    with ProcessPoolExecutor() as pool:
        pictures, labels = zip(*pool.map(partial(draw_lot, fonts), range(LOTS)), strict=True)
    torch.manual_seed(0)
    network = build_network()
    train(network, torch.tensor(np.concatenate(pictures)), torch.tensor(np.concatenate(labels)))
    (HERE.parent / "vision" / "network.bin").write_bytes(packed(network))


if __name__ == "__main__":
    main()
