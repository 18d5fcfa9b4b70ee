#!/usr/bin/env bash
# Nothing is lost to signals, a second game, a full disk, a damaged save or a display that goes away.
source "$(dirname "$0")/desktop.sh"

with_full_disk() {
  ulimit -f 1
  exec "$@"
}
# refused WORDS ARGUMENT...: the game exits with 2 and one line that holds those words.
refused() {
  "$softvox" "${@:2}" >refused.out 2>refused.err &
  game=$!
  await_exit 2
  check grep -qF -- "$1" refused.err
  check test "$(wc -l <refused.err)" = 1
}

start_display 24
for signal in INT TERM HUP; do
  start signal "$softvox" play --seed 3 --world-size 48x48x48 --size 320x240 --save-dir $signal
  kill -$signal $game
  await_exit 0
  check test "$(ls -A $signal)" = seed-3.cw
done
mkdir -p "$saves"
cp TERM/seed-3.cw "$saves"

start one "$softvox" play --size 320x240
one=$game
start two "$softvox" play --size 320x240
check test "$save" = "$saves/seed-3-2.cw"
check grep -q 'open in another window' two.err
kill $one
check wait $one
cp "$saves/seed-3.cw" of_one.cw
kill $game
await_exit 0
check cmp "$saves/seed-3.cw" of_one.cw
rm "$save"

start full with_full_disk "$softvox" play --size 320x240
xdotool key g Return
await on_screen ff8070
xdotool key Escape Up Return
await awk '/not saved/ { ++count } END { exit count < 2 }' full.err
check kill -0 $game
kill $game
await_exit 2
check cmp "$save" of_one.cw
check test "$(ls -A "$saves")" = seed-3.cw

head -c 300 of_one.cw >cut.cw
cp cut.cw "$save"
refused "$save" play
check cmp "$save" cut.cw
check test "$(ls -A "$saves")" = seed-3.cw
refused missing.zip play --seed 1 --textures missing.zip
refused no/folder.replay play --seed 1 --world-size 16x16x16 --record no/folder.replay

start lost "$softvox" play --seed 4 --world-size 32x32x32 --size 320x240
stop_display
wait $game || true
check test "$(world_has size)" = 32,32,32

mkdir -p "$(dirname "$settings")"
echo 'fov = "wide"' >"$settings"
refused settings.toml:1 play
