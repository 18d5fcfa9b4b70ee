#!/usr/bin/env bash
# The game in a window: GDI alone, the mouse, the keys, a screenshot's command, a second game, and logging off.
source "$(dirname "$0")/../wine.sh"

start_display 24
flat_world "плоский мир.lvl"
play "плоский мир.lvl" --size 640x480
check test "$save" = "$saves/плоский мир.cw"
await on_screen ffe070 # The keys in the hints.
check test "$(grep -ciE '/(d3d[0-9]+|ddraw|dxgi|wined3d|opengl32|vulkan-1)\.dll' /proc/$game/maps)" = 0

xdotool search --onlyvisible --name ' - softvox' windowfocus --sync
# The first motion is dropped, and Wine joins motions that come close together. Each count is 0.15 degrees.
turns() { xdotool mousemove_relative 0 1 && saved_game_has pitch '> 0'; }
await turns
xdotool mousemove_relative 0 200
await saved_game_has pitch '>= 30.15'
check holds "$(game_has pitch) < 33"
xdotool click 1
await saved_blocks_are 4095

press_for F2 '^softvox render '
command=$(tail -n 1 game.out)
WINEPATH=Z:${exe%/*} TYPED=$command "${wine[@]}" cmd /c %TYPED%
check "$softvox" diff again.png "${saves%/*}"/screenshots/*.png

status=0
"${wine[@]}" "$exe" convert "плоский мир.lvl" "$save" 2>locked.err || status=$?
check test $status = 2
check grep -q 'a running game has locked this file' locked.err

# What was done since the last save is kept when the user logs off.
xdotool key e key F2
await more_lines_than 1 '^softvox render '
"${wine[@]}" wineboot --end-session
await_exit 0
check test "$(world_has non_air)" = 4096
check test -z "$(find "$saves" -name '.*' -type f)"
