"""Short files give the least to go on when the encoding has to be told from the bytes."""

from pathlib import Path

import pytest

from twentynine import Match, Rules, records

FRIDAY = Path(__file__).with_name("friday.29").read_text()
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
ACCENTED = ["José", "Zoë", "Renée Müller", "Åsa Ødegård", "“Ré” – €5", "’“–’"]
OTHERS = ["রিনা", "মিতা দাস", "रीना", "Өлзий", "Rina 🃏♠", "Бат", "Дүрэм", "Б", "क", "اج"]
SAVED = [(name, encoding) for name in ACCENTED + OTHERS for encoding in UNICODE]
SAVED += [(name, "cp1252") for name in ACCENTED]


@pytest.mark.parametrize(("name", "encoding"), SAVED)
def test_a_file_reads_the_same_in_every_promised_encoding(name, encoding, tmp_path):
    path = tmp_path / "club.toml"
    for end in ("", "\n", "\r\n"):
        for rest in ("Rules: kolkata", FRIDAY):
            text = f"Player-N: {name}\n{rest}{end}"
            match = records.loads(text.encode(encoding))
            assert (match, match.headers) == (records.loads(text), {"Player-N": name})
        path.write_bytes(f"# {name}\nmin_bid = 17{end}".encode(encoding))
        assert records.read_rules(path) == Rules(min_bid=17)


@pytest.mark.parametrize("name", ["Xӄ", "Б", "ЫЙFƠг", "Ċѥ¸ইҜл", "Ã©"])
def test_what_the_writer_saved_is_never_taken_for_windows_1252(name, tmp_path):
    records.write(Match(headers={"Player-N": name}), tmp_path / "a.29")
    assert records.read(tmp_path / "a.29").headers == {"Player-N": name}


def test_utf_16_with_no_mark_is_refused_with_advice():
    with pytest.raises(records.RecordError, match="Save the file as plain text, in UTF-8"):
        records.loads(FRIDAY.encode("utf-16-le"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["", "\n"])
def test_a_terminals_colours_do_not_hide_the_encoding(encoding, end):
    text = f"Player-N: José\n{FRIDAY}{end}"
    coloured = text.replace("JS", "\x1b[31mJS\x1b[0m")
    assert records.loads(coloured.encode(encoding)) == records.loads(text)
