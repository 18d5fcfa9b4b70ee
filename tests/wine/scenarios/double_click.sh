#!/usr/bin/env bash
# Started as Explorer starts it, the game leaves no console on the screen, and shows an error in a window.
source "$(dirname "$0")/../wine.sh"

only_window_is() { [[ $(xdotool search --onlyvisible --name . getwindowname %@ 2>/dev/null) == "$1" ]]; }
has_ended() { ! kill -0 $game 2>/dev/null; }
# A key is lost if it comes before Wine has made the window active.
ends_at_a_key() { xdotool search --onlyvisible --name softvox windowfocus key Escape 2>/dev/null; has_ended; }

start_display 24
flat_world flat.lvl
"${wine[@]}" start /wait /unix "$exe" "Z:$PWD/flat.lvl" &
game=$!
await only_window_is "flat - softvox"
"${wine[@]}" taskkill /im softvox.exe
await has_ended
await_exit 0
check test "$(world_has non_air "$saves/flat.cw")" = 4096

echo "no world" >broken.cw
"${wine[@]}" start /wait /unix "$exe" "Z:$PWD/broken.cw" &
game=$!
await only_window_is softvox
await ends_at_a_key
await_exit 2
