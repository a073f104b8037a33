import threading
from concurrent.futures import Future

import pytest

from zoo.interleaving import interleaved, uninterrupted, wait_for


def finished():
    future = Future()
    future.set_result(None)
    return future


def test_a_part_goes_on_while_another_waits_and_all_run_in_the_callers_thread():
    answer, order = Future(), []

    def work(name):
        if name == "first":
            wait_for([answer])
        else:
            threading.Timer(0.01, answer.set_result, [None]).start()
        order.append((name, threading.get_ident()))
        return name.upper()

    assert interleaved(work, ["first", "second"]) == ["FIRST", "SECOND"]
    assert order == [("second", threading.get_ident()), ("first", threading.get_ident())]


def test_an_error_ends_the_other_parts_and_cancels_what_they_wait_for():
    never = Future()

    def work(number):
        wait_for([never if number else finished()])
        raise ValueError("bad row")

    with pytest.raises(ValueError, match="bad row"):
        interleaved(work, [1, 0])
    assert never.cancelled()


def test_a_models_error_reaches_the_caller():
    failed = Future()
    failed.set_exception(MemoryError())
    with pytest.raises(MemoryError):
        interleaved(lambda each: wait_for([each]), [finished(), failed])


def test_nothing_comes_between_the_steps_of_an_uninterrupted_block():
    order = []

    def work(name):
        with uninterrupted():
            order.append(name)
            threading.Timer(0.01, (later := Future()).set_result, [None]).start()
            wait_for([later])
            order.append(name)

    interleaved(work, "ab")
    assert order == list("aabb")


def test_an_interrupt_while_work_is_being_started_cancels_what_was():
    first = Future()

    def started():
        yield first
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        wait_for(started())
    assert first.cancelled()
