"""Letting students' phones reach this computer, and finding out why they cannot."""

import streamlit as st

from classroom.network import service
from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _, md, minute, plain


def render(ctx: Context) -> None:
    status = service.status(ctx.actor)
    if status.public:
        st.success(_("This server has a public address, so phones need no setting up, at school or at home."))
        _address()
        return
    if status.problem:
        st.error(md(status.problem))
    if not status.on:
        st.markdown(
            _("Only this computer can open Voice Classroom now. Let phones in to use it over the school's Wi-Fi.")
        )
        if st.button(_("Let phones in"), type="primary", icon=":material/wifi:"):
            with ctx.saving():
                service.let_phones_in(ctx.db, ctx.actor, True)
        st.caption(_("If the computer asks whether Python may accept connections, allow it."))
        return
    if not status.addresses:
        st.warning(_("This computer is not on a network. Connect it to the same Wi-Fi as the phones."))
    else:
        _address()
        _connection_test(ctx, status)
    _advice(status)
    warning = _("Every other device is cut off, this one too unless it is the server.")
    if widgets.confirmed(_("Shut phones out"), warning, key="phones-off", icon=":material/wifi_off:"):
        with ctx.saving():
            service.let_phones_in(ctx.db, ctx.actor, False)


def _address() -> None:
    url = service.student_url("/join")
    picture, steps = st.columns([1, 2], vertical_alignment="center")
    picture.image(service.qr_svg(url), width=240)
    steps.markdown(_("Students scan this code, or type:"))
    steps.code(url, language=None)
    steps.markdown(_("The page sets up each phone the first time, then asks for the class code."))


def _connection_test(ctx: Context, status: service.Status) -> None:
    st.subheader(_("Connection test"))
    st.markdown(_("Scan the code with your own phone, then press the button."))
    if not st.button(_("Test the connection"), type="primary", icon=":material/network_check:"):
        return
    service.test_connection(ctx.actor)
    st.success(_("This computer answers on the network, with a valid certificate."))
    if not status.devices:
        st.warning(_("No other device has reached it yet. If your phone just tried, see the advice below."))
        return
    words = {"secure": plain("Connected securely"), "untrusted": plain("Reached us, but has no certificate yet")}
    widgets.table(
        [
            {plain("Device"): address, plain("Result"): words[reached], plain("Last seen"): minute(when)}
            for address, (reached, when) in reversed(status.devices.items())
        ]
    )


def _advice(status: service.Status) -> None:
    with st.expander(_("Phones cannot open the page")):
        tips = [
            _("Check that the phone is on the same Wi-Fi as this computer, with any VPN off."),
            _("Allow Python in this computer's firewall. On Windows, set the network to Private."),
            _("Guest and campus Wi-Fi often keep devices apart. Ask for “client isolation” to be turned off."),
            _("Or use this computer's hotspot, or a small travel router. Neither needs the internet."),
            _(
                "If this computer's address has changed, have everyone scan the code again. A fixed address avoids that."
            ),
            _("Students at home cannot reach a laptop. The administrators' manual shows how to set up a server."),
        ]
        st.markdown("\n".join(f"- {tip}" for tip in tips))
        if len(status.addresses) > 1:
            st.caption(
                _("This computer also has these addresses: {addresses}", addresses=", ".join(status.addresses[1:]))
            )
    if status.fingerprint:
        with st.expander(_("Check the certificate")):
            st.markdown(_("Before a phone trusts the certificate, its details should show this SHA-256 fingerprint:"))
            st.code(status.fingerprint, language=None, wrap_lines=True)


PAGE = Page("Phones", "smartphone", Section.SET_UP, 70, render, needs_class=False)
