"""The window of a kit that we have started. Keys go to it, and to no other."""

import ctypes
import os
import shutil
import subprocess
import sys

from PIL import Image, ImageGrab

ENTER = "\r"

if sys.platform == "win32":
    from ctypes import wintypes

    _KEY_DOWN, _KEY_UP, _RELEASED = 0x100, 0x101, 0xC0000001
    _IN_REAL_PIXELS = wintypes.HANDLE(-3)  # DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE
    _user = ctypes.WinDLL("user32")
    _user.PostMessageW.argtypes = wintypes.HWND, wintypes.UINT, wintypes.WPARAM, wintypes.LPARAM

    def _windows_of(process: int) -> list[wintypes.HWND]:
        found = []

        def visit(window: int, _unused: int) -> bool:
            owner = wintypes.DWORD()
            _user.GetWindowThreadProcessId(wintypes.HWND(window), ctypes.byref(owner))
            if owner.value == process and _user.IsWindowVisible(wintypes.HWND(window)):
                found.append(wintypes.HWND(window))
            return True

        _user.EnumWindows(ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)(visit), 0)
        return found

    def press(key: str, process: int, _display: str) -> None:
        """A message reaches the window even while another has the focus."""
        for window in _windows_of(process):
            _user.PostMessageW(window, _KEY_DOWN, ord(key.upper()), 1)
            _user.PostMessageW(window, _KEY_UP, ord(key.upper()), _RELEASED)

    def grab(process: int, _display: str) -> Image.Image:
        """What the desktop shows in the window's place."""
        box, corner = wintypes.RECT(0, 0, 1, 1), wintypes.POINT()
        _user.SetThreadDpiAwarenessContext(_IN_REAL_PIXELS)
        for window in _windows_of(process)[:1]:
            _user.GetClientRect(window, ctypes.byref(box))
            _user.ClientToScreen(window, ctypes.byref(corner))
        return ImageGrab.grab((corner.x, corner.y, corner.x + box.right, corner.y + box.bottom), all_screens=True)

else:

    def press(key: str, _process: int, display: str) -> None:
        """The display is our own, and holds only that window. Without a window manager the focus follows the mouse."""
        command = [find_keyboard(), "mousemove", "10", "45", "key", "Return" if key == ENTER else key]
        subprocess.run(command, env=os.environ | {"DISPLAY": display}, check=False, capture_output=True)

    def grab(_process: int, display: str) -> Image.Image:
        screen = ImageGrab.grab(xdisplay=display)
        return screen.crop(screen.getbbox())  # all around the window it is black


def find_keyboard() -> str:
    if not (program := shutil.which("xdotool")):
        raise FileNotFoundError(
            "Through Wine, the kit's own picture needs: "
            "sudo apt-get install xdotool libgl1:i386 libgl1-mesa-dri:i386 libglu1-mesa:i386"
        )
    return program
