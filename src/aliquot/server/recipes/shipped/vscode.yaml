name: vscode
description: VS Code in the browser. It needs code-server in the image or in your home.
kind: interactive
command: [sh, -c, "trap 'exit 0' TERM; while :; do sleep 3600 & wait; done"]
apps:
  vscode:
    folder: ${{ folder }}
parameters:
  folder:
    description: The folder that it opens, from your home.
    default: ""
