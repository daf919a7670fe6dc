from collections.abc import Mapping

class _Recogniser:
    def __call__(
        self, audio: Mapping[str, object], *, generate_kwargs: Mapping[str, object]
    ) -> dict[str, str]: ...

def pipeline(task: str, model: str) -> _Recogniser: ...
