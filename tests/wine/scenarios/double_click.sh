#!/usr/bin/env bash
# Started as Explorer starts it, the game leaves no console on the screen, and shows an error in a window.
source "$(dirname "$0")/../wine.sh"

only_window_is() { [[ $(xdotool search --onlyvisible --name . getwindowname %@ 2>/dev/null) == "$1" ]]; }

start_display 24
flat_world flat.lvl
"${wine[@]}" start /wait /unix "$exe" "Z:$PWD/flat.lvl" &
game=$!
await only_window_is "flat - softvox"
"${wine[@]}" taskkill /im softvox.exe
await_exit 0
check test "$(world_has non_air "$saves/flat.cw")" = 4096

echo "no world" >broken.cw
"${wine[@]}" start /wait /unix "$exe" "Z:$PWD/broken.cw" &
game=$!
await only_window_is softvox
xdotool search --onlyvisible --name softvox windowfocus --sync key Escape
await_exit 2
