import pytest


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lay out a distribution as pip would."""

    def lay_out(name, entry, source=""):
        folder = tmp_path / f"{name}-1.2.dist-info"
        folder.mkdir()
        (folder / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.2\n")
        (folder / "entry_points.txt").write_text(f"[kortdomino]\n{entry}\n")
        (tmp_path / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)

    return lay_out
