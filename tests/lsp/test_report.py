def test_the_report_shows_the_text_as_it_stands_in_the_editor(client, tmp_path):
    document = client.open("The pump doesn't start.", tmp_path / "pumps.md")
    document.change((4, 8, "turbine"))
    html = client.request("formalist/report", uri=document.uri)["html"]
    assert "pumps.md" in html
    assert "turbine" in html


def test_a_document_that_is_not_checked_has_no_report(client):
    document = client.open("print()", language="python")
    assert client.request("formalist/report", uri=document.uri) is None
