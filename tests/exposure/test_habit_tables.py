import pytest

from whilst.exposure.habits.catalogue import choices
from whilst.exposure.habits.choice import Scan
from whilst.language import load_folder

EXAMPLES = [example for table in load_folder("en", "habits").values() for example in table.get("examples", ())]


@pytest.mark.parametrize(("name", "fires", "silent"), EXAMPLES)
def test_each_table_keeps_to_its_examples(name, fires, silent):
    (choice,) = (choice for choice in choices("en") if choice.name == name)
    assert list(choice.find(Scan(fires)))
    assert not list(choice.find(Scan(silent)))
