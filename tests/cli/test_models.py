import json
from pathlib import Path

from zoo.inference.presets import PRESETS
from zoo.saving.manifest import FORMAT_VERSION


def save(name, metrics, size=2_500_000):
    folder = Path("saved_models", name)
    folder.mkdir(parents=True)
    (folder / "net.weights.h5").write_bytes(bytes(size))
    manifest = {
        "format_version": FORMAT_VERSION,
        "family": "nli",
        "kind": "words",
        "labels": [],
        "networks": {"net": {"architecture": "esim", "config": {}}},
        "details": {},
        "files": {"net.weights.h5": ""},
        "settings": {},
        "seed": 0,
        "data": {},
        "metrics": metrics,
    }
    (folder / "manifest.json").write_text(json.dumps(manifest))
    return folder


def row(text, name):
    return next(" ".join(line.split()) for line in text.splitlines() if line.startswith(f"{name} "))


def test_presets_are_listed_without_any_saved_model(factzoo):
    out = factzoo("models").out
    for name, preset in PRESETS.items():
        assert row(out, name).startswith(f"{name} {preset.family} {preset.million_parameters}M")
    assert "verifier: ANLI" in out and "ranker: MS MARCO" in out and "nli-small and nli-mini" in out
    assert "No models are saved in saved_models" in out


def test_a_saved_model_shows_its_family_size_and_scores(factzoo):
    save("mine", {"dev F1 agree": 0.4, "dev accuracy": 0.8123, "second": 0.2, "third": 0.3, "last": 0.1})
    out = factzoo("models").out
    assert row(out, "mine") == "mine nli 2.5 MB esim dev accuracy 81.2%"
    assert "1 more" in out and "agree" not in out
    assert "dev F1 agree 40.0%" in factzoo("models", "--all-scores").out


def test_a_name_that_looks_like_a_number_is_shown_as_it_is(factzoo):
    save("1e-4", {}, size=2_000)
    assert row(factzoo("models").out, "1e-4") == "1e-4 nli 2 kB esim -"


def test_a_damaged_model_is_named_and_a_draft_is_passed_over(factzoo):
    save("good", {})
    save(".good.draft", {})
    (save("cut", {}) / "manifest.json").write_text("{")
    (save("bare", {}) / "net.weights.h5").unlink()
    outcome = factzoo("models")
    assert "good" in outcome.out and "draft" not in outcome.out + outcome.err
    assert "cut is damaged" in outcome.err and "net.weights.h5 is missing" in outcome.err
