#!/usr/bin/env bash
# Under Wayland with no X11, frames reach the screen through shared memory, pixel for pixel, at each size and scale.
source "$(dirname "$0")/../desktop.sh"
require sway grim wtype

start_compositor() {
  export XDG_RUNTIME_DIR=$scratch/run
  mkdir -m 700 run
  printf '%s\n' 'xwayland disable' 'swaybg_command -' 'default_border none' \
    'output HEADLESS-1 mode 640x480' 'output HEADLESS-2 mode 960x720 scale 2' 'output HEADLESS-3 mode 900x600 scale 1.5' \
    >sway.conf
  local as_user=()
  if ((EUID == 0)); then # sway refuses to run as root.
    chmod a+rX "$scratch" sway.conf
    chown nobody run
    as_user=(setpriv --reuid nobody --regid nogroup --clear-groups)
  fi
  WLR_BACKENDS=headless WLR_HEADLESS_OUTPUTS=3 WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 \
    "${as_user[@]}" sway -c sway.conf 2>sway.err &
  server=$!
  export SWAYSOCK WAYLAND_DISPLAY=wayland-1
  await finds_socket
  # SDL 2.26 crashes where there is no input device at all, so this keyboard stays plugged in.
  wtype -s 120000 2>wtype.err &
  await has_keyboard
}

finds_socket() { SWAYSOCK=$(compgen -G "$XDG_RUNTIME_DIR/sway-ipc.*"); }
has_keyboard() { swaymsg -t get_inputs 2>/dev/null | grep -q keyboard; }

# band FILE WIDTH HEIGHT: the checksum of some rows of a PPM. They show the ground, between the crosshair and the HUD.
band() { tail -c $(($2 * 3 * ($3 * 45 / 100))) "$1" | cksum_of_first $(($2 * 3 * ($3 * 5 / 100))); }
cksum_of_first() { { head -c "$1" && cat >/dev/null; } | cksum; }

screen_matches() {
  grim -o "$output" -t ppm screen.ppm
  # sway takes the focus away for a moment when an output changes, which opens the menu. Its outline is a white line.
  if grep -qazP '\xff{600}' screen.ppm; then wtype -k Escape -s 200; fi
  test "$(band screen.ppm "$@")" = "$(band expected.ppm "$@")"
}

# shows_world WIDTH HEIGHT: waits until the screen shows what `render` draws at that size.
shows_world() {
  "$softvox" render flat.lvl --look classic --size "$1x$2" -o expected.ppm >render.out
  await screen_matches "$@"
}

move_to() {
  output=$1
  swaymsg -q "move container to output $output; focus output $output"
}

start_compositor
output=HEADLESS-1
swaymsg -q focus output $output
flat_world flat.lvl
start game "$softvox" play flat.lvl --look classic --render-scale 1
shows_world 640 480
check grep -q memfd:softvox /proc/$game/maps

# Before 2.30, SDL loads EGL to make any window here, though nothing is drawn with it.
grep -q 'libSDL2-2.0.so.0.2[0-9]00' /proc/$game/maps || check loads_no_graphics_library

swaymsg -q output $output mode 801x500
shows_world 801 500
move_to HEADLESS-2
shows_world 960 720
move_to HEADLESS-3
shows_world 900 600

# The game is saved when the compositor goes away.
stop_display
wait $game || true
check test "$(world_has non_air)" = 4096
