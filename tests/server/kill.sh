#!/usr/bin/env bash
# A server that is killed while it edits and saves without pause leaves a save that opens, and that it goes on with.
set -euo pipefail
softvox=$1
scratch=$(mktemp -d)
trap 'kill -9 "$server" 2>/dev/null || true; rm -rf "$scratch"' EXIT

for saves in 1 2 4; do
  : >"$scratch/log"
  "$softvox" serve --seed 1 --terrain flat --world-size 96x48x96 --port 0 --save-dir "$scratch" >"$scratch/log" \
    < <(while printf 'fill 0 47 0 95 47 95 sand\nsave\n'; do sleep 0.04; done) &
  server=$!
  until (($(grep -c '^Saved ' "$scratch/log") >= saves)); do
    kill -0 $server
    sleep 0.01
  done
  kill -9 $server
  wait $server || true
  blocks=$("$softvox" info "$scratch/server-seed-1-flat-96x48x96.cw" | grep -oP '"non_air": \K\d+')
  ((blocks > ${before:-0}))
  before=$blocks
done
