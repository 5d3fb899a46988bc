import pytest

from otter_platform.testing import Server
from tests.doors.web import parcel


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), database_url=new_database(), plugins=[parcel.plugin]) as running:
        yield running


@pytest.fixture
def board_plugins():
    return ["parcel"]


def test_each_slot_shows_its_panel_with_its_subject(owner, board, add):
    card_page = owner.http.get(f"/cards/{add('<b>Vase</b>')}").text

    assert "1 parcel for &lt;b&gt;Vase&lt;/b&gt; on Launch" in card_page
    assert "Goes by post" in card_page
    assert "Collect from Doing?" in card_page
    assert "Parcels of Launch are yours" in owner.http.get(f"/boards/{board}/settings").text


def test_a_panel_knows_the_readers_role(viewer, board, add):
    assert "parcel__send" not in viewer.http.get(f"/cards/{add('Vase')}").text
    assert "are not yours" in viewer.http.get(f"/boards/{board}/settings").text


def test_a_panel_can_show_nothing(owner, add):
    assert "<h3>Parcel</h3>" in owner.http.get(f"/cards/{add('Vase')}").text
    assert "<h3>Parcel</h3>" not in owner.http.get(f"/cards/{add('show nothing')}").text


@pytest.mark.parametrize("title", ["fail in Python", "fail in SQL", "fail in the template"])
def test_a_failing_panel_leaves_a_placeholder_and_the_page_works(owner, add, caplog, title):
    response = owner.http.get(f"/cards/{add(title)}")

    assert response.status_code == 200
    assert response.text.count('data-plugin="parcel" data-failed') == 1
    assert "a secret cause" not in response.text
    assert "Goes by post" in response.text
    assert "The plugin parcel failed in its panel body.html" in caplog.text


def test_switched_off_a_plugin_leaves_no_panel_or_stylesheet(owner, board, add):
    path = f"/cards/{add('Vase')}"
    assert "/static/plugins/parcel/plugin.css" in owner.http.get(path).text

    owner.call("set_plugin", board=board, name="parcel", enabled=False)
    assert "parcel" not in owner.http.get(path).text.replace("Parcels", "")


def test_only_a_plugins_static_folder_is_served(owner):
    assert "italic" in owner.http.get("/static/plugins/parcel/plugin.css").text
    assert owner.http.get("/static/plugins/parcel/%2e%2e/__init__.py").status_code == 404
    assert owner.http.get("/static/plugins/nobody/plugin.css").status_code == 404
