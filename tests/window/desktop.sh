# shellcheck shell=bash disable=SC2034
# What the window tests share: a scratch home, an X server, and ways to work the game and to look at what it did.
# Sourced with the program's path as $1. Nothing here sleeps in hope: each step polls for what it needs.
set -euo pipefail
export LC_ALL=C SDL_AUDIODRIVER=dummy

# require TOOL...: skips the test unless all are installed.
require() {
  for tool in "$@"; do
    command -v "$tool" >/dev/null || { echo "skipped: $tool is not installed"; exit 77; }
  done
}
require Xvfb xdotool

softvox=$1
scratch=$(mktemp -d)
export HOME="$scratch/the user's home" XDG_CONFIG_HOME="$scratch/config"
unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME XDG_RUNTIME_DIR SDL_VIDEODRIVER DBUS_SESSION_BUS_ADDRESS
saves="$HOME/.local/share/softvox/saves"
settings="$XDG_CONFIG_HOME/softvox/settings.toml"
mkdir "$HOME"
cd "$scratch"

# A test that starts more than background jobs defines this again, to end them.
stop_services() { :; }

clean_up() {
  local status=$? job
  stop_services
  for job in $(jobs -p); do kill "$job" 2>/dev/null || true; done
  wait
  if ((status != 0)); then tail -n 20 "$scratch"/*.out "$scratch"/*.err || true; fi
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() { echo "FAILED at line ${BASH_LINENO[-2]}: $*"; exit 1; }
check() { "$@" || fail "$*"; }

# await COMMAND...: until it succeeds.
await() {
  local deadline=$((SECONDS + 20))
  until "$@"; do
    ((SECONDS < deadline)) || fail "waited in vain for: $*"
    sleep 0.01
  done
}

# start_display DEPTH [XVFB OPTION...]
start_display() {
  : >display
  Xvfb -displayfd 3 -nolisten tcp -noreset -fbdir "$scratch" -screen 0 "1024x768x$1" "${@:2}" 3>display 2>xvfb.err &
  server=$!
  await grep -q . display
  DISPLAY=:$(<display)
  export DISPLAY
}

stop_display() {
  kill $server
  wait $server || true
}

plays_or_has_ended() { grep -q '^Playing ' "$log.out" || ! kill -0 $game 2>/dev/null; }

# start NAME COMMAND...: starts a game, whose output goes to NAME.out and NAME.err, and waits until it plays.
start() {
  log=$1
  : >"$log.out"
  "${@:2}" >"$log.out" 2>"$log.err" &
  game=$!
  await plays_or_has_ended
  check grep -q '^Playing ' "$log.out"
  save=$(sed -n 's/^Playing //p' "$log.out")
}

# await_exit STATUS
await_exit() {
  local status=0
  wait $game || status=$?
  check test $status = "$1"
}

# Asks the game to save and end, and waits until it has.
quit() {
  kill $game
  await_exit 0
}

# refused WORDS ARGUMENT...: the game exits with 2 and one line that holds those words.
refused() {
  "$softvox" "${@:2}" >refused.out 2>refused.err &
  game=$!
  await_exit 2
  check grep -qF -- "$1" refused.err
  check test "$(wc -l <refused.err)" = 1
}

lines() { grep -c "$1" "$log.out" || true; }
more_lines_than() { (($(lines "$2") > $1)); }

# press_for KEY PATTERN: presses the key, and waits for one more such line on stdout.
press_for() {
  local before
  before=$(lines "$2")
  xdotool key "$1"
  await more_lines_than "$before" "$2"
}

# Events keep their order, so after this the save holds all that was done before.
checkpoint() { press_for Return '^Saved '; }

# field NAME: that member of the JSON on stdin, without brackets.
field() { tr -d ' \n' | sed -nE "s/.*\"$1\":(\[([^]]*)\]|([^,}]*)).*/\2\3/p"; }
world_has() { "$softvox" info "${2:-$save}" | field "$1"; }
game_has() { "$softvox" render "$save" --size 8x8 -o state.ppm --json | field "$1"; }
holds() { awk "BEGIN { exit !($1) }"; }

loads_no_graphics_library() { ! grep -E 'lib(GL|EGL|OpenGL|vulkan|gallium)|_dri\.so' "/proc/$game/maps"; }

# on_screen RRGGBB: whether two neighbouring pixels of a 24-bit screen have that colour.
on_screen() { grep -qazP "\\x${1:4:2}\\x${1:2:2}\\x${1:0:2}[\\x00-\\xff]\\x${1:4:2}\\x${1:2:2}\\x${1:0:2}" Xvfb_screen0; }

# The white outline of a menu's focused item is longer than any other white line.
menu_is_open() { grep -qazP '(\xff{3}[\x00-\xff]){200}' Xvfb_screen0; }

# flat_world FILE: 32x16x32, with 4096 blocks of stone in four layers, in which nothing changes by itself. The spawn is
# on top of them, in the middle.
flat_world() {
  {
    printf '\x52\x07\x20\0\x20\0\x10\0\x10\0\x10\0\x04\0\0\0\0\0'
    head -c 4096 /dev/zero | tr '\0' '\1'
    head -c 12288 /dev/zero
  } | gzip >"$1"
}

# play_flat [OPTION...]: starts a display, and a game in that world.
play_flat() {
  start_display 24
  flat_world flat.lvl
  start game "$softvox" play flat.lvl --size 320x240 "$@"
}

# Turns the view 45 degrees down. The first motion after the capture is dropped, and each later count is 0.15 degrees.
look_down() { xdotool mousemove_relative 0 7 mousemove_relative 0 100 mousemove_relative 0 101 mousemove_relative 0 99; }

resize() { xdotool search --onlyvisible --name softvox windowsize %1 "$@"; }

# screenshot_is WxH: takes a screenshot, and tests its size.
screenshot_is() { press_for F2 '^softvox render ' && tail -n 1 "$log.out" | grep -qE -- "--size.{1,2}$1"; }

# saved_game_has FIELD CONDITION: saves, and tests a field of the game, as in `saved_game_has pitch '== 45'`.
saved_game_has() { checkpoint && holds "$(game_has "$1") $2"; }

# saved_blocks_are COUNT: saves, and tests how many blocks are not air.
saved_blocks_are() { checkpoint && test "$(world_has non_air)" = "$1"; }

small_world=(--seed 3 --world-size 32x32x32 --size 320x240)
