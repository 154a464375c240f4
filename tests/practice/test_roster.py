"""Class lists as people save them."""

import pytest

from tutor.practice.roster import read_names


def read(tmp_path, data):
    path = tmp_path / "class.csv"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_names(path)


@pytest.mark.parametrize(
    "text",
    [
        "Émilie du Châtelet\nKurt Gödel\n",
        "\ufeffName\r\n\r\n Émilie  du Châtelet \r\nKurt\u00a0Go\u0308del",
        'Logic 101\n\nID;Student name;Email\n1;"Émilie du Châtelet";e@x\n;;\n2;Kurt Gödel;k@x\n',
        "Last name\tFirst_Name\ndu Châtelet\tÉmilie\nGödel\tKurt\n",
        "Name,Surname\nÉmilie,du Châtelet\nKurt,Gödel\n",
        "Student,ID\n  Points Possible,\nÉmilie du Châtelet,1\nKurt Gödel,2\n",
        'Name,Note\nÉmilie du Châtelet,"front row,\nplease"\nKurt Gödel,\n',
        'Name,Note\nÉmilie du Châtelet,"front row\nKurt Gödel,\n',
        "# Spring\nÉmilie du Châtelet,,\nKurt Gödel,,\n",
    ],
)
def test_the_same_class_in_every_form(tmp_path, text):
    assert read(tmp_path, text) == ["Émilie du Châtelet", "Kurt Gödel"]


def test_names_stay_as_written(tmp_path):
    names = ["Gödel, Kurt", "007", "=1+1", "NA", "King, Martin Luther, Jr.", "NA"]
    assert read(tmp_path, "\n".join(names)) == names


@pytest.mark.parametrize(
    "data, cause",
    [
        ("Gödel".encode("cp1252"), "not UTF-8"),
        ("Kurt".encode("utf-16-le"), "not UTF-8"),
        ("Name\n\n", "no names"),
        ("Name,Email\n", "no names"),
        ("1,Kurt Gödel,k@x\n", "more than a name"),
        ("Ada, Alan, Kurt\n", "more than a name"),
    ],
)
def test_what_cannot_be_read_is_refused(tmp_path, data, cause):
    with pytest.raises(ValueError, match=cause):
        read(tmp_path, data)
