#!/usr/bin/env bash
# The game starts with no graphics library, says where it saves, and shows a new player the controls.
source "$(dirname "$0")/../desktop.sh"

play_flat
check grep -qF "$save" game.err
check loads_no_graphics_library
check test "$(grep -c 'shares no memory' game.err)" = 0
await on_screen ffe070 # The keys in the hints.
quit
