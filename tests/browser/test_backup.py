from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.app.backups import SAMPLES
from tests.browser.test_profiles import in_header


def restore(app, content):
    file = {"name": "damka.zip", "mimeType": "application/zip", "buffer": content}
    app.page.locator("input[type=file]").set_input_files(file)
    app.button("Restore").click()


@pytest.mark.both_editions
def test_a_profile_moves_from_a_club_to_a_phone_and_on_to_another_club(new_app, host, club):
    app = new_app(url=host.url, phone=True).open("/profiles")
    restore(app, SAMPLES[0].read_bytes()[:5000])
    app.expect_text("The file is damaged. Nothing was changed.")
    restore(app, SAMPLES[0].read_bytes())
    app.expect_text("Restored: 35 games, ")
    expect(in_header(app)).to_have_text("Ученица")
    app.check_accessibility()
    app.screenshots("backup")
    with app.page.expect_download() as download:
        app.link("Download a backup").click()
    backup = Path(download.value.path()).read_bytes()
    restore(app, backup)
    app.expect_text("All that the backup holds is here already.")

    guest = new_app(url=club.url).open("/account")
    restore(guest, backup)
    guest.expect_text("Restored: 35 games, ")
    guest.screenshots("backup-account")
