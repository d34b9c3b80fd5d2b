"""Setting work, following it, marking it, and answering questions about it."""

from dashboard import widgets
from dashboard.context import Context, Page, Section
from dashboard.text import _
from dashboard.views import _assignment_list, _assignment_new, _assignment_replies


def render(ctx: Context) -> None:
    tabs = {
        "list": (_("Set so far"), _assignment_list.render),
        "new": (_("New assignment"), _assignment_new.render),
        "marking": (_("Marking"), _assignment_replies.marking),
        "questions": (_("Questions"), _assignment_replies.asked),
    }
    chosen = widgets.tabs("assignments-tab", {name: label for name, (label, _render) in tabs.items()})
    tabs[chosen][1](ctx)


PAGE = Page("Assignments", "assignment", Section.TEACH, 20, render)
