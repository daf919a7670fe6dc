from collections.abc import Mapping
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

class SessionOptions:
    intra_op_num_threads: int

class InferenceSession:
    def __init__(self, path: Path | bytes, sess_options: SessionOptions) -> None: ...
    def run(self, output_names: None, input_feed: Mapping[str, object]) -> list[NDArray[np.float32]]: ...
