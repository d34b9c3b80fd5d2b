"""One module per page. A module that defines `PAGE = Page(...)` appears in the menu, at /teacher/<module name>."""
