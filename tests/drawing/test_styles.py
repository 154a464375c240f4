from PIL import ImageColor

from tutor.drawing.styles import COLOURS, FONTS, PENS


def contrast(*names):
    def light(name):
        parts = [part / 255 for part in ImageColor.getrgb(COLOURS[name])]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(light, names)) / min(map(light, names))


def test_text_and_lines_meet_wcag_contrast():
    for font in FONTS.values():
        for ground in ("paper", "blue-tint", "orange-tint"):
            assert min(contrast(f.colour, ground) for f in (font, font.dimmed())) >= 4.5
    for pen in (pen for pen in PENS.values() if pen.stroke):
        assert min(contrast(p.stroke, "paper") for p in (pen, pen.dimmed())) >= 3
