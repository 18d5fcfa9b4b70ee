"""The installed package. tools/check-python runs these, and names the program in SOFTVOX_PROGRAM."""

import json
import os
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import softvox
from softvox import World

SMALL = {"view": "iso", "size": (64, 48)}


@pytest.fixture
def voxels():
    return np.random.default_rng(1).choice([0, 0, 0, 1, 2, 45, 70, 300], (19, 5, 33))


def program(*arguments, **how):
    command = [os.environ["SOFTVOX_PROGRAM"], *map(str, arguments)]
    return subprocess.run(command, capture_output=True, check=False, **how)


def program_hash(tmp_path, *arguments, **how):
    result = program("render", "-o", tmp_path / "shot.png", "--json", *arguments, **how)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)["hash"]


@pytest.mark.parametrize("dtype", ["i2", ">u2", "i4", "u8"])
def test_an_array_comes_back_whatever_its_layout(voxels, dtype):
    typed = voxels.astype(dtype)
    for array in (typed, np.asfortranarray(typed), typed[::-1, :, ::2], np.broadcast_to(typed[:1], (3, 5, 33))):
        assert np.array_equal(World.from_array(array).to_array(), array)
    assert np.array_equal(World.from_array(typed.transpose(2, 0, 1), axes="zxy").to_array(), voxels)


def test_a_top_view_is_a_map_of_the_colours():
    colours = np.random.default_rng(2).integers(0, 256, (50, 1, 60, 3), np.uint8)
    pixels = World.from_array(colours).render(view="top", scale=1, look="classic")
    assert np.array_equal(pixels[..., :3], colours[:, 0].transpose(1, 0, 2))


def test_the_program_gives_the_same_hash(voxels, tmp_path):
    softvox.save_image(tmp_path / "tile.png", np.random.default_rng(3).integers(0, 256, (8, 8, 3), np.uint8))
    (tmp_path / "palette.toml").write_text(
        '1 = "glass"\n2 = "#ff8800"\n45 = { colour = "0,80,255", opacity = 0.5, light = 9 }\n'
        '70 = { texture = "tile.png", box = [0, 0, 0, 1, 0.5, 1] }\n'
    )
    palette = {
        1: "glass",
        2: (255, 136, 0),
        45: softvox.BlockDefinition(colour="#0050ff", opacity=0.5, light=9),
        70: {"texture": softvox.load_image(tmp_path / "tile.png"), "box": (0, 0, 0, 1, 0.5, 1)},
    }
    options = {**SMALL, "look": "lit", "clip": (0, 0, 0, 10, 5, 20), "hide": ["glass"], "fog": False}
    expected = softvox.image_hash(World.from_array(voxels, palette).render(**options))
    np.save(tmp_path / "voxels.npy", voxels)
    np.savez_compressed(tmp_path / "voxels.npz", seed=7, voxels=np.asfortranarray(voxels), heights=voxels.max(1))
    npy = (tmp_path / "voxels.npy").read_bytes()

    arguments = "--view iso --size 64x48 --look lit --clip 0,0,0,10,5,20 --hide glass --fog off".split()
    for world in (tmp_path / "voxels.npy", tmp_path / "voxels.npz", "-"):
        assert program_hash(tmp_path, world, "--palette", tmp_path / "palette.toml", *arguments, input=npy) == expected
    World.load(npy, tmp_path / "palette.toml").save(tmp_path / "saved.cw")
    assert softvox.image_hash(World.load(tmp_path / "saved.cw").render(**options)) == expected


def test_a_generated_world_is_the_programs(tmp_path):
    world = World.generate(7, (48, 32, 48))
    expected = program_hash(tmp_path, *"--seed 7 --world-size 48x32x48 --size 64x48 --ticks 30 --hud".split())
    assert softvox.image_hash(world.render(size=(64, 48), ticks=30, hud=True)) == expected
    world.tick(30)
    assert softvox.image_hash(world.render(size=(64, 48), hud=True)) == expected


def test_edits_show_and_copies_are_apart():
    world = World.empty((4, 4, 4))
    before = world.copy()
    amber = world.define({"name": "amber", "color": "#ffc000"})
    world[1, 2, 3] = "amber"
    world.write((0, 0, 0), np.full((4, 1, 2), world.block("sand")))
    assert (world[1, 2, 3], world.name_of(world[3, 0, 1]), world[3, 0, 2]) == (amber, "sand", 0)
    assert not before.to_array().any()
    assert not softvox.compare(before.render(**SMALL), world.render(**SMALL)).matches
    assert world._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize("dtype", [np.uint8, np.int64])
def test_a_written_box_reads_back(dtype):
    blocks = np.random.default_rng(1).integers(0, 50, (37, 5, 19)).astype(dtype)
    world = World.empty((45, 8, 20))
    world.write((7, 2, 1), blocks)
    assert np.array_equal(world.to_array()[7:44, 2:7, 1:], blocks)
    other = World.empty(world.size)
    other.write((0, 0, 0), world.to_array())
    assert np.array_equal(other.to_array(), world.to_array())


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (lambda: World.from_array(np.ones((4, 4), int)), r"shape \(X, Y, Z\).* not \(4, 4\)"),
        (lambda: World.from_array(np.ones((4, 4, 4))), "not of floating-point numbers"),
        (lambda: World.from_array(np.ones((0, 4, 4), int)), "each side must be from 1"),
        (lambda: World.from_array([[[1]]], {1: "stoen"}), "palette: 1: .*did you mean 'stone'"),
        (lambda: World.from_array([[[1]]], {1: {"shine": 3}}), "expected the keys like, name"),
        (lambda: World.from_array([[[1]]], {"1": "stone"}), "whole numbers as its keys"),
        (lambda: World.from_array([[[1]]], {0: "stone"}), "0 is always air"),
        (lambda: World.from_array([[[1]]], axes="xxy"), "axes: expected the letters"),
        (lambda: World.empty((2, 2, 2)).render(sise=(4, 4)), "did you mean 'size'"),
        (lambda: World.empty((2, 2, 2)).render(fov=200), "fov: expected a number from 1 to 170"),
        (lambda: World.empty((2, 2, 2)).render(seed=3), "chooses a world"),
        (lambda: World.empty((2, 2, 2)).write((1, 0, 0), np.ones((2, 1, 1), int)), "outside the world"),
        (lambda: World.empty((2, 2, 2)).write((0, 0, 0), [[[-1]]]), "expected ids from 0 to 65535"),
    ],
)
def test_mistakes_say_what_was_expected(action, words):
    with pytest.raises(softvox.ArgumentError, match=words):
        action()


def test_bad_files_are_named(tmp_path):
    np.save(tmp_path / "objects.npy", np.full((2, 2, 2), None))
    np.savez(tmp_path / "two.npz", a=np.ones((2, 2, 2), int), b=np.ones((2, 2, 2), int))
    for name, words in {"objects.npy": "never unpickled", "two.npz": "a.npy, b.npy", "none.cw": "cannot read"}.items():
        with pytest.raises(softvox.FileError, match=f"{name}: .*{words}"):
            World.load(tmp_path / name)


def test_threads_may_share_a_world(voxels):
    world = World.from_array(voxels)
    looks = ["classic", "smooth", "lit"] * 8
    expected = [softvox.image_hash(world.render(look=look, **SMALL)) for look in looks]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda look: softvox.image_hash(world.render(look=look, **SMALL)), looks)) == expected


def test_the_gil_is_released(tmp_path):
    """The engine waits for a replay that only another thread of this process writes."""
    os.mkfifo(tmp_path / "replay")
    writer = threading.Timer(0.1, (tmp_path / "replay").write_text, ["1 forward\n"])
    writer.start()
    assert World.empty((2, 2, 2)).render(replay=tmp_path / "replay", **SMALL).shape == (48, 64, 4)
    writer.join()
