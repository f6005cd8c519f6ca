name: shell
description: A machine to reach with a terminal or SSH, with nothing running on it.
kind: interactive
command: [sh, -c, "trap 'exit 0' TERM; while :; do sleep 3600 & wait; done"]
