import os
import sys


def open_browser(link: str) -> bool:
    import webbrowser

    # With no display Python would start a text browser, which cannot show a notebook.
    has_browser = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return (has_browser or sys.platform != "linux") and webbrowser.open(link)
