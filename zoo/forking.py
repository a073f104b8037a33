"""Carrying on in a forked child, as under gunicorn's preload or `multiprocessing`.

A child inherits the objects of OpenVINO and TensorFlow but none of their threads, and would wait for
those for ever. So it makes its own.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from weakref import WeakSet

Value = TypeVar("Value")


@dataclass(eq=False)
class _Owned:
    value: Any
    process: int


_owned: WeakSet[_Owned] = WeakSet()
_inherited_context: list[Any] = []


class per_process(Generic[Value]):
    """Like `cached_property`, but a forked child computes its own value."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute, self._key = compute, f"_{compute.__name__}_of_process"
        self.__doc__ = compute.__doc__

    def __get__(self, instance: Any, owner: type | None = None) -> Value:
        if instance is None:
            return self  # type: ignore[return-value]
        owned = vars(instance).get(self._key)
        if owned is None or owned.process != os.getpid():
            owned = vars(instance)[self._key] = _Owned(self._compute(instance), os.getpid())
            _owned.add(owned)
        return owned.value

    def if_made(self, instance: Any) -> Value | None:
        """The value, if this process has computed it."""
        owned = vars(instance).get(self._key)
        return owned.value if owned and owned.process == os.getpid() else None


def on_fork(**hooks: Callable[[], Any]) -> None:
    """`os.register_at_fork`, where the system can fork."""
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(**hooks)


def renew_tensorflow() -> None:
    """Call before building a model. In a forked child it gives TensorFlow threads again, once.

    It is not done at the fork, because it cuts off whatever else the child's program holds of TensorFlow.
    """
    if _inherited_context:
        _inherited_context.pop()._reset_context()  # TensorFlow has no public way.


def _in_child() -> None:
    inherited: list[Any] = list(_owned)
    eager = sys.modules.get("tensorflow.python.eager.context")
    if eager and (context := eager.context_safe()) and context._initialized:
        inherited.append(context)
        _inherited_context[:] = [eager]
    # Never freed, not even at exit: their destructors wait for the threads too.
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(inherited))
    os.environ["TOKENIZERS_PARALLELISM"] = "false"  # Its pool of threads cannot be made again.


on_fork(after_in_child=_in_child)
