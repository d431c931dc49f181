import pytest

from damka.pdn.dates import days_of


@pytest.mark.parametrize(
    "text",
    [
        "2009.04.17",
        "2009-4-17",
        "20090417",
        "17.04.2009",
        "17-4-2009",
        "17/04/2009",
        "4/17/2009",
        "17 april 2009",
        "April 17th, 2009",
        "17 апреля 2009 г.",
        "2009.04.17 - 2009.05.01",
        "2009-04-17T10:30:00",
    ],
)
def test_a_day_in_any_spelling(text):
    assert [str(day) for day in days_of(text)] == ["2009-04-17"] * 2


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("1950.", "1950-01-01", "1950-12-31"),
        ("2004.02.??", "2004-02-01", "2004-02-29"),
        ("??.03.2003", "2003-03-01", "2003-03-31"),
        ("mei 1987", "1987-05-01", "1987-05-31"),
        ("2023.02.30", "2023-02-01", "2023-02-28"),
        ("01/02/2024", "2024-01-01", "2024-12-31"),
        ("2007/2008", "2007-01-01", "2007-12-31"),
    ],
)
def test_a_partial_or_doubtful_date_is_a_span(text, first, last):
    assert [str(day) for day in days_of(text)] == [first, last]


@pytest.mark.parametrize("text", ["", "????.??.??", "03.07.20", "soon"])
def test_no_year_is_no_date(text):
    assert days_of(text) is None
