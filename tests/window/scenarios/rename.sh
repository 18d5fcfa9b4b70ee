#!/usr/bin/env bash
# Text is typed into a menu: the world is renamed, by the keyboard alone.
source "$(dirname "$0")/../desktop.sh"

play_flat
checkpoint
xdotool key Escape
await menu_is_open
xdotool key Down Down Down Down Down Return Return Down Return # Worlds, this world, Rename.
xdotool type ' town'
xdotool key Return
await test -e "$saves/flat town.cw"
quit
check test ! -e "$saves/flat.cw"
