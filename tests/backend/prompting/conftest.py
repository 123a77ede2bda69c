import pytest

from support.green_sam import write_green_sam


@pytest.fixture(scope="session")
def green_sam(tmp_path_factory):
    return write_green_sam(tmp_path_factory.mktemp("sam") / "green")
