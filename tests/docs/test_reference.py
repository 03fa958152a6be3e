from tests.docs import reference


def test_the_reference_is_that_of_todays_code():
    assert reference.PAGE.read_text() == reference.page(), "Run `make reference`."
