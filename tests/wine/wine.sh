# shellcheck shell=bash disable=SC2034,SC2154
# What the tests of softvox.exe share. Sourced with the Linux program as $1 and softvox.exe as $2, in the Wine prefix that
# tools/check-windows has made. The Linux program judges what the other writes.
source "$(dirname "${BASH_SOURCE[0]}")/../window/desktop.sh"

# Wine takes the names of files to be in the locale's encoding.
wine=(env LC_ALL=C.UTF-8 wine)
exe=$2
saves=$WINEPREFIX/drive_c/users/$USER/AppData/Roaming/softvox/saves
rm -rf "${saves%/*}"

# play ARGUMENT...: starts softvox.exe, waits until it plays, and sets `save` to its save's path on Linux.
play() {
  start game "${wine[@]}" "$exe" play "$@"
  save=$saves/${save##*\\}
}

# Wine makes Ctrl+C of this signal.
press_ctrl_c() { kill -INT $game; }
