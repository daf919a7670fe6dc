from collections.abc import Callable
from typing import Any, Literal, Self, TypedDict, overload

class PortAudioError(Exception): ...

class _Device(TypedDict):
    name: str
    index: int
    hostapi: int
    max_input_channels: int
    max_output_channels: int
    default_samplerate: float

class _Defaults:
    device: tuple[int, int]

default: _Defaults

class CallbackFlags:
    input_overflow: bool
    output_underflow: bool

class _Stream:
    active: bool
    channels: int
    latency: float
    samplerate: float
    def __init__(
        self,
        *,
        samplerate: float | None = None,
        blocksize: int | None = None,
        device: int | str | None = None,
        channels: int | None = None,
        dtype: str | None = None,
        latency: float | str | None = None,
        callback: Callable[[Any, int, Any, CallbackFlags], None] | None = None,
    ) -> None: ...
    def __enter__(self) -> Self: ...
    def __exit__(self, *exception: object) -> None: ...
    def start(self) -> None: ...
    def stop(self, ignore_errors: bool = True) -> None: ...
    def abort(self, ignore_errors: bool = True) -> None: ...
    def close(self, ignore_errors: bool = True) -> None: ...

class InputStream(_Stream): ...
class RawInputStream(_Stream): ...

@overload
def query_devices() -> tuple[_Device, ...]: ...
@overload
def query_devices(device: int | str, kind: Literal["input", "output"] | None = None) -> _Device: ...
@overload
def query_devices(device: int | str | None = None, *, kind: Literal["input", "output"]) -> _Device: ...
@overload
def query_devices(device: int | str | None, kind: Literal["input", "output"]) -> _Device: ...
def _initialize() -> None: ...
def _terminate() -> None: ...
