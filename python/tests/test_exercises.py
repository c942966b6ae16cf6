"""The check passes every right answer, and names the mistake in a wrong one."""

import os
import re
import sys

import answers
import pytest

import hilo_lab as hilo
from hilo_lab.exercises import EXERCISES

# CHECK_SEEDS raises the number of seeds, for a longer trial.
SEEDS = int(os.environ.get("CHECK_SEEDS", 2))


def answer(exercise, old="", new=""):
    return answers.function(exercise, EXERCISES[exercise], old, new)


@pytest.mark.parametrize(("exercise", "fault", "old", "new"), answers.ANSWERS)
def test_an_answer_is_judged_rightly(exercise, fault, old, new):
    for seed in range(SEEDS):
        result = hilo.check(answer(exercise, old, new), exercise, seed=seed, timeout=60)
        if fault and not fault.startswith("+"):
            assert (result.verdict, result.fault, bool(result)) == ("wrong", fault, False), result
        else:
            assert (result.verdict, result.algorithm, bool(result)) == ("right", exercise, True), (
                result
            )
            assert not fault or fault[1:] in result.remarks


@pytest.mark.parametrize("exercise", [*EXERCISES][8:])
def test_an_exercise_is_tried_with_three_right_styles_and_five_mistakes(exercise):
    faults = [fault for name, fault, *_ in answers.ANSWERS if name == exercise]
    named = {it for it in faults if it and not it.startswith(("+", "wrong-values"))}
    assert faults.count(None) >= 3 and len(named) >= 5


def test_the_message_has_arithmetic_that_holds_also_for_work_on_a_copy():
    wrong = answer("sarsa", "gamma * later", "later")
    text = hilo.check(lambda env, q, *rest: wrong(env, q.copy(), *rest), "sarsa").message
    ((working, wanted),) = re.findall(r"q\[\d+, \d\] = (.*) = (.*)", text)
    ((got, target),) = re.findall(r"= (\S+), as if the target were (.*)", text)
    assert "At step " in text and got != wanted
    assert eval(working.replace("×", "*")) == pytest.approx(float(wanted), abs=2e-4)
    old = eval(working.split(" + ")[0])
    assert old + 0.35 * (float(target) - old) == pytest.approx(float(got), abs=2e-4)


def test_an_endless_loop_an_exit_and_a_stub_are_failed_checks():
    def endless(*_):
        while True:
            pass

    assert hilo.check(endless, "sarsa", timeout=0.3).fault == "timeout"
    assert hilo.check(lambda *_: sys.exit(), "value_iteration").fault == "crash"
    assert hilo.check(lambda env, other: env, "sarsa").fault == "wrong-parameters"
    with pytest.raises(ValueError, match="The names are"):
        hilo.check(endless, "sarsa-lambda")
