import csv
import io

import pytest

from twentynine.records.csv_text import csv_text


def cells(text, delimiter=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))


def test_numbers_stay_numbers_and_none_is_empty():
    assert csv_text([[-1, 4, -0.25, None], ["a"]]) == "-1,4,-0.25,\r\na\r\n"


@pytest.mark.parametrize(
    "name", ["মিতা", "Anne-Marie", 'Mita "M", Rina', "two\nlines", "a\tb", "a@b", "O'Neil", ""]
)
def test_ordinary_text_reads_back_unchanged(name):
    assert cells(csv_text([[1, name]])) == [["1", name]]


@pytest.mark.parametrize(
    "name", ["=1+1", "+880", "-1", "@SUM(A1)", "  =1", "\u00a0=1", "＝1", "\tMita", "\rMita", "\nM"]
)
def test_text_that_could_start_a_formula_gets_an_apostrophe(name):
    assert cells(csv_text([[name, -1]])) == [["'" + name, "-1"]]


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("name", ["a;=1", "a\t+1", "a\n@b", "a\r\n -b", "\t=1", 'a;"=1', "a,=1"])
def test_no_cell_is_a_formula_wherever_a_spreadsheet_splits_the_line(name, delimiter):
    found = [cell for row in cells(csv_text([[1, name]]), delimiter) for cell in row]
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in found)
