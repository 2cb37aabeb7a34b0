"""The one part of the macOS install that can be checked anywhere: the file that launchd reads."""

import plistlib
from types import SimpleNamespace

from passage.install import autostart


def test_the_agent_keeps_the_command_as_words_and_gives_its_time_back(monkeypatch):
    monkeypatch.setattr(autostart, "sys", SimpleNamespace(platform="darwin"))
    command = ["/Users/Jo & <Al>/bin/passage", "watch", "--idle", "2m30s"]
    agent = autostart.file(command)
    assert agent.path.parent.name == "LaunchAgents"
    assert plistlib.loads(agent.content)["ProgramArguments"] == command
    assert plistlib.loads(agent.content)["Label"] == agent.path.stem
    agent.path.parent.mkdir(parents=True)
    agent.path.write_bytes(agent.content)
    assert autostart.idle_in(autostart.command()) == 150 * 10**9
