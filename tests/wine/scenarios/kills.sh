#!/usr/bin/env bash
# A kill at any moment of a save leaves a whole save and no lock: each round plays what the last one left.
# ROUNDS and SEED choose a longer or another run.
source "$(dirname "$0")/../wine.sh"

rounds=${ROUNDS:-12}
RANDOM=${SEED:-1}
export SDL_VIDEODRIVER=dummy # A real window would only slow the rounds down.
shopt -s nullglob
wineserver --persistent

play --seed 2 --world-size 128x64x128 --size 32x32 --look classic
press_ctrl_c
await_exit 0
first_save=$save

is_writing() { local files=("$saves"/.*.tmp) && ((${#files[@]} > 0)); }

unfinished=0 littered=0
for ((round = 0; round < rounds; ++round)); do
  play --size 32x32 --look classic
  check test "$save" = "$first_save"
  if is_writing; then littered=$((littered + 1)) && rm -f "$saves"/.*.tmp; fi # From the round before.
  ln -f "$save" before
  press_ctrl_c
  # Spin until the save is being written. Every other round then waits for up to 10 ms more.
  while ! is_writing && kill -0 $game 2>/dev/null; do :; done
  strike=$((${EPOCHREALTIME/./} + round % 2 * (RANDOM % 10000)))
  while ((${EPOCHREALTIME/./} < strike)); do :; done
  kill -9 $game 2>/dev/null || true
  wait $game 2>/dev/null || true
  if [[ $save -ef before ]]; then unfinished=$((unfinished + 1)); fi
  check test "$(world_has size)" = 128,64,128
done
echo "$unfinished of $rounds kills came before the new save was in place; $littered left a temporary file"
check test $unfinished -gt 0
