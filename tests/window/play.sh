#!/usr/bin/env bash
# A player's evening: walk, look, dig, place, resize, take a screenshot, rebind a key, quit, and come back.
source "$(dirname "$0")/desktop.sh"

pitch_is() { checkpoint && holds "$(game_has pitch) $1"; }
has_walked() { checkpoint && holds "($(game_has position | cut -d, -f3) - $start_z) ^ 2 > 1"; }
stands_still() {
  local before
  before=$(game_has position | cut -d, -f3)
  checkpoint
  holds "$(game_has tick) > $1 && ($(game_has position | cut -d, -f3) - $before) ^ 2 < 1e-6"
}
shot_is() { press_for F2 '^softvox render ' && tail -n 1 "$log.out" | grep -qE -- "--size.{1,2}$1"; }

start_display 24
flat_world flat.lvl
cp flat.lvl original.lvl
start first "$softvox" play flat.lvl --size 400x300 --record evening.replay
check grep -qF "$save" first.err
check test "$(grep -cE 'lib(GL|EGL|OpenGL|vulkan|gallium)|_dri\.so' /proc/$game/maps)" = 0
check test "$(grep -c 'shares no memory' first.err)" = 0
await on_screen ffe070 # A new player's hint.

checkpoint
start_z=$(game_has position | cut -d, -f3)
xdotool key w w w keydown w
await has_walked
xdotool keyup w
await stands_still $(($(game_has tick) + 10))

# The first motion after the capture is dropped; each other count turns by 0.15 degrees.
xdotool mousemove_relative 0 7 mousemove_relative 0 100 mousemove_relative 0 101 mousemove_relative 0 99
check pitch_is '== 45'
xdotool click 1
checkpoint
check test "$(world_has non_air)" = 4095
xdotool key 2 e q click 1
checkpoint
check test "$(world_has non_air)" = 4097

xdotool search --onlyvisible --name softvox windowsize %1 500 333
await shot_is 500x333
command=$(tail -n 1 first.out)
picture=$(sed -n 's/^softvox: Screenshot: //p' first.err | tail -n 1)

xdotool click 3 click 1 key g keydown Up
await pitch_is '< 40'
xdotool keyup Up

# Controls > Forward becomes I; Settings > Look becomes classic.
xdotool key Escape Down Down Return Return i Escape Up Return Right
await grep -qs '^look = "classic"' "$settings"
check grep -q '^forward = "I"' "$settings"
xdotool key Escape Escape
quit
check cmp flat.lvl original.lvl
check test "$(world_has non_air)" = 4096
check test "$(game_has zombies)" = 1
edited=$(world_has blocks_crc32)
check test "$edited" != "$(world_has blocks_crc32 flat.lvl)"

# The screenshot's command gives the same pixels, though the world has changed since.
eval "\"\$softvox\" ${command#softvox }"
"$softvox" render flat.lvl --size 500x333 -o other.png
check cmp <("$softvox" diff again.png "$picture" --json | field differing_pixels) <(echo -n 0)
check test "$("$softvox" diff other.png "$picture" --json | field differing_pixels)" -gt 0

# The recording gives the same world and the same picture.
"$softvox" render flat.lvl --replay evening.replay --hud --save replayed.cw -o replayed.ppm
"$softvox" render "$save" --hud -o saved.ppm
check cmp replayed.ppm saved.ppm
check test "$(world_has blocks_crc32 replayed.cw)" = "$edited"

first_save=$save
start_z=$(game_has position | cut -d, -f3)
start second "$softvox"
check test "$save" = "$first_save"
xdotool keydown space keydown i
await has_walked
xdotool keyup i keyup space
press_for F2 '^softvox render '
check grep -qE -- '--look.{1,2}classic' second.out
quit
check test "$(world_has blocks_crc32)" = "$edited"
