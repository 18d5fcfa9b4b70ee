#!/usr/bin/env bash
# One window opens its game from the menu, and another joins it. Each sees what the other builds.
source "$(dirname "$0")/../desktop.sh"

# shows_red FOLDER: whether the screen in that folder has a row of strongly red pixels.
shows_red() { grep -qazP '([\x00-\x48]{2}[\x80-\xfe][\x00\xff]){8}' "$1/Xvfb_screen0"; }
shows_no_red() { ! shows_red "$1"; }

play_flat
host_display=$DISPLAY
xdotool key h Escape # The hints would cover the block.
await menu_is_open
xdotool key Up Up Up Up Up Return Down Down Return Escape Escape
await grep -q '^Friends join with ' game.out
link=$(sed -n 's/^Friends join with \(.*\)NAME$/\1ann/p' game.out)

mkdir guest
scratch=$scratch/guest start_display 24
"$softvox" play "$link" --size 320x240 >guest.out 2>guest.err &
build_as_host() {
  local -x DISPLAY=$host_display
  xdotool key t sleep 0.3 type '/fill 16 5 13 16 5 13 red cloth'
  xdotool key Return
}

build_as_host
await shows_red guest
await shows_red .
xdotool click 1
await shows_no_red .
await shows_no_red guest
build_as_host
await shows_red guest
quit
check test "$(world_has non_air)" = 4097
