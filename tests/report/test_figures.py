import pytest

from whilst.errors import WhilstError
from whilst.report.figures import new_figure, save_figure

NAMES = [r"$\nocommand$", "鲁迅", "<b>"]


def drawn(path):
    figure, (plot,) = new_figure()
    plot.bar(NAMES, [1, 100, 1000], label=NAMES[0])
    plot.set(title=NAMES[0], yscale="log")
    plot.legend()
    save_figure(figure, path)
    return path.read_bytes()


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf"])
def test_files_have_no_metadata_and_any_name_is_drawn_quietly(tmp_path, suffix):
    content = drawn(tmp_path / f"plot{suffix}")
    assert not any(mark in content for mark in (b"Matplotlib", b"CreationDate", b"dc:date"))


def test_names_stay_text_and_the_file_is_reproducible(tmp_path):
    content = drawn(tmp_path / "plot.svg").decode()
    assert all(name in content for name in (NAMES[0], "鲁迅", "&lt;b&gt;", "1,000"))
    assert "mathdefault" not in content
    assert drawn(tmp_path / "again.svg").decode() == content


@pytest.mark.parametrize(("name", "cause"), [("plot.doc", "must end in"), ("nowhere/plot.png", "folder")])
def test_a_bad_path_names_the_cause(tmp_path, name, cause):
    with pytest.raises(WhilstError, match=cause):
        save_figure(new_figure()[0], tmp_path / name)
