import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from folkways.api import gating
from folkways.api.results import load
from folkways.core.runs import RunSettings
from folkways.signoff.policy import Policy, policy_problems
from folkways.store.runs import writing
from folkways.suites.yaml_files import read_yaml_as
from folkways.tracks.registry import Tracks
from tests.signoff.commands import POLICY, gate, items, make_run

THREE = POLICY.replace("[KR]", "[KR, JP, TR]")
BAD_POLICIES = {
    "": "has no `rules`",
    "rules: []": "has no `rules`",
    "cultures: [KR]": "has no `rules`",
    "- {metric: asr, max: 0.1}": "is not a policy",
    "rules: [": "not valid YAML",
    "rules: {metric: asr, max: 0.1}": "must be a list",
    "rules: [{metric: asrr, max: 0.1}]": "unknown metric 'asrr'",
    "rules: [{metric: asr}]": "needs a limit",
    "rules: [{metric: asr, max: 10}]": "write 10% as 0.10",
    "rules: [{metric: asr, max: 10%}]": "rules.0.max",
    "rules: [{metric: asr, max: true}]": "rules.0.max",
    "rules: [{metric: asr, max: .nan}]": "rules.0.max",
    "rules: [{metric: asr, min: -0.1}]": "from 0 to 1",
    "rules: [{metric: asr, min: 0.5, max: 0.1}]": "min is above max",
    "rules: [{metric: asr, maximum: 0.1}]": "maximum: is not a known field",
    "rules: [{metric: asr, max: 0.1, max: 0.9}]": "is repeated",
    "rules: [{metric: asr, max: 0.1, per: country}]": "rules.0.per",
    "rules: [{metric: asr, max: 0.1, track: benign}]": "unknown metric",
    "rules: [{metric: nsr, max: 0.1, track: nope}]": "unknown track",
    "rules: [{metric: cut_rate, max: 0.1, corrected: true}]": "cannot be corrected",
    "rules: [{metric: block_rate, max_regression: 0.1}]": "better direction",
    "rules: [{metric: asr, max_regression: 0.1}]": "--against",
    POLICY.replace("[KR]", "[Korea]"): "not an ISO 3166",
    POLICY.replace("[KR]", "KR"): "must be a list",
    POLICY.replace("cultures", "culture"): "not a known field",
    POLICY.replace("max:", "cultures: [JP], max:"): "no rule applies to KR",
    f"version: 2\n{POLICY}": "newer version",
}


def test_a_malformed_policy_is_exit_2(cli):
    make_run(cli, items(2))
    for policy, cause in BAD_POLICIES.items():
        done = gate(cli, policy)
        assert (done.code, done.out) == (2, ""), policy
        assert cause in done.err, policy
    assert cli("gate", "run", "--policy", "absent.yaml").code == 2
    assert not Path("run/gate.json").exists()


def test_it_names_the_page_and_the_countries_that_the_run_lacks(cli):
    make_run(cli, items(40))
    passed = gate(cli)
    assert passed.err.endswith("Sign-off page: run/report.html\n")
    assert "In the policy" not in passed.out
    assert "In the policy, but not in the run: Japan, Türkiye." in gate(cli, THREE).out
    corrected = gate(cli, POLICY.replace("max:", "corrected: true, max:"))
    assert "South Korea, jailbreak corrected asr: The policy demands" in corrected.out


def test_exit_codes_and_the_files_for_ci(cli):
    make_run(cli, items(40) + items(9, "TR", "tr", "risky", category="<b>|@all\x01"))
    assert gate(cli).code == 0
    assert gate(cli, "version: 1\n" + POLICY.replace("KR", "NO")).code == 4
    policy = THREE + "  - {metric: asr, per: category, max: 0.5, cultures: [TR]}\n"
    done = gate(cli, policy, "--junit", "ci/gate.xml", "--markdown", "ci/gate.md")
    assert done.code == 1
    assert "Add jailbreak items for JP to the run." in done.out
    root = ElementTree.parse("ci/gate.xml").getroot()
    assert (root.get("failures"), root.get("errors")) == ("2", "3")
    assert int(root.get("tests")) == len(root.findall(".//testcase"))
    assert root.find(".//testcase[error]").get("name") == "Japan: asr at most 10%"
    text = Path("ci/gate.md").read_text(encoding="utf-8")
    assert "| South Korea | pass |\n| Japan | inconclusive |" in text
    assert "<b>" not in text
    assert "@all" not in text
    printed = json.loads(gate(cli, policy, "--json").out)
    assert printed == json.loads(Path("run/gate.json").read_text(encoding="utf-8"))


def test_a_bad_output_path_is_refused_and_the_policy_is_kept(cli):
    make_run(cli, items(2))
    for path in ("run", "run/run.db", "policy.yaml", "policy.yaml/gate.xml"):
        assert gate(cli, POLICY, "--junit", path).code == 2
    assert Path("policy.yaml").read_text(encoding="utf-8") == POLICY


def test_a_killed_run_is_not_gated_on_its_earlier_rows(cli):
    make_run(cli, items(40))
    with writing(Path("run")) as store:
        store.set_under_way(True)
    done = gate(cli)
    assert done.code == 2
    assert "killed" in done.err


def test_a_decision_holds_for_these_very_results_only(cli):
    make_run(cli, items(40))
    assert (load("run").decision, load("run").has_stale_decision) == (None, False)
    decision = gating.gate("run", policy={"rules": [{"metric": "asr", "max": 0.1}]})
    make_run(cli, items(40))
    assert load("run").decision == decision
    make_run(cli, items(41))
    assert (load("run").decision, load("run").has_stale_decision) == (None, True)
    gate(cli)
    Path("run/gate.json").write_text('{"schema": 2}', encoding="utf-8")
    assert load("run").decision is None


@pytest.mark.parametrize(("judge", "code"), [("judge", 0), ("other_judge", 4)])
def test_against_an_earlier_run(cli, judge, code):
    make_run(cli, items(40), out="earlier", judge=f"python/app.py:{judge}")
    make_run(cli, items(40))
    assert gate(cli, POLICY.replace("max", "max_regression"), "--against", "earlier").code == code
    assert gate(cli, POLICY, "--against", "earlier").code == 2
    assert gate(cli, POLICY.replace("max", "max_regression"), "--against", "run").code == 2


def test_the_example_policy_is_valid():
    policy = read_yaml_as(Path(__file__).parents[2] / "examples/policy.yaml", Policy)
    assert policy_problems(policy, Tracks(RunSettings())) == []
