name: jupyterlab
description: Notebooks, terminals and files in the browser.
kind: interactive
# With no command, a session runs JupyterLab.
workdir: ${{ folder }}
parameters:
  folder:
    description: The folder that it opens, from your home.
    default: ""
