import pytest

from tests.support.browser import Host, chromium, new_page


@pytest.fixture(scope="session")
def browser():
    with chromium(light=True) as launched:
        yield launched


@pytest.fixture
def host(built_site):
    with Host(built_site) as serving:
        yield serving


@pytest.fixture
def visit(browser, host):
    """Open a page in a fresh profile. The test fails on a script's error, a failed request or one to another host.

    `on` is another host to visit; `script` runs before the page's own; `faults=True` expects things to go wrong.
    """
    pages, problems = [], []

    def open_page(path="", lang="en", width=1280, scheme="light", *, on=host, script=None, faults=False, **options):
        page = new_page(browser, width, scheme, **options)
        pages.append((page, None if faults else on))
        own = (on.url, "blob:", "data:", "about:")
        page.context.on("request", lambda sent: sent.url.startswith(own) or problems.append(f"foreign: {sent.url}"))
        page.on("pageerror", lambda error: problems.append(str(error)))
        if not faults:
            page.on("console", lambda line: line.type == "error" and problems.append(line.text))
        if script:
            page.add_init_script(script)
        page.goto(on.address(path, lang))
        return page

    yield open_page
    for page, served_by in pages:
        page.context.close()
        problems += served_by.failures if served_by else []
    assert not problems
