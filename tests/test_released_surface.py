"""Programs that were written against a release keep working."""

from pathlib import Path

from public_surface import surface


def test_every_released_name_argument_flag_and_json_field_is_still_there():
    released = {line for file in Path(__file__).parent.glob("released/*.txt") for line in file.read_text().splitlines()}
    assert len(released) > 500
    assert sorted(released - surface()) == []
