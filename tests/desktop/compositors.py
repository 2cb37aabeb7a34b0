"""GNOME Shell, KWin and sway, headless, each with a keyboard, a mouse and two 640x480 monitors."""

import io
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from socket import AF_UNIX
from socket import socket as Socket

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg
from Xlib import X

from passage.platforms.wayland import client, protocols
from tests import rigs
from tests.desktop.rigs import Session, read_picture
from tests.hosts.rigs import AS_USER, IS_ROOT

SYSTEM_PYTHON = "/usr/bin/python3"  # which has dbusmock

GNOME_SESSION = "/usr/libexec/gnome-session-binary"
WIDTH, HEIGHT = 640, 480
BUS_CONF = """<busconfig><type>session</type><listen>unix:path={}</listen>
<policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""
GNOME_SETTINGS = """
[org/gnome/shell]
welcome-dialog-last-shown-version='999'
[org/gnome/desktop/interface]
enable-animations=false
enable-hot-corners=false
"""
# GNOME locks only if it finds a display manager that could unlock it.
DISPLAY_MANAGER = (
    "org.gnome.DisplayManager /org/gnome/DisplayManager/Manager org.gnome.DisplayManager.Manager"
)
protocols.PROTOCOLS["org_kde_kwin_fake_input"] = (
    "authenticate:ss pointer_motion:ff button:uu axis:uf touch_down:uff touch_motion:uff "
    "touch_up:u touch_cancel: touch_frame: pointer_motion_absolute:ff keyboard_key:uu",
    "",
)
protocols.PROTOCOLS |= {
    "zwp_virtual_keyboard_manager_v1": ("create_virtual_keyboard:on", ""),
    "zwp_virtual_keyboard_v1": ("keymap:uhu key:uuu", ""),
    "zwlr_virtual_pointer_manager_v1": ("create_virtual_pointer:?on", ""),
    "zwlr_virtual_pointer_v1": ("motion:uff motion_absolute:uuuuu button:uuu axis:uuf frame:", ""),
}
KEYMAP = b"""xkb_keymap { xkb_keycodes { include "evdev" }; xkb_types { include "complete" };
xkb_compat { include "complete" }; xkb_symbols { include "pc+us" }; };\0"""
SWAY_CONF = f"""
swaybg_command -
default_border none
output HEADLESS-1 mode {WIDTH}x{HEIGHT} position 0 0
output HEADLESS-2 mode {WIDTH}x{HEIGHT} position {WIDTH} 0
output X11-1 mode 320x200
output X11-2 mode 240x320
"""
# Linux's codes.
ESCAPE, RETURN, A, F, H, SHIFT, SPACE, SUPER, LEFT_BUTTON = 1, 28, 30, 33, 35, 42, 57, 125, 0x110


def call(bus, name, path, method, signature=None, *arguments):
    interface, _, member = method.rpartition(".")
    address = DBusAddress(path, name, interface or name)
    message = new_method_call(address, member, signature, arguments)
    return unwrap_msg(bus.send_and_get_reply(message, timeout=30))


def is_on(bus, name):
    return call(bus, "org.freedesktop.DBus", "/", "NameHasOwner", "s", name)[0]


def _is_listening(path):
    """A socket's file is there a moment before it takes calls."""
    with Socket(AF_UNIX) as probe:
        return probe.connect_ex(str(path)) == 0


@contextmanager
def _home():
    """Yields a session with no desktop yet, a way to start its programs, and its two buses."""
    rigs.need("dbus-daemon")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home, ExitStack() as stack:
        variables = {
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), home),
            "XDG_CONFIG_HOME": f"{home}/config",
            "GSETTINGS_BACKEND": "keyfile",
            "NO_AT_BRIDGE": "1",
            "LANG": "C.UTF-8",
        }

        def start(*command, **more):
            env = rigs.environment(**variables | more)
            return stack.enter_context(rigs.running(command, env=env, **rigs.QUIET))

        buses = []
        for kind in ("SESSION", "SYSTEM"):
            socket, config = Path(home, kind), Path(home, f"{kind}.conf")
            config.write_text(BUS_CONF.format(socket))
            start("dbus-daemon", "--nofork", f"--config-file={config}")
            rigs.eventually(partial(_is_listening, socket))
            address = variables[f"DBUS_{kind}_BUS_ADDRESS"] = f"unix:path={socket}"
            buses.append(stack.enter_context(open_dbus_connection(address, enable_fds=True)))
        yield variables, start, *buses


@dataclass(frozen=True)
class Compositor(Session):
    bus: object

    def look(self, monitor=0):
        return self.screen()[:, monitor * WIDTH : (monitor + 1) * WIDTH]

    def pointer_shows(self):
        return (self.screen(pointer=True)[95:145, 95:145].min(axis=-1) > 200).any()

    def press(self, code):
        self.key(code, True)
        self.key(code, False)


@dataclass(frozen=True)
class Gnome(Compositor):
    remote: str

    def _shell(self, method, *arguments, path="/org/gnome/Shell"):
        return call(self.bus, "org.gnome.Shell", path, method, *arguments)

    def evaluate(self, script):
        worked, answer = self._shell("Eval", "s", script)
        assert worked, answer
        return answer

    def screen(self, pointer=False):
        file = f"{self.variables['HOME']}/shot.png"
        method, path = "org.gnome.Shell.Screenshot.Screenshot", "/org/gnome/Shell/Screenshot"
        self._shell(method, "bbs", pointer, False, file, path=path)
        return read_picture(file)

    def _input(self, method, *arguments):
        name = "org.gnome.Mutter.RemoteDesktop"
        call(self.bus, name, self.remote, f"{name}.Session.{method}", *arguments)

    def key(self, code, down):
        self._input("NotifyKeyboardKeycode", "ub", code, down)

    def move(self, right, down):
        self._input("NotifyPointerMotionRelative", "dd", right, down)

    def click(self):
        for down in (True, False):
            self._input("NotifyPointerButton", "ib", LEFT_BUTTON, down)

    def lock(self):
        self.evaluate("Main.screenShield.lock(false)")

    def unlock(self):
        self.evaluate("Main.screenShield.deactivate(false)")
        rigs.eventually(lambda: self.evaluate("Main.screenShield.active") == "false")


def _start_session_manager(variables, start):
    rigs.need(GNOME_SESSION)
    config = Path(variables["XDG_CONFIG_HOME"])
    for name, text in {
        "gnome-session/sessions/rig.session": "[GNOME Session]\nName=rig\nRequiredComponents=rig;",
        "rig/rig.desktop": "[Desktop Entry]\nType=Application\nName=rig\nExec=sleep 600",
    }.items():
        (config / name).parent.mkdir(parents=True)
        (config / name).write_text(text + "\n")
    is_old = (
        b"--builtin"
        in subprocess.run(
            [GNOME_SESSION, "--help"], env=rigs.environment(**variables), capture_output=True
        ).stdout
    )
    options = *["--builtin"] * is_old, "--disable-acceleration-check", "--session=rig"
    start(GNOME_SESSION, *options, f"--autostart={config}/rig", XDG_CONFIG_DIRS=str(config))


@contextmanager
def gnome(session_manager=False, xwayland=False):
    rigs.need("gnome-shell", SYSTEM_PYTHON)
    with _home() as (variables, start, bus, system):
        settings = Path(variables["XDG_CONFIG_HOME"], "glib-2.0/settings/keyfile")
        settings.parent.mkdir(parents=True)
        settings.write_text(GNOME_SETTINGS)
        mock = [SYSTEM_PYTHON, "-m", "dbusmock", "--system"]
        start(*mock, "--template", "logind")
        start(*mock, *DISPLAY_MANAGER.split())
        name, path, interface = DISPLAY_MANAGER.split()
        rigs.eventually(lambda: is_on(system, name) and is_on(system, "org.freedesktop.login1"))
        version = interface, "Version", ("s", "43.0")
        call(system, name, path, "org.freedesktop.DBus.Mock.AddProperty", "ssv", *version)

        if session_manager:  # which keeps the list of inhibitors
            _start_session_manager(variables, start)
            rigs.eventually(lambda: is_on(bus, "org.gnome.SessionManager"))
        monitors = [f"--virtual-monitor={WIDTH}x{HEIGHT}"] * 2
        options = ["--headless", "--wayland", "--unsafe-mode", "--wayland-display=rig"]
        options += ["--no-x11"] * (not xwayland)
        server = start("gnome-shell", *options, *monitors)

        def has_started():
            try:
                script = "Main.layoutManager._startingUp"
                return call(bus, "org.gnome.Shell", "/org/gnome/Shell", "Eval", "s", script)[1]
            except DBusErrorResponse:
                return None

        rigs.eventually(lambda: has_started() == "false", 60)
        name = "org.gnome.Mutter.RemoteDesktop"
        (remote,) = call(bus, name, "/org/gnome/Mutter/RemoteDesktop", "CreateSession")
        call(bus, name, remote, f"{name}.Session.Start")
        variables |= {"WAYLAND_DISPLAY": "rig", "XDG_CURRENT_DESKTOP": "GNOME"}
        shell = Gnome(variables, server, bus, remote)
        for variable in ("DISPLAY", "XAUTHORITY") * xwayland:
            variables[variable] = json.loads(
                shell.evaluate(f"imports.gi.GLib.getenv('{variable}')")
            )
        shell.press(SHIFT)  # a device is there from its first use
        shell.move(100, 100)
        shell.evaluate("Main.overview.hide(); Main.messageTray.getSources().map(s => s.destroy())")
        yield shell


def x_cursor(display):
    display.xfixes_query_version()
    return display.xfixes_get_cursor_image(display.screen().root).cursor_image


@dataclass(frozen=True)
class KWin(Compositor):
    display: object
    faker: object
    host: object
    plain_cursor: list

    def screen(self, pointer=True):
        """With no GPU KWin 6 takes no screenshots, so its outputs are windows on an X server."""
        return rigs.grab(self.host.screen().root)[:HEIGHT]

    def pointer_shows(self):
        """KWin 6 is told to paint it into its outputs. KWin 5 sets it as the X server's cursor."""
        cursor = x_cursor(self.host)
        return super().pointer_shows() or (any(cursor) and cursor != self.plain_cursor)

    def _input(self, *request):
        self.faker.send(*request)
        self.display.sync()

    def key(self, code, down):
        self._input("keyboard_key", code, down)

    def lock(self):
        call(self.bus, "org.freedesktop.ScreenSaver", "/ScreenSaver", "SetActive", "b", True)

    def move(self, right, down):
        self._input("pointer_motion", right * client.FIXED_ONE, down * client.FIXED_ONE)

    def click(self):
        for down in (True, False):
            self._input("button", LEFT_BUTTON, down)


def connect(variables):
    socket = Path(variables["XDG_RUNTIME_DIR"], variables["WAYLAND_DISPLAY"])
    return client.Display(rigs.eventually(lambda: client.library.wl_display_connect(bytes(socket))))


@contextmanager
def kwin():
    rigs.need("kwin_wayland")
    with (
        rigs.xvfb(f"{2 * WIDTH}x{HEIGHT + 1}x24") as name,
        rigs.connected(name) as host,
        _home() as (variables, start, bus, _),
    ):
        host.screen().root.warp_pointer(0, HEIGHT)  # outside both outputs, until they are laid out
        plain_cursor = x_cursor(host)
        # Debian's file asks for a capability that containers lack; a plain copy asks for none.
        program = shutil.copy(shutil.which("kwin_wayland"), variables["HOME"])
        size = f"--width={WIDTH}", f"--height={HEIGHT}", "--output-count=2"
        server = start(
            *(program, f"--x11-display={name}", "--socket=rig", *size),
            KWIN_WAYLAND_NO_PERMISSION_CHECKS="1",
            KWIN_COMPOSE="Q",
            KWIN_FORCE_SW_CURSOR="1",
        )

        def outputs():
            windows = host.screen().root.query_tree().children
            shown = [each for each in windows if each.get_attributes().map_state == X.IsViewable]
            return len(shown) == 2 and shown

        rigs.eventually(outputs, 60)[1].configure(x=WIDTH)
        host.screen().root.warp_pointer(100, 100)
        host.sync()
        rigs.eventually(lambda: is_on(bus, "org.kde.KWin"))
        variables |= {"WAYLAND_DISPLAY": "rig", "XDG_CURRENT_DESKTOP": "KDE"}
        display = connect(variables)
        faker = display.bind("org_kde_kwin_fake_input", 4)
        faker.send("authenticate", b"tests", b"to press keys")
        shell = KWin(variables, server, bus, display, faker, host, plain_cursor)
        shell.move(-2 * WIDTH, -HEIGHT)
        shell.move(100, 100)
        yield shell


@dataclass(frozen=True)
class Sway(Compositor):
    display: object = None
    keyboard: object = None
    mouse: object = None

    def tell(self, words):
        self.run("swaymsg", words)

    def windows(self, app="passage"):
        def within(node):
            yield from [node] * (node.get("app_id") == app)
            for child in node["nodes"] + node["floating_nodes"]:
                yield from within(child)

        return list(within(json.loads(self.run("swaymsg", "-t", "get_tree"))))

    def look(self, monitor=0):
        name = monitor if isinstance(monitor, str) else f"HEADLESS-{monitor + 1}"
        return read_picture(io.BytesIO(self.run("grim", "-t", "ppm", "-o", name, "-")))

    def screen(self, pointer=False):
        return read_picture(io.BytesIO(self.run("grim", *["-c"] * pointer, "-t", "ppm", "-")))

    def key(self, code, down):
        self.keyboard.send("key", 0, code, down)
        self.display.sync()

    def _mouse(self, request, *values):
        self.mouse.send(request, 0, *values)
        self.mouse.send("frame")
        self.display.sync()

    def move(self, right, down):
        self._mouse("motion", right * client.FIXED_ONE, down * client.FIXED_ONE)

    def click(self):
        for down in (True, False):
            self._mouse("button", LEFT_BUTTON, down)


def _devices(variables):
    display = connect(variables)
    seat = display.bind("wl_seat")
    keyboard = display.bind("zwp_virtual_keyboard_manager_v1").send(
        "create_virtual_keyboard", seat, makes="zwp_virtual_keyboard_v1"
    )
    with tempfile.TemporaryFile(buffering=0) as keymap:
        keymap.write(KEYMAP)
        keyboard.send("keymap", 1, keymap.fileno(), len(KEYMAP))
    mouse = display.bind("zwlr_virtual_pointer_manager_v1").send(
        "create_virtual_pointer", seat, makes="zwlr_virtual_pointer_v1"
    )
    display.sync()
    return display, keyboard, mouse


@contextmanager
def sway(within=None, devices=True, xwayland=False):
    """Headless sway 1.7 cannot lose an output. `within` an X desktop, each is a window there."""
    rigs.need("sway", "swaymsg", "grim")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "config").write_text(f"xwayland {'force' if xwayland else 'disable'}{SWAY_CONF}")
        if IS_ROOT:  # as which sway refuses to run
            shutil.chown(folder, "nobody")
        backend = {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2"}
        if within:
            backend = {"WLR_BACKENDS": "x11", "WLR_X11_OUTPUTS": "2"} | within.variables
        variables = {
            "XDG_RUNTIME_DIR": name,
            "SWAYSOCK": f"{name}/ipc",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={name}/none",  # swayidle would heed logind
        }
        env = {"PATH": os.environ["PATH"], "HOME": name, "WLR_RENDERER": "pixman"}
        options = {"env": env | backend | variables, "cwd": name, "stderr": subprocess.DEVNULL}
        with rigs.running([*AS_USER, "sway", "--config", folder / "config"], **options) as server:
            socket = rigs.eventually(lambda: next(folder.glob("wayland-?"), None))
            variables["WAYLAND_DISPLAY"] = socket.name
            session = Sway(variables, server, None, *_devices(variables) if devices else ())
            rigs.eventually(lambda: session.run("swaymsg", "-t", "get_version", check=False))
            if devices:
                session.move(-2 * WIDTH, -HEIGHT)
                session.move(100, 100)
            yield session


def assert_idle_timeout_fires(sway, folder):
    fired = folder / "fired"
    with sway.start("swayidle", "-C", "/dev/null", "timeout", 1, f"touch {fired}"):
        rigs.eventually(fired.exists)
