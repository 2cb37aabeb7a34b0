"""What GLFW has no call for on macOS."""

from ctypes import c_void_p
from functools import cache
from typing import Any

import AppKit
import objc

from passage.platforms.glfw.library import glfw
from passage.platforms.glfw.toolkit import Handle


def _native(window: Handle) -> Any:
    return objc.objc_object(c_void_p=c_void_p(glfw.get_cocoa_window(window)))


@cache  # the activity lasts as long as its token is kept
def forgo_app_nap() -> object:
    """Turn off App Nap, under which timers may fire only once a second.

    The display and the Mac can still sleep.
    """
    options = AppKit.NSActivityUserInitiatedAllowingIdleSystemSleep
    return AppKit.NSProcessInfo.processInfo().beginActivityWithOptions_reason_(options, "Animation")


def is_visible(window: Handle) -> bool:
    """False when it is covered, minimised or in another Space, and when the display sleeps."""
    return bool(_native(window).occlusionState() & AppKit.NSWindowOcclusionStateVisible)


def raise_to_saver_level(window: Handle) -> None:
    """Put the window over the menu bar, the Dock and fullscreen programs, in every Space.

    The lock screen stays above it.
    """
    _native(window).setLevel_(AppKit.NSScreenSaverWindowLevel)
    _native(window).setCollectionBehavior_(
        AppKit.NSWindowCollectionBehaviorCanJoinAllSpaces
        | AppKit.NSWindowCollectionBehaviorFullScreenAuxiliary
    )


def hide_menu_bar_and_dock(hidden: bool) -> None:
    """Hide or show the menu bar and the Dock. This applies only while Passage is active."""
    both = (
        AppKit.NSApplicationPresentationAutoHideMenuBar
        | AppKit.NSApplicationPresentationAutoHideDock
    )
    AppKit.NSApplication.sharedApplication().setPresentationOptions_(both if hidden else 0)


def become_accessory() -> None:
    """Remove our Dock icon.

    Only a program without one can show its windows over another program's fullscreen Space.
    """
    accessory = AppKit.NSApplicationActivationPolicyAccessory
    AppKit.NSApplication.sharedApplication().setActivationPolicy_(accessory)


def set_shadow(window: Handle, has_shadow: bool) -> None:
    """macOS 26 draws an outline round any window with a shadow, even one that fills the screen."""
    _native(window).setHasShadow_(has_shadow)


def hide_cursor(hidden: bool) -> None:
    """AppKit counts these calls, so each True needs one False."""
    (AppKit.NSCursor.hide if hidden else AppKit.NSCursor.unhide)()
