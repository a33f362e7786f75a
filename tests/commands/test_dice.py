import json

import pytest


def test_roll_takes_notation_in_several_words_and_replays_a_seed(run):
    ran = run("roll", "4d6", "kh3", "-1", "--seed", "3")
    result = json.loads(run("roll", "4d6kh3-1", "--seed", "3", "--json").stdout)
    assert result["total"] == sum(sorted(result["rolls"])[1:]) - 1
    assert ran.stdout.endswith(f"4d6kh3 - 1 = {result['total']}\n")
    assert f"({min(result['rolls'])})" in ran.stdout


def test_odds_draws_a_chart(run):
    lines = run("odds", "2d6").stdout.splitlines()
    assert "Mean: 7" in lines
    assert " 7   16.7%  1/6 " + "#" * 30 in lines


@pytest.mark.parametrize("words", [("2d6", "1d12"), ("2d6", "--compare", "d12")])
def test_odds_compares_two_expressions(run, words):
    said = run("odds", *words).stdout
    assert "2d6 against 1d12" in said
    assert "2d6 is higher: 50%" in said


def test_two_words_that_make_one_sum_are_not_compared(run):
    assert json.loads(run("odds", "2d6", "+1d4", "--json").stdout)["mean"] == "19/2"


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_a_mistake_is_placed(run, command):
    ran = run(command, "2d6+x")
    assert (ran.exit_code, ran.stdout) == (1, "")
    assert "at character 5" in ran.stderr
