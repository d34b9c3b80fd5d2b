"""Audio files, a printable sheet and an Anki deck, from pasted sentences or an assignment."""

import streamlit as st

from classroom.assignments import service as assignments
from classroom.courseware import cards, service
from classroom.web.notation import Notation
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, plain

_EXAMPLES = {
    "en": "Could you send me a quotation? | 可以给我报价吗？\nThe order ships on Monday.",
    "yue": "唔該，我要兩籠蝦餃。 | Two baskets of har gow, please.\n行 | a row | hong4",
}


def render(ctx: Context) -> None:
    st.markdown(_("Turn sentences into audio files, a sheet to print and an Anki deck, for study without this server."))
    listed, suggested_title = _sentences(ctx)
    title = st.text_input(_("Title"), suggested_title, max_chars=100)
    notation = Notation(ctx.klass.lang, ctx.klass.romanisation)
    request = (listed, title, notation, ctx.locale)
    if st.button(_("Make the courseware"), type="primary", icon=":material/auto_stories:"):
        bar = st.progress(0.0, _("Speaking the sentences…"))
        try:
            files = service.make(*request, lambda done, total: _advance(bar, done / total))
        finally:
            bar.empty()
        st.session_state["courseware"] = (request, files)
    made_for, files = st.session_state.get("courseware", (None, {}))
    if made_for == request:
        _downloads(listed, title, notation, files)


def _sentences(ctx: Context) -> tuple[list[cards.Card], str]:
    with_items = [each for each in assignments.for_class(ctx.db, ctx.actor, ctx.klass.id) if each.items]
    labels = {"paste": _("Paste sentences"), "assignment": _("From an assignment")}
    if with_items and widgets.tabs(ctx.key("courseware-source"), labels) == "assignment":
        chosen = widgets.choose(_("Assignment"), with_items, lambda each: each.title, key=ctx.key("courseware-of"))
        return service.cards_of(ctx.db, ctx.actor, chosen.id), chosen.title[:100]
    pasted = st.text_area(
        _("One sentence a line. After it you may add | and its meaning, then | and its reading."),
        placeholder=_EXAMPLES[ctx.klass.lang],
        height=200,
        key=ctx.key("courseware-text"),
    )
    return cards.parse(pasted.splitlines()), ctx.klass.name


def _advance(bar: st.delta_generator.DeltaGenerator, share: float) -> None:
    bar.progress(share, _("Speaking the sentences…"))


def _downloads(listed: list[cards.Card], title: str, notation: Notation, files: dict[str, bytes]) -> None:
    if doubtful := cards.check(listed, notation.lang):
        st.warning(_("Check the reading of these words before you hand it out: {words}", words=", ".join(doubtful)))
    with st.container(horizontal=True):
        for label, suffix, content in (
            (_("Everything, with the audio files"), "zip", service.as_zip(files)),
            (_("Sheet to print"), "html", files[service.SHEET]),
            (_("Anki deck"), "apkg", files[service.DECK]),
        ):
            name = "".join(char if char.isalnum() else " " for char in title).strip() or "courseware"
            st.download_button(
                label, content, f"{name}.{suffix}", "application/octet-stream", icon=":material/download:"
            )
    widgets.table(
        [
            {
                plain("Sentence"): card.text,
                plain("Reading"): " ".join(reading or text for text, reading, _marks in cards.annotate(card, notation)),
                plain("Meaning"): card.meaning,
            }
            for card in listed
        ]
    )


PAGE = Page("Courseware", "auto_stories", Section.TEACH, 70, render)
