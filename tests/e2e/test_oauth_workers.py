"""Each request here has a new socket, so the steps of one flow land on either worker."""

from tests.oauth.flow import App


def test_closing_a_connection_takes_effect_in_every_worker(server, ann):
    helper = App(server.client())
    by_oauth = helper.refresh(helper.connect(ann)).json()
    by_hand = {"access_token": ann.post("/api/connections").json()["token"]}
    assert all(helper.works(each) for each in (by_oauth, by_hand) * 8)
    for connection in ann.get("/api/connections").json():
        ann.delete(f"/api/connections/{connection['id']}")
    assert not any(helper.works(each) for each in (by_oauth, by_hand) * 8)
