import pytest

from tests.terminal.sitting import match_after, played, seated
from twentynine import records
from twentynine.terminal._saving import SaveFile
from twentynine.words._language import ENGLISH


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: folder)
    return folder


def test_the_match_is_on_disk_whenever_anyone_is_to_act(tmp_path):
    path, checks = tmp_path / "a.29", []
    sitting, _ = seated(match_after(), ["16"], save_file=SaveFile(path, ENGLISH))
    choose = sitting.bot

    def checking_bot(view, seed):
        checks.append(records.read(path) == sitting.match)
        return choose(view, seed)

    sitting.bot = checking_bot
    sitting.play()
    assert checks
    assert all(checks)


def test_matches_begun_together_get_a_file_each():
    first, second = SaveFile(None, ENGLISH), SaveFile(None, ENGLISH)
    first.keep(match_after())
    second.keep(match_after("16"))
    assert records.read(first.kept_in) == match_after()
    assert records.read(second.kept_in) == match_after("16")


def test_a_typed_record_is_backed_up_before_it_is_rewritten(tmp_path):
    path, older = tmp_path / "a.29", tmp_path / "a.29.bak"
    typed = "# Friday night\n" + records.dumps(match_after())
    path.write_text(typed)
    older.write_text("an older backup")
    match = records.read(path)
    played(match, "quit", save_file=SaveFile(path, ENGLISH, match))
    assert path.read_text() == typed

    told = SaveFile(path, ENGLISH, match).keep(match.apply("16"))
    assert "a.29-2.bak" in told[0]
    assert (tmp_path / "a.29-2.bak").read_text() == typed
    assert older.read_text() == "an older backup"


def test_a_record_of_our_own_needs_no_backup(tmp_path):
    path, match = tmp_path / "a.29", match_after()
    records.write(match, path)
    assert SaveFile(path, ENGLISH, match).keep(match.apply("16")) == []
    assert list(tmp_path.glob("*.bak")) == []


def test_a_failed_save_is_told_once_and_goes_to_the_data_folder(tmp_path, data_folder):
    path = tmp_path / "gone" / "a.29"
    save_file = SaveFile(path, ENGLISH)
    assert "could not be saved" in save_file.keep(match_after())[0]
    assert save_file.keep(match_after("16")) == []
    assert data_folder in save_file.kept_in.parents
    assert records.read(save_file.kept_in) == match_after("16")

    path.parent.mkdir()
    assert save_file.keep(match_after("17")) == ["Saving works again."]
    assert save_file.kept_in == path


def test_with_nowhere_to_save_the_record_is_printed(data_folder):
    data_folder.write_text("a file where the folder should be")
    match, shown = played(match_after(), "16", save_file=SaveFile(None, ENGLISH))
    assert records.loads(shown.partition("into a file:\n")[2]) == match
