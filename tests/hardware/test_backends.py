"""The contract, on every backend. tests/firmware runs it on the real firmware too."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from tests.hardware import contract
from tests.hardware.fake_controller import FakeController
from tests.hardware.simulated_kernel import preloaded
from tests.hardware.wired import Mock, MockPins, OverDmx, OverSerial
from tests.studio.network import Recorder


class TestMock(contract.Buzzers, contract.Lamps, contract.Keypad):
    @pytest.fixture
    def connect(self):
        return Mock


class TestGpiozeroMockPins(contract.RealBuzzers, contract.Lamps):
    @pytest.fixture
    def connect(self):
        return MockPins


@pytest.mark.slow
class TestSerial(contract.RealBuzzers, contract.Lamps, contract.Keypad):
    @pytest.fixture
    def connect(self, tmp_path):
        with FakeController(tmp_path / "keypad") as device:
            yield partial(OverSerial, device)


class TestDmx(contract.Lamps):
    @pytest.fixture(params=["sacn", "artnet"])
    def connect(self, request):
        with Recorder() as node:
            yield partial(OverDmx, node, request.param)


@pytest.mark.slow
@pytest.mark.parametrize("suite", ["preloaded_lgpio.py", "preloaded_evdev.py", "preloaded_usb.py"])
def test_the_real_library_over_a_simulated_kernel(suite, tmp_path):
    command = [sys.executable, "-m", "pytest", "-q", Path(__file__).with_name(suite)]
    run = subprocess.run(command, env=preloaded(tmp_path), capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
