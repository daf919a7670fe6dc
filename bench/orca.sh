#!/usr/bin/env bash
# Start the game for the first time under the real Orca, on a private display, bus and sound server.
# Prints each key, then what Orca spoke and put on its braille line, from Orca's own debug log.
#
#   bench/orca.sh [PLAYBYEAR ARGUMENTS...]
#
# Debian: orca xfce4-terminal xvfb xauth xdotool openbox dbus speech-dispatcher-espeak-ng, and the tests' packages.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

if [ -z "${ORCA_TRIAL:-}" ]; then
    ORCA_TRIAL=$(mktemp -d)
    trap 'rm -rf "$ORCA_TRIAL"' EXIT
    export ORCA_TRIAL HOME=$ORCA_TRIAL XDG_RUNTIME_DIR=$ORCA_TRIAL PLAYBYEAR_HOME=$ORCA_TRIAL LANG=C.UTF-8
    unset XDG_CONFIG_HOME XDG_DATA_HOME SSH_CONNECTION
    "$root/scripts/virtual-audio.sh" -t 300 -- xvfb-run -a dbus-run-session bash "$0" "$@" >"$HOME/noise" 2>&1 ||
        { cat "$HOME/noise" >&2; exit 1; }
    # A key, an utterance or a braille line, each without Orca's time stamp and voice settings.
    perl -0ne 's/\n {18}/ /g; for (split /\n/) {
        print "key: $1\n" if /vvvvv PROCESS ATSPI_KEY_PRESSED_EVENT: .([^\x27]*)/;
        print "  speech: $1\n" if /SPEECH OUTPUT: .(.*?)\s*\x27\s*(voice=\w+)?\s*\[?\{/;
        print "  braille: $1\n" if /BRAILLE LINE:  .(.*).$/ }' "$HOME/orca.log" | uniq
    exit
fi

speech-dispatcher --run-single --timeout 0 &
speech=$!
openbox &
sleep 2
orca --debug-file "$HOME/orca.log" &
orca=$!
# Orca ends by killing itself, so its status means nothing.
trap 'kill $speech $orca; wait $orca || true' EXIT
sleep 6
printf '#!/bin/bash\nexec %q -m playbyear %s\n' "$root/.venv/bin/python" "$*" >"$HOME/go"
PS1='$ ' PATH=$HOME:$PATH xfce4-terminal --disable-server --title Terminal --geometry 80x12 -x sh &
chmod +x "$HOME/go"
sleep 4
for key in g o Return Shift_L Down Return Down Return Tab Return n o Return Tab Return Return Down Down F3 Right Down Return Escape Prior Prior F2 s c o r e Return ctrl+c; do
    xdotool key "$key"
    sleep 2
done
