#!/bin/sh
# Starts the bot in its data folder, after a pause that doubles while it keeps failing.
# Discord resets a token that logs in 1,000 times in a day, and neither Docker nor a systemd
# before 254 backs off enough to stay under that.
trap 'exit 0' INT TERM

pause=0
if [ -n "$(find . -maxdepth 1 -name next-pause -mmin -10)" ]; then
    pause=$(cat next-pause)
    echo "The last start was under ten minutes ago. Waiting ${pause:=900} s." >&2
    sleep "$pause" &
    wait
fi
echo $((pause == 0 ? 5 : pause < 450 ? pause * 2 : 900)) >next-pause
exec card-dealer
