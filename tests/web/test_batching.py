import asyncio
import threading

from zoo.web.batching import Batcher


def while_busy(batcher, *questions, cancelled=()):
    """Ask all of these while the batcher's thread is held, and give the answers or errors."""

    async def ask():
        gate = threading.Event()
        held = asyncio.create_task(batcher.ask(lambda items: [gate.wait(30)], [None]))
        tasks = [asyncio.create_task(batcher.ask(*question)) for question in questions]
        await asyncio.sleep(0)
        for number in cancelled:
            tasks[number].cancel()
        await asyncio.sleep(0.01)
        gate.set()
        await held
        return await asyncio.gather(*tasks, return_exceptions=True)

    return asyncio.run(ask())


def recording(function):
    def answer(items):
        answer.batches.append(items)
        return [function(item) for item in items]

    answer.batches = []
    return answer


def test_waiting_requests_share_a_batch_up_to_its_size():
    upper = recording(str.upper)
    answers = while_busy(Batcher(4), (upper, "a"), (upper, "bc"), (upper, "de"), (upper, "f"))
    assert answers == [["A"], ["B", "C"], ["D", "E"], ["F"]]
    assert upper.batches == [list("abcf"), list("de")]


def test_requests_for_different_functions_never_share_one():
    upper, lower = recording(str.upper), recording(str.lower)
    assert while_busy(Batcher(9), (upper, "a"), (lower, "B"), (upper, "c")) == [["A"], ["b"], ["C"]]
    assert (upper.batches, lower.batches) == ([["a", "c"]], [["B"]])


def test_a_bad_request_fails_alone():
    number = recording(int)
    first, bad, last = while_busy(Batcher(9), (number, "12"), (number, "3x"), (number, "4"))
    assert (first, last) == ([1, 2], [4]) and isinstance(bad, ValueError)
    assert number.batches[0] == list("123x4")


def test_a_miscounted_answer_is_an_error_and_never_another_requests_answer():
    def forgetful(items):
        return [item for item in items if item != "b"]

    first, short, last = while_busy(Batcher(9), (forgetful, "a"), (forgetful, "b"), (forgetful, "c"))
    assert (first, last) == (["a"], ["c"]) and isinstance(short, ValueError)


def test_a_cancelled_request_costs_no_work():
    upper = recording(str.upper)
    assert while_busy(Batcher(9), (upper, "a"), (upper, "b"), cancelled=[0])[1] == ["B"]
    assert upper.batches == [["b"]]
