"""The type of an array that is stored in a model file, where it is nested lists of finite numbers."""

from typing import Annotated, Any

import numpy as np


def _from_lists(value: object) -> np.ndarray:
    array = np.array(value)
    if array.dtype.kind not in "fi" or not (np.abs(array) < 1e100).all():
        raise ValueError("not an array of numbers")
    return array.astype(float)


class _AsLists:
    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> Any:
        from pydantic_core import core_schema

        to_lists = core_schema.plain_serializer_function_ser_schema(np.ndarray.tolist)
        return core_schema.no_info_plain_validator_function(_from_lists, serialization=to_lists)


Array = Annotated[np.ndarray, _AsLists]
