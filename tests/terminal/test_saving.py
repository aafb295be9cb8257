import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.terminal.sitting import match_after, played, seated
from twentynine import records
from twentynine.terminal import saving
from twentynine.terminal.saving import SaveFile
from twentynine.words.language import ENGLISH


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
    typed = records.dumps(match_after()) + "# to be continued\n"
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


def test_a_comment_on_top_is_kept_without_a_backup(tmp_path):
    path = tmp_path / "a.29"
    path.write_text("# Friday night\n" + records.dumps(match_after()))
    match = records.read(path)
    assert SaveFile(path, ENGLISH, match).keep(match.apply("16")) == []
    assert path.read_text().startswith("# Friday night\n")


def test_the_second_of_two_tables_on_one_file_moves_to_another(tmp_path):
    path, match = tmp_path / "a.29", match_after()
    records.write(match, path)
    first, second = SaveFile(path, ENGLISH, match), SaveFile(path, ENGLISH, match)
    first.keep(match_after("16"))
    assert "a-2.29" in second.keep(match_after("17"))[0]
    assert first.keep(match_after("16 pass")) == second.keep(match_after("17 pass")) == []
    assert records.read(path) == match_after("16 pass")
    assert records.read(second.kept_in) == match_after("17 pass")


@pytest.mark.parametrize("name", ["a.29", None])
def test_a_file_edited_during_the_match_is_left_alone(tmp_path, name):
    save_file = SaveFile(name and tmp_path / name, ENGLISH)
    save_file.keep(match_after())
    edited = save_file.kept_in
    edited.write_text("precious")
    assert "Something else has changed" in save_file.keep(match_after("16"))[0]
    assert save_file.keep(match_after("16 pass")) == []
    assert edited.read_text() == "precious"
    assert records.read(save_file.kept_in) == match_after("16 pass")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX locks")
def test_saves_at_the_same_moment_all_survive(tmp_path):
    path, match = tmp_path / "a.29", match_after()
    records.write(match, path)
    matches = [match.apply(bid) for bid in range(16, 24)]
    files = [SaveFile(path, ENGLISH, match) for _ in matches]
    with ThreadPoolExecutor(len(files)) as pool:
        list(pool.map(SaveFile.keep, files, matches))
    assert [records.read(file.kept_in) for file in files] == matches


def test_an_interrupted_save_is_not_taken_for_a_strangers(tmp_path, monkeypatch):
    def interrupted(path, content):
        path.write_bytes(content)
        raise KeyboardInterrupt

    save_file = SaveFile(tmp_path / "a.29", ENGLISH)
    with monkeypatch.context() as patch:
        patch.setattr(saving, "save", interrupted)
        with pytest.raises(KeyboardInterrupt):
            save_file.keep(match_after())
    assert save_file.keep(match_after()) == []
