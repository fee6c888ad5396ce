"""A tournament's clock goes by the device's time, through a reload and through sleep."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.support.browser import UNHURRIED, result, settled, widget_of

NOON = datetime(2026, 5, 4, 12, tzinfo=UTC)
#: Playwright's own clock replaces the timers too, and the theme then cannot cancel those that it had set.
STOPPED = ";{const now = Date.now; Date.now = () => Number(sessionStorage.stoppedAt ?? now())}"


def test_the_clock_outlasts_a_reload_and_runs_out_in_sleep(visit, host):
    page = visit("minis/squad/", width=360, script=UNHURRIED + STOPPED)
    widget, digits = widget_of(page), page.get_by_role("timer")

    def after(minutes):
        """The time jumps, and no timer hears of it."""
        page.evaluate("(at) => sessionStorage.stoppedAt = at", (NOON + timedelta(minutes=minutes)).timestamp() * 1000)

    def press(*names):
        for name in names:
            widget.get_by_role("button", name=name, exact=True).tap()
            settled(widget)

    after(0)
    press("Score sheet", "Try it with two example squads")
    widget.get_by_label("Tournament rules").check()
    widget.get_by_label("In the centre").first.check()
    press("Start the clock")
    after(20.5)
    expect(digits).to_have_text("39:30")
    page.reload()
    expect(settled(widget).get_by_role("timer")).to_have_text("39:30")
    after(61)
    expect(widget.locator(".h-clock")).to_have_text("Time is up")
    press("End the round")
    assert result(widget)["victory"]["winner"] == "A"

    page.goto(host.address("minis/skirmish/"))
    widget.get_by_label("Tournament rules").check()
    widget.get_by_label("Clock").select_option("10")
    press("Start this game")
    expect(digits).to_have_text("10:00")
    after(72)
    expect(widget.locator(".h-skirmish__log")).to_contain_text("this round is the last")
