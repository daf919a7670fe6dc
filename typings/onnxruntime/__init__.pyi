from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

class GraphOptimizationLevel:
    ORT_DISABLE_ALL: GraphOptimizationLevel

class RunOptions:
    terminate: bool

class SessionOptions:
    graph_optimization_level: GraphOptimizationLevel
    intra_op_num_threads: int
    enable_mem_pattern: bool
    enable_cpu_mem_arena: bool

class InferenceSession:
    def __init__(self, path: str, sess_options: SessionOptions) -> None: ...
    def run(
        self, output_names: None, input_feed: Mapping[str, object], run_options: RunOptions | None = None
    ) -> list[NDArray[np.float32]]: ...

def disable_telemetry_events() -> None: ...
