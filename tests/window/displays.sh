#!/usr/bin/env bash
# The game starts, and says how, on displays that lack something; and says what to do where there is none.
source "$(dirname "$0")/desktop.sh"

world=(--seed 1 --world-size 32x32x32 --size 320x240)
# An X server takes a client of this name for a remote one, and refuses it shared memory with an unusual error.
as_if_through_ssh() { exec -a ssh "$@"; }
plays_without_shared_memory() {
  check grep -q 'shares no memory' "$log.err"
  xdotool key Escape
  await on_screen ffe070
  xdotool key Up Return
  await_exit 0
}

"$softvox" play "${world[@]}" 2>none.err &
game=$!
await_exit 2
check grep -q 'no display.*softvox render' none.err
check test "$(wc -l <none.err)" = 1
check test ! -e "$saves"

start_display 24
start remote as_if_through_ssh "$softvox" play "${world[@]}"
plays_without_shared_memory
stop_display

start_display 24 -extension MIT-SHM
start plain "$softvox" play "${world[@]}"
plays_without_shared_memory
stop_display

start_display 16
start shallow "$softvox" play "${world[@]}"
await grep -qazP '\xff{18}' Xvfb_screen0 # The crosshair's nine white pixels.
quit
