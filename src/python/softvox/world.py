"""Worlds of blocks."""

from __future__ import annotations

from typing import TypeAlias

import numpy as np
import numpy.typing as npt

from . import _engine
from .blocks import BlockLike, Palette, array_options, engine_definition
from .images import Pixels
from .options import FilePath, OptionValue, named_options

Cell: TypeAlias = tuple[int, int, int]


def _in_engine_order(blocks: npt.NDArray[np.generic]) -> npt.NDArray[np.uint16]:
    """Turns an array that is indexed [x, y, z] into one of [y, z, x] in C order."""
    turned = blocks.transpose(1, 2, 0)
    if turned.flags.c_contiguous:
        return np.asarray(turned, np.uint16)
    # Copying a few planes at a time keeps them in the cache, which halves the time.
    planes = 16
    ordered = np.empty(turned.shape, np.uint16)
    for x in range(0, len(blocks), planes):
        ordered[:, :, x : x + planes] = turned[:, :, x : x + planes]
    return ordered


class World:
    """A box of blocks, indexed [x, y, z] with y up.

    Its methods release the GIL. Threads that share a world take turns, so give each a copy() to draw in parallel.
    """

    def __init__(self, world: _engine.World) -> None:
        """Use from_array(), load(), generate() or empty() to make one."""
        self._world = world

    @staticmethod
    def from_array(voxels: npt.ArrayLike, palette: Palette | None = None, axes: str = "xyz") -> World:
        """Makes a model of whole numbers or booleans of shape (X, Y, Z), or of bytes of shape (X, Y, Z, 3 or 4).

        0 and False are air. `palette` gives each value a built-in block, a colour or a BlockDefinition; without one,
        1 to 65 are the built-in blocks. Other values get colours of their own. `axes` says which axis each index
        counts along.
        """
        return World(_engine.World.from_array(np.asarray(voxels), array_options(palette, axes)))

    @staticmethod
    def load(source: FilePath | bytes, palette: Palette | None = None, axes: str = "xyz") -> World:
        """Reads a file in any format that softvox knows, or the bytes of one. `palette` and `axes` are for arrays."""
        options = array_options(palette, axes)
        if isinstance(source, bytes):
            return World(_engine.World.decode(source, options))
        return World(_engine.World.load(source, options))

    @staticmethod
    def generate(seed: int = 1, size: Cell = (256, 64, 256), terrain: str = "island") -> World:
        """Makes the terrain of `softvox render --seed`."""
        return World(_engine.World.generate(seed, size, terrain))

    @staticmethod
    def empty(size: Cell) -> World:
        return World(_engine.World.empty(size))

    def copy(self) -> World:
        """This is cheap: the two share their blocks until they change."""
        return World(self._world.copy())

    def save(self, file: FilePath) -> None:
        """Writes ClassicWorld, so the name ends in .cw."""
        self._world.save(file)

    @property
    def size(self) -> Cell:
        return self._world.size()

    @property
    def notices(self) -> list[str]:
        """Lines for the user from loading and drawing, such as that some blocks are drawn as stand-ins."""
        return self._world.notices()

    def block(self, name: str) -> int:
        """Returns the id of the block with this name, such as "stone"."""
        return self._world.block(name)

    def name_of(self, block: int) -> str:
        return self._world.name_of(block)

    def define(self, block: BlockLike) -> int:
        """Adds a kind of block, and returns its id."""
        return self._world.define(engine_definition(block))

    def __getitem__(self, cell: Cell) -> int:
        return self._world.at(cell)

    def __setitem__(self, cell: Cell, block: int | str) -> None:
        self.fill(cell, cell, block)

    def fill(self, corner: Cell, opposite: Cell, block: int | str) -> None:
        """Sets a box of cells. Both corners are part of it."""
        self._world.fill(corner, opposite, self.block(block) if isinstance(block, str) else block)

    def to_array(self) -> npt.NDArray[np.uint16]:
        """Returns the blocks' ids, indexed [x, y, z]. They are the values that from_array() got, if those fit."""
        return self._world.read((0, 0, 0), self.size).transpose(2, 0, 1)

    def write(self, corner: Cell, blocks: npt.ArrayLike) -> None:
        """Sets a box of cells, from its low corner on, to an array of this world's ids."""
        given = np.asarray(blocks)
        fits = np.can_cast(given.dtype, np.uint16) or (
            given.dtype.kind in "iu" and np.array_equal(given, given.astype(np.uint16))
        )
        if given.ndim != 3 or not fits:
            raise _engine.ArgumentError(
                f"expected ids from 0 to 65535 in shape (X, Y, Z), not this {given.dtype} array of shape {given.shape}"
            )
        self._world.write(corner, _in_engine_order(given))

    def play(self, replay: FilePath) -> None:
        """Plays the inputs of a replay file."""
        self._world.play(replay)

    def tick(self, ticks: int = 1) -> None:
        """Lets the game run with no input. 20 ticks are a second."""
        self._world.tick(ticks)

    def render(self, **options: OptionValue) -> Pixels:
        """Draws a picture of shape (height, width, 4). The keywords are the options of `softvox render`.

        For example: render(view="iso", size=(320, 180), look="lit", hide=["leaves"], background="none").
        """
        return self._world.render(named_options(options)).pixels()

    def __repr__(self) -> str:
        return "<softvox.World of {}x{}x{} blocks>".format(*self.size)

    def _repr_png_(self) -> bytes:
        """A notebook calls this to show the world."""
        return self._world.render(named_options({"view": "iso", "size": (640, 400), "look": "lit", "samples": 4})).png()
