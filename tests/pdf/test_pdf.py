import pikepdf

from tests.support import ROOT


def test_every_font_is_an_embedded_subset_and_the_file_is_sound(shop):
    run = shop.build("--students", "4", kit=ROOT / "tests" / "fixtures" / "format-1" / "kit")
    with pikepdf.open(run.pdf("print-everything").path) as file:
        assert file.check_pdf_syntax() == []
        fonts = [
            o
            for o in file.objects
            if isinstance(o, pikepdf.Dictionary) and o.get("/Type") == "/Font"
        ]
        assert {str(font.Subtype) for font in fonts} == {"/Type0", "/CIDFontType2"}
        files = [font.FontDescriptor.FontFile2 for font in fonts if "/FontDescriptor" in font]
        assert all(0 < len(each.read_bytes()) < 30_000 for each in files)


def test_the_viewer_is_asked_not_to_scale_and_how_to_turn(shop):
    pdf = shop.deck(back="size: poker\nlayers: []").build("--flip", "short").pdf()
    with pikepdf.open(pdf.path) as file:
        wishes = file.Root.ViewerPreferences
        assert (wishes.PrintScaling, wishes.Duplex) == ("/None", "/DuplexFlipShortEdge")


def test_a_letter_of_several_glyphs_copies_as_typed(shop):
    assert "किताब" in shop.deck(["किताब"]).build().pdf().text()
