#!/usr/bin/env bash
# Each command gives the same files, output and exit code as on Linux, with names in many scripts.
released=$(cd "$(dirname "$0")/../../released/0.1.0" && pwd)
source "$(dirname "$0")/../wine.sh"

# run_commands PROGRAM...
run_commands() {
  local program=("$@")
  softvox() { "${program[@]}" "$@" || echo "exit code $?"; }
  cp "$released"/*.* .
  mkdir карты
  softvox render --seed 7 --world-size 32x32x32 --size 96x64 --look lit -o "снимок 🌍.png" --save карты/世界.cw --json
  softvox info карты/世界.cw
  softvox convert карты/世界.cw карты/é.vox
  softvox convert - - <mid-game.cw >piped.cw
  cat piped.cw | softvox render - --ticks 40 --size 96x64 -o - >piped.ppm
  softvox render session.replay.cw --replay session.replay --hud --size 96x64 -o новая/папка/end.png --save end.cw
  softvox render 'карты/*' --view iso --size 64x64 -o many/ --sheet sheet.png
  softvox render карты/é.vox --turntable 3 --size 32x32 -o turn.png
  softvox diff session.replay.cw end.cw --json
  softvox diff piped.ppm "снимок 🌍.png"
  printf '\xef\xbb\xbfsize = "64x48"\r\n[[shot]]\r\nname = "one"\r\nworld = "карты/世界.cw"\r\n' >набор.toml
  softvox check набор.toml --update
  softvox check набор.toml
  softvox bench --scene walk --size 64x48 --passes 1 --json 2>/dev/null | grep -E '"(hash|scene)"'
  softvox render нет.cw -o a.png
  softvox render end.cw -o end.cw/a.png
  softvox render карты/世界.cw -o a.png --save карты
}

wineserver --persistent
mkdir linux windows
(cd linux && run_commands "$softvox") >linux.out 2>&1
(cd windows && run_commands "${wine[@]}" "$exe") >windows.out 2>&1
sed -i 's,\\,/,g' windows.out
check diff linux.out windows.out
check diff --recursive linux windows
check test "$(grep -c '^exit code' linux.out)" = 5
