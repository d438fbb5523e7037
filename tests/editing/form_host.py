"""The least that a host of the form does. Its transport is a function that the page is given."""

from sheetgen.editing.form import (
    FormSetup,
    answer,
    booklet_links,
    form_script,
    form_style,
    renderer_for,
)

ADDRESS = "http://form.localhost/"
PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Form</title>
<meta name="viewport" content="width=device-width">
<style>body {{ max-width: 560px; margin: 0 auto; padding: 0 12px 24px; }} {style}</style>
<main><h1 hidden>Form</h1><div id="form"></div></main><script>{script}</script>"""
START = """text => {
  window.texts = [];
  window.gate = Promise.resolve();
  window.form = new CharacterForm(document.querySelector("#form"), {
    text,
    send: async request => { await window.gate; return answer(request); },
    onText: text => texts.push(text),
    savePortrait: async file => file.name,
    portraitUrl: name => name,
  });
  return form.settled();
}"""


def open_form(page, game, text, path=None, gm=True):
    setup = FormSetup(path, gm, booklet_links(game, "book.html"))
    fonts = renderer_for(game).fonts
    style = "\n".join([*(font.rule("") for font in fonts), form_style(game)])
    files = {font.file_name: font.path for font in fonts}

    def serve(route):
        name = route.request.url.removeprefix(ADDRESS)
        if not name:
            html = PAGE.format(style=style, script=form_script())
            return route.fulfill(body=html, content_type="text/html")
        file = files.get(name) or (path and path.parent / name)
        return route.fulfill(path=file) if file else route.fulfill(status=204)

    page.route(f"{ADDRESS}**", serve)
    page.expose_function("answer", lambda request: answer(game, request, setup))
    page.goto(ADDRESS)
    assert page.evaluate(START, text)
    return page


def text_in(page):
    assert page.evaluate("form.settled()")
    return page.evaluate("form.text")
