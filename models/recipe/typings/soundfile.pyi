from pathlib import Path
from typing import BinaryIO, Literal

import numpy as np
from numpy.typing import NDArray

def read(file: Path | BinaryIO, *, dtype: Literal["float32"]) -> tuple[NDArray[np.float32], int]: ...
