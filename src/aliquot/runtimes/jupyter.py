"""How every runtime starts JupyterLab, and learns that it is ready."""

READY_PATH = "/api/status"
"""Answers 200 to the run's token, so another program on the port is not mistaken for it."""

CONFIG_FILES = {
    # No flag can stop the page from asking whether to fetch news.
    "labconfig/default_setting_overrides.json": {
        "@jupyterlab/apputils-extension:notification": {"fetchNews": "false"}
    }
}
"""JSON files, by their paths in a folder on `JUPYTER_CONFIG_PATH`."""

_MAX_MESSAGE_BYTES = 2**30


def jupyter_arguments(address: str, port: int, shell: str) -> list[str]:
    """What follows the Python interpreter. It serves the folder that it is started in."""
    return [
        "-m",
        "jupyterlab",
        "--no-browser",
        "--allow-root",
        f"--ServerApp.ip={address}",
        f"--ServerApp.port={port}",
        "--ServerApp.port_retries=0",
        "--ServerApp.base_url=/",
        # The gateway passes on its own host name, and has checked the request's origin.
        "--ServerApp.allow_remote_access=True",
        "--ServerApp.trust_xheaders=True",
        # At INFO it prints its token, and logs outlive the run.
        "--ServerApp.log_level=WARN",
        f"--ServerApp.tornado_settings={ {'websocket_max_message_size': _MAX_MESSAGE_BYTES} }",
        # Its default, a login shell, has /etc/profile replace the session's PATH.
        f"--ServerApp.terminado_settings={ {'shell_command': [shell]} }",
        # The other manager would install into the environment that JupyterLab runs from.
        "--LabApp.extension_manager=readonly",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]


def jupyter_environment(app_secret: str, runtime_dir: str) -> dict[str, str]:
    """`runtime_dir` gets the token and the kernels' keys, so it belongs on no volume."""
    return {"JUPYTER_TOKEN": app_secret, "JUPYTER_RUNTIME_DIR": runtime_dir}
